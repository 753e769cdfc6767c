//! Stones that wall a picture's tiles apart for good.

use crate::grid::{bits, run};
use crate::shortfall::Counts;
use crate::{Board, MAX_KINDS, Pos};

/// For each picture, how many walled-off areas hold an odd number of it. Neither a path nor a drift
/// crosses a stone, so one tile in each can never go.
pub(super) fn stranded(board: &Board) -> Counts {
    let mut stranded = [0; MAX_KINDS + 1];
    if board.census.stones == 0 {
        return stranded;
    }
    let mut walls = board.stone_grid();
    for (start, _) in board.tiles() {
        // One bit for each picture. Cells are walled up as they are counted.
        let (mut odd, mut to_visit) = (0u128, vec![start]);
        while let Some(Pos { row, col }) = to_visit.pop() {
            let line = walls.rows[usize::from(row)];
            if line >> col & 1 == 1 {
                continue;
            }
            for pos in bits(run(line, col)).map(|col| Pos::new(row, col)) {
                odd ^= board.get(pos).kinds().fold(0, |odd, kind| odd ^ 1 << kind.0);
                walls.block(pos);
                let beside = [row.saturating_sub(1), (row + 1).min(board.height() + 1)];
                to_visit.extend(beside.map(|row| Pos::new(row, pos.col)));
            }
        }
        if odd != 0 {
            for (kind, tiles) in stranded.iter_mut().enumerate() {
                *tiles += (odd >> kind & 1) as u16;
            }
        }
    }
    stranded
}
