//! The small values that boards are made of.

use serde::{Deserialize, Serialize};

use crate::{Layers, Mark};

/// The most pictures that one board may hold.
pub const MAX_KINDS: usize = 64;

/// Which picture a tile shows, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// A stone that breaks.
    Crate(Layers),
    Tile(Kind),
    /// A special tile, or the top of a stack.
    Marked(Kind, Mark),
}

// The solver copies boards by the million, and counts its memory by this size.
const _: () = assert!(size_of::<Cell>() == 4);

impl Cell {
    /// A tile for the dealer to choose.
    pub const BLANK: Cell = Cell::Tile(Kind::BLANK);

    /// A tile, with or without a mark.
    pub fn tile(kind: Kind, mark: Option<Mark>) -> Self {
        mark.map_or(Cell::Tile(kind), |mark| Cell::Marked(kind, mark))
    }

    /// The picture, if this is a tile; of a stack, the top one.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Cell::Tile(kind) | Cell::Marked(kind, _) => Some(kind),
            Cell::Empty | Cell::Stone | Cell::Crate(_) => None,
        }
    }

    /// The picture of every tile here, top first.
    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        std::iter::successors(Some(self), |cell| Some(cell.without_top())).map_while(Cell::kind)
    }

    pub fn mark(self) -> Option<Mark> {
        if let Cell::Marked(_, mark) = self { Some(mark) } else { None }
    }

    /// Whether this is a marked tile or a crate.
    pub fn is_special(self) -> bool {
        matches!(self, Cell::Marked(..) | Cell::Crate(_))
    }

    /// Whether the two differ in nothing but their pictures.
    pub fn is_marked_like(self, other: Cell) -> bool {
        self.repainted(|_| Kind::BLANK) == other.repainted(|_| Kind::BLANK)
    }

    /// Whether this is a tile that is neither frozen nor locked.
    pub fn can_be_picked(self) -> bool {
        self.kind().is_some() && !matches!(self, Cell::Marked(_, Mark::Ice(_) | Mark::Lock))
    }

    /// The same cell with each picture replaced, top first.
    pub fn repainted(self, mut paint: impl FnMut(Kind) -> Kind) -> Self {
        let Some(top) = self.kind().map(&mut paint) else { return self };
        let mark = self.mark().map(|mark| match mark {
            Mark::On(lowest) => Mark::On(paint(lowest)),
            Mark::OnTwo(middle, lowest) => Mark::OnTwo(paint(middle), paint(lowest)),
            other => other,
        });
        Cell::tile(top, mark)
    }

    /// Whether it stays put in a drift, and stops other tiles.
    pub(crate) fn is_anchored(self) -> bool {
        matches!(self, Cell::Stone | Cell::Crate(_) | Cell::Marked(_, Mark::Ice(_)))
    }

    /// What is left when the tile here goes.
    pub(crate) fn without_top(self) -> Self {
        match self {
            Cell::Marked(_, Mark::On(lowest)) => Cell::Tile(lowest),
            Cell::Marked(_, Mark::OnTwo(middle, lowest)) => Cell::Marked(middle, Mark::On(lowest)),
            _ => Cell::Empty,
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

    /// The places directly above, below, left and right of a cell of a board.
    pub fn neighbours(self) -> [Pos; 4] {
        let Pos { row, col } = self;
        [Pos::new(row - 1, col), Pos::new(row + 1, col), Pos::new(row, col - 1), Pos::new(row, col + 1)]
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
