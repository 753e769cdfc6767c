//! The lifetime medals.

use crate::campaign::{DRAWN_LEVELS, WORLD_LEVELS};

/// Earned when its count reaches its target. One with no comment counts what the one before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Medal {
    /// Boards finished.
    FirstBoard,
    HundredBoards,
    /// Pairs cleared, in lost games too.
    ThousandPairs,
    MountainOfPairs,
    /// Days on which a game was played to its end, won or not.
    Week,
    Month,
    HundredDays,
    /// The most such days in a row.
    Streak,
    /// Levels, daily boards and modes that were lost and later finished.
    Comeback,
    /// Boards finished after time was up.
    Late,
    /// Levels and puzzles that have more stars now than at their first win.
    Better,
    /// Wins with no hint, shuffle or bomb.
    Unaided,
    /// The longest combo.
    Combo,
    /// Races finished, in any place.
    Races,
    /// Stars of all levels.
    Stars,
    /// Drawn worlds finished.
    FirstWorld,
    AllWorlds,
    /// Levels won past the drawn ones.
    Endless,
    /// Different puzzles solved.
    Puzzles,
    AllPuzzles,
    /// Daily boards finished, on their day or later.
    Stamps,
    /// Months with every daily board finished.
    FullMonth,
    /// Daily boards of festivals.
    Festival,
    /// Daily boards of solar terms.
    SolarTerms,
}

impl Medal {
    /// In the order of the album.
    pub const ALL: [Medal; 24] = [
        Medal::FirstBoard,
        Medal::HundredBoards,
        Medal::ThousandPairs,
        Medal::MountainOfPairs,
        Medal::Week,
        Medal::Month,
        Medal::HundredDays,
        Medal::Streak,
        Medal::Comeback,
        Medal::Late,
        Medal::Better,
        Medal::Unaided,
        Medal::Combo,
        Medal::Races,
        Medal::Stars,
        Medal::FirstWorld,
        Medal::AllWorlds,
        Medal::Endless,
        Medal::Puzzles,
        Medal::AllPuzzles,
        Medal::Stamps,
        Medal::FullMonth,
        Medal::Festival,
        Medal::SolarTerms,
    ];

    /// What its words and its picture are looked up by.
    pub fn id(self) -> &'static str {
        match self {
            Medal::FirstBoard => "first-board",
            Medal::HundredBoards => "hundred-boards",
            Medal::ThousandPairs => "thousand-pairs",
            Medal::MountainOfPairs => "mountain-of-pairs",
            Medal::Week => "week",
            Medal::Month => "month",
            Medal::HundredDays => "hundred-days",
            Medal::Streak => "streak",
            Medal::Comeback => "comeback",
            Medal::Late => "late",
            Medal::Better => "better",
            Medal::Unaided => "unaided",
            Medal::Combo => "combo",
            Medal::Races => "races",
            Medal::Stars => "stars",
            Medal::FirstWorld => "first-world",
            Medal::AllWorlds => "all-worlds",
            Medal::Endless => "endless",
            Medal::Puzzles => "puzzles",
            Medal::AllPuzzles => "all-puzzles",
            Medal::Stamps => "stamps",
            Medal::FullMonth => "full-month",
            Medal::Festival => "festival",
            Medal::SolarTerms => "solar-terms",
        }
    }

    /// The count that earns it.
    pub fn target(self) -> u32 {
        match self {
            Medal::FirstBoard => 1,
            Medal::HundredBoards => 100,
            Medal::ThousandPairs => 1000,
            Medal::MountainOfPairs => 20_000,
            Medal::Week => 7,
            Medal::Month => 30,
            Medal::HundredDays => 100,
            Medal::Streak => 7,
            Medal::Comeback => 1,
            Medal::Late => 1,
            Medal::Better => 5,
            Medal::Unaided => 20,
            Medal::Combo => 10,
            Medal::Races => 5,
            Medal::Stars => 100,
            Medal::FirstWorld => 1,
            Medal::AllWorlds => DRAWN_LEVELS / WORLD_LEVELS,
            Medal::Endless => 12,
            Medal::Puzzles => 10,
            Medal::AllPuzzles => 36,
            Medal::Stamps => 10,
            Medal::FullMonth => 1,
            Medal::Festival => 1,
            Medal::SolarTerms => 6,
        }
    }
}
