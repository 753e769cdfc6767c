//! The scale of ratings, and how long the simulated players take.

use llk_engine::{Board, Drift, Edge, Pace, Player, Rating, deal, rate, reshuffle};

use crate::measure::{Size, timed};

const BOARDS: u64 = 20;

/// Seconds to clear the board, with a shuffle in every jam.
fn seconds(mut board: Board, pace: Pace, seed: u64) -> f64 {
    let (mut player, mut millis) = (Player::new(pace, seed), 0);
    while board.tile_count() > 0 {
        match player.choose(&board) {
            Some((pair, time)) => {
                board.play(pair).unwrap();
                millis += time;
            }
            None => board = reshuffle(&board, seed).unwrap().board,
        }
    }
    f64::from(millis) / 1e3
}

pub fn run(seed: u64) {
    println!("Mean of {BOARDS} dealt boards; seconds a game for the slow, steady and quick player");
    for (size, edge, drift) in [
        (Size(4, 4, 3), Edge::Open, Drift::None),
        (Size(8, 6, 12), Edge::Open, Drift::None),
        (Size(12, 8, 24), Edge::Open, Drift::None),
        (Size(16, 10, 10), Edge::Open, Drift::None),
        (Size(16, 10, 20), Edge::Open, Drift::None),
        (Size(16, 10, 20), Edge::Open, Drift::Down),
        (Size(16, 10, 40), Edge::Open, Drift::None),
        (Size(16, 10, 40), Edge::Closed, Drift::Down),
        (Size(30, 16, 40), Edge::Open, Drift::None),
    ] {
        let dealt = |seed| (deal(&size.shape(edge, drift), size.2, seed).unwrap().board, seed);
        let boards: Vec<(Board, u64)> = (seed..seed + BOARDS).map(dealt).collect();
        let (ratings, time) = timed(|| boards.iter().map(|(board, _)| rate(board)).collect::<Vec<_>>());
        let mean = |part: fn(&Rating) -> f64| ratings.iter().map(part).sum::<f64>() / BOARDS as f64;
        let games = [Pace::Slow, Pace::Steady, Pace::Quick].map(|pace| {
            boards.iter().map(|(board, seed)| seconds(board.clone(), pace, !seed)).sum::<f64>()
                / BOARDS as f64
        });
        println!(
            "{size:>9} {:6} {:4}  difficulty {:3.0}, jams {:.2}, open {:5.1}, effort {:.2}, rated in {:4.1} ms; {games:.0?}",
            edge.name(),
            drift.name(),
            mean(|rating| rating.difficulty.into()),
            mean(|rating| rating.jam_rate),
            mean(|rating| rating.mean_open_pairs),
            mean(|rating| rating.search_effort),
            time / BOARDS as f64,
        );
    }
}
