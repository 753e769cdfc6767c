//! How far the player has come, worked out from the records so that it cannot disagree with them.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use jiff::civil::Date;

use crate::campaign::{self, FILES, Level};
use crate::{Mode, Record};

/// Stars, solved puzzles and finished days. A board counts in whatever form, and however late, it was cleared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    stars: HashMap<String, u8>,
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
                    let best = progress.stars.entry(id.clone()).or_default();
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
        progress
    }

    /// The most stars won on that level; 0 if it was never won.
    pub fn stars(&self, level_id: &str) -> u8 {
        self.stars.get(level_id).copied().unwrap_or(0)
    }

    fn stars_at(&self, index: usize) -> u8 {
        self.stars(FILES.id(index))
    }

    /// The first level is open, and so is any that was won or follows one that was.
    pub fn is_unlocked(&self, level: &Level) -> bool {
        level.number == 1 || self.stars(level.id) > 0 || self.stars_at(level.number - 2) > 0
    }

    /// The first level not yet won, or the last.
    pub fn current_level(&self) -> &'static Level {
        let last = FILES.len() - 1;
        let index = (0..last).find(|&index| self.stars_at(index) == 0).unwrap_or(last);
        campaign::at(index).expect("every level file is in a world")
    }

    /// The stars of all levels together.
    pub fn total_stars(&self) -> u32 {
        (0..FILES.len()).map(|index| u32::from(self.stars_at(index))).sum()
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
