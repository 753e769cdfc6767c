//! How far the player has come, worked out from the records so that it cannot disagree with them.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use jiff::civil::Date;

use crate::campaign::{Level, World};
use crate::{Mode, Record};

/// Stars, solved puzzles and finished days. A board counts in whatever form, and however late, it was cleared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    stars: HashMap<Level, u8>,
    /// How many levels are won without a gap, from the first.
    won_in_order: u32,
    total_stars: u32,
    puzzles: HashSet<String>,
    days: HashSet<Date>,
    /// The daily boards that were played on their own date.
    punctual_days: HashSet<Date>,
}

impl Progress {
    /// From one player's records.
    pub fn from_records<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut progress = Self::default();
        for Record { summary, date, .. } in records.into_iter().filter(|it| it.summary.finish.is_cleared()) {
            match &summary.mode {
                Mode::Level(id) => {
                    let Some(level) = Level::with_id(id) else { continue };
                    let best = progress.stars.entry(level).or_default();
                    *best = summary.stars.clamp(1, 3).max(*best);
                }
                Mode::Puzzle(id) => _ = progress.puzzles.insert(id.clone()),
                Mode::Daily(day) => {
                    progress.days.insert(*day);
                    progress.punctual_days.extend((day == date).then_some(day));
                }
                _ => {}
            }
        }
        let in_order = successors(Some(Level::FIRST), |level| level.next());
        progress.won_in_order = in_order.take_while(|&level| progress.is_won(level)).count() as u32;
        progress.total_stars = progress.stars.values().copied().map(u32::from).sum();
        progress
    }

    /// The most stars won on that level; 0 if it was never won.
    pub fn stars(&self, level: Level) -> u8 {
        self.stars.get(&level).copied().unwrap_or(0)
    }

    pub fn is_won(&self, level: Level) -> bool {
        self.stars.contains_key(&level)
    }

    /// The first level is open, and so is any that was won or follows one that was.
    pub fn is_unlocked(&self, level: Level) -> bool {
        self.is_won(level) || level.previous().is_none_or(|previous| self.is_won(previous))
    }

    /// Whether every level of that world is won.
    pub fn is_finished(&self, world: World) -> bool {
        world.levels().all(|level| self.is_won(level))
    }

    /// The first level not yet won, or the last.
    pub fn current_level(&self) -> Level {
        Level::numbered(self.won_in_order + 1).unwrap_or(Level::LAST)
    }

    /// The stars of all levels together.
    pub fn total_stars(&self) -> u32 {
        self.total_stars
    }

    pub fn is_solved(&self, puzzle_id: &str) -> bool {
        self.puzzles.contains(puzzle_id)
    }

    pub fn solved_puzzles(&self) -> usize {
        self.puzzles.len()
    }

    pub fn days_done(&self) -> usize {
        self.days.len()
    }

    pub fn is_day_done(&self, day: Date) -> bool {
        self.days.contains(&day)
    }

    /// How many days in a row were done on the day, up to today or, while that is still to play, yesterday.
    pub fn streak(&self, today: Date) -> u32 {
        let back = successors(Some(today), |day| day.yesterday().ok());
        let counts = |day: &Date| self.punctual_days.contains(day);
        back.skip(usize::from(!counts(&today))).take_while(counts).count() as u32
    }
}
