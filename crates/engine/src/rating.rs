//! How hard a board is, from simulated play.

use rand::seq::{IndexedRandom, SliceRandom};
use serde::Serialize;

use crate::sight::{PAIRS_IN_VIEW, plainness, search_effort};
use crate::{Board, random};

/// A board's difficulty and what it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    /// From 0, trivial, to 100.
    pub difficulty: u8,
    /// The share of games in which a player who takes uniformly random legal pairs gets stuck.
    pub jam_rate: f64,
    /// How many pairs link, on average over those games.
    pub mean_open_pairs: f64,
    /// How hard the open pairs are to spot: about 1 on an ordinary board.
    pub search_effort: f64,
    /// How many games were simulated.
    pub games: u32,
}

/// Rates `board` by playing it many times. The same board always gets the same rating.
pub fn rate(board: &Board) -> Rating {
    let random = &mut random(0);
    let tiles = board.tile_count().max(1);
    let games = (3_000_000 / (tiles * tiles)).clamp(2, 400) as u32;
    let (mut jams, mut turns, mut open, mut effort, mut looks) = (0, 0u32, 0.0, 0.0, 0u32);
    for game in 0..games {
        let mut board = board.clone();
        loop {
            let mut moves = board.moves();
            let Some(&pair) = moves.choose(random) else { break };
            turns += 1;
            open += moves.len() as f64;
            if game < 4 {
                let (in_view, _) = moves.partial_shuffle(random, PAIRS_IN_VIEW);
                effort += search_effort(&board, in_view.iter().map(|&pair| plainness(&board, pair)).sum());
                looks += 1;
            }
            board.play(pair).expect("listed pairs link");
        }
        jams += u32::from(board.tile_count() > 0);
    }
    let jam_rate = f64::from(jams) / f64::from(games);
    let search_effort = effort / f64::from(looks.max(1));
    let difficulty = (45.0 * jam_rate + 55.0 * ((search_effort - 0.4) / 2.2).clamp(0.0, 1.0)).round() as u8;
    Rating { difficulty, jam_rate, mean_open_pairs: open / f64::from(turns.max(1)), search_effort, games }
}
