//! A grid of cells that need not be a legal board.

use llk_engine::{Cell, Kind, MAX_KINDS, MAX_SIDE, Pos, Rows};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Rows", from = "Rows")]
pub(super) struct Canvas {
    pub width: usize,
    pub cells: Vec<Cell>,
}

impl Canvas {
    /// Asks `cell` for each row and column, counted from 0.
    pub fn drawn(width: usize, height: usize, cell: impl Fn(usize, usize) -> Cell) -> Self {
        Self { width, cells: (0..width * height).map(|index| cell(index / width, index % width)).collect() }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The row and column from 0, if `pos` is on the canvas.
    pub fn locate(&self, pos: Pos) -> Option<(usize, usize)> {
        let (row, col) = (usize::from(pos.row).checked_sub(1)?, usize::from(pos.col).checked_sub(1)?);
        (row < self.height() && col < self.width).then_some((row, col))
    }

    pub fn resized(&self, width: usize, height: usize) -> Self {
        Self::drawn(width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE), |row, col| {
            if row < self.height() && col < self.width {
                self.cells[row * self.width + col]
            } else {
                Cell::Empty
            }
        })
    }

    /// The cells, with a picture that has lost its twin left to the dealer.
    pub fn paired_cells(&self) -> Vec<Cell> {
        let mut counts = [0usize; MAX_KINDS + 1];
        for kind in self.cells.iter().flat_map(|cell| cell.kinds()) {
            counts[kind.index()] += 1;
        }
        let mut pair_up = |kind: Kind| {
            let is_odd_one = counts[kind.index()] % 2 == 1;
            counts[kind.index()] -= usize::from(is_odd_one);
            if is_odd_one { Kind::BLANK } else { kind }
        };
        let mut cells: Vec<Cell> = self.cells.iter().rev().map(|cell| cell.repainted(&mut pair_up)).collect();
        cells.reverse();
        cells
    }
}

impl From<Canvas> for Rows {
    fn from(Canvas { width, cells }: Canvas) -> Self {
        Self { width, cells }
    }
}

impl From<Rows> for Canvas {
    fn from(Rows { width, cells }: Rows) -> Self {
        Self { width, cells }
    }
}
