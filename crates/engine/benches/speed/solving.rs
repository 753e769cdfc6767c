//! The solver on whole boards.

use llk_engine::{Board, DEFAULT_BUDGET, Drift, Edge, Verdict, random};
use rand::seq::IndexedRandom;

use crate::baseline::usual_deal;
use crate::measure::{Size, Tally, against, timed};

pub fn still(seed: u64) {
    println!("5,000 uniform shuffles each; cost is the mean solve in usual 16×10×40 deals");
    for (size, target) in [(Size(16, 10, 40), 2.0), (Size(16, 9, 36), 1.6), (Size(18, 8, 36), 1.6)] {
        let (mut tally, mut usual) = (Tally::default(), 0.0);
        for seed in seed..seed + 5000 {
            tally.solve(&size.shuffled(Edge::Open, Drift::None, seed), DEFAULT_BUDGET);
            if seed % 10 == 0 {
                usual += timed(|| usual_deal(Size(16, 10, 40), seed)).1 / 500.0;
            }
        }
        let (mean, worst, unknown) = (tally.mean(), tally.percentile(100), tally.unknown);
        let (cost, met) = (mean / usual, against(mean <= target * usual && unknown == 0));
        println!(
            "{size:>9}  mean {mean:.3} ms, worst {worst:6.1} ms, {unknown} unknown, cost {cost:.2} (target {target}) {met}"
        );
    }
}

/// The shares in percent that a separate program measured when the game was designed: jams,
/// jams under `down`, and unwinnable.
const EXPECTED: [(Size, Edge, [f64; 3]); 6] = [
    (Size(8, 8, 16), Edge::Open, [17.0, 66.0, 0.7]),
    (Size(16, 10, 20), Edge::Open, [2.0, 22.0, 0.0]),
    (Size(18, 8, 36), Edge::Open, [57.0, 87.0, 7.5]),
    (Size(16, 9, 36), Edge::Open, [75.0, 96.0, 24.0]),
    (Size(16, 10, 40), Edge::Open, [90.0, 99.0, 48.0]),
    (Size(16, 10, 40), Edge::Closed, [98.0, 100.0, 95.0]),
];
/// The fewest boards behind a figure in each of those columns.
const EXPECTED_BOARDS: [u64; 3] = [1000, 1000, 5000];

/// Two standard errors of a share in percent.
fn margin(percent: f64, boards: u64) -> f64 {
    2.0 * (percent * (100.0 - percent) / boards as f64).sqrt()
}

fn random_play_jams(mut board: Board, seed: u64) -> bool {
    let random = &mut random(!seed);
    while let Some(&pair) = board.moves().choose(random) {
        board.play(pair).unwrap();
    }
    board.tile_count() > 0
}

pub fn shares(seed: u64) {
    const BOARDS: u64 = 5000;
    println!("Percent of 5,000 uniform shuffles ± two standard errors (the design study's figure)");
    println!("{:18}{:28}{:28}{:28}unknown", "", "jams", "jams with down", "unwinnable");
    for (size, edge, expected) in EXPECTED {
        let seeds = seed..seed + BOARDS;
        let jams = |drift| {
            seeds.clone().filter(|&seed| random_play_jams(size.shuffled(edge, drift, seed), seed)).count()
        };
        let mut tally = Tally::default();
        for seed in seeds.clone() {
            let board = size.shuffled(edge, Drift::None, seed);
            assert!(
                tally.solve(&board, DEFAULT_BUDGET) != Verdict::Unwinnable || random_play_jams(board, seed)
            );
        }
        print!("{size:>9} {:8}", edge.name());
        let counts = [jams(Drift::None), jams(Drift::Down), tally.lost];
        for ((count, expected), their_boards) in counts.into_iter().zip(expected).zip(EXPECTED_BOARDS) {
            let ours = 100.0 * count as f64 / BOARDS as f64;
            let (error, their_error) = (margin(ours, BOARDS), margin(expected, their_boards));
            print!("{:28}", format!("{ours:.1} ± {error:.1} ({expected} ± {their_error:.1})"));
        }
        println!("{}", tally.unknown);
    }
}

pub fn drifting(seed: u64) {
    println!("200 dealt 18×8×36 boards under each drift, without their proof (target: 95% won)");
    for drift in Drift::ALL {
        let mut tally = Tally::default();
        for seed in seed..seed + 200 {
            tally.solve(&Size(18, 8, 36).dealt(drift, seed).board, DEFAULT_BUDGET);
        }
        assert_eq!(tally.lost, 0, "a dealt board can be won");
        let (won, mean, worst) = (tally.won as f64 / 2.0, tally.mean(), tally.percentile(100));
        let (name, met) = (drift.name(), against(won >= 95.0));
        println!("{name:>17}  {won:5.1}% won, mean {mean:6.2} ms, worst {worst:6.1} ms {met}");
    }
}
