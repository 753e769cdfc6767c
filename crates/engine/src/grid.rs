//! Which cells block a path, as one bit mask for each row and each column.

use crate::{Edge, MAX_SIDE, Pos};

const LINES: usize = MAX_SIDE + 2;

/// Bit `c` of `rows[r]`, and bit `r` of `cols[c]`, is set when no path may cross `[r, c]`.
/// Everything beyond the ring blocks, and so does the ring of a closed board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub rows: [u64; LINES],
    pub cols: [u64; LINES],
}

/// A cell, and how far it can see along its row and along its column.
#[derive(Clone, Copy)]
pub(crate) struct Lookout {
    pub pos: Pos,
    pub level: u64,
    pub upright: u64,
}

impl Grid {
    pub fn empty(width: u8, height: u8, edge: Edge) -> Self {
        let ring = u8::from(edge == Edge::Open);
        let lines = |count: u8, length: u8| {
            let mut lines = [u64::MAX; LINES];
            lines[usize::from(1 - ring)..=usize::from(count + ring)].fill(!span(1 - ring, length + ring));
            lines
        };
        Self { rows: lines(height, width), cols: lines(width, height) }
    }

    pub fn block(&mut self, pos: Pos) {
        self.rows[usize::from(pos.row)] |= 1 << pos.col;
        self.cols[usize::from(pos.col)] |= 1 << pos.row;
    }

    pub fn free(&mut self, pos: Pos) {
        self.rows[usize::from(pos.row)] &= !(1 << pos.col);
        self.cols[usize::from(pos.col)] &= !(1 << pos.row);
    }

    /// Columns where an upright line joins the rows of `a` and `b`, and both can reach it.
    pub fn joining_cols(&self, a: Pos, b: Pos) -> impl Iterator<Item = u8> {
        joining(&self.rows, &self.cols, (a.row, a.col), (b.row, b.col))
    }

    /// Rows where a level line joins the columns of `a` and `b`, and both can reach it.
    pub fn joining_rows(&self, a: Pos, b: Pos) -> impl Iterator<Item = u8> {
        joining(&self.cols, &self.rows, (a.col, a.row), (b.col, b.row))
    }

    /// The free runs through `pos`.
    pub fn lookout(&self, pos: Pos) -> Lookout {
        let level = run(self.rows[usize::from(pos.row)], pos.col);
        Lookout { pos, level, upright: run(self.cols[usize::from(pos.col)], pos.row) }
    }

    /// [`joins`](Self::joins), for cells whose runs are already known.
    pub fn joins_lookouts(&self, a: &Lookout, b: &Lookout) -> bool {
        let (cols, rows) = (a.level & b.level, a.upright & b.upright);
        cols | rows != 0
            && (clear_bars(&self.cols, cols, a.pos.row, b.pos.row).next().is_some()
                || clear_bars(&self.rows, rows, a.pos.col, b.pos.col).next().is_some())
    }

    /// The rows and the columns that a bar can lead to. Whatever joins `pos` is in one of them.
    pub fn reach(&self, pos: Pos) -> (u64, u64) {
        let along = |legs: u64, bars: &[u64], at: u8| {
            let free = bits(legs).fold(0, |free, bar| free | run(bars[usize::from(bar)], at));
            free | free << 1 | free >> 1
        };
        let Lookout { level, upright, .. } = self.lookout(pos);
        (along(level, &self.cols, pos.row), along(upright, &self.rows, pos.col))
    }

    /// The link rule: at most three lines through free cells join `a` and `b`.
    pub fn joins(&self, a: Pos, b: Pos) -> bool {
        self.joining_cols(a, b).next().is_some() || self.joining_rows(a, b).next().is_some()
    }
}

/// Every path of up to three lines is two parallel legs, of any length, and a bar between them.
fn joining(legs: &[u64], bars: &[u64], a: (u8, u8), b: (u8, u8)) -> impl Iterator<Item = u8> {
    let shared = run(legs[usize::from(a.0)], a.1) & run(legs[usize::from(b.0)], b.1);
    clear_bars(bars, shared, a.0, b.0)
}

/// Those `shared` bars that are free between the legs `a` and `b`.
fn clear_bars(bars: &[u64], shared: u64, a: u8, b: u8) -> impl Iterator<Item = u8> {
    let gap = between(a, b);
    bits(shared).filter(move |&bar| bars[usize::from(bar)] & gap == 0)
}

/// `at` and the free cells on either side of it, up to the first that blocks.
pub(crate) fn run(line: u64, at: u8) -> u64 {
    let own = 1u64 << at;
    let after = line & !(own | (own - 1));
    let before = line & (own - 1);
    let through_last_before = u64::MAX.checked_shr(before.leading_zeros()).unwrap_or(0);
    (after - 1) & !after & !through_last_before
}

/// Bits `first` to `last`, both included.
pub(crate) fn span(first: u8, last: u8) -> u64 {
    ((2u64 << last) - 1) & !((1u64 << first) - 1)
}

/// The bits strictly between `a` and `b`.
pub(crate) fn between(a: u8, b: u8) -> u64 {
    ((1u64 << a.max(b)) - 1) & !((2u64 << a.min(b)) - 1)
}

/// The set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
