//! Boards for tests.

use llk_engine::{Board, BoardFile, Cell, Drift, Edge, Kind, random};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::seq::SliceRandom;

pub fn board(text: &str) -> Board {
    BoardFile::parse(text).unwrap().board
}

/// A uniform shuffle, which may well be unwinnable.
pub fn shuffled(width: usize, height: usize, kinds: usize, edge: Edge, drift: Drift, seed: u64) -> Board {
    let mut cells: Vec<Cell> = (0..width * height).map(|i| Cell::Tile(Kind((i / 2 % kinds) as u8))).collect();
    cells.shuffle(&mut random(seed));
    Board::new(width, cells, edge, drift).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// Boards up to `side` × `side` with gaps and stones, under any edge and drift.
pub fn any_board(side: usize) -> impl Strategy<Value = Board> {
    (1..=side, 2..=side, 0..25usize, 20..=100usize, 1..8usize, 0..13usize, any::<(bool, u64)>()).prop_map(
        |(width, height, stone_share, tile_share, kinds, drift, (open, seed))| {
            let area = width * height;
            let stones = (area - 2) * stone_share / 100;
            let pairs = ((area - stones) * tile_share / 200).max(1);
            let mut cells: Vec<Cell> =
                (0..pairs * 2).map(|i| Cell::Tile(Kind((i / 2 % kinds) as u8))).collect();
            cells.resize(pairs * 2 + stones, Cell::Stone);
            cells.resize(area, Cell::Empty);
            cells.shuffle(&mut random(seed));
            Board::new(width, cells, if open { Edge::Open } else { Edge::Closed }, Drift::ALL[drift]).unwrap()
        },
    )
}
