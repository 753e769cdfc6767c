//! Ice that no tile can ever come beside. It is the commonest way to lose a drifting board with ice,
//! and a search would otherwise learn of it only at the end of each game.

use crate::{Board, Cell, MAX_SIDE, Mark};

/// Bit `c` of entry `r` stands for the cell `[r, c]`.
pub(crate) type Area = [u64; MAX_SIDE + 2];

impl Board {
    /// The ice that is proved never to thaw, if there is any.
    ///
    /// It hopes for the best: every crate is broken, tiles stop wherever they are needed on their
    /// way, and any tile beside ice thaws all of it.
    pub(crate) fn lasting_ice(&self) -> Option<Area> {
        if self.census.ice == 0 {
            return None;
        }
        let [mut reached, mut frozen, mut passable]: [Area; 3] = [[0; MAX_SIDE + 2]; 3];
        for (pos, cell) in self.positions().zip(self.cells()) {
            let (row, bit) = (usize::from(pos.row), 1 << pos.col);
            match cell {
                Cell::Stone => {}
                Cell::Marked(_, Mark::Ice(_)) => frozen[row] |= bit,
                Cell::Empty | Cell::Crate(_) => passable[row] |= bit,
                Cell::Tile(_) | Cell::Marked(..) => reached[row] |= bit,
            }
        }
        loop {
            let before = reached;
            for row in 1..=usize::from(self.height()) {
                let beside = reached[row - 1] | reached[row + 1] | reached[row] << 1 | reached[row] >> 1;
                reached[row] |= frozen[row] & beside;
                frozen[row] &= !beside;
            }
            if frozen.iter().all(|&row| row == 0) {
                return None;
            }
            self.drift().spread(self, &mut reached, &passable);
            if reached == before {
                return Some(frozen);
            }
        }
    }
}
