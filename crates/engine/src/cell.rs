//! The small values that boards are made of.

use serde::{Deserialize, Serialize};

/// The most pictures that one board may hold.
pub const MAX_KINDS: usize = 64;

/// Which picture a tile shows, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind(pub u8);

impl Kind {
    /// A tile whose picture the dealer has yet to choose: `?` in a board file.
    pub const BLANK: Kind = Kind(MAX_KINDS as u8);

    /// An index into a table of `MAX_KINDS + 1` entries.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What stands in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Empty,
    Stone,
    Tile(Kind),
}

impl Cell {
    /// A tile for the dealer to choose.
    pub const BLANK: Cell = Cell::Tile(Kind::BLANK);

    /// The picture, if this is a tile.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Cell::Tile(kind) => Some(kind),
            Cell::Empty | Cell::Stone => None,
        }
    }
}

/// A cell's place, counted from 1 at the top left. The ring has row or column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Pos {
    pub row: u8,
    pub col: u8,
}

impl Pos {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Steps from here to `other` along rows and columns.
    pub fn distance(self, other: Pos) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }
}

impl From<[u8; 2]> for Pos {
    fn from([row, col]: [u8; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for [u8; 2] {
    fn from(pos: Pos) -> Self {
        [pos.row, pos.col]
    }
}

/// Two cells to clear together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[Pos; 2]", into = "[Pos; 2]")]
pub struct Pair {
    pub from: Pos,
    pub to: Pos,
}

impl Pair {
    pub const fn new(from: Pos, to: Pos) -> Self {
        Self { from, to }
    }

    /// Both cells.
    pub fn ends(self) -> [Pos; 2] {
        [self.from, self.to]
    }

    /// The same two cells in reading order, for comparing pairs.
    pub fn sorted(self) -> Self {
        Self::new(self.from.min(self.to), self.from.max(self.to))
    }
}

impl From<[Pos; 2]> for Pair {
    fn from([from, to]: [Pos; 2]) -> Self {
        Self { from, to }
    }
}

impl From<Pair> for [Pos; 2] {
    fn from(pair: Pair) -> Self {
        pair.ends()
    }
}
