//! The best pair to suggest when the solver does not know.

use crate::sight::{PAIRS_IN_VIEW, plainness};
use crate::{Board, Drift, Pair};

/// The best guess at a good move; `None` when no pair links.
///
/// First comes a pair that cannot hurt, then one that does not jam at once, then the one that
/// leaves most pairs open, then the plainest to see.
pub fn easiest_pair(board: &Board) -> Option<Pair> {
    let counts = board.kind_counts();
    // On a still board the last two tiles of a picture must go together, and going only frees cells.
    let harmless = |pair: Pair| {
        board.drift() == Drift::None
            && board.get(pair.from).kind().is_some_and(|kind| counts[kind.index()] == 2)
    };
    let mut moves = board.moves();
    moves.sort_by_key(|&pair| (!harmless(pair), pair.from.distance(pair.to)));
    let mut best = None;
    for (tried, pair) in moves.into_iter().enumerate() {
        let mut next = board.clone();
        next.play(pair).ok()?;
        let merit = (harmless(pair), next.moves().len(), plainness(board, pair));
        if best.is_none_or(|(most, _)| merit > most) {
            best = Some((merit, pair));
        }
        if tried >= PAIRS_IN_VIEW {
            break;
        }
    }
    best.map(|(_, pair)| pair)
}
