//! How far a game is from its goal.

use llk_engine::Target;

use super::{Game, Tile};

/// Tiles to collect, thaw or rescue, or pairs to clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalCount {
    pub left: usize,
    pub total: usize,
}

impl Game {
    /// The goal, as the engine takes it for any position of this game.
    pub fn target(&self) -> Target {
        self.history.now().target
    }

    pub fn goal_count(&self) -> GoalCount {
        GoalCount { left: self.target().left(self.board()), total: self.target().left(&self.setup.board) }
    }

    /// How many more links and bombs are allowed, if there is a limit.
    pub fn moves_left(&self) -> Option<u32> {
        self.target().moves_left(self.board()).map(|moves| moves as u32)
    }

    /// Whether the moves are used up short of the goal. It is a dead end, and undo leads out of it.
    pub fn is_out_of_moves(&self) -> bool {
        self.target().is_out_of_moves(self.board())
    }

    /// Whether `tile` counts towards a goal other than clearing the board.
    pub fn is_wanted(&self, tile: Tile) -> bool {
        self.target().wants(tile.state)
    }
}
