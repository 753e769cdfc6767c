//! The solver, at work beside the game.

use llk_engine::Search;
use llk_play::Side;

use crate::app::{App, Task};

/// Whose position is being searched, its ticket and the budget; and the search.
pub type Running = ((Side, u64, u64), Task);

impl App {
    /// Keeps the solver on the position that most needs it.
    pub(super) fn keep_solving(&mut self) {
        let Some(table) = &self.table else { return };
        let sides = [Side::Player, table.keyboard_side()].into_iter().filter(|_| !table.session.is_over());
        let wanted = sides.filter_map(|side| Some((side, table.session.game_of(side)?.question()?))).next();
        let running = table.search.as_ref().map(|search| search.0);
        if running == wanted.as_ref().map(|(side, question)| (*side, question.ticket, question.budget)) {
            return;
        }
        let search = wanted.map(|(side, question)| {
            let (ticket, mut search) = (question.ticket, Search::new(&question.board, question.budget));
            let answer = move |app: &mut App, verdict| app.on_game(side, |game| game.answer(ticket, verdict));
            ((side, ticket, question.budget), self.spawn(move || search.step(), answer))
        });
        if let Some(table) = &mut self.table {
            table.search = search;
        }
    }
}
