//! Which tile is which, however they drift and are shuffled.

use std::collections::{HashMap, VecDeque};

use llk_engine::{Board, Cell, Pos, Slide};

/// Names a tile or a stone for a whole game: the place of its cell on the dealt board, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TileId(pub u16);

/// A tile or a stone as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub id: TileId,
    pub pos: Pos,
    pub state: Cell,
}

impl Tile {
    /// All that stands on a grid that has not been played on.
    pub fn dealt(width: usize, cells: &[Cell]) -> impl Iterator<Item = Tile> {
        let pos = move |index: usize| Pos::new((index / width + 1) as u8, (index % width + 1) as u8);
        let filled = cells.iter().enumerate().filter(|(_, cell)| **cell != Cell::Empty);
        filled.map(move |(index, &state)| Tile { id: TileId(index as u16), pos: pos(index), state })
    }
}

/// The id in each cell of a board. What an empty cell holds means nothing.
#[derive(Clone, Debug)]
pub(super) struct Ids(Vec<TileId>);

impl Ids {
    pub fn dealt(board: &Board) -> Self {
        Self((0..board.cells().len() as u16).map(TileId).collect())
    }

    pub fn tile_at(&self, board: &Board, pos: Pos) -> Option<Tile> {
        let state = board.get(pos);
        (state != Cell::Empty).then(|| Tile { id: self.0[board.index(pos)], pos, state })
    }

    pub fn slide(&mut self, board: &Board, Slide { from, to }: Slide) {
        self.0.swap(board.index(from), board.index(to));
    }

    /// Ids follow their pictures, in reading order. The boards hold the same tiles and stones.
    pub fn shuffled(&self, before: &Board, after: &Board) -> Self {
        let mut by_state: HashMap<Cell, VecDeque<TileId>> = HashMap::new();
        for (&cell, &id) in before.cells().iter().zip(&self.0) {
            by_state.entry(cell).or_default().push_back(id);
        }
        let next = |cell| by_state.get_mut(cell).and_then(VecDeque::pop_front);
        Self(after.cells().iter().map(next).collect::<Option<_>>().expect("a shuffle keeps every count"))
    }
}
