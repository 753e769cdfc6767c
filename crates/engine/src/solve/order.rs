//! Boards with drift, fuses or a move limit: the order of play matters, so the search is over positions.
//!
//! Each round sweeps from the start, then again from ever further before the jam that it met,
//! because most jams are of recent making. Every round has twice the effort of the last.

use super::meter::{Meter, Spent};
use super::sweep::{End, Sweeper};
use crate::{Board, Pair, Target};

/// How many moves before a jam the first retry starts. Each later one goes twice as far back.
const FIRST_BACKTRACK: usize = 12;
/// Effort is the positions that one sweep may keep, over all its moves.
const FIRST_EFFORT: usize = 16;
const MOST_EFFORT: usize = 1 << 30;

/// A winning line, or `None` if there is none.
pub(super) async fn search(
    board: &Board,
    target: Target,
    meter: &mut Meter,
) -> Result<Option<Vec<Pair>>, Spent> {
    let mut sweeper = Sweeper::new(board, target, meter);
    let mut effort = FIRST_EFFORT;
    loop {
        let (mut line, end) = sweeper.sweep(board.clone(), effort).await?;
        match end {
            End::Won => return Ok(Some(line)),
            End::Lost => return Ok(None),
            End::Stuck => {}
        }
        let mut backtrack = FIRST_BACKTRACK;
        while backtrack * 3 / 2 < line.len() {
            let kept = line.len() - backtrack;
            let mut start = board.clone();
            for &pair in &line[..kept] {
                sweeper.play(&mut start, pair).await?;
            }
            let (ending, end) = sweeper.sweep(start, effort).await?;
            if end == End::Won || ending.len() >= backtrack {
                line.splice(kept.., ending);
            }
            if end == End::Won {
                return Ok(Some(line));
            }
            backtrack *= 2;
        }
        effort = (effort * 2).min(MOST_EFFORT);
    }
}
