//! Listing the legal pairs of a position.

use crate::survey::{ALL_TWINS, Survey};
use crate::{Board, Pair};

impl Board {
    /// Every legal pair, once, with `from` before `to` in reading order.
    pub fn moves(&self) -> Vec<Pair> {
        let mut moves = Vec::with_capacity(32);
        Survey::default().look(self).list(ALL_TWINS, &mut moves);
        moves
    }

    /// Whether tiles are left and no two of them link.
    pub fn is_jammed(&self) -> bool {
        self.tile_count() > 0 && !Survey::default().look(self).has_move()
    }
}
