//! A simulated player with a human rhythm, for level clocks and the computer rival.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use crate::sight::{PAIRS_IN_VIEW, Pull, draw, plainness, search_effort};
use crate::{Board, Mark, Pair, Pos, Random, Target, random};

/// How quick a simulated player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    /// A small child.
    Slow,
    /// A casual adult.
    Steady,
    /// An expert.
    Quick,
}

impl Pace {
    /// Milliseconds for one unit of search effort, for two clicks, and for each cell between them.
    fn timings(self) -> (f64, f64, f64) {
        match self {
            Pace::Slow => (4200.0, 1500.0, 60.0),
            Pace::Steady => (2100.0, 750.0, 30.0),
            Pace::Quick => (1000.0, 420.0, 15.0),
        }
    }
}

/// Stretches of play, as how long a search takes in each. Two in five moves draw a new one.
const MOODS: [f64; 8] = [0.3, 0.3, 0.8, 1.0, 1.0, 1.0, 1.2, 2.4];
/// Tiles this close to the last click, or to the last pair's other end, are already in view.
const GLANCE: u32 = 2;
/// Someone who has to count moves passes over the first pairs seen, and searches this much longer.
const DELIBERATION: f64 = 2.0;
/// A fuse this short catches the eye.
const SHORT_FUSE: u16 = 5;

fn is_pressing(board: &Board, pair: Pair) -> bool {
    let is_short =
        |pos| matches!(board.get(pos).mark(), Some(Mark::Fuse(fuse)) if fuse.moves() <= SHORT_FUSE);
    pair.ends().into_iter().any(is_short)
}

/// Takes the pair that it sees first, and never looks ahead.
#[derive(Clone, Debug)]
pub struct Player {
    pace: Pace,
    target: Target,
    random: Random,
    mood: f64,
    last: Option<Pair>,
}

impl Player {
    /// The same seed plays the same game everywhere.
    pub fn new(pace: Pace, seed: u64) -> Self {
        Self { pace, target: Target::CLEAR, random: random(seed), mood: 1.0, last: None }
    }

    /// The same player, who favours the pairs that `target` counts and those in their way.
    pub fn aiming_at(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// A legal pair and the milliseconds it took to find and click; `None` when there is none,
    /// or no move is left.
    pub fn choose(&mut self, board: &Board) -> Option<(Pair, u32)> {
        if self.target.is_out_of_moves(board) {
            return None;
        }
        let mut moves = board.moves();
        // A person who sees a fuse about to run out looks for nothing else.
        if moves.iter().any(|&pair| is_pressing(board, pair)) {
            moves.retain(|&pair| is_pressing(board, pair));
        }
        let (in_view, _) = moves.partial_shuffle(&mut self.random, PAIRS_IN_VIEW);
        let mut weighed: Vec<(Pair, f64)> =
            in_view.iter().map(|&pair| (pair, plainness(board, pair) * self.attention(pair))).collect();
        let total: f64 = weighed.iter().map(|&(_, weight)| weight).sum();
        let pull = Pull::new(board, self.target);
        for (pair, weight) in &mut weighed {
            *weight *= pull.of(*pair);
        }
        let pair = draw(&weighed, &mut self.random)?;

        if self.random.random_ratio(2, 5) {
            self.mood = *MOODS.choose(&mut self.random)?;
        }
        let luck = 0.3 + 2.8 * self.random.random::<f64>() * self.random.random::<f64>();
        let hand = self.last.map_or(pair.from, |last| last.to);
        let nearer_first = hand.distance(pair.from) <= hand.distance(pair.to);
        let pair = if nearer_first { pair } else { Pair::new(pair.to, pair.from) };
        let travel = hand.distance(pair.from) + pair.from.distance(pair.to);
        self.last = Some(pair);

        let (search, clicks, per_cell) = self.pace.timings();
        let finding = search * search_effort(board, total) * self.mood * luck;
        let finding = if self.target.moves_left(board).is_some() { DELIBERATION * finding } else { finding };
        Some((pair, (finding + clicks + per_cell * f64::from(travel)) as u32))
    }

    /// The eye rests where the last pair went, so what that uncovered is seen first.
    fn attention(&self, pair: Pair) -> f64 {
        let beside_gap =
            |pos: Pos| self.last.iter().flat_map(|last| last.ends()).any(|gap| gap.distance(pos) <= GLANCE);
        if pair.ends().into_iter().any(beside_gap) { 3.0 } else { 1.0 }
    }
}
