//! Simulated games on one board file.

use llk_engine::{BoardFile, Pace};
use llk_play::{Game, Mode, Setup};

/// So many deals, each played to its end without a clock.
pub fn games(file: &BoardFile, pace: Pace, count: u64) -> impl Iterator<Item = Game> {
    // Seeds differ from file to file, so that one run of luck does not tilt them all.
    let first = u64::from(crc32fast::hash(file.to_string().as_bytes()));
    (first..first + count).map(move |seed| {
        let setup = Setup::from_file(Mode::File, file, seed).expect("every level can be dealt");
        Game::simulated(setup.untimed(), pace, !seed)
    })
}

pub fn seconds(game: &Game) -> f64 {
    f64::from(game.time()) / 10.0
}

pub fn steady_seconds(file: &BoardFile, count: u64) -> Vec<f64> {
    games(file, Pace::Steady, count).map(|game| seconds(&game)).collect()
}

/// The value that this `share` of `values` are below.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(share * sorted.len() as f64) as usize]
}
