//! Time at the table: when it passes, when it stops, and what falls due.

use llk_play::Side;
use llk_sound::Cue;

use super::{LOW_TIME, SIDES, Table};
use crate::App;
use crate::board::BoardView;
use crate::screens::Screen;

impl App {
    /// The table, while the player can see the board and nothing is being asked.
    fn open_table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.screen() == Screen::Play && !self.layers().covered)
    }

    pub(crate) fn tick_table(&mut self, elapsed: u64) {
        let (now, open) = (self.now, self.open_table().is_some());
        let Some(table) = &mut self.table else { return };
        table.views.iter_mut().for_each(|view| view.expire(now));
        if !open {
            return;
        }
        if let Some((pos, _)) = table.held.take_if(|held| held.1 <= now) {
            table.light_up(Side::Player, pos);
        }
        let seconds_left = |table: &Table| table.session.game.time_left().map(|left| left.div_ceil(10));
        let before = seconds_left(table);
        let events = table.session.advance(elapsed);
        let ticks = seconds_left(table)
            .is_some_and(|left| Some(left) != before && (1..=LOW_TIME / 3).contains(&left));
        let (stepping, lesson_step) =
            (table.next_step.take_if(|due| *due <= now).is_some(), table.lesson_step());
        if ticks {
            self.play(Cue::LowTime);
        }
        for (side, events) in SIDES.into_iter().zip(events) {
            self.react(side, events);
        }
        match lesson_step {
            Some(step) if stepping => self.teach(step + 1),
            None if stepping => self.show_solution(),
            _ => {}
        }
    }

    pub(crate) fn table_due(&self) -> Option<u64> {
        let table = self.table.as_ref()?;
        let effects = table.views.iter().filter_map(BoardView::next_expiry);
        let mut dues: Vec<u64> =
            effects.chain((table.prompt_at > self.now).then_some(table.prompt_at)).collect();
        dues.extend(table.countdown(self.now).map(|left| table.starts_at - (left - 1) * 1000));
        if self.open_table().is_some() {
            dues.extend(table.next_step.into_iter().chain(table.held.map(|held| held.1)));
            // The digits change once a second; a rival may move at any tenth.
            let tenths = if table.session.rival.is_some() { 1 } else { 10 - table.session.game.time() % 10 };
            dues.extend(table.is_ticking().then_some(self.now + u64::from(tenths) * 100));
        }
        dues.into_iter().min()
    }

    /// The player's attention has gone elsewhere: a running game pauses.
    pub fn look_away(&mut self) {
        if self.open_table().is_some_and(Table::is_ticking) {
            self.pause();
        }
        self.save_table();
    }

    pub(crate) fn pause(&mut self) {
        if let Some(table) = self.table.as_mut().filter(|table| table.lesson_step().is_none()) {
            (table.paused, table.held) = (true, None);
        }
        self.save_table();
    }

    /// Closes the pause, or the word that the game is lost.
    pub(crate) fn carry_on(&mut self) {
        if let Some(table) = &mut self.table {
            (table.paused, table.told_lost) = (false, false);
        }
    }
}
