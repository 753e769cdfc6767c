//! Stones that wall a picture's tiles apart for good.

use crate::grid::{Grid, bits, run};
use crate::{Board, Cell, Pos};

/// Whether some walled-off area holds an odd number of one picture. Neither a path nor a drift
/// crosses a stone, so one of those tiles can never go.
pub(super) fn strand_a_tile(board: &Board) -> bool {
    if board.census.stones == 0 {
        return false;
    }
    let mut walls = Grid::empty(board.width(), board.height(), board.edge());
    board.positions().filter(|&pos| board.get(pos) == Cell::Stone).for_each(|pos| walls.block(pos));
    board.tiles().any(|(start, _)| {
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
        odd != 0
    })
}
