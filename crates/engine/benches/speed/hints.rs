//! Hints in the middle of a game.

use llk_engine::{Board, Drift, HINT_BUDGET, Pace, Player, random};
use rand::RngExt;

use crate::measure::{Size, Tally, against};

const SIZES: [Size; 8] = [
    Size(8, 6, 12),
    Size(8, 8, 16),
    Size(12, 8, 24),
    Size(16, 10, 10),
    Size(16, 10, 20),
    Size(16, 10, 40),
    Size(18, 10, 45),
    Size(30, 16, 40),
];
const POSITIONS: usize = 600;

/// Where the simulated player stands a tenth to three quarters through a deal, unless it jammed.
fn mid_game(size: Size, drift: Drift, seed: u64) -> Option<Board> {
    let mut board = size.dealt(drift, seed).board;
    let mut player = Player::new(Pace::Steady, !seed);
    let pairs = board.tile_count() / 2;
    for _ in 0..random(seed).random_range(pairs / 10..=pairs * 3 / 4) {
        board.play(player.choose(&board)?.0).unwrap();
    }
    (!board.is_jammed()).then_some(board)
}

pub fn run(seed: u64) {
    println!("{POSITIONS} positions a row, at the hint budget (target: 99% within 100 ms)");
    for size in SIZES {
        for (name, drifts) in [("still", &Drift::ALL[..1]), ("drifting", &Drift::ALL[1..])] {
            let mut tally = Tally::default();
            let games = (seed..).zip(drifts.iter().cycle());
            for board in games.filter_map(|(seed, &drift)| mid_game(size, drift, seed)).take(POSITIONS) {
                tally.solve(&board, HINT_BUDGET);
            }
            let (mean, most, worst) = (tally.mean(), tally.percentile(99), tally.percentile(100));
            let Tally { won, lost, unknown, .. } = tally;
            println!(
                "{size:>9} {name:8}  mean {mean:5.2} ms, 99% {most:5.1} ms, worst {worst:5.1} ms {}; \
                 {won} winnable, {lost} lost, {unknown} unknown",
                against(most <= 100.0)
            );
        }
    }
}
