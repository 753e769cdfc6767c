//! The rules as a textbook has them, cell by cell, sharing no code with the engine.

use std::collections::HashSet;

use llk_engine::{Board, Cell, Drift, Edge, Fuse, Layers, Mark, Pair, Pos};

/// The cells of a board with the ring round them.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Plain {
    pub width: usize,
    pub height: usize,
    edge: Edge,
    drift: Drift,
    pub cells: Vec<Cell>,
    /// Whether a fuse stands at 0.
    burnt_out: bool,
}

type Spot = (usize, usize);

fn spot(pos: Pos) -> Spot {
    (pos.row.into(), pos.col.into())
}

impl Plain {
    pub fn new(board: &Board) -> Self {
        let (width, height) = (usize::from(board.width()), usize::from(board.height()));
        let ringed =
            (0..=board.height() + 1).flat_map(|r| (0..=board.width() + 1).map(move |c| Pos::new(r, c)));
        let cells: Vec<Cell> = ringed.map(|pos| board.get(pos)).collect();
        let burnt_out =
            cells.iter().any(|cell| matches!(cell, Cell::Marked(_, Mark::Fuse(it)) if it.moves() == 0));
        Self { width, height, edge: board.edge(), drift: board.drift(), cells, burnt_out }
    }

    pub fn index(&self, (row, col): Spot) -> usize {
        row * (self.width + 2) + col
    }

    fn at(&self, spot: Spot) -> Cell {
        self.cells[self.index(spot)]
    }

    fn line_is_clear(&self, from: Spot, to: Spot, ends: [Spot; 2]) -> bool {
        (from.0.min(to.0)..=from.0.max(to.0)).all(|row| {
            (from.1.min(to.1)..=from.1.max(to.1))
                .all(|col| matches!(self.at((row, col)), Cell::Empty) || ends.contains(&(row, col)))
        })
    }

    /// The two corners of each clear route, trying every column and then every row.
    fn routes(&self, pair: Pair) -> impl Iterator<Item = [Spot; 2]> {
        let (a, b) = (spot(pair.from), spot(pair.to));
        let ring = usize::from(self.edge == Edge::Open);
        let by_col = (1 - ring..=self.width + ring).map(move |col| [(a.0, col), (b.0, col)]);
        let by_row = (1 - ring..=self.height + ring).map(move |row| [(row, a.1), (row, b.1)]);
        by_col.chain(by_row).filter(move |&[first, second]| {
            self.line_is_clear(a, first, [a, b])
                && self.line_is_clear(first, second, [a, b])
                && self.line_is_clear(second, b, [a, b])
        })
    }

    pub fn links(&self, pair: Pair) -> bool {
        let (a, b) = (self.at(spot(pair.from)), self.at(spot(pair.to)));
        let is_held = |cell| matches!(cell, Cell::Marked(_, Mark::Ice(_) | Mark::Lock));
        let twins = pair.from != pair.to && a.kind().is_some() && a.kind() == b.kind();
        twins && !is_held(a) && !is_held(b) && !self.burnt_out && self.routes(pair).next().is_some()
    }

    /// The lines and steps of the best path.
    pub fn best_path(&self, pair: Pair) -> Option<(usize, u32)> {
        let length = |a: Spot, b: Spot| (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as u32;
        let measure = |[first, second]: [Spot; 2]| {
            let legs = [length(spot(pair.from), first), length(first, second), length(second, spot(pair.to))];
            (legs.iter().filter(|&&leg| leg > 0).count(), legs.iter().sum())
        };
        self.routes(pair).map(measure).min()
    }

    pub fn tiles(&self) -> Vec<Pos> {
        let all = (1..=self.height as u8).flat_map(|r| (1..=self.width as u8).map(move |c| Pos::new(r, c)));
        all.filter(|&pos| self.at(spot(pos)).kind().is_some()).collect()
    }

    /// Scans every pair of twins.
    pub fn moves(&self) -> Vec<Pair> {
        let mut tiles = self.tiles();
        tiles.sort_by_key(|&pos| self.at(spot(pos)).kind());
        let mut moves = Vec::new();
        for twins in tiles.chunk_by(|&a, &b| self.at(spot(a)).kind() == self.at(spot(b)).kind()) {
            for (index, &from) in twins.iter().enumerate() {
                let later = twins[index + 1..].iter().map(|&to| Pair::new(from, to));
                moves.extend(later.filter(|&pair| self.links(pair)));
            }
        }
        moves
    }

    pub fn remove(&mut self, pair: Pair) {
        for pos in pair.ends() {
            let index = self.index(spot(pos));
            self.cells[index] = match self.cells[index] {
                Cell::Marked(_, Mark::OnTwo(second, third)) => Cell::Marked(second, Mark::On(third)),
                Cell::Marked(_, Mark::On(second)) => Cell::Tile(second),
                _ => Cell::Empty,
            };
        }
        for (row, col) in pair.ends().map(spot) {
            for beside in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
                self.crack(beside);
            }
        }
        let has_key = self.cells.iter().any(|cell| matches!(cell, Cell::Marked(_, Mark::Key)));
        for cell in &mut self.cells {
            match *cell {
                Cell::Marked(kind, Mark::Lock) if !has_key => *cell = Cell::Tile(kind),
                Cell::Marked(kind, Mark::Fuse(fuse)) => {
                    *cell = Cell::Marked(kind, Mark::Fuse(Fuse::new(fuse.moves() - 1).unwrap()));
                    self.burnt_out |= fuse.moves() == 1;
                }
                _ => {}
            }
        }
        self.drift(self.drift.name());
    }

