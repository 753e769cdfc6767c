//! A goal in the terms of one game, so that any position shows how far it is.
//!
//! Every move takes two tiles and a shuffle takes none, so the tiles left tell the moves made.

use crate::{Aim, Board, Cell, Goal, Kind, Mark, Pair, Pictures};

/// What a position must be like to win, and how early. [`Goal::target`] makes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Target {
    pub(crate) need: Need,
    /// The tiles on the board when the last move allowed has been made. It may be below 0.
    last_tiles: Option<i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Need {
    #[default]
    NoTiles,
    NoIce,
    /// At most `spare` tiles of these pictures are left.
    Few {
        pictures: Pictures,
        spare: i32,
    },
}

impl Target {
    /// To clear the board, in any number of moves.
    pub const CLEAR: Target = Target { need: Need::NoTiles, last_tiles: None };

    pub(crate) fn new(goal: Goal, start: &Board) -> Self {
        let need = match goal.aim {
            Aim::Clear => Need::NoTiles,
            Aim::Thaw => Need::NoIce,
            Aim::Rescue { animals } => Need::Few { pictures: animals, spare: 0 },
            Aim::Collect { picture, tiles } => {
                Need::take([picture].into_iter().collect(), tiles.into(), start)
            }
        };
        Self::within(need, goal.moves.map(usize::from), start)
    }

    pub(crate) fn within(need: Need, moves: Option<usize>, start: &Board) -> Self {
        Self { need, last_tiles: moves.map(|moves| start.tile_count() as i32 - 2 * moves as i32) }
    }

    /// What is still to do: tiles to collect, thaw or rescue, or pairs to clear.
    pub fn left(&self, board: &Board) -> usize {
        match self.need {
            Need::NoTiles => board.tile_count() / 2,
            Need::NoIce => board.census.ice as usize,
            Need::Few { pictures, spare } => (count(pictures, board) - spare).max(0) as usize,
        }
    }

    pub fn is_reached(&self, board: &Board) -> bool {
        self.left(board) == 0
    }

    /// `None` without a limit.
    pub fn moves_left(&self, board: &Board) -> Option<usize> {
        self.last_tiles.map(|last| (board.tile_count() as i32 - last).max(0) as usize / 2)
    }

    /// Whether the last move allowed has been made in vain.
    pub fn is_out_of_moves(&self, board: &Board) -> bool {
        self.moves_left(board) == Some(0) && !self.is_reached(board)
    }

    /// Whether the tile in `cell`, the top one of a stack, counts towards a goal other than clearing.
    pub fn wants(&self, cell: Cell) -> bool {
        match self.need {
            Need::NoTiles => false,
            Need::NoIce => matches!(cell.mark(), Some(Mark::Ice(_))),
            Need::Few { pictures, .. } => cell.kind().is_some_and(|kind| pictures.contains(kind)),
        }
    }

    /// The pictures that must be dug for. Blanks need none: any of them will do.
    pub(crate) fn wanted_pictures(&self) -> Pictures {
        match self.need {
            Need::Few { pictures, .. } if !pictures.contains(Kind::BLANK) => pictures,
            _ => Pictures::default(),
        }
    }

    /// The moves of `line` up to the one that wins, if they are legal and in time.
    pub fn winning_part<'a>(&self, board: &Board, line: &'a [Pair]) -> Option<&'a [Pair]> {
        let (mut board, mut made) = (board.clone(), 0);
        while !self.is_reached(&board) {
            if self.is_out_of_moves(&board) {
                return None;
            }
            board.play(*line.get(made)?).ok()?;
            made += 1;
        }
        Some(&line[..made])
    }

    /// Whether playing `line` wins, at its end or before.
    pub fn is_reached_by(&self, board: &Board, line: &[Pair]) -> bool {
        self.winning_part(board, line).is_some()
    }
}

impl Need {
    /// So many `tiles` of these pictures go from `start`.
    pub fn take(pictures: Pictures, tiles: usize, start: &Board) -> Self {
        Need::Few { pictures, spare: count(pictures, start) - tiles as i32 }
    }
}

fn count(pictures: Pictures, board: &Board) -> i32 {
    pictures.iter().map(|kind| i32::from(board.counts[kind.index()])).sum()
}
