//! Listing the legal pairs of a position.

use crate::{Board, Pair};

impl Board {
    /// Every legal pair, once, with `from` before `to` in reading order.
    pub fn moves(&self) -> Vec<Pair> {
        let mut tiles: Vec<_> = self.tiles().collect();
        tiles.sort_by_key(|&(_, kind)| kind);
        let mut moves = Vec::new();
        for twins in tiles.chunk_by(|a, b| a.1 == b.1) {
            for (index, &(from, _)) in twins.iter().enumerate() {
                let later = twins[index + 1..].iter().map(|&(to, _)| Pair::new(from, to));
                moves.extend(later.filter(|pair| self.grid.joins(pair.from, pair.to)));
            }
        }
        moves
    }

    /// Whether tiles are left and no two of them link.
    pub fn is_jammed(&self) -> bool {
        self.tile_count() > 0 && self.moves().is_empty()
    }
}
