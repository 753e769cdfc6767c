//! How easily a person spots a pair. Only basic IEEE arithmetic, so that all platforms agree.

use rand::RngExt;

use crate::urgency::Urgency;
use crate::{Board, Mark, Pair, Random, Target};

/// More open pairs than this make a search no quicker.
pub(crate) const PAIRS_IN_VIEW: usize = 48;

/// A tile that lies face down has to be turned or remembered.
const FACE_DOWN: f64 = 0.4;

/// 1 for twins that touch, and less the farther and the more winding their path, or if one is face down.
pub(crate) fn plainness(board: &Board, pair: Pair) -> f64 {
    let face = |pos| if board.get(pos).mark() == Some(Mark::Back) { FACE_DOWN } else { 1.0 };
    let faces = face(pair.from) * face(pair.to);
    board
        .path(pair)
        .map_or(0.0, |path| faces * 8.0 / (f64::from(path.steps() + 3) * (path.lines() + 1) as f64))
}

/// How long it takes to find one of some pairs whose [`plainness`] adds up to `in_view`, among
/// the tiles and pictures of `board`. It is about 1 midway through an ordinary game.
pub(crate) fn search_effort(board: &Board, in_view: f64) -> f64 {
    let pictures = board.kind_counts().iter().filter(|&&count| count > 0).count();
    let clutter = ((board.tile_count() * pictures) as f64).sqrt();
    (clutter / (6.0 * in_view)).sqrt()
}

/// How much more readily a person takes the pairs that serve a goal.
pub(crate) struct Pull {
    urgency: Urgency,
    counts_moves: bool,
}

impl Pull {
    pub fn new(board: &Board, target: Target) -> Self {
        Self { urgency: Urgency::of_goal(board, target), counts_moves: target.moves_left(board).is_some() }
    }

    /// 1 for a pair that does nothing for the goal.
    pub fn of(&self, pair: Pair) -> f64 {
        let urgency = f64::from(self.urgency.of_pair(pair));
        // Someone who has to count moves wastes few.
        if self.counts_moves { (1.0 + urgency) * (1.0 + urgency) } else { 1.0 + 0.3 * urgency }
    }
}

/// One of the `weighed` pairs, each as likely as its weight.
pub(crate) fn draw(weighed: &[(Pair, f64)], random: &mut Random) -> Option<Pair> {
    let mut ticket = weighed.iter().map(|&(_, weight)| weight).sum::<f64>() * random.random::<f64>();
    let drawn = weighed.iter().find(|&&(_, weight)| {
        ticket -= weight;
        ticket < 0.0
    });
    drawn.or(weighed.last()).map(|&(pair, _)| pair)
}
