//! Ice, crates, locks and stacks on a still board. Each gives way once enough of certain tiles have
//! gone, in whatever order, so the scan's argument holds with them.

use super::scan::{Layout, Tile};
use crate::grid::Grid;
use crate::{Board, Cell, Mark, Pos};

#[derive(Clone)]
pub(super) struct Fetters<'a> {
    board: &'a Board,
    layout: &'a Layout,
    /// By cell: how many tiles have left it.
    taken: Vec<u8>,
    /// By cell: how many tiles have left the four beside it.
    knocks: Vec<u8>,
    keys_left: i16,
}

impl<'a> Fetters<'a> {
    pub fn new(board: &'a Board, layout: &'a Layout) -> Self {
        let none = vec![0; board.cells().len()];
        Self { board, layout, taken: none.clone(), knocks: none, keys_left: board.census.keys }
    }

    /// Whether `tile` is covered, frozen or locked. One that has gone is not.
    pub fn hold(&self, tile: Tile) -> bool {
        let index = self.board.index(self.layout.places[tile]);
        match self.board.cells()[index].mark() {
            Some(Mark::Ice(layers)) => self.knocks[index] < layers.count(),
            Some(Mark::Lock) => self.keys_left > 0,
            _ => self.taken[index] < self.layout.depths[tile],
        }
    }

    /// Takes the top tile at `pos`, and frees the cells that this empties. Returns how many tiles it thaws.
    pub fn take(&mut self, pos: Pos, grid: &mut Grid) -> usize {
        let (cell, index) = (self.board.get(pos), self.board.index(pos));
        self.taken[index] += 1;
        if usize::from(self.taken[index]) == cell.kinds().count() {
            grid.free(pos);
        }
        self.keys_left -= i16::from(cell.mark() == Some(Mark::Key));
        let mut thawed = 0;
        for beside in pos.neighbours().into_iter().filter(|&beside| self.board.contains(beside)) {
            let knocks = &mut self.knocks[self.board.index(beside)];
            *knocks += 1;
            match self.board.get(beside) {
                Cell::Crate(layers) if layers.count() == *knocks => grid.free(beside),
                Cell::Marked(_, Mark::Ice(layers)) if layers.count() == *knocks => thawed += 1,
                _ => {}
            }
        }
        thawed
    }
}
