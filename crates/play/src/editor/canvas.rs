//! A grid of cells that need not be a legal board.

use llk_engine::{Cell, Kind, MAX_KINDS, MAX_SIDE, Pos};
use serde::{Deserialize, Serialize};

const GAP: i8 = -1;
const STONE: i8 = -2;

/// Stored as rows of numbers: a picture's index, [`GAP`] or [`STONE`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Vec<i8>>", try_from = "Vec<Vec<i8>>")]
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
        let mut cells = self.cells.clone();
        let mut unpaired = [None; MAX_KINDS + 1];
        for (index, cell) in cells.iter().enumerate() {
            if let Cell::Tile(kind) = cell {
                unpaired[kind.index()] = unpaired[kind.index()].xor(Some(index));
            }
        }
        unpaired.into_iter().flatten().for_each(|index| cells[index] = Cell::BLANK);
        cells
    }
}

impl From<Canvas> for Vec<Vec<i8>> {
    fn from(canvas: Canvas) -> Self {
        let number = |cell: &Cell| match *cell {
            Cell::Empty => GAP,
            Cell::Stone => STONE,
            Cell::Tile(kind) => kind.0.cast_signed(),
        };
        canvas.cells.chunks(canvas.width).map(|row| row.iter().map(number).collect()).collect()
    }
}

impl TryFrom<Vec<Vec<i8>>> for Canvas {
    type Error = &'static str;

    fn try_from(rows: Vec<Vec<i8>>) -> Result<Self, Self::Error> {
        let width = rows.first().map_or(0, Vec::len);
        if width == 0 || width.max(rows.len()) > MAX_SIDE || rows.iter().any(|row| row.len() != width) {
            return Err("the rows are not a rectangle within the limits");
        }
        let cell = |number: i8| match number {
            GAP => Ok(Cell::Empty),
            STONE => Ok(Cell::Stone),
            _ if number.cast_unsigned() <= Kind::BLANK.0 => Ok(Cell::Tile(Kind(number.cast_unsigned()))),
            _ => Err("no cell has that number"),
        };
        Ok(Self { width, cells: rows.into_iter().flatten().map(cell).collect::<Result<_, _>>()? })
    }
}
