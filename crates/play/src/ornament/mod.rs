//! Special tiles and stones, laid on a shape where they cannot make it hopeless.
//!
//! They only ever take the place of a plain tile, so tiles that rested still rest.

mod pattern;
mod sketch;

use llk_engine::{Board, Cell, Fuse, Kind, Layers, Mark};

pub(crate) use pattern::Pattern;
pub(crate) use sketch::{Sketch, Spot};

const MOST_ANIMALS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Special {
    Ice(Layers),
    /// Enough thick ice to be a goal.
    Glacier,
    Crates(Layers),
    /// With two keys.
    Locks,
    /// Locks on the first few pictures, with four keys inside. The shape must have a left-right mirror.
    Cages,
    Fuses,
    Backs,
    Gifts,
    Stacks,
    Stones,
}

/// One kind of special tile in one pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ornament {
    pub special: Special,
    pub pattern: Pattern,
}

impl Special {
    /// What it puts in a cell of a shape of so many tiles.
    pub fn cell(self, tiles: usize) -> Cell {
        let marked = |mark| Cell::Marked(Kind::BLANK, mark);
        match self {
            Special::Ice(layers) => marked(Mark::Ice(layers)),
            Special::Glacier => marked(Mark::Ice(Layers::Two)),
            Special::Crates(layers) => Cell::Crate(layers),
            Special::Locks | Special::Cages => marked(Mark::Lock),
            // Half of the game: long enough to dig out a twin, short enough to matter.
            Special::Fuses => marked(Mark::Fuse(Fuse::new(tiles as u16 / 4).expect("shapes are small"))),
            Special::Backs => marked(Mark::Back),
            Special::Gifts => marked(Mark::Gift),
            Special::Stacks => marked(Mark::On(Kind::BLANK)),
            Special::Stones => Cell::Stone,
        }
    }

    /// How many cells it takes on a shape of so many tiles. Few, so that hints stay sure.
    fn count(self, tiles: usize) -> usize {
        let per_hundred = match self {
            Special::Fuses | Special::Gifts => 0,
            Special::Stones => 4,
            Special::Glacier => 16,
            Special::Ice(_) | Special::Crates(_) | Special::Stacks => 8,
            Special::Locks | Special::Cages => 8,
            Special::Backs => 10,
        };
        (tiles * per_hundred / 100).max(2)
    }
}

/// `shape` with as much of each ornament as there is room for.
pub(crate) fn adorned(shape: &Board, ornaments: &[Ornament]) -> Board {
    let mut sketch = Sketch::from(shape);
    for &ornament in ornaments {
        sketch.adorn(ornament);
    }
    sketch.into_board(shape.edge(), shape.drift())
}

impl Sketch {
    fn adorn(&mut self, Ornament { special, pattern }: Ornament) {
        let tiles = self.tile_count();
        let key = Cell::Marked(Kind::BLANK, Mark::Key);
        let has_its_keys = match special {
            Special::Locks => self.lay(key, Pattern::Corners, 2) > 0,
            Special::Cages => self.lay(key, Pattern::Ring, 4) > 0,
            _ => true,
        };
        if has_its_keys {
            self.lay(special.cell(tiles), pattern, special.count(tiles));
        }
        if special == Special::Cages {
            self.fill_cages();
        }
    }

    /// The cages of a row share an animal, so that on a still, mirrored shape no twins cross.
    fn fill_cages(&mut self) {
        let cages: Vec<Spot> =
            self.spots().filter(|&spot| self.get(spot).mark() == Some(Mark::Lock)).collect();
        for (row, animal) in cages.chunk_by(|one, next| one.row == next.row).zip((0..MOST_ANIMALS).cycle()) {
            for &spot in row {
                self.set(spot, Cell::Marked(Kind(animal), Mark::Lock));
            }
        }
    }

    /// Lays whole groups of `cell` until there are at least `wanted`, and says how many there are.
    fn lay(&mut self, cell: Cell, pattern: Pattern, wanted: usize) -> usize {
        let mut laid = 0;
        for group in pattern.groups(self, wanted == 2) {
            if laid >= wanted {
                break;
            }
            if group.iter().any(|&spot| self.get(spot) != Cell::BLANK) {
                continue;
            }
            let mut trial = self.clone();
            for &spot in &group {
                trial.set(spot, cell);
            }
            let walls_tiles_in = || cell.kind().is_none() && !trial.has_a_way_between_all_tiles();
            if trial.spots().all(|spot| trial.has_room_at(spot)) && !walls_tiles_in() {
                *self = trial;
                laid += group.len();
            }
        }
        // Where no group of four has room, two may.
        if laid == 0 && wanted > 2 { self.lay(cell, pattern, 2) } else { laid }
    }

    /// Whether what stands at `spot` has the surroundings that it needs.
    fn has_room_at(&self, spot: Spot) -> bool {
        let free_neighbours = || self.beside(spot).filter(|cell| cell.can_be_picked()).count();
        match self.get(spot) {
            // One neighbour more than it needs, since one may be its twin or drift away.
            Cell::Marked(_, Mark::Ice(layers)) => free_neighbours() > layers.count().into(),
            Cell::Crate(layers) => free_neighbours() >= layers.count().into(),
            Cell::Marked(_, Mark::Fuse(_)) => free_neighbours() >= 2,
            // Keys that touch are often dealt as twins, and go in the first move.
            Cell::Marked(_, Mark::Key) => {
                free_neighbours() >= 2 && self.beside(spot).all(|cell| cell.mark() != Some(Mark::Key))
            }
            // Stones that touch each other or a wall make pockets.
            Cell::Stone => {
                self.is_walled(spot, 1)
                    && self.around(spot, 1).filter(|&cell| cell == Cell::Stone).count() == 1
            }
            _ => true,
        }
    }
}
