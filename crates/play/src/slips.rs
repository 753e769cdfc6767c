//! Finding, in a replay, the moves that lost the game.

use llk_engine::Search;

use crate::Playback;

/// Looks back from each jam, and from the end, a small step at a time.
pub struct SlipSearch {
    playback: Playback,
    search: Option<(u64, Search)>,
    at_end: bool,
    fatal_moves: Vec<usize>,
}

impl SlipSearch {
    /// `playback` must be at its start.
    pub fn new(playback: Playback) -> Self {
        Self { playback, search: None, at_end: false, fatal_moves: Vec::new() }
    }

    /// Does one step of the solver, or one move. When done, returns the index of each provably fatal move.
    pub fn step(&mut self) -> Option<Vec<usize>> {
        let game = self.playback.game_mut();
        if let Some((serial, search)) = &mut self.search {
            game.learn(*serial, search.step()?);
            self.search = None;
        }
        if self.at_end || game.is_jammed() {
            if let Some(open) = game.unsolved() {
                self.search = Some((open.serial, open.search()));
                return None;
            }
            self.fatal_moves.extend(game.fatal_move());
        }
        if self.at_end {
            self.fatal_moves.dedup();
            return Some(std::mem::take(&mut self.fatal_moves));
        }
        self.at_end = self.playback.step().is_none();
        None
    }
}
