//! A game that remembers where each tile started.

use crate::{Board, Pair, Pos, Slide};

/// Where the tile in each cell started.
#[derive(Clone)]
pub(crate) struct Origins {
    starts: Vec<Pos>,
    width: u8,
}

impl Origins {
    /// The place of `pos` in reading order.
    pub fn index(&self, pos: Pos) -> usize {
        usize::from(pos.row - 1) * usize::from(self.width) + usize::from(pos.col - 1)
    }

    pub fn of(&self, pos: Pos) -> Pos {
        self.starts[self.index(pos)]
    }

    pub fn slide(&mut self, Slide { from, to }: Slide) {
        let to = self.index(to);
        self.starts[to] = self.of(from);
    }
}

/// A board in play, whose tiles can be traced back through the drift.
pub struct Tracked {
    pub(crate) board: Board,
    pub(crate) origins: Origins,
}

impl Tracked {
    pub fn new(shape: &Board) -> Self {
        let origins = Origins { starts: shape.positions().collect(), width: shape.width() };
        Self { board: shape.clone(), origins }
    }

    pub(crate) fn start(&self, pos: Pos) -> Pos {
        self.origins.of(pos)
    }

    /// Makes a move that must be legal, and returns where its two tiles started.
    pub fn play(&mut self, pair: Pair) -> Pair {
        debug_assert!(self.board.links(pair));
        self.remove(pair).expect("only pairs that link are played")
    }

    /// Clears two twins, path or no path, and returns where they started.
    pub(crate) fn remove(&mut self, pair: Pair) -> Option<Pair> {
        let started =
            self.board.can_remove(pair).then(|| Pair::new(self.start(pair.from), self.start(pair.to)))?;
        self.board.remove(pair, |slide| self.origins.slide(slide)).ok()?;
        Some(started)
    }
}
