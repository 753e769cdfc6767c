//! The `key: value` lines of a board file.

use super::FileFault;
use super::error::excerpt;
use super::goal::{AIMS, WrittenAim, WrittenGoal};
use super::text::{is_gap, narrow, narrowed, words};
use crate::{Drift, Edge, Goal, MAX_KINDS, StarTimes, Tools};

const KEYS: [&str; 11] =
    ["title", "title-zh", "drift", "edge", "kinds", "goal", "moves", "clock", "tools", "stars", "theme"];
const LONGEST_CLOCK: u32 = 24 * 60 * 60;

/// What a board file says besides its cells, drift and edge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub title: Option<String>,
    /// The title for players who read Chinese.
    pub title_zh: Option<String>,
    /// How many pictures the board shows once its `?` tiles are dealt.
    pub kinds: Option<usize>,
    pub goal: Goal,
    /// The time limit, in seconds.
    pub clock: Option<u32>,
    pub tools: Option<Tools>,
    pub stars: Option<StarTimes>,
    pub theme: Option<String>,
}

/// All that the lines above the rows have said so far.
#[derive(Default)]
pub(super) struct Preamble {
    pub header: Header,
    pub drift: Option<Drift>,
    pub edge: Option<Edge>,
    pub goal: WrittenGoal,
}

/// The key, in lower case, and the value as it was typed.
pub(super) fn split_setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(|c| narrow(c) == ':')?;
    let key = narrowed(key.trim_matches(is_gap)).to_lowercase();
    Some((key, value.trim_start_matches(|c| c != '"' && is_gap(c))))
}

/// The line's key, if it is one that board files have.
pub(super) fn known_key(line: &str) -> Option<String> {
    split_setting(line).map(|(key, _)| key).filter(|key| KEYS.contains(&key.as_str()))
}

impl Preamble {
    pub fn read(&mut self, key: &str, value: &str, line: usize) -> Result<(), FileFault> {
        let plain = narrowed(value.trim_matches(is_gap));
        let header = &mut self.header;
        let or = |expected: &str| expected.to_owned();
        match key {
            "title" => set(&mut header.title, key, value, Ok(value.to_owned())),
            "title-zh" => set(&mut header.title_zh, key, value, Ok(value.to_owned())),
            "theme" => set(&mut header.theme, key, value, Ok(plain.to_lowercase())),
            "drift" => set(&mut self.drift, key, value, plain.parse()),
            "edge" => set(&mut self.edge, key, value, plain.parse()),
            "kinds" => {
                let kinds = plain.parse().ok().filter(|kinds| (1..=MAX_KINDS).contains(kinds));
                set(&mut header.kinds, key, value, kinds.ok_or(format!("1 to {MAX_KINDS}")))
            }
            "goal" => {
                self.goal.aim_line = Some(line);
                set(&mut self.goal.aim, key, value, WrittenAim::parse(&plain).ok_or(or(AIMS)))
            }
            "moves" => {
                self.goal.moves_line = Some(line);
                let moves = plain.parse().ok().filter(|moves| (1..=Goal::MOST_MOVES).contains(moves));
                set(&mut self.goal.moves, key, value, moves.ok_or(format!("1 to {}", Goal::MOST_MOVES)))
            }
            "clock" => set(&mut header.clock, key, value, seconds(&plain).ok_or(or("300, 5:00"))),
            "tools" => {
                let counts = list(&plain, |word| word.parse::<u8>().ok().map(u32::from));
                let tools = counts.map(|[hints, shuffles, bombs]| Tools { hints, shuffles, bombs });
                set(&mut header.tools, key, value, tools.ok_or(or("3 2 1 (hints, shuffles, bombs)")))
            }
            "stars" => {
                let stars = list(&plain, seconds)
                    .and_then(|[two, three]| (two >= three).then_some(StarTimes { two, three }));
                set(&mut header.stars, key, value, stars.ok_or(or("120 90 (two stars, three stars)")))
            }
            _ => Err(FileFault::UnknownKey { key: excerpt(key), known: KEYS.join(", ") }),
        }
    }
}

fn set<T: PartialEq>(
    slot: &mut Option<T>,
    key: &str,
    typed: &str,
    parsed: Result<T, String>,
) -> Result<(), FileFault> {
    let key = key.to_owned();
    match parsed {
        Err(expected) => Err(FileFault::BadValue { key, value: excerpt(typed), expected }),
        Ok(value) if slot.as_ref().is_some_and(|old| *old != value) => Err(FileFault::RepeatedKey { key }),
        Ok(value) => {
            *slot = Some(value);
            Ok(())
        }
    }
}

/// `300` or `5:00`.
fn seconds(text: &str) -> Option<u32> {
    let total = match text.split_once(':') {
        Some((minutes, seconds)) => {
            let seconds = seconds.parse::<u32>().ok().filter(|&seconds| seconds < 60)?;
            u32::from(minutes.parse::<u16>().ok()?) * 60 + seconds
        }
        None => text.parse().ok()?,
    };
    (1..=LONGEST_CLOCK).contains(&total).then_some(total)
}

fn list<T, const N: usize>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Option<[T; N]> {
    words(text).map(parse).collect::<Option<Vec<T>>>()?.try_into().ok()
}

impl Header {
    /// The lines that say the same, with `drift` and `edge` after the titles.
    pub(super) fn lines(
        &self,
        drift: Drift,
        edge: Edge,
        aim: Option<String>,
    ) -> impl Iterator<Item = String> {
        let one_line = |text: &String| text.replace(char::is_control, " ");
        let values = [
            self.title.as_ref().map(one_line),
            self.title_zh.as_ref().map(one_line),
            Some(drift.name().to_owned()),
            Some(edge.name().to_owned()),
            self.kinds.map(|kinds| kinds.to_string()),
            aim,
            self.goal.moves.map(|moves| moves.to_string()),
            self.clock.map(|clock| clock.to_string()),
            self.tools.map(|Tools { hints, shuffles, bombs }| format!("{hints} {shuffles} {bombs}")),
            self.stars.map(|StarTimes { two, three }| format!("{two} {three}")),
            self.theme.as_ref().map(one_line),
        ];
        KEYS.into_iter().zip(values).filter_map(|(key, value)| Some(format!("{key}: {}", value?)))
    }
}
