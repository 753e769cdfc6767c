//! Which tiles the marks and the goal of a board call for first. It only orders moves, so no proof rests on it.

use crate::grid::between;
use crate::path::{via_col, via_row};
use crate::target::Need;
use crate::{Board, Cell, Edge, Kind, Mark, Pair, Pos, Target};

/// A way is planned for so many of the shortest fuses, each to one of so many of its nearest twins.
const FUSES_PLANNED: usize = 4;
const TWINS_TRIED: usize = 6;

/// What taking a tile is worth for each layer of ice beside it or tile under it, and as a key.
const ICE: u32 = 6;
const CRATE: u32 = 2;
const COVERED: u32 = 6;
const KEY: u32 = 6;

/// What taking a tile is worth to the goal: in itself, beside ice that must go, and out of the way of either.
const WANTED: u32 = 60;
const WANTED_ICE: u32 = 40;
const IN_THE_WAY: u32 = 10;
/// A way is planned for so many of the tiles that the goal needs.
const WAYS_PLANNED: usize = 8;

/// What clearing one tile from a fuse's way is worth.
fn haste(moves_left: u16) -> u32 {
    8 + 120 / u32::from(moves_left.max(1))
}

#[derive(Default)]
pub(crate) struct Urgency {
    /// By cell. It is empty on a board without marks.
    weights: Vec<u32>,
    width: usize,
    /// How much the marks still stand in the way of a win.
    pub burden: i32,
}

impl Urgency {
    pub fn of(board: &Board, target: Target) -> Self {
        if !board.has_marks() && target == Target::CLEAR {
            return Self::default();
        }
        let mut urgency =
            Self { weights: vec![0; board.cells().len()], width: board.width().into(), burden: 0 };
        let mut fuses = Vec::new();
        for (pos, &cell) in board.positions().zip(board.cells()) {
            match cell {
                Cell::Crate(_) => urgency.call_for(board, pos.neighbours(), CRATE),
                Cell::Marked(_, Mark::Ice(layers)) => {
                    urgency.call_for(board, pos.neighbours(), ICE * u32::from(layers.count()));
                }
                Cell::Marked(_, Mark::Key) if board.census.locks > 0 => urgency.call_for(board, [pos], KEY),
                Cell::Marked(_, Mark::On(_)) => urgency.call_for(board, [pos], COVERED),
                Cell::Marked(_, Mark::OnTwo(..)) => urgency.call_for(board, [pos], 2 * COVERED),
                Cell::Marked(kind, Mark::Fuse(fuse)) => {
                    urgency.call_for(board, [pos], 3 * haste(fuse.moves()));
                    fuses.push((fuse.moves(), pos, kind));
                }
                _ => {}
            }
        }
        fuses.sort_unstable();
        for &(moves_left, pos, kind) in fuses.iter().take(FUSES_PLANNED) {
            for blocker in easiest_way(board, pos, kind) {
                urgency.call_for(board, [blocker], haste(moves_left));
            }
        }
        urgency.add_goal(board, target);
        urgency
    }

    /// Calls for the tiles that `target` needs gone, and for what is in their way.
    fn add_goal(&mut self, board: &Board, target: Target) {
        let pictures = target.wanted_pictures();
        let is_wanted = |cell: Cell| cell.kinds().any(|kind| pictures.contains(kind));
        let needs_keys = board.cells().iter().any(|&cell| cell.mark() == Some(Mark::Lock) && is_wanted(cell));
        let mut to_dig_for = Vec::new();
        for (pos, kind) in board.tiles().filter(|_| target != Target::CLEAR) {
            let cell = board.get(pos);
            match cell.mark() {
                Some(Mark::Ice(layers)) if target.need == Need::NoIce || is_wanted(cell) => {
                    self.call_for(board, pos.neighbours(), WANTED_ICE);
                    self.burden += (WANTED_ICE * u32::from(layers.count() - 1)) as i32;
                    let beside = pos.neighbours().into_iter().filter(|&pos| board.get(pos).can_be_picked());
                    to_dig_for.extend(beside.filter_map(|pos| Some((pos, board.get(pos).kind()?))).take(1));
                }
                Some(Mark::Lock) => {}
                mark if is_wanted(cell) || needs_keys && mark == Some(Mark::Key) => {
                    self.call_for(board, [pos], WANTED);
                    to_dig_for.push((pos, kind));
                }
                _ => {}
            }
        }
        for &(pos, kind) in to_dig_for.iter().take(WAYS_PLANNED) {
            for blocker in easiest_way(board, pos, kind) {
                self.call_for(board, [blocker], IN_THE_WAY);
            }
        }
    }

