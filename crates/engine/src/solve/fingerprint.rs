//! Telling the positions of one game apart without keeping them.

use rand::RngExt;

use crate::{Board, Cell, Fuse, Kind, Layers, Mark, Random};

pub(super) struct Fingerprints {
    /// A random number for each cell.
    salts: Vec<u128>,
}

impl Fingerprints {
    pub fn new(board: &Board, random: &mut Random) -> Self {
        Self { salts: board.cells().iter().map(|_| random.random()).collect() }
    }

    /// Two different positions share a fingerprint with a chance of at most 2⁻¹⁰⁷.
    pub fn of(&self, board: &Board) -> u128 {
        // Without marks the code needs no branch.
        let plain_code = |cell| if let Cell::Tile(kind) = cell { picture(kind) } else { 0 };
        if board.has_marks() { self.sum(board, code) } else { self.sum(board, plain_code) }
    }

    fn sum(&self, board: &Board, code: impl Fn(Cell) -> u32) -> u128 {
        let terms =
            board.cells().iter().zip(&self.salts).map(|(&cell, salt)| salt.wrapping_mul(code(cell).into()));
        terms.fold(0, u128::wrapping_add)
    }
}

fn picture(kind: Kind) -> u32 {
    u32::from(kind.0) + 1
}

/// A number below 2²² that tells a cell from all else that one game can bring to its place.
fn code(cell: Cell) -> u32 {
    const FIRST_FUSE: u32 = 7;
    const FIRST_STACK: u32 = FIRST_FUSE + Fuse::LONGEST as u32 + 1;
    let (top, mark) = match cell {
        Cell::Empty | Cell::Stone => return 0,
        Cell::Tile(kind) => return picture(kind),
        Cell::Crate(layers) => return u32::from(layers.count()) << 7,
        Cell::Marked(kind, mark) => (picture(kind), mark),
    };
    let mark = match mark {
        Mark::Ice(Layers::One) => 1,
        Mark::Ice(Layers::Two) => 2,
        Mark::Lock => 3,
        Mark::Key => 4,
        Mark::Back => 5,
        Mark::Gift => 6,
        Mark::Fuse(fuse) => FIRST_FUSE + u32::from(fuse.moves()),
        Mark::On(lowest) => FIRST_STACK + picture(lowest),
        Mark::OnTwo(middle, lowest) => FIRST_STACK + (picture(middle) << 7 | picture(lowest)),
    };
    mark << 7 | top
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_cell_has_its_own_code() {
        let kinds = || (0..=Kind::BLANK.0).map(Kind);
        let layers = [Layers::One, Layers::Two];
        let mut marks = vec![Mark::Lock, Mark::Key, Mark::Back, Mark::Gift];
        marks.extend(layers.map(Mark::Ice));
        marks.extend((0..).map_while(Fuse::new).map(Mark::Fuse));
        marks.extend(kinds().map(Mark::On));
        marks.extend(kinds().flat_map(|middle| kinds().map(move |lowest| Mark::OnTwo(middle, lowest))));
        let mut cells = vec![Cell::Empty];
        cells.extend(layers.map(Cell::Crate));
        cells.extend(kinds().map(Cell::Tile));
        cells.extend(kinds().flat_map(|kind| marks.iter().map(move |&mark| Cell::Marked(kind, mark))));
        let codes: HashSet<u32> =
            cells.iter().map(|&cell| code(cell)).filter(|&code| code < 1 << 22).collect();
        assert_eq!(codes.len(), cells.len());
    }
}
