//! Deals and shuffles that come with their proof.
//!
//! The dealer wins the game on blank tiles first, then paints each pair of that win.

mod rehearsal;

use rand::seq::SliceRandom;

use crate::{Board, Cell, Kind, MAX_KINDS, Pair, Pos, Random, random};
use rehearsal::{Tracked, find_win};

/// What the solver may spend on a shape that random play fails to clear.
const SOLVER_BUDGET: u64 = 40_000;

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
    #[error("no way was found to clear this shape: stones, the edge or fixed pictures keep tiles apart")]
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
    paint(shape, bag, SOLVER_BUDGET, &mut random(seed)).ok_or(DealError::NoWin)
}

/// Rearranges the pictures of `board` over the same cells so that it can be won. Where those
/// cells allow no win, tiles move to other cells. `None` if stones leave no arrangement at all.
pub fn reshuffle(board: &Board, seed: u64) -> Option<Deal> {
    let random = &mut random(seed);
    let mut kinds: Vec<Kind> = board.tiles().map(|(_, kind)| kind).collect();
    kinds.sort_unstable();
    let bag: Vec<Kind> = kinds.into_iter().step_by(2).collect();
    let mut shape = board.clone();
    board.tiles().for_each(|(pos, _)| shape.put(pos, Cell::BLANK));
    let elsewhere = SOLVER_BUDGET / RELOCATIONS as u64;
    paint(&shape, bag.clone(), SOLVER_BUDGET, random).or_else(|| {
        (0..RELOCATIONS).find_map(|_| paint(&relocated(&shape, random)?, bag.clone(), elsewhere, random))
    })
}

/// How many fresh layouts a shuffle tries when the tiles' own cells allow no win.
const RELOCATIONS: usize = 12;

/// As many blanks as `shape` has, laid two by two on cells that link. Taken in reverse, those
/// pairs win a still board; [`paint`] proves the layout under the board's own drift.
fn relocated(shape: &Board, random: &mut Random) -> Option<Board> {
    let mut laid = shape.clone();
    shape.tiles().for_each(|(pos, _)| laid.put(pos, Cell::Empty));
    let mut free: Vec<Pos> = laid.positions().filter(|&pos| laid.get(pos) == Cell::Empty).collect();
    free.shuffle(random);
    // Cells that held a tile come last, and are used first, so that few tiles move.
    free.sort_by_key(|&pos| shape.get(pos) != Cell::Empty);
    let mut missing = shape.tile_count();
    while missing > 0 {
        let first = free.pop()?;
        if let Some(index) = free.iter().rposition(|&second| laid.grid.joins(first, second)) {
            laid.put(first, Cell::BLANK);
            laid.put(free.remove(index), Cell::BLANK);
            missing -= 2;
        }
    }
    Some(laid)
}

/// Gives each blank pair of a win one picture from `bag`.
fn paint(shape: &Board, mut bag: Vec<Kind>, budget: u64, random: &mut Random) -> Option<Deal> {
    let solution = find_win(shape, budget, random)?;
    bag.shuffle(random);
    let mut board = shape.clone();
    let mut game = Tracked::new(shape);
    for &pair in &solution {
        let start = game.play(pair);
        if shape.get(start.from) == Cell::BLANK {
            let tile = Cell::Tile(bag.pop()?);
            board.put(start.from, tile);
            board.put(start.to, tile);
        }
    }
    Some(Deal { board, solution })
}
