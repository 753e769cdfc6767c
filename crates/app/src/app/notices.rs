//! Telling the player what went wrong, in the player's language.

use std::time::Duration;

use llk_engine::{DealError, FileError, FileFault, MAX_KINDS, MAX_SIDE};
use llk_play::share::{CodeError, OpenError};
use llk_store::{DocumentError, Notice};

use slint::Timer;

use super::App;
use crate::post;
use crate::screens::Dialog;
use crate::words::ems;

impl App {
    /// Shows words at the top of the window, for long enough to read them slowly.
    pub(crate) fn say(&mut self, text: String) {
        let until = self.now + 1800 + (ems(&text) * 180.0) as u64;
        self.toast = Some((text, until));
    }

    /// Does slow work that cannot leave this thread, once a frame has shown that it is under way.
    pub(super) fn after_saying(&mut self, text: String, work: impl FnOnce(&mut App) + 'static) {
        self.say(text);
        Timer::single_shot(Duration::from_millis(40), || {
            post(|app| {
                app.toast = None;
                work(app);
            });
        });
    }

    pub(crate) fn complain(&mut self, text: String) {
        self.show(Dialog::Message { icon: "warning", title: tr!("That did not work"), text });
    }

    /// Storage trouble is told without a dialog, so that play goes on.
    pub(crate) fn tell_notices(&mut self) {
        let lines: Vec<String> = self.store.take_notices().iter().take(4).map(storage_trouble).collect();
        if !lines.is_empty() {
            self.say(lines.join("\n"));
        }
    }
}

fn storage_trouble(notice: &Notice) -> String {
    match notice {
        Notice::Damaged { name } => {
            tr!("{} is damaged, and has been set aside. Everything else is safe.", name)
        }
        Notice::Newer { name } => {
            tr!("{} is from a newer version of the game, and has been left as it is.", name)
        }
        Notice::CannotWrite { full: true } => {
            tr!("There is no room to save. You can play on, and saving resumes when there is.")
        }
        Notice::CannotWrite { full: false } => {
            tr!("The game is not allowed to save here. You can play on, but it will not be kept.")
        }
    }
}

pub(super) fn document_trouble(error: &DocumentError) -> String {
    match error {
        DocumentError::TooLarge { limit } => tr!("The file is larger than the limit of {} MiB.", limit >> 20),
        DocumentError::Newer { .. } => tr!("This is from a newer version of the game. Update to open it."),
        DocumentError::OtherFormat { .. } | DocumentError::Damaged(_) => {
            tr!("The file is damaged, or was not made by Export.")
        }
    }
}

pub(super) fn code_trouble(error: CodeError) -> String {
    match error {
        CodeError::NotFound => tr!("There is no share code here. A code starts with LLK."),
        CodeError::Cut => tr!("The code is cut short. Copy all of it."),
        CodeError::Altered => tr!("The code has been changed. Copy it again."),
        CodeError::Newer => tr!("This is from a newer version of the game. Update to open it."),
    }
}

pub fn deal_trouble(error: DealError) -> String {
    match error {
        DealError::NoTiles => tr!("The board has no tiles."),
        DealError::Kinds { asked, fewest, most } => {
            tr!("{} pictures do not fit this board. {} to {} would.", asked, fewest, most)
        }
        DealError::NoWin => tr!("No way was found to clear this shape. Try moving some stones."),
    }
}

pub(super) fn open_trouble(error: &OpenError) -> String {
    match error {
        OpenError::Code(error) => code_trouble(*error),
        OpenError::File(FileError { line: Some(line), fault }) => {
            tr!("Line {}: {}", line, file_trouble(fault))
        }
        OpenError::File(FileError { line: None, fault }) => file_trouble(fault),
    }
}

fn file_trouble(fault: &FileFault) -> String {
    match fault {
        FileFault::TooLarge => tr!("The file is larger than the limit of {} MiB.", 1),
        FileFault::NotUnicode => tr!("This is not Unicode text. Save it as UTF-8."),
        FileFault::UnknownKey { key, known } => tr!("There is no key “{}”. The keys are: {}", key, known),
        FileFault::RepeatedKey { key } => tr!("“{}” is given twice, with different values.", key),
        FileFault::LateKey { key } => tr!("“{}” must come before the first row.", key),
        FileFault::BadValue { key, value, expected } => {
            tr!("“{}” cannot be “{}”. It takes: {}", key, value, expected)
        }
        FileFault::RowLength { found, expected, model_line } => {
            tr!("This row has {} cells, but the row on line {} has {}.", found, model_line, expected)
        }
        FileFault::TooManyCells => tr!("A board has at most {} × {} cells.", MAX_SIDE, MAX_SIDE),
        FileFault::TooManyKinds => tr!("A board has at most {} pictures.", MAX_KINDS),
        FileFault::OddCount { name, count } => {
            tr!("“{}” has an odd count ({}). Tiles go in pairs, so add or remove one.", name, count)
        }
        FileFault::NoTiles => tr!("The board has no tiles."),
    }
}
