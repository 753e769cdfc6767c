//! What a stroke leaves behind.

use llk_engine::{Cell, Fuse, Kind, Layers, Mark};

/// A brush for a tile keeps the fixed picture that it paints over, and replaces its mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    /// A plain tile.
    #[default]
    Tile,
    Stone,
    Gap,
    Ice(Layers),
    Crate(Layers),
    Lock,
    Key,
    /// A fuse of so many moves, or the nearest that a fuse can be.
    Fuse(u16),
    FaceDown,
    Gift,
    /// A stack of two.
    Stack,
    /// A stack of three.
    TallStack,
}

impl Brush {
    /// What it makes of `cell`. Over an empty cell, that is a sample of the brush.
    pub fn over(self, cell: Cell) -> Cell {
        let picture = |depth| cell.kinds().nth(depth).unwrap_or(Kind::BLANK);
        let mark = match self {
            Brush::Gap => return Cell::Empty,
            Brush::Stone => return Cell::Stone,
            Brush::Crate(layers) => return Cell::Crate(layers),
            Brush::Tile => None,
            Brush::Ice(layers) => Some(Mark::Ice(layers)),
            Brush::Lock => Some(Mark::Lock),
            Brush::Key => Some(Mark::Key),
            Brush::Fuse(moves) => Fuse::new(moves.clamp(1, Fuse::LONGEST)).map(Mark::Fuse),
            Brush::FaceDown => Some(Mark::Back),
            Brush::Gift => Some(Mark::Gift),
            Brush::Stack => Some(Mark::On(picture(1))),
            Brush::TallStack => Some(Mark::OnTwo(picture(1), picture(2))),
        };
        Cell::tile(picture(0), mark)
    }
}
