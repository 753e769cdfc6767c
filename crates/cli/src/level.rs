//! `llk level`.

use llk_play::campaign::Level;
use serde::Serialize;

use crate::output::Report;

/// A level's board file, which is the same text on a terminal and in a pipe.
#[derive(Serialize)]
pub struct LevelFile {
    text: String,
}

impl LevelFile {
    pub fn of(level: Level, compact: bool) -> Self {
        Self { text: level.file(compact).to_string() }
    }
}

impl Report for LevelFile {
    fn text(&self, _on_terminal: bool) -> String {
        self.text.clone()
    }
}
