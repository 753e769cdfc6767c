//! A goal in the terms of one game, so that any position shows how far it is.
//!
//! Every move takes two tiles and a shuffle takes none, so the tiles left tell the moves made.

use crate::{Aim, Board, Cell, Goal, Kind, Mark, Pair, Pictures, Pos};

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
        /// The same limit with the blanks counted in, since the dealer may give them these pictures.
        spare_with_blanks: i32,
        is_rescue: bool,
    },
}

impl Target {
    /// To clear the board, in any number of moves.
    pub const CLEAR: Target = Target { need: Need::NoTiles, last_tiles: None };

    /// So many tiles that the goal counts may be `painted` on the blanks of `start`.
    pub(crate) fn new(goal: Goal, start: &Board, painted: usize) -> Self {
        let few = |pictures, tiles: i32, is_rescue| {
            let (spare, painted) = (count(pictures, start) - tiles, painted as i32);
            Need::Few {
                pictures,
                spare: spare + painted,
                spare_with_blanks: spare + blanks(start),
                is_rescue,
            }
        };
        let need = match goal.aim {
            Aim::Clear => Need::NoTiles,
            Aim::Thaw => Need::NoIce,
            Aim::Rescue { animals } => few(animals, count(animals, start) + painted as i32, true),
            Aim::Collect { picture, tiles } => few([picture].into_iter().collect(), tiles.into(), false),
        };
        Self { need, last_tiles: goal.moves.map(|moves| start.tile_count() as i32 - 2 * i32::from(moves)) }
    }

    /// The goal of a game that begins with `board` and ends as this one does.
    pub fn remaining(&self, board: &Board) -> Goal {
        let aim = match self.need {
            Need::NoTiles => Aim::Clear,
            Need::NoIce => Aim::Thaw,
            Need::Few { pictures, is_rescue, .. } => match pictures.iter().next() {
                Some(picture) if !is_rescue => Aim::Collect { picture, tiles: self.left(board) as u16 },
                _ => Aim::Rescue {
                    animals: pictures.iter().filter(|kind| board.counts[kind.index()] > 0).collect(),
                },
            },
        };
        Goal { aim, moves: self.moves_left(board).map(|moves| moves as u16) }
    }

    /// The same target, to be reached within so many `moves` from `board` and within its own limit.
    pub(crate) fn within(self, moves: usize, board: &Board) -> Self {
        Self { last_tiles: self.last_tiles.max(Some(board.tile_count() as i32 - 2 * moves as i32)), ..self }
    }

    pub(crate) fn is_rescue(&self) -> bool {
        matches!(self.need, Need::Few { is_rescue: true, .. })
    }

    /// What is still to do: tiles to collect, thaw or rescue, or pairs to clear.
    pub fn left(&self, board: &Board) -> usize {
        match self.need {
            Need::NoTiles => board.tile_count() / 2,
            Need::NoIce => board.census.ice as usize,
            Need::Few { pictures, spare_with_blanks, .. } => {
                let with_blanks = count(pictures, board) + blanks(board) - spare_with_blanks;
                self.pictures_left(board).max(with_blanks.max(0) as usize)
            }
        }
    }

    /// How many tiles must still go that already show a wanted picture.
    pub(crate) fn pictures_left(&self, board: &Board) -> usize {
        match self.need {
            Need::NoTiles | Need::NoIce => 0,
            Need::Few { pictures, spare, .. } => (count(pictures, board) - spare).max(0) as usize,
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

    /// Whether clearing `pair` counts towards a goal other than clearing, or cracks ice that must go.
    pub fn is_advanced_by(&self, board: &Board, pair: Pair) -> bool {
        let is_wanted = |pos| self.wants(board.get(pos));
        match self.need {
            Need::NoIce => pair.ends().into_iter().flat_map(Pos::neighbours).any(is_wanted),
            Need::NoTiles | Need::Few { .. } => is_wanted(pair.from),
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

    /// What is left of a winning `line` after linking `pair`, if that is known to keep to it.
    pub fn line_after(&self, board: &Board, line: &[Pair], pair: Pair) -> Option<Vec<Pair>> {
        if *self == Self::CLEAR {
            return board.line_after(line, pair);
        }
        let mut rest = line.to_vec();
        if let Some(index) = line.iter().position(|step| step.sorted() == pair.sorted()) {
            rest.remove(index);
        }
        let mut after = board.clone();
        after.play(pair).ok()?;
        self.winning_part(&after, &rest).map(<[Pair]>::to_vec)
    }
}

fn blanks(board: &Board) -> i32 {
    board.counts[Kind::BLANK.index()].into()
}

fn count(pictures: Pictures, board: &Board) -> i32 {
    pictures.iter().map(|kind| i32::from(board.counts[kind.index()])).sum()
}