    fn crack(&mut self, spot: Spot) {
        let index = self.index(spot);
        self.cells[index] = match self.cells[index] {
            Cell::Crate(Layers::Two) => Cell::Crate(Layers::One),
            Cell::Crate(Layers::One) => Cell::Empty,
            Cell::Marked(kind, Mark::Ice(Layers::Two)) => Cell::Marked(kind, Mark::Ice(Layers::One)),
            Cell::Marked(kind, Mark::Ice(Layers::One)) => Cell::Tile(kind),
            other => other,
        };
    }

    pub fn is_won_by(&self, line: &[Pair]) -> bool {
        let mut game = self.clone();
        for &pair in line {
            if !game.links(pair) {
                return false;
            }
            game.remove(pair);
        }
        game.tiles().is_empty()
    }

    /// Tries every order of play.
    pub fn can_be_won(&self, lost: &mut HashSet<Plain>) -> bool {
        self.tiles().is_empty()
            || lost.insert(self.clone())
                && self.moves().into_iter().any(|pair| {
                    let mut next = self.clone();
                    next.remove(pair);
                    next.can_be_won(lost)
                })
    }

    fn drift(&mut self, name: &str) {
        let (up, down, left, right) = ((-1, 0), (1, 0), (0, -1), (0, 1));
        let (half_height, half_width) = (self.height / 2, self.width / 2);
        let by_rows = &|(row, _): Spot| row <= half_height;
        let by_cols = &|(_, col): Spot| col <= half_width;
        match name {
            "none" => {}
            "down" => self.slide(&|_| true, down, down),
            "up" => self.slide(&|_| true, up, up),
            "left" => self.slide(&|_| true, left, left),
            "right" => self.slide(&|_| true, right, right),
            "split-vertical" => self.slide(by_rows, up, down),
            "split-horizontal" => self.slide(by_cols, left, right),
            "gather-vertical" => self.slide(by_rows, down, up),
            "gather-horizontal" => self.slide(by_cols, right, left),
            "shear-horizontal" => self.slide(by_rows, left, right),
            "shear-vertical" => self.slide(by_cols, down, up),
            "outward" => ["split-horizontal", "split-vertical"].into_iter().for_each(|name| self.drift(name)),
            "inward" => {
                ["gather-horizontal", "gather-vertical"].into_iter().for_each(|name| self.drift(name))
            }
            _ => panic!("no drift is called {name}"),
        }
    }

    /// Moves tiles one step at a time, each within its half, until none can move.
    fn slide(&mut self, in_first: &dyn Fn(Spot) -> bool, first: (isize, isize), second: (isize, isize)) {
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for from in self.tiles().into_iter().map(spot) {
                let step = if in_first(from) { first } else { second };
                let to = (from.0.wrapping_add_signed(step.0), from.1.wrapping_add_signed(step.1));
                let inside = (1..=self.height).contains(&to.0) && (1..=self.width).contains(&to.1);
                let is_frozen = matches!(self.at(from), Cell::Marked(_, Mark::Ice(_)));
                if inside && !is_frozen && in_first(from) == in_first(to) && self.at(to) == Cell::Empty {
                    let (from, to) = (self.index(from), self.index(to));
                    self.cells.swap(from, to);
                    moved = true;
                }
            }
        }
    }
}
