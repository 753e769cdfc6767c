//! How the work grows with the board, and boards made to be awkward.

use llk_engine::{
    Board, Cell, DEFAULT_BUDGET, Drift, Edge, HINT_BUDGET, Search, deal, easiest_pair, random, rate,
};
use rand::seq::SliceRandom;

use crate::measure::{Size, Tally, timed};
use crate::reference::Plain;
use crate::rules::positions;

pub fn run(seed: u64) {
    growth(seed);
    stones(seed);
    steps(seed);
}

fn growth(seed: u64) {
    const BOARDS: u64 = 10;
    println!("Mean of {BOARDS} dealt boards, in ms (and in µs a tile)");
    for drift in [Drift::None, Drift::Down, Drift::Inward] {
        for size in [Size(16, 10, 20), Size(30, 16, 40), Size(40, 40, 64), Size(48, 48, 64)] {
            let (mut dealing, mut listing, mut tally) = (0.0, 0.0, Tally::default());
            for seed in seed..seed + BOARDS {
                dealing += timed(|| size.dealt(drift, seed)).1 / BOARDS as f64;
                let game = positions(size, drift, seed);
                let (_, time) = timed(|| game.iter().map(|board| board.moves().len()).sum::<usize>());
                listing += time / game.len() as f64 / BOARDS as f64;
                tally.solve(&game[0], DEFAULT_BUDGET);
            }
            let [dealing, listing, solving] = [dealing, listing, tally.mean()]
                .map(|time| format!("{time:7.3} ({:5.2})", time * 1e3 / (size.0 * size.1) as f64));
            let (name, won) = (drift.name(), tally.won);
            println!("{size:>9} {name:7} deal {dealing}, list {listing}, solve {solving}, {won} won");
        }
    }
}

/// A shape whose stones lie at random.
fn stony(size: Size, stone_percent: usize, edge: Edge, drift: Drift, seed: u64) -> Board {
    let area = size.0 * size.1;
    let mut cells = vec![Cell::BLANK; area * (100 - stone_percent) / 200 * 2];
    cells.resize(area, Cell::Stone);
    cells.shuffle(&mut random(seed));
    Board::new(size.0, cells, edge, drift).unwrap()
}

fn stones(seed: u64) {
    println!("40×40 shapes with stones at random, one under each drift");
    for percent in [5, 10, 20, 40, 70] {
        let (mut dealt, mut slowest) = (0, 0.0f64);
        for (seed, drift) in (seed..).zip(Drift::ALL) {
            let shape = stony(Size(40, 40, 40), percent, Edge::Open, drift, seed);
            let (outcome, time) = timed(|| deal(&shape, 40, seed));
            if let Ok(deal) = outcome {
                assert!(Plain::new(&deal.board).is_won_by(&deal.solution));
                dealt += 1;
            }
            slowest = slowest.max(time);
        }
        println!("{percent:>8}%  {dealt:2} of 13 dealt, slowest answer {slowest:5.1} ms");
    }
}

fn steps(seed: u64) {
    println!("48×48 shuffles, in ms: a hint's longest step and whole search, a best guess, a rating");
    for drift in [Drift::None, Drift::Down, Drift::Inward] {
        let shuffles = [1, 8, 64]
            .map(|kinds| (format!("{kinds}-picture"), Size(48, 48, kinds).shuffled(Edge::Open, drift, seed)));
        let walled = ("12% stones".to_owned(), stony(Size(48, 48, 1), 12, Edge::Open, drift, seed));
        for (name, board) in shuffles.into_iter().chain([walled]) {
            let (mut search, mut longest, mut whole) = (Search::new(&board, HINT_BUDGET), 0.0f64, 0.0);
            let verdict = loop {
                let (verdict, time) = timed(|| search.step());
                (longest, whole) = (longest.max(time), whole + time);
                if let Some(verdict) = verdict {
                    break format!("{verdict:?}")
                        .chars()
                        .take_while(char::is_ascii_alphabetic)
                        .collect::<String>();
                }
            };
            let (guess, rating) = (timed(|| easiest_pair(&board)).1, timed(|| rate(&board)).1);
            println!(
                "{name:>11} {:7} step {longest:4.1}, search {whole:5.1}, guess {guess:5.1}, rating {rating:5.1}; {verdict}",
                drift.name()
            );
        }
    }
}
