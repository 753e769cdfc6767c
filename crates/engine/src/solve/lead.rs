//! Mending a win that the player has left. Most of its pairs are still good, in much the same order.

use std::sync::Arc;

use crate::tracked::{Origins, Tracked};
use crate::{Board, Pair, Pos, Slide};

/// A win from an earlier position of the same game. It only orders moves, so no proof rests on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead {
    pub board: Board,
    pub line: Vec<Pair>,
    /// The pairs that were cleared instead, by link or by bomb.
    pub since: Vec<Pair>,
}

/// The turn of a tile that the lead never clears.
const NEVER: u16 = u16::MAX;
/// A turn this far ahead is as bad as any later one.
const FAR: i32 = 12;
/// Pairing a tile with another twin than the lead does is as bad as being this many turns early.
const OTHER_TWIN: i32 = 12;

/// When the lead would clear each tile of a position.
#[derive(Clone)]
pub(super) struct Turns {
    /// By the cell that a tile stood in for the lead, and by its level in a stack from the bottom.
    by_start: Arc<[[u16; 3]]>,
    origins: Origins,
    /// How many moves have been made since the lead.
    now: i32,
}

impl Turns {
    /// `None` unless `lead` leads to `board`.
    pub fn new(lead: &Lead, board: &Board) -> Option<Self> {
        let mut by_start = vec![[NEVER; 3]; lead.board.cells().len()];
        let mut game = Tracked::new(&lead.board);
        for (turn, &pair) in (0..).zip(&lead.line) {
            let levels = pair.ends().map(|pos| level(&game.board, pos));
            for (start, level) in game.remove(pair)?.ends().into_iter().zip(levels) {
                by_start[lead.board.index(start)][level] = turn;
            }
        }
        let mut game = Tracked::new(&lead.board);
        for &pair in &lead.since {
            game.remove(pair)?;
        }
        let now = lead.since.len() as i32;
        (game.board == *board).then(|| Self { by_start: by_start.into(), origins: game.origins, now })
    }

    /// How far clearing `pair` strays from the lead: the least for its earliest pair that is left.
    pub fn straying(&self, board: &Board, pair: Pair) -> i32 {
        let turn = |pos| self.by_start[self.origins.index(self.origins.of(pos))][level(board, pos)];
        let [one, other] = pair.ends().map(turn);
        let early = |turn: u16| (i32::from(turn) - self.now).clamp(-FAR, FAR);
        (early(one) + early(other)) / 2 + if one == other { 0 } else { OTHER_TWIN }
    }

    pub fn slide(&mut self, slide: Slide) {
        self.origins.slide(slide);
    }

    pub fn count_move(&mut self) {
        self.now += 1;
    }
}

/// How many tiles lie under the top one.
fn level(board: &Board, pos: Pos) -> usize {
    board.get(pos).kinds().count().saturating_sub(1)
}
