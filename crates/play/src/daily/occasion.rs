//! Days with a board of their own.

use include_dir::include_dir;
use jiff::civil::Date;
use llk_engine::BoardFile;

use super::calendar::{self, SOLAR_TERMS};
use crate::board_folder::BoardFolder;

/// The solar terms and then the festivals, each in the order of the calendar's tables.
static FULL: BoardFolder = BoardFolder(include_dir!("$CARGO_MANIFEST_DIR/daily/occasions/full"));
static COMPACT: BoardFolder = BoardFolder(include_dir!("$CARGO_MANIFEST_DIR/daily/occasions/compact"));

/// A solar term or a festival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Occasion(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OccasionKind {
    SolarTerm,
    Festival,
}

/// What `day` is in China. A festival takes the place of a solar term on the same day.
pub fn occasion(day: Date) -> Option<Occasion> {
    calendar::festival(day)
        .map(|index| SOLAR_TERMS + index)
        .or_else(|| calendar::solar_term(day))
        .map(Occasion)
}

impl Occasion {
    /// The solar terms from January on, and then the festivals.
    pub fn all() -> impl Iterator<Item = Occasion> {
        (0..FULL.len()).map(Occasion)
    }

    /// What its name is looked up by.
    pub fn id(self) -> &'static str {
        FULL.id(self.0)
    }

    pub fn kind(self) -> OccasionKind {
        if self.0 < SOLAR_TERMS { OccasionKind::SolarTerm } else { OccasionKind::Festival }
    }

    pub(super) fn drawing(self, compact: bool) -> BoardFile {
        if compact { COMPACT.parse(self.0) } else { FULL.parse(self.0) }
    }
}
