//! What is kept of a finished game besides its replay.

use serde::{Deserialize, Serialize};

use crate::{Game, Mode, Outcome, Tenths};

/// How often each kind of help was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub hints: u32,
    pub shuffles: u32,
    pub bombs: u32,
    pub undos: u32,
}

impl Help {
    /// Without time thresholds, the most tools that earn two stars, and three.
    pub const FOR_STARS: [u32; 2] = [3, 0];

    /// Hints, shuffles and bombs together.
    pub fn tools(self) -> u32 {
        self.hints + self.shuffles + self.bombs
    }
}

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub mode: Mode,
    pub large: bool,
    pub won: bool,
    pub score: u32,
    pub time: Tenths,
    pub pairs: u32,
    pub best_combo: u32,
    pub help: Help,
    /// 1 to 3 for a win, 0 otherwise.
    pub stars: u8,
}

impl Game {
    /// The result, if the game is over and sets a record. Lessons, practice and "Show me" set none.
    pub fn summary(&self) -> Option<Summary> {
        let setup = self.setup();
        if self.is_revealed() || matches!(setup.mode, Mode::Practice | Mode::Lesson(_)) {
            return None;
        }
        let won = self.outcome()? == Outcome::Won;
        let (measure, limits) = match setup.rules.stars {
            Some(seconds) => (self.time() / 10, seconds),
            None => (self.help().tools(), Help::FOR_STARS),
        };
        let extra_stars = limits.into_iter().filter(|&limit| measure <= limit).count() as u8;
        Some(Summary {
            mode: setup.mode.clone(),
            large: setup.large,
            won,
            score: self.score(),
            time: self.time(),
            pairs: ((setup.board.tile_count() - self.board().tile_count()) / 2) as u32,
            best_combo: self.best_combo(),
            help: self.help(),
            stars: if won { 1 + extra_stars } else { 0 },
        })
    }
}
