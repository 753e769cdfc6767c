//! The path that is shown for a link.

use serde::Serialize;

use crate::{Board, Pair, Pos};

/// Straight lines from one tile to another: both ends, and each corner between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Path(Vec<Pos>);

impl Path {
    /// Keeps only those of `stops` where the way turns.
    pub(crate) fn through(stops: &[Pos]) -> Self {
        let mut points: Vec<Pos> = Vec::with_capacity(stops.len());
        for &stop in stops {
            match points[..] {
                [.., last] if last == stop => continue,
                [.., before, _] if before.row == stop.row || before.col == stop.col => {
                    points.pop();
                }
                _ => {}
            }
            points.push(stop);
        }
        Self(points)
    }

    pub fn points(&self) -> &[Pos] {
        &self.0
    }

    /// How many straight lines it has.
    pub fn lines(&self) -> usize {
        self.0.len() - 1
    }

    /// How many steps it takes from end to end.
    pub fn steps(&self) -> u32 {
        self.0.windows(2).map(|line| line[0].distance(line[1])).sum()
    }

    /// The cells that it crosses, in order, the two ends left out.
    pub fn crossed(&self) -> Vec<Pos> {
        let step = |from: u8, to: u8| from + u8::from(from < to) - u8::from(from > to);
        let mut at = self.0[0];
        let mut cells = Vec::new();
        for &corner in &self.0[1..] {
            while at != corner {
                at = Pos::new(step(at.row, corner.row), step(at.col, corner.col));
                cells.push(at);
            }
        }
        cells.pop();
        cells
    }
}

impl Board {
    /// The path of a legal pair, with the fewest lines and, among those, the fewest cells.
    pub fn path(&self, pair: Pair) -> Option<Path> {
        if !self.can_remove(pair) {
            return None;
        }
        let Pair { from, to } = pair;
        let by_col = self.grid.joining_cols(from, to).map(|col| via_col(pair, col));
        let by_row = self.grid.joining_rows(from, to).map(|row| via_row(pair, row));
        by_col.chain(by_row).min_by_key(|path| (path.lines(), path.steps()))
    }
}

pub(crate) fn via_col(Pair { from, to }: Pair, col: u8) -> Path {
    Path::through(&[from, Pos::new(from.row, col), Pos::new(to.row, col), to])
}

pub(crate) fn via_row(Pair { from, to }: Pair, row: u8) -> Path {
    Path::through(&[from, Pos::new(row, from.col), Pos::new(row, to.col), to])
}
