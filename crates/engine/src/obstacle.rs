//! Why a tile cannot be picked, or two twins do not link.

use crate::grid::{bits, run};
use crate::path::{via_col, via_row};
use crate::{Board, Cell, Edge, Mark, Pair, Path, Pos};

/// What stands in the way of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The way is clear, but it takes four lines.
    OneTurnTooMany(Path),
    /// The route of up to three lines with the least in its way.
    Blocked { route: Path, by: Vec<Pos> },
    /// The tile here is under ice.
    Frozen(Pos),
    /// The tile `at` is locked until these keys have gone.
    Locked { at: Pos, keys: Vec<Pos> },
    /// The fuse here stands at 0, so no move is legal.
    BurntOut(Pos),
}

impl Board {
    /// What keeps two twins apart; `None` if they link or are not twins.
    pub fn obstacle(&self, pair: Pair) -> Option<Obstacle> {
        if !self.are_twins(pair) || self.links(pair) {
            return None;
        }
        let burnt_out = self.marked(|mark| matches!(mark, Mark::Fuse(fuse) if fuse.is_burnt_out())).next();
        (pair.ends().into_iter().find_map(|pos| self.restraint(pos)))
            .or(burnt_out.map(Obstacle::BurntOut))
            .or_else(|| self.four_line_route(pair).map(Obstacle::OneTurnTooMany))
            .or_else(|| self.least_blocked(pair))
    }

    /// Why the tile at `pos` cannot be picked; `None` if it can, or there is no tile.
    pub fn restraint(&self, pos: Pos) -> Option<Obstacle> {
        match self.get(pos).mark()? {
            Mark::Ice(_) => Some(Obstacle::Frozen(pos)),
            Mark::Lock => {
                Some(Obstacle::Locked { at: pos, keys: self.marked(|mark| mark == Mark::Key).collect() })
            }
            _ => None,
        }
    }

    fn marked(&self, wanted: impl Fn(Mark) -> bool) -> impl Iterator<Item = Pos> {
        self.positions().filter(move |&pos| self.get(pos).mark().is_some_and(&wanted))
    }

    /// One straight line to a free cell, and a legal path from there.
    fn four_line_route(&self, Pair { from, to }: Pair) -> Option<Path> {
        let level = run(self.grid.rows[usize::from(from.row)], from.col);
        let upright = run(self.grid.cols[usize::from(from.col)], from.row);
        let corners = bits(level)
            .map(|col| Pos::new(from.row, col))
            .chain(bits(upright).map(|row| Pos::new(row, from.col)));
        corners
            .filter(|&corner| corner != from)
            .flat_map(|corner| {
                let rest = Pair::new(corner, to);
                let by_col = self.grid.joining_cols(corner, to).map(move |col| via_col(rest, col));
                by_col.chain(self.grid.joining_rows(corner, to).map(move |row| via_row(rest, row)))
            })
            .map(|rest| Path::through(&[&[from], rest.points()].concat()))
            .min_by_key(Path::steps)
    }

    fn least_blocked(&self, pair: Pair) -> Option<Obstacle> {
        let ring = u8::from(self.edge() == Edge::Open);
        let by_col = (1 - ring..=self.width() + ring).map(|col| via_col(pair, col));
        let by_row = (1 - ring..=self.height() + ring).map(|row| via_row(pair, row));
        let in_the_way = |route: Path| {
            let mut by = route.crossed();
            by.retain(|&pos| self.get(pos) != Cell::Empty);
            (route, by)
        };
        // A stone never goes, so any route without one is more use to the player.
        let stones = |by: &[Pos]| by.iter().filter(|&&pos| self.get(pos) == Cell::Stone).count();
        by_col
            .chain(by_row)
            .map(in_the_way)
            .min_by_key(|(route, by)| (stones(by), by.len(), route.lines(), route.steps()))
            .map(|(route, by)| Obstacle::Blocked { route, by })
    }
}
