//! Saving the game after every move, and its record the moment it ends.

use jiff::Timestamp;
use llk_play::{Session, Side, Tenths};
use llk_store::{GameId, Store};

use super::{SIDES, Table};
use crate::app::App;
use crate::screens::is_new_best;

/// A game is also saved after this much thought, so that a crash gives back little time.
const CLOCK_SLACK: Tenths = 50;

/// What has been stored of a game.
#[derive(Default)]
pub struct Keeping {
    /// How many commands the last save held, and its time.
    saved: Option<(usize, Tenths)>,
    /// A level being tried out in the editor is never saved.
    pub trial: bool,
    finished: bool,
    pub new_best: bool,
    /// The first record asks for the player's name.
    pub asks_name: bool,
    /// A won Challenge round leaves the next one saved, to play now or later.
    pub next_round: Option<GameId>,
}

impl Table {
    /// How far the people at the table have come.
    pub fn mark(&self) -> (usize, Tenths) {
        let sides = SIDES.into_iter().filter(|&side| side == Side::Player || self.is_side_by_side());
        let commands =
            sides.filter_map(|side| self.session.game_of(side)).map(|game| game.command_count()).sum();
        (commands, self.session.game.time())
    }

    /// A board that nobody has touched is not an unfinished game, unless it carries a score.
    fn is_worth_keeping(&self) -> bool {
        let game = &self.session.game;
        let begun = game.is_started() || game.setup().carried > 0 || self.mark().0 > 0;
        begun && !self.keeping.trial && self.lesson_step().is_none() && !self.session.is_over()
    }

    pub fn keep(&mut self, store: &Store, now: Timestamp) {
        self.keeping.saved = Some(self.mark());
        store.save_game(self.id, self.session.save(), now);
    }
}

impl App {
    /// Saves the game as it stands, clock included.
    pub(crate) fn save_table(&mut self) {
        let unsaved =
            |table: &&mut Table| table.is_worth_keeping() && table.keeping.saved != Some(table.mark());
        if let Some(table) = self.table.as_mut().filter(unsaved) {
            table.keep(&self.store, self.host.now().timestamp());
        }
    }

    pub(super) fn keep_table(&mut self) {
        let Some(table) = &self.table else { return };
        let (commands, time) = table.mark();
        if table.session.is_over() {
            self.finish_table();
        } else if table.keeping.saved.is_none_or(|saved| saved.0 != commands || time >= saved.1 + CLOCK_SLACK)
        {
            self.save_table();
        }
    }

    fn finish_table(&mut self) {
        let Some(table) = self.table.as_mut().filter(|table| !table.keeping.finished) else { return };
        let (game, keeping, now) = (&table.session.game, &mut table.keeping, self.host.now());
        keeping.finished = true;
        if let Some(next) = game.next_round() {
            let id = *keeping.next_round.insert(GameId(self.host.seed()));
            self.store.save_game(id, Session::from(next).save(), now.timestamp());
        }
        // Two people at one computer race for fun: neither game is the player's own record.
        let two_people = table.session.is_side_by_side();
        let Some(summary) = game.summary().filter(|_| !two_people) else {
            return self.store.discard_game(table.id);
        };
        // Someone who has finished a game needs no lesson.
        self.settings.lesson_seen = true;
        keeping.asks_name = self.settings.name.is_none();
        let name = self.settings.name.get_or_insert_default();
        self.store.finish_game(table.id, game.replay(), summary, name, &now);
        keeping.new_best = is_new_best(&self.store.records(), table.id);
    }
}
