//! What passes over every screen: a few words, and confetti.

use llk_ui::Spark;
use slint::SharedString;

use crate::window::Fleeting;

#[derive(Default)]
pub struct Overlay {
    /// Empty when there are none.
    pub words: SharedString,
    until: Option<u64>,
    pub confetti: Fleeting<Spark>,
}

impl Overlay {
    /// Shows words for long enough to read them slowly. A byte is about as much reading in any script.
    pub fn say(&mut self, words: SharedString, now: u64) {
        self.until = (!words.is_empty()).then(|| now + 1_800 + 80 * words.len() as u64);
        self.words = words;
    }

    pub fn advance(&mut self, now: u64) {
        self.confetti.advance(now);
        if self.until.take_if(|until| *until <= now).is_some() {
            self.words = SharedString::new();
        }
    }

    pub fn due(&self) -> Option<u64> {
        self.until.into_iter().chain(self.confetti.due()).min()
    }
}