    /// Notes one thing to be done, which taking a tile at any of `places` helps with.
    fn call_for(&mut self, board: &Board, places: impl IntoIterator<Item = Pos>, weight: u32) {
        self.burden += weight as i32;
        for pos in places.into_iter().filter(|&pos| board.contains(pos)) {
            self.weights[board.index(pos)] += weight;
        }
    }

    pub fn of_tile(&self, pos: Pos) -> u32 {
        let index = usize::from(pos.row - 1) * self.width + usize::from(pos.col - 1);
        self.weights.get(index).copied().unwrap_or(0)
    }

    pub fn of_pair(&self, pair: Pair) -> u32 {
        if self.weights.is_empty() { 0 } else { self.of_tile(pair.from) + self.of_tile(pair.to) }
    }

    /// About the solver's ticks that [`of`](Self::of) takes.
    pub fn cost(board: &Board, target: Target) -> usize {
        let routes = TWINS_TRIED * usize::from(board.width() + board.height());
        let planned = FUSES_PLANNED.min(board.census.fuses as usize)
            + if target == Target::CLEAR { 0 } else { WAYS_PLANNED };
        usize::from(board.has_marks() || planned > 0) * 3 * board.cells().len()
            + planned * (6 * board.tile_count() + 6 * routes)
    }
}

/// What fills the least blocked route from `from` to one of its nearest twins.
fn easiest_way(board: &Board, from: Pos, kind: Kind) -> Vec<Pos> {
    let twins = board.tiles().filter(|&(pos, other)| other == kind && pos != from);
    let mut twins: Vec<Pos> = twins.map(|(pos, _)| pos).collect();
    twins.sort_by_key(|&to| (!board.get(to).can_be_picked(), from.distance(to)));
    let (grid, ring) = (&board.grid, u8::from(board.edge() == Edge::Open));
    // The filled cells on two legs and the bar between them, as in `Grid::joins`.
    let filled = |legs: &[u64], bars: &[u64], ends: [(u8, u8); 2], bar: u8| {
        let on_leg = |(leg, at): (u8, u8)| {
            (legs[usize::from(leg)] & (between(at, bar) | u64::from(at != bar) << bar)).count_ones()
        };
        on_leg(ends[0])
            + on_leg(ends[1])
            + (bars[usize::from(bar)] & between(ends[0].0, ends[1].0)).count_ones()
    };
    let routes = twins.iter().take(TWINS_TRIED).flat_map(|&to| {
        let by_col = (1 - ring..=board.width() + ring)
            .min_by_key(|&col| filled(&grid.rows, &grid.cols, [(from.row, from.col), (to.row, to.col)], col));
        let by_row = (1 - ring..=board.height() + ring)
            .min_by_key(|&row| filled(&grid.cols, &grid.rows, [(from.col, from.row), (to.col, to.row)], row));
        let pair = Pair::new(from, to);
        by_col.map(|col| via_col(pair, col)).into_iter().chain(by_row.map(|row| via_row(pair, row)))
    });
    let blockers = routes.map(|route| {
        let mut cells = route.crossed();
        cells.retain(|&pos| board.get(pos) != Cell::Empty);
        cells
    });
    let stones = |cells: &[Pos]| cells.iter().filter(|&&pos| board.get(pos) == Cell::Stone).count();
    blockers.min_by_key(|cells| (stones(cells), cells.len())).unwrap_or_default()
}
