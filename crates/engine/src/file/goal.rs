//! The `goal` and `moves` keys. They name pictures, so they are settled after the rows are read.

use super::error::excerpt;
use super::text::{is_gap, words};
use super::word::picture_named;
use super::{BoardFile, FileError, FileFault};
use crate::{Aim, Goal, GoalFault, Kind};

pub(super) const AIMS: &str = "clear, collect 6, collect 6 猫, ice, rescue, rescue 兔";
/// As many pictures as a message has room for.
const NAMES_LISTED: usize = 12;

/// The value of a `goal` line.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum WrittenAim {
    Clear,
    Collect {
        tiles: u16,
        name: Option<String>,
    },
    Ice,
    /// Animals need naming only in a position whose cages have opened.
    Rescue {
        names: Vec<String>,
    },
}

/// What the two keys say, and on which lines.
#[derive(Default)]
pub(super) struct WrittenGoal {
    pub aim: Option<WrittenAim>,
    pub aim_line: Option<usize>,
    pub moves: Option<u16>,
    pub moves_line: Option<usize>,
}

impl WrittenAim {
    pub fn parse(value: &str) -> Option<Self> {
        let (word, rest) = first_word(value);
        match (word.to_lowercase().as_str(), rest) {
            ("clear", "") => Some(Self::Clear),
            ("ice", "") => Some(Self::Ice),
            ("rescue", _) => Some(Self::Rescue { names: words(rest).map(str::to_owned).collect() }),
            ("collect", _) => {
                let (tiles, name) = count_and_name(rest)?;
                Some(Self::Collect { tiles, name: (!name.is_empty()).then(|| name.to_owned()) })
            }
            _ => None,
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(is_gap).unwrap_or((text, ""));
    (word, rest.trim_start_matches(is_gap))
}

/// `4 猫` or `猫 4`, and as Chinese is typed, `4猫`, `4只猫` or `猫4`. The name may be empty.
fn count_and_name(text: &str) -> Option<(u16, &str)> {
    let (first, after_first) = first_word(text);
    let (before_last, last) = text.rsplit_once(is_gap).unwrap_or_default();
    let is_wide = |c: char| !c.is_ascii();
    let (leading, after_digits) = text.split_at(text.find(is_wide).unwrap_or(0));
    let before_digits = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let trailing = if before_digits.ends_with(is_wide) { &text[before_digits.len()..] } else { "" };
    let readings = [
        (first, after_first),
        (last, before_last),
        (leading, after_digits.strip_prefix(['个', '只']).unwrap_or(after_digits)),
        (trailing, before_digits),
    ];
    readings.into_iter().find_map(|(count, name)| Some((count.parse().ok()?, name.trim_matches(is_gap))))
}

/// Whether `name`, which no tile has, looks like a slip for `known`: in another case, or in a list.
fn is_slip_for(name: &str, known: &str) -> bool {
    words(name).chain([name]).any(|word| word.to_lowercase() == known.to_lowercase())
}

impl WrittenGoal {
    /// Gives `file` its goal. A picture that only the goal names is added to its names.
    pub fn settle(&self, file: &mut BoardFile) -> Result<(), FileError> {
        let aim = match &self.aim {
            None | Some(WrittenAim::Clear) => Aim::Clear,
            Some(WrittenAim::Ice) => Aim::Thaw,
            Some(WrittenAim::Rescue { names }) if names.is_empty() => Aim::rescue(&file.board),
            Some(WrittenAim::Rescue { names }) => {
                let animals = names.iter().map(|name| self.picture(name, file));
                Aim::Rescue { animals: animals.collect::<Result<_, _>>()? }
            }
            Some(WrittenAim::Collect { tiles, name }) => {
                let picture = name.as_ref().map_or(Ok(Kind(0)), |name| self.picture(name, file))?;
                Aim::Collect { picture, tiles: *tiles }
            }
        };
        file.header.goal = Goal { aim, moves: self.moves };
        file.header.goal.check(&file.board).map_err(|fault| {
            let is_about_moves = matches!(fault, GoalFault::LimitWithoutGoal | GoalFault::TooFewMoves { .. });
            let line = if is_about_moves { self.moves_line } else { self.aim_line };
            FileError { line, fault: FileFault::BadGoal(fault) }
        })
    }

    fn picture(&self, name: &str, file: &mut BoardFile) -> Result<Kind, FileError> {
        let takes = |expected| FileFault::BadValue { key: "goal".to_owned(), value: excerpt(name), expected };
        let picture = match self.names_instead_of(name, file) {
            Some(names) => Err(takes(names)),
            None => picture_named(name, &mut file.names)
                .and_then(|kind| kind.ok_or_else(|| takes(AIMS.to_owned()))),
        };
        picture.map_err(|fault| FileError { line: self.aim_line, fault })
    }

    /// The pictures to suggest, if `name` is none of the board's and is not one for the dealer to add.
    fn names_instead_of(&self, name: &str, file: &BoardFile) -> Option<String> {
        if file.shown_names().any(|known| known == name) {
            return None;
        }
        let can_be_dealt = matches!(self.aim, Some(WrittenAim::Collect { .. })) && file.board.has_blanks();
        let mut meant: Vec<&str> = file.shown_names().filter(|known| is_slip_for(name, known)).collect();
        if meant.is_empty() && !can_be_dealt {
            meant.extend(file.shown_names());
        }
        let mut listed: Vec<String> = meant.iter().copied().take(NAMES_LISTED).map(excerpt).collect();
        if meant.len() > NAMES_LISTED {
            listed.push("…".to_owned());
        }
        (!listed.is_empty()).then(|| listed.join(", "))
    }
}

impl BoardFile {
    /// The names of the pictures that some tile has.
    fn shown_names(&self) -> impl Iterator<Item = &str> {
        let counted = self.names.iter().zip(self.board.kind_counts());
        counted.filter(|&(_, count)| count > 0).map(|(name, _)| name.as_str())
    }

    /// Whether the `goal` line can hold the `name` of this picture, or need not.
    pub(super) fn suits_goal(&self, kind: Kind, name: &str) -> bool {
        match self.header.goal.aim {
            Aim::Collect { picture, .. } if picture == kind => {
                let is_shown = self.shown_names().any(|known| known == name);
                name.trim_matches(is_gap) == name
                    && (is_shown || !self.shown_names().any(|known| is_slip_for(name, known)))
            }
            aim @ Aim::Rescue { animals } if animals.contains(kind) => {
                aim == Aim::rescue(&self.board) || !name.contains(is_gap)
            }
            _ => true,
        }
    }

    /// The value of the `goal` line, unless the goal is to clear the board.
    pub fn written_aim(&self) -> Option<String> {
        match self.header.goal.aim {
            Aim::Clear => None,
            Aim::Thaw => Some("ice".to_owned()),
            aim @ Aim::Rescue { .. } if aim == Aim::rescue(&self.board) => Some("rescue".to_owned()),
            Aim::Rescue { animals } => {
                let names = self.written_names();
                let named = animals.iter().filter_map(|kind| names.get(kind.index()));
                Some(named.fold("rescue".to_owned(), |value, name| value + " " + name))
            }
            Aim::Collect { picture, tiles } => {
                let mut kinds = self.board.cells().iter().flat_map(|cell| cell.kinds());
                let is_nameless = self.names.is_empty() && kinds.all(|kind| kind == Kind::BLANK);
                Some(match self.written_names().get(picture.index()).filter(|_| !is_nameless) {
                    Some(name) => format!("collect {tiles} {name}"),
                    None => format!("collect {tiles}"),
                })
            }
        }
    }
}
