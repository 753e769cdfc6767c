//! Ice that too few tiles can ever come beside. It is the commonest way to lose a drifting board with ice,
//! and a search would otherwise learn of it only at the end of each game.

use crate::{Board, Cell, Layers, MAX_SIDE, Mark};

/// Bit `c` of entry `r` stands for the cell `[r, c]`.
pub(crate) type Area = [u64; MAX_SIDE + 2];

pub(crate) const NOWHERE: Area = [0; MAX_SIDE + 2];

/// Where tiles may get to, hoping for the best.
struct Hope {
    /// The cells that have a tile of their own which is free to move.
    held: Area,
    /// Those that some tile may reach, and those that two different tiles may.
    once: Area,
    twice: Area,
    frozen: Area,
    thick: Area,
    /// Neither stone nor ice.
    passable: Area,
}

impl Board {
    /// The ice that is proved never to thaw, if there is any.
    ///
    /// It hopes for the best: every crate is broken, tiles stop wherever they are needed on their
    /// way, and each of them can be cleared there.
    pub(crate) fn lasting_ice(&self) -> Option<Area> {
        if self.census.ice == 0 {
            return None;
        }
        let mut hope = Hope::new(self);
        loop {
            let has_thawed = hope.thaw(self);
            if hope.frozen[..=self.height().into()].iter().all(|&row| row == 0) {
                return None;
            }
            if !hope.drift(self) && !has_thawed {
                return Some(hope.frozen);
            }
        }
    }
}

impl Hope {
    fn new(board: &Board) -> Self {
        let [mut held, mut twice, mut frozen, mut thick, mut passable] = [NOWHERE; 5];
        for (row, cells) in (1..).zip(board.cells().chunks_exact(board.width().into())) {
            for (col, cell) in (1..).zip(cells) {
                let bit = 1 << col;
                match cell {
                    Cell::Stone => continue,
                    Cell::Marked(_, Mark::Ice(layers)) => {
                        frozen[row] |= bit;
                        thick[row] |= if *layers == Layers::Two { bit } else { 0 };
                        continue;
                    }
                    Cell::Empty | Cell::Crate(_) => {}
                    Cell::Marked(_, Mark::On(_) | Mark::OnTwo(..)) => twice[row] |= bit,
                    Cell::Tile(_) | Cell::Marked(..) => held[row] |= bit,
                }
                passable[row] |= bit;
            }
            held[row] |= twice[row];
        }
        Self { held, once: held, twice, frozen, thick, passable }
    }

    /// Thaws the ice that enough tiles may come beside, and tells whether there was any.
    fn thaw(&mut self, board: &Board) -> bool {
        let mut has_thawed = false;
        for row in 1..=usize::from(board.height()) {
            let sides = |area: &Area| [area[row - 1], area[row + 1], area[row] << 1, area[row] >> 1];
            let (mut one_knock, mut two_knocks) = (0, 0);
            for (once, twice) in sides(&self.once).into_iter().zip(sides(&self.twice)) {
                two_knocks |= twice | one_knock & once;
                one_knock |= once;
            }
            let thawed = self.frozen[row] & (two_knocks | one_knock & !self.thick[row]);
            self.frozen[row] &= !thawed;
            for area in [&mut self.held, &mut self.once, &mut self.passable] {
                area[row] |= thawed;
            }
            has_thawed |= thawed != 0;
        }
        has_thawed
    }

    /// Lets tiles take one step, and tells whether that brought one anywhere new.
    fn drift(&mut self, board: &Board) -> bool {
        let drift = board.drift();
        let (once, twice) = (drift.arrivals(board, &self.once), drift.arrivals(board, &self.twice));
        let mut has_moved = false;
        for row in 1..=usize::from(board.height()) {
            // Where tiles come from two sides, no count is kept.
            let second =
                if drift.turns_corners() { once[row] } else { twice[row] | once[row] & self.held[row] };
            for (area, arriving) in [(&mut self.once, once[row]), (&mut self.twice, second)] {
                has_moved |= arriving & self.passable[row] & !area[row] != 0;
                area[row] |= arriving & self.passable[row];
            }
        }
        has_moved
    }
}
