//! Which kind of game this is. A mode only labels a game: its rules are in the [`Setup`](crate::Setup).

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// How many pictures a Classic board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

    /// How many pictures it has, in large mode or not.
    pub fn kinds(self, large: bool) -> usize {
        (if large { [6, 9, 12] } else { [10, 20, 40] })[self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Classic(Difficulty),
    Relaxed,
    /// One round, counted from 1, of the run that `run` names.
    Challenge {
        run: u32,
        round: u32,
    },
    Custom,
    /// A board file, or a level from the editor.
    File,
    /// A level of the campaign, by its stable id.
    Level(String),
    /// A puzzle, by its stable id.
    Puzzle(String),
    Daily(Date),
    /// A board from a share code.
    Shared,
    Race,
    /// Taken over from a replay.
    Practice,
    /// One step of the first lesson, counted from 0.
    Lesson(usize),
}

impl Mode {
    /// The mode's word in `llk records`. Each name keeps its own unfinished game.
    pub fn name(&self) -> &'static str {
        match self {
            Mode::Classic(_) => "classic",
            Mode::Relaxed => "relaxed",
            Mode::Challenge { .. } => "challenge",
            Mode::Custom => "custom",
            Mode::File => "file",
            Mode::Level(_) => "level",
            Mode::Puzzle(_) => "puzzle",
            Mode::Daily(_) => "daily",
            Mode::Shared => "shared",
            Mode::Race => "race",
            Mode::Practice => "practice",
            Mode::Lesson(_) => "lesson",
        }
    }
}
