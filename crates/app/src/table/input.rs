//! Keys and touches in a game.

use llk_engine::Pos;
use llk_play::{Event, Game, Side, lesson};
use llk_ui::Touch;

use super::{Prompt, Table};
use crate::app::{App, Press};

/// Milliseconds after which a press lights up its picture.
const LONG_PRESS: u64 = 450;

impl Table {
    /// Lights up every tile with the picture at `pos`, or puts the lights out again.
    pub(super) fn light_up(&mut self, side: Side, pos: Pos) {
        let kind = self.session.game_of(side).and_then(|game| game.board().get(pos).kind());
        let view = &mut self.views[side as usize];
        view.lit = kind.filter(|_| view.lit != kind);
    }
}

impl App {
    /// Does something to one side's game, and reacts to what comes of it.
    pub(crate) fn on_game(&mut self, side: Side, act: impl FnOnce(&mut Game) -> Vec<Event>) {
        let game = self.table.as_mut().and_then(|table| table.session.playable(side));
        if let Some(events) = game.map(act) {
            self.react(side, events);
        }
    }

    /// Like [`on_game`](Self::on_game), for the player's own doing, which ends "Show me".
    pub(crate) fn use_tool(&mut self, side: Side, tool: impl FnOnce(&mut Game) -> Vec<Event>) {
        if self.table.as_ref().is_some_and(|table| table.countdown(self.now).is_some()) {
            return;
        }
        if let Some(table) = self.table.as_mut().filter(|table| table.lesson_step().is_none()) {
            (table.next_step, table.told_lost, table.views[side as usize].lit) = (None, false, None);
        }
        self.on_game(side, tool);
    }

    pub(crate) fn shuffle(&mut self, side: Side) {
        let seed = self.host.seed();
        self.use_tool(side, |game| game.shuffle(seed));
    }

    /// Whether the game took the key.
    pub(crate) fn press_at_table(&mut self, press: Press) -> bool {
        let prompt = self.prompt();
        let Some(table) = &mut self.table else { return false };
        let (side, teaching) = (table.keyboard_side(), table.lesson_step().is_some());
        let view = &mut table.views[side as usize];
        let cursor = view.cursor.0;
        view.cursor.1 |= prompt.is_none();
        match (prompt, press) {
            (Some(Prompt::Result), _) => return false,
            (Some(Prompt::Paused | Prompt::Lost), Press::Escape)
            | (Some(Prompt::Paused), Press::Letter('p')) => self.carry_on(),
            (Some(Prompt::Paused), _) => return false,
            (None, Press::Arrow(step)) => view.move_cursor(step),
            (None, Press::Enter) => self.use_tool(side, |game| game.pick(cursor)),
            (None, Press::Letter('l')) => table.light_up(side, cursor),
            (_, Press::Escape) if teaching => self.teach(lesson::STEPS),
            (_, Press::Letter(_)) if teaching => return false,
            (_, Press::Escape | Press::Letter('p')) => self.pause(),
            (_, Press::Letter('h')) => self.use_tool(side, Game::ask_hint),
            // The player with the mouse has no other tools, so neither has this one.
            _ if side == Side::Rival => return false,
            (_, Press::Letter('s')) => self.shuffle(side),
            (_, Press::Letter('b')) => self.use_tool(side, Game::toggle_bomb),
            (_, Press::Letter('z')) => self.use_tool(side, Game::undo),
            (_, Press::Letter('y')) => self.use_tool(side, Game::redo),
            (_, Press::Letter('r')) => self.use_tool(side, Game::rewind),
            _ => return false,
        }
        true
    }

    pub(crate) fn touch_table(&mut self, touch: Touch, place: [i32; 2]) {
        let Some(table) = &mut self.table else { return };
        let view = &mut table.views[Side::Player as usize];
        let pos = view.geometry.pos(place);
        view.hover = pos;
        table.held.take_if(|held| touch != Touch::Drag || Some(held.0) != pos);
        match (touch, pos) {
            (Touch::Press, Some(pos)) => {
                table.held = Some((pos, self.now + LONG_PRESS));
                self.use_tool(Side::Player, |game| game.pick(pos));
            }
            (Touch::OtherPress, Some(pos)) => table.light_up(Side::Player, pos),
            _ => {}
        }
    }
}
