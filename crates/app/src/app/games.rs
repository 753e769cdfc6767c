//! Starting, continuing and restarting games, without ever losing one.

use std::rc::Rc;

use llk_play::{Mode, Session, Setup, lesson};
use llk_sound::Cue;
use llk_store::GameId;

use super::App;
use crate::screens::{Dialog, Screen};
use crate::table::Table;

impl App {
    /// Starts a game, after asking if its mode has an unfinished one.
    pub(crate) fn start(&mut self, session: impl Into<Session>) {
        let session: Session = session.into();
        self.save_table();
        let name = session.game.setup().mode.name();
        match self.store.unfinished().into_iter().find(|game| game.mode.name() == name) {
            Some(old) => self.show(Dialog::Unfinished(old, Rc::new(session))),
            None if self.settings.lesson_seen => self.sit(session, true),
            None => {
                self.after_lesson = Some(session);
                self.teach(0);
            }
        }
    }

    /// Starts a game in the place of one that the player has agreed to give up.
    pub(crate) fn start_instead(&mut self, old: GameId, session: Session) {
        self.table.take_if(|table| table.id == old);
        self.store.discard_game(old);
        self.sit(session, true);
    }

    /// Puts a game on the table and shows it.
    pub(crate) fn sit(&mut self, session: Session, deals_in: bool) {
        self.save_table();
        self.table = Some(Table::new(GameId(self.host.seed()), session, &self.gallery, deals_in, self.now));
        self.go(Screen::Play);
        if deals_in {
            self.play(Cue::Deal);
        }
    }

    /// Plays a game that is neither saved nor recorded.
    pub(crate) fn try_out(&mut self, setup: Setup) {
        self.sit(Setup { mode: Mode::Practice, ..setup }.into(), true);
        self.table.iter_mut().for_each(|table| table.keeping.trial = true);
    }

    /// Continues a saved game under a new id, so that two windows never write the same file.
    pub(crate) fn resume(&mut self, id: GameId) {
        self.dialog = None;
        let Some(session) = self.store.load_game(id) else { return };
        self.sit(session, false);
        if let Some(table) = &mut self.table {
            table.keep(&self.store, self.host.now().timestamp());
        }
        self.store.discard_game(id);
    }

    /// The same deal again. The game in progress is given up.
    pub(crate) fn restart(&mut self) {
        let Some(table) = self.table.take() else { return };
        if !table.session.is_over() {
            self.store.discard_game(table.id);
        }
        self.sit(table.session.restarted(), true);
        self.table.iter_mut().for_each(|again| again.keeping.trial = table.keeping.trial);
    }

    /// Shows a step of the lesson. After the last comes the game that was asked for, if one was.
    pub(crate) fn teach(&mut self, step: usize) {
        self.settings.lesson_seen = true;
        match (lesson::step(step), self.after_lesson.take()) {
            (Some((setup, _)), waiting) => {
                self.after_lesson = waiting;
                self.sit(setup.into(), true);
            }
            (None, Some(session)) => self.sit(session, true),
            (None, None) => self.back(),
        }
    }

    /// The mode of the game on the table.
    pub(crate) fn mode(&self) -> Option<&Mode> {
        self.table.as_ref().map(|table| &table.session.game.setup().mode)
    }
}
