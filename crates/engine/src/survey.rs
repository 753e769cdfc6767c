//! The link rule for all the twins of a position at once.
//!
//! Each tile's free runs are found once. A pair of twins then costs two table look-ups and no branch.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::grid::{Lookout, bits, span};
use crate::{Board, Cell, Kind, MAX_KINDS, MAX_SIDE, Pair, Pos, Random};

/// Which of a tile's later twins to test, counted from 0 in reading order.
pub(crate) type Band = Range<usize>;

pub(crate) const ALL_TWINS: Band = 0..MAX_SIDE * MAX_SIDE;

/// Testing a pair at random costs about as much as testing this many in order.
const DRAW_COST: u32 = 8;
/// With fewer pairs of twins than this, listing them all is the quickest way to draw one.
const FEW_PAIRS: u32 = 200;

/// For any two parallel lines, where a bar can cross from one to the other.
#[derive(Default)]
struct Crossings {
    lines: usize,
    open: Vec<u64>,
}

impl Crossings {
    fn fill(&mut self, lines: &[u64]) {
        self.lines = lines.len();
        self.open.resize(lines.len() * lines.len(), u64::MAX);
        for (last, table) in self.open.chunks_exact_mut(lines.len()).enumerate() {
            let mut open = u64::MAX;
            for (entry, line) in table[..last].iter_mut().zip(lines).rev() {
                *entry = open;
                open &= !line;
            }
            table[last] = u64::MAX;
        }
    }

    fn between(&self, first: u8, last: u8) -> u64 {
        self.open[usize::from(last - 1) * self.lines + usize::from(first - 1)]
    }
}

/// Kept out of line, so that plain tiles take the short way through [`Survey::look`].
#[cold]
#[inline(never)]
fn pickable_kind(cell: &Cell) -> Option<Kind> {
    cell.kind().filter(|_| cell.can_be_picked())
}

/// What the link rule needs to know of one position. Using it again saves allocating.
#[derive(Default)]
pub(crate) struct Survey {
    /// Twins side by side, in reading order.
    tiles: Vec<Lookout>,
    /// For each picture, those of its tiles that can go now.
    pictures: Vec<Range<usize>>,
    rows: Crossings,
    cols: Crossings,
}

impl Survey {
    pub fn look(&mut self, board: &Board) -> &Self {
        let grid = &board.grid;
        self.rows.fill(&grid.rows[1..=board.height().into()]);
        self.cols.fill(&grid.cols[1..=board.width().into()]);
        let (mut next, mut end) = ([0; MAX_KINDS + 1], 0);
        for (next, &count) in next.iter_mut().zip(&board.counts) {
            *next = end;
            end += count;
        }
        self.tiles.resize(end.into(), Lookout { pos: Pos::new(0, 0), level: 0, upright: 0 });
        let inside = span(1, board.width());
        for (row, cells) in (1..).zip(board.cells().chunks_exact(board.width().into())) {
            for col in bits(grid.rows[usize::from(row)] & inside) {
                let cell = &cells[usize::from(col - 1)];
                let kind = if let Cell::Tile(kind) = *cell { Some(kind) } else { pickable_kind(cell) };
                let Some(kind) = kind else { continue };
                self.tiles[usize::from(next[kind.index()])] = grid.lookout(Pos::new(row, col));
                next[kind.index()] += 1;
            }
        }
        self.pictures.clear();
        if board.is_burnt_out() {
            return self;
        }
        let mut start = 0;
        for (&end, &count) in next.iter().zip(&board.counts) {
            if count > 0 {
                self.pictures.push(start..usize::from(end));
                start += usize::from(count);
            }
        }
        self
    }

    /// The most tiles of one picture that can be picked.
    pub fn most_twins(&self) -> usize {
        self.pictures.iter().map(Range::len).max().unwrap_or(0)
    }

    /// Whether the runs of two twins overlap, and whether a bar joins them there.
    fn compare(&self, first: &Lookout, later: &Lookout) -> (bool, bool) {
        let (a, b) = (first.pos, later.pos);
        let (cols, rows) = (first.level & later.level, first.upright & later.upright);
        let by_col = cols & self.rows.between(a.row, b.row);
        let by_row = rows & self.cols.between(a.col.min(b.col), a.col.max(b.col));
        (cols | rows != 0, by_col | by_row != 0)
    }

    /// Visits the pairs of one picture that lie in `band`, and counts them.
    fn visit(&self, picture: &Range<usize>, band: &Band, mut visit: impl FnMut(&Lookout, &Lookout)) -> usize {
        let (mut twins, mut count) = (&self.tiles[picture.clone()], 0);
        while let [first, rest @ ..] = twins
            && rest.len() > band.start
        {
            let chosen = &rest[band.start..band.end.min(rest.len())];
            chosen.iter().for_each(|later| visit(first, later));
            count += chosen.len();
            twins = rest;
        }
        count
    }

    /// Adds the legal pairs in `band` to `moves`. Returns how many pairs it tested.
    pub fn list(&self, band: Band, moves: &mut Vec<Pair>) -> usize {
        let mut add = |first: &Lookout, later: &Lookout| {
            // Pushing and taking back is quicker than a branch that cannot be predicted.
            moves.push(Pair::new(first.pos, later.pos));
            moves.truncate(moves.len() - usize::from(!self.compare(first, later).1));
        };
        self.pictures.iter().map(|picture| self.visit(picture, &band, &mut add)).sum()
    }

    /// Whether some pair is legal.
    pub fn has_move(&self) -> bool {
        self.pictures.iter().any(|picture| {
            let twins = &self.tiles[picture.clone()];
            let mut firsts = twins.iter().enumerate();
            firsts.any(|(index, first)| twins[index + 1..].iter().any(|later| self.compare(first, later).1))
        })
    }

    /// How far the position seems from a jam, and how many pairs were tested to tell. Twins whose
    /// runs overlap count for it, and pictures without a legal pair against it.
    pub fn promise(&self, band: Band) -> (i32, usize) {
        let (mut promise, mut tests) = (0, 0);
        for picture in &self.pictures {
            let mut open = false;
            tests += self.visit(picture, &band, |first, later| {
                let (overlap, links) = self.compare(first, later);
                promise += i32::from(overlap);
                open |= links;
            });
            promise -= 4 * i32::from(!open);
        }
        (promise, tests)
    }

    /// A legal pair, each as likely as any other.
    pub fn draw(&self, random: &mut Random) -> Option<Pair> {
        let mut pairs = 0;
        let running_totals = self.pictures.iter().map(|twins| {
            pairs += (twins.len() * twins.len().saturating_sub(1) / 2) as u32;
            pairs
        });
        let running_totals: Vec<u32> = running_totals.collect();
        for _ in 0..pairs.saturating_sub(FEW_PAIRS) / DRAW_COST {
            let ticket = random.random_range(0..pairs);
            let picture = &self.pictures[running_totals.partition_point(|&total| total <= ticket)];
            let twins = &self.tiles[picture.clone()];
            let one = random.random_range(0..twins.len());
            let other = random.random_range(0..twins.len() - 1);
            let other = other + usize::from(other >= one);
            let (first, later) = (&twins[one.min(other)], &twins[one.max(other)]);
            if self.compare(first, later).1 {
                return Some(Pair::new(first.pos, later.pos));
            }
        }
        let mut moves = Vec::with_capacity(32);
        self.list(ALL_TWINS, &mut moves);
        moves.choose(random).copied()
    }
}
