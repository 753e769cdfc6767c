//! A game that remembers where each tile started.

use crate::{Board, Pair, Pos};

pub(crate) struct Tracked {
    pub board: Board,
    starts: Vec<Pos>,
}

impl Tracked {
    pub fn new(shape: &Board) -> Self {
        Self { board: shape.clone(), starts: shape.positions().collect() }
    }

    pub fn start(&self, pos: Pos) -> Pos {
        self.starts[self.board.index(pos)]
    }

    /// Makes a legal move, and returns where its two tiles started.
    pub fn play(&mut self, pair: Pair) -> Pair {
        debug_assert!(self.board.links(pair));
        self.remove(pair).expect("the dealer plays only pairs that link")
    }

    /// Clears two twins, path or no path, and returns where they started.
    pub fn remove(&mut self, pair: Pair) -> Option<Pair> {
        let started =
            self.board.can_remove(pair).then(|| Pair::new(self.start(pair.from), self.start(pair.to)))?;
        let width = usize::from(self.board.width());
        let index = |pos: Pos| usize::from(pos.row - 1) * width + usize::from(pos.col - 1);
        let starts = &mut self.starts;
        self.board.remove(pair, |slide| starts[index(slide.to)] = starts[index(slide.from)]).ok()?;
        Some(started)
    }
}
