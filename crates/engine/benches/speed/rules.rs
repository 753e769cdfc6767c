//! Listing moves and dealing, beside the textbook.

use llk_engine::{Board, Drift, Edge, deal};

use crate::baseline::usual_deal;
use crate::measure::{Size, against, timed};
use crate::reference::Plain;

/// The position before each move of a dealt game.
pub fn positions(size: Size, drift: Drift, seed: u64) -> Vec<Board> {
    let mut dealt = size.dealt(drift, seed);
    let before_move = |&pair| {
        let before = dealt.board.clone();
        dealt.board.play(pair).unwrap();
        before
    };
    dealt.solution.iter().map(before_move).collect()
}

pub fn listing(seed: u64) {
    println!("All legal pairs, in each position of 300 whole games (target: 20×)");
    for size in [Size(16, 10, 10), Size(16, 10, 20), Size(16, 10, 40)] {
        let (mut ours, mut textbook, mut count) = (0.0, 0.0, 0.0);
        for seed in seed..seed + 300 {
            let boards = positions(size, Drift::None, seed);
            let plains: Vec<Plain> = boards.iter().map(Plain::new).collect();
            let (expected, slow) = timed(|| plains.iter().map(Plain::moves).collect::<Vec<_>>());
            let (found, quick) = timed(|| boards.iter().map(Board::moves).collect::<Vec<_>>());
            assert_eq!(found, expected);
            (ours, textbook, count) = (ours + quick, textbook + slow, count + boards.len() as f64);
        }
        let (ratio, micros) = (textbook / ours, 1e3 / count);
        let (ours, textbook, met) = (ours * micros, textbook * micros, against(ratio >= 20.0));
        println!("{size:>9}  {ours:5.2} µs, textbook {textbook:6.1} µs: {ratio:5.1}× {met}");
    }
}

pub fn dealing(seed: u64) {
    println!("A proven deal, mean of 1,000 (target: 5×)");
    for size in [Size(16, 10, 40), Size(30, 16, 40)] {
        let shape = size.shape(Edge::Open, Drift::None);
        let (mut ours, mut usual) = (0.0, 0.0);
        for seed in seed..seed + 1000 {
            let ((board, line), slow) = timed(|| usual_deal(size, seed));
            let (dealt, quick) = timed(|| deal(&shape, size.2, seed).unwrap());
            assert!(
                Plain::new(&board).is_won_by(&line) && Plain::new(&dealt.board).is_won_by(&dealt.solution)
            );
            (ours, usual) = (ours + quick / 1000.0, usual + slow / 1000.0);
        }
        let ratio = usual / ours;
        println!(
            "{size:>9}  {ours:.3} ms, usual method {usual:.3} ms: {ratio:5.1}× {}",
            against(ratio >= 5.0)
        );
    }
}
