//! Board files and share codes, coming in and going out.

use std::io;
use std::rc::Rc;

use llk_engine::{DealError, MAX_FILE_BYTES};
use llk_play::share::{self, Opened, Shared};
use llk_play::{Mode, Replay, Setup};

use super::notices::{code_trouble, deal_trouble, open_trouble};
use super::{App, is_photo};
use crate::platform::{Chosen, Wanted};
use crate::screens::Dialog;

/// The game that a file stands for.
pub fn setup_of(opened: &Opened, seed: u64) -> Result<Setup, DealError> {
    match opened {
        Opened::File(file) => Setup::from_file(Mode::File, file, seed),
        Opened::Code(shared) => Ok(shared.setup.clone()),
    }
}

impl App {
    pub(crate) fn choose_board(&mut self) {
        self.host.choose(Wanted::Board, |app, files| app.read_board(files, App::play_opened));
    }

    /// A file dropped on the window: a picture joins My pictures, and anything else is a board.
    pub fn take_dropped(&mut self, file: Chosen) {
        self.look_away();
        if is_photo(&file.name) {
            self.import_photos(vec![file])
        } else {
            self.read_board(vec![file], App::play_opened)
        }
    }

    /// Reads the first of `files`, or tells the player what is wrong with it.
    pub(crate) fn read_board(&mut self, files: Vec<Chosen>, then: fn(&mut App, Opened)) {
        self.read_file(files, MAX_FILE_BYTES, move |app, name, bytes| match share::read_board(&bytes) {
            Ok(opened) => then(app, opened),
            Err(error) => app.complain(format!("{name}\n{}", open_trouble(&error))),
        });
    }

    /// Reads the first of `files` beside the interface, and hands on its name and bytes.
    pub(super) fn read_file(
        &mut self,
        files: Vec<Chosen>,
        limit: usize,
        then: impl FnOnce(&mut App, String, Vec<u8>) + Send + 'static,
    ) {
        let Some(Chosen { name, read }) = files.into_iter().next() else { return };
        self.errand = Some(self.compute(
            move || read(limit),
            |app, read| match read {
                Ok(bytes) => then(app, name, bytes),
                Err(error) => app.complain(tr!("{} cannot be read: {}", name, error)),
            },
        ));
    }

    pub(crate) fn play_opened(&mut self, opened: Opened) {
        if let Opened::Code(shared) = opened {
            return self.play_shared(shared);
        }
        let seed = self.host.seed();
        self.errand = Some(self.compute(
            move || setup_of(&opened, seed),
            |app, dealt| match dealt {
                Ok(setup) => app.start(setup.enlarged(app.settings.large)),
                Err(error) => app.complain(deal_trouble(error)),
            },
        ));
    }

    /// Plays the share code in `text`, which may be a link or a whole chat message.
    pub fn play_code(&mut self, text: &str) {
        match share::decode(text) {
            Ok(shared) => self.play_shared(shared),
            Err(error) if matches!(self.dialog, Some(Dialog::Paste { .. })) => {
                self.dialog =
                    Some(Dialog::Paste { text: text.to_owned(), trouble: Some(code_trouble(error)) });
            }
            Err(error) => self.complain(code_trouble(error)),
        }
    }

    fn play_shared(&mut self, Shared { setup, run }: Shared) {
        match run {
            Some(run) => self.show(Dialog::Invitation(Rc::new(run))),
            None => self.start(setup.enlarged(self.settings.large)),
        }
    }

    /// Copies the code of a game's board, with the run on it if that is asked for, and shows it.
    pub(crate) fn share(&mut self, replay: Rc<Replay>, with_run: bool) {
        let board_only = share::encode(&replay.setup);
        let code = if with_run { share::encode_run(&replay) } else { board_only.clone() };
        if with_run && code == board_only {
            self.say(tr!("This run is too long for a code, so only the board is shared."));
        }
        let (with_run, text) = (code != board_only, self.host.invitation(code));
        let copied = self.host.copy(&text);
        let dialog = Dialog::Share { replay, with_run, text, copied };
        if matches!(self.dialog, Some(Dialog::Share { .. })) {
            self.dialog = Some(dialog)
        } else {
            self.show(dialog)
        }
    }

    pub(crate) fn save_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.host.save(name, bytes, |app, written: io::Result<()>| match written {
            Ok(()) => app.say(tr!("Saved")),
            Err(error) => app.complain(tr!("The file cannot be saved: {}", error)),
        });
    }
}
