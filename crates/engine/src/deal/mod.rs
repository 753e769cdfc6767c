//! Deals and shuffles that come with their proof.
//!
//! The dealer wins the game on blank tiles first, marks and all, then paints each pair of that win.

mod lifting;
mod rehearsal;
mod shuffle;

use rand::seq::SliceRandom;

use crate::{Board, Kind, MAX_KINDS, Pair, Random, random};
use rehearsal::{Effort, Tracked, find_win};
pub use shuffle::{reshuffle, reshuffle_knowing};

/// A board and one way to win it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub solution: Vec<Pair>,
}

/// Why a shape cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("the shape has no tiles")]
    NoTiles,
    #[error("{asked} pictures do not fit this board: {fewest} to {most} would")]
    Kinds { asked: usize, fewest: usize, most: usize },
    #[error(
        "no way was found to clear this shape: stones, marks, the edge or fixed pictures keep tiles apart"
    )]
    NoWin,
}

/// The fewest and the most pictures that `shape` can be dealt with.
fn kinds_that_fit(shape: &Board) -> (usize, usize) {
    let counts = shape.kind_counts();
    let fixed = counts[..MAX_KINDS].iter().filter(|&&count| count > 0).count();
    (fixed.max(1), MAX_KINDS.min(fixed + counts[Kind::BLANK.index()] / 2))
}

/// How many pictures to deal when nobody says: 20, or the nearest number that fits.
pub fn default_kinds(shape: &Board) -> usize {
    let (fewest, most) = kinds_that_fit(shape);
    20.min(most).max(fewest)
}

/// Paints the blank tiles of `shape` so that it shows `kinds` pictures and can be won.
///
/// ```
/// use llk_engine::{Board, Drift, Edge, deal};
///
/// let dealt = deal(&Board::rectangle(16, 10, Edge::Open, Drift::Down)?, 40, 7)?;
/// assert!(dealt.board.is_won_by(&dealt.solution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal(shape: &Board, kinds: usize, seed: u64) -> Result<Deal, DealError> {
    if shape.tile_count() == 0 {
        return Err(DealError::NoTiles);
    }
    let (fewest, most) = kinds_that_fit(shape);
    if !(fewest..=most).contains(&kinds) {
        return Err(DealError::Kinds { asked: kinds, fewest, most });
    }
    let mut counts = shape.kind_counts();
    let mut pictures: Vec<Kind> = (0..MAX_KINDS as u8).map(Kind).collect();
    pictures.sort_by_key(|kind| counts[kind.index()] == 0);
    pictures.truncate(kinds);
    let bag = (0..counts[Kind::BLANK.index()] / 2)
        .filter_map(|_| {
            let rarest = *pictures.iter().min_by_key(|kind| counts[kind.index()])?;
            counts[rarest.index()] += 2;
            Some(rarest)
        })
        .collect();
    let random = &mut random(seed);
    let solution = find_win(shape, Effort::FULL, random).ok_or(DealError::NoWin)?;
    paint(Deal { board: shape.clone(), solution }, bag, random).ok_or(DealError::NoWin)
}

/// Gives each blank pair of a shape's win one picture from `bag`.
fn paint(Deal { mut board, solution }: Deal, mut bag: Vec<Kind>, random: &mut Random) -> Option<Deal> {
    bag.shuffle(random);
    let mut game = Tracked::new(&board);
    for &pair in &solution {
        let is_blank = game.board.get(pair.from).kind() == Some(Kind::BLANK);
        let start = game.play(pair);
        if !is_blank {
            continue;
        }
        let picture = bag.pop()?;
        for pos in start.ends() {
            // A stack goes from the top down, so its highest blank is the one that went.
            let mut unused = Some(picture);
            let painted =
                board.get(pos).repainted(|kind| unused.take_if(|_| kind == Kind::BLANK).unwrap_or(kind));
            board.put(pos, painted);
        }
    }
    Some(Deal { board, solution })
}
