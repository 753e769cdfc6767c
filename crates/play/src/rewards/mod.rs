//! What a player has earned: pieces of the worlds' pictures, companions, stamps and medals.
//!
//! All of it is worked out from the records, so none of it is stored, and older records count too.

mod medal;
mod tally;

use jiff::civil::Date;

use crate::Record;
use crate::campaign::{self, Level, WORLD_LEVELS, World};
pub use medal::Medal;
use tally::Tally;

/// Something newly earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// This drawn level's piece of its world's picture.
    Piece(Level),
    /// A whole drawn world, and so its companion.
    World(World),
    /// The last drawn level.
    Ending,
    /// The patch for this date's daily board.
    Stamp(Date),
    /// A whole month of them, named by its first day.
    Month(Date),
    Medal(Medal),
}

/// All that one player has earned. More records never take any of it away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rewards {
    tally: Tally,
}

impl Rewards {
    /// From one player's records, in any order.
    pub fn from_records<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        Self { tally: Tally::of(records.into_iter()) }
    }

    /// How far the player is on the way to `medal`. It goes on past the target.
    pub fn count(&self, medal: Medal) -> u32 {
        let tally = &self.tally;
        match medal {
            Medal::FirstBoard | Medal::HundredBoards => tally.boards,
            Medal::ThousandPairs | Medal::MountainOfPairs => tally.pairs,
            Medal::Week | Medal::Month | Medal::HundredDays => tally.days,
            Medal::Streak => tally.longest_streak,
            Medal::Comeback => tally.comebacks,
            Medal::Late => tally.late_finishes,
            Medal::Better => tally.improved,
            Medal::Unaided => tally.unaided_wins,
            Medal::Combo => tally.best_combo,
            Medal::Races => tally.races,
            Medal::Stars => tally.progress.total_stars(),
            Medal::FirstWorld | Medal::AllWorlds => self.companions().len() as u32,
            Medal::Endless => tally.endless_levels,
            Medal::Puzzles | Medal::AllPuzzles => tally.progress.solved_puzzles() as u32,
            Medal::Stamps => tally.stamps.len() as u32,
            Medal::FullMonth => self.full_months().count() as u32,
            Medal::Festival => tally.festivals,
            Medal::SolarTerms => tally.solar_terms,
        }
    }

    pub fn has(&self, medal: Medal) -> bool {
        self.count(medal) >= medal.target()
    }

    /// The pieces of a world's picture, in the order of its levels. An endless world has no picture.
    pub fn pieces(&self, world: World) -> [bool; WORLD_LEVELS as usize] {
        let mut pieces = [false; WORLD_LEVELS as usize];
        for (piece, level) in pieces.iter_mut().zip(world.levels()) {
            *piece = level.is_drawn() && self.tally.progress.is_won(level);
        }
        pieces
    }

    /// The drawn worlds that are finished, in the order of play.
    pub fn companions(&self) -> Vec<World> {
        campaign::drawn_worlds().filter(|&world| self.tally.progress.is_finished(world)).collect()
    }

    /// Whether the last drawn level is won.
    pub fn has_ending(&self) -> bool {
        campaign::drawn_levels().next_back().is_some_and(|last| self.tally.progress.is_won(last))
    }

    /// For each day of the month that `month` falls in, whether its daily board is finished.
    pub fn stamps(&self, month: Date) -> Vec<bool> {
        let days = std::iter::successors(Some(month.first_of_month()), |day| day.tomorrow().ok());
        days.take(month.days_in_month() as usize).map(|day| self.has_stamp(day)).collect()
    }

    /// The first day of each month that has a stamp, the earliest first.
    pub fn months(&self) -> Vec<Date> {
        self.stamps_by_month().map(|days| days[0].first_of_month()).collect()
    }

    /// What is here and was not in `before`, from the smallest thing to the medals.
    pub fn gained_since(&self, before: &Rewards) -> Vec<Gain> {
        let is_new =
            |level: &Level| self.tally.progress.is_won(*level) && !before.tally.progress.is_won(*level);
        let pieces = campaign::drawn_levels().filter(is_new).map(Gain::Piece);
        let worlds = self.companions().into_iter().filter(|&world| !before.tally.progress.is_finished(world));
        let ending = (self.has_ending() && !before.has_ending()).then_some(Gain::Ending);
        let stamps = self.tally.stamps.iter().copied().filter(|&day| !before.has_stamp(day));
        let months = self.full_months().filter(|&month| before.stamps(month).contains(&false));
        let medals = Medal::ALL.into_iter().filter(|&medal| self.has(medal) && !before.has(medal));
        pieces
            .chain(worlds.map(Gain::World))
            .chain(ending)
            .chain(stamps.map(Gain::Stamp))
            .chain(months.map(Gain::Month))
            .chain(medals.map(Gain::Medal))
            .collect()
    }

    fn has_stamp(&self, day: Date) -> bool {
        self.tally.stamps.binary_search(&day).is_ok()
    }

    fn stamps_by_month(&self) -> impl Iterator<Item = &[Date]> {
        self.tally.stamps.chunk_by(|one, next| (one.year(), one.month()) == (next.year(), next.month()))
    }

    fn full_months(&self) -> impl Iterator<Item = Date> {
        let full = self.stamps_by_month().filter(|days| days.len() == days[0].days_in_month() as usize);
        full.map(|days| days[0])
    }
}
