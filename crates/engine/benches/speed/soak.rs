//! Many deals of rectangles, each proof replayed by the plain reference. `llk-play` does the same for the levels.

use llk_engine::{Board, Drift, Edge, MAX_KINDS, MAX_SIDE, deal, random};
use rand::RngExt;

use crate::reference::Plain;

const DEALS: u64 = 100_000;

/// Any rectangle under any rules. One in a hundred may be as large as boards get.
fn rectangle(seed: u64) -> (Board, usize) {
    let random = &mut random(!seed);
    let (widest, tallest) = if random.random_ratio(1, 100) { (MAX_SIDE, MAX_SIDE) } else { (20, 12) };
    let width = random.random_range(1..=widest);
    let height = random.random_range(1..=tallest);
    let height = height + width * height % 2;
    let edge = if random.random() { Edge::Open } else { Edge::Closed };
    let drift = Drift::ALL[random.random_range(0..Drift::ALL.len())];
    let kinds = random.random_range(1..=MAX_KINDS.min(width * height / 2));
    (Board::rectangle(width, height, edge, drift).unwrap(), kinds)
}

pub fn run(first: u64) {
    let mut failures = 0;
    for seed in first..first + DEALS {
        let (shape, kinds) = rectangle(seed);
        let fault = match deal(&shape, kinds, seed) {
            Ok(dealt) if !dealt.board.has_blanks() && Plain::new(&dealt.board).is_won_by(&dealt.solution) => {
                continue;
            }
            Ok(_) => "the proof does not hold".to_owned(),
            Err(error) => error.to_string(),
        };
        println!("seed {seed}: {fault}");
        failures += 1;
    }
    println!("{DEALS} deals: {failures} failed");
    assert_eq!(failures, 0);
}
