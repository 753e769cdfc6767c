//! The optimistic scan of a still board.
//!
//! It plays greedily, keeping to the pairs that are allowed. In a jam it cheats: a tile may leave
//! alone if it links to the cell of an allowed twin that has gone. That removes all that any real
//! game could, so a scan that sticks proves that the allowed pairs cannot win. It holds for every
//! target, since none is set back by a tile that goes.

use std::ops::Range;

use super::fetters::Fetters;
use super::logic::{Clause, Literal};
use super::meter::{Meter, Spent};
use crate::grid::{Grid, Lookout};
use crate::target::Need;
use crate::{Board, Cell, Pos, Target};

/// Tiles tried between two looks at the meter, so that even one vast picture can pause.
const BATCH: usize = 64;

/// An index into a board's tiles, with twins side by side.
pub(super) type Tile = usize;

/// Two twins.
pub(super) type Link = (Tile, Tile);

/// The tiles of a board, by picture.
pub(super) struct Layout {
    pub places: Vec<Pos>,
    /// How many tiles lie on each.
    pub depths: Vec<u8>,
    pub pictures: Vec<Range<Tile>>,
    /// Whether each tile brings the target nearer by going.
    counts: Vec<bool>,
    target: Target,
}

impl Layout {
    pub fn new(board: &Board, target: Target) -> Self {
        let mut tiles = Vec::with_capacity(board.tile_count());
        for (pos, _) in board.tiles() {
            tiles.extend(board.get(pos).kinds().zip(0..).map(|(kind, depth)| (pos, kind, depth)));
        }
        tiles.sort_by_key(|&(_, kind, _)| kind);
        let mut end = 0;
        let pictures = tiles.chunk_by(|a, b| a.1 == b.1).map(|twins| {
            end += twins.len();
            end - twins.len()..end
        });
        let (places, depths) = tiles.iter().map(|&(pos, _, depth)| (pos, depth)).unzip();
        let counts = |&(_, kind, _): &_| target.need == Need::NoTiles || target.wants(Cell::Tile(kind));
        Self {
            pictures: pictures.collect(),
            places,
            depths,
            counts: tiles.iter().map(counts).collect(),
            target,
        }
    }
}

#[derive(Clone)]
pub(super) struct Scan<'a> {
    layout: &'a Layout,
    grid: Grid,
    /// Only a board with marks has any.
    fetters: Option<Fetters<'a>>,
    gone: Vec<bool>,
    unfinished: Vec<Range<Tile>>,
    /// The tiles that must still go, or thaw.
    left: usize,
    /// Set by the first jam.
    cheating: bool,
    /// The pairs played. Without cheats they are a real game.
    pub played: Vec<Link>,
    /// Each tile that left alone, and the twin whose cell it linked to.
    pub cheats: Vec<Link>,
    /// Where the scan stuck: what the open links that are not allowed would need.
    pub wanted: Clause,
}

impl<'a> Scan<'a> {
    pub fn new(board: &'a Board, layout: &'a Layout) -> Self {
        Self {
            layout,
            grid: board.grid.clone(),
            fetters: board.has_marks().then(|| Fetters::new(board, layout)),
            gone: vec![false; layout.places.len()],
            unfinished: layout.pictures.clone(),
            left: if layout.target.need == Need::NoTiles {
                layout.places.len()
            } else {
                layout.target.left(board)
            },
            cheating: false,
            played: Vec::with_capacity(layout.places.len() / 2),
            cheats: Vec::new(),
            wanted: Vec::new(),
        }
    }

    /// Plays on, and tells whether that reaches the target. `veto` names what a link lacks, if anything.
    pub async fn run(
        &mut self,
        veto: impl Fn(Link) -> Option<Literal>,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let mut lookouts = Vec::new();
        while self.left > 0 {
            let before = self.played.len() + self.cheats.len();
            self.wanted.clear();
            for picture in 0..self.unfinished.len() {
                let twins = self.unfinished[picture].clone();
                lookouts.clear();
                lookouts.extend(self.layout.places[twins.clone()].iter().map(|&pos| self.grid.lookout(pos)));
                for start in twins.clone().step_by(BATCH) {
                    let batch = start..twins.end.min(start + BATCH);
                    let work = batch.map(|tile| self.try_tile(tile, twins.start, &lookouts, &veto)).sum();
                    meter.spend(work).await?;
                }
            }
            self.unfinished.retain(|twins| self.gone[twins.clone()].contains(&false));
            let stuck = self.played.len() + self.cheats.len() == before;
            if stuck && std::mem::replace(&mut self.cheating, true) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Removes `tile` if it can, and returns the work done. Its twins are `lookouts`, from `first` on.
    fn try_tile(
        &mut self,
        tile: Tile,
        first: Tile,
        lookouts: &[Lookout],
        veto: impl Fn(Link) -> Option<Literal>,
    ) -> usize {
        let mut work = 10;
        if self.gone[tile] || self.is_held(tile) {
            return work;
        }
        let from = if self.cheating { first } else { tile + 1 };
        for other in from..first + lookouts.len() {
            work += 3;
            let eligible = if self.gone[other] { self.cheating } else { other > tile };
            if !eligible || !self.grid.joins_lookouts(&lookouts[tile - first], &lookouts[other - first]) {
                continue;
            }
            work += 20;
            if self.is_held(other) || self.layout.places[tile] == self.layout.places[other] {
                continue;
            }
            if let Some(literal) = veto((tile, other)) {
                self.wanted.push(literal);
                continue;
            }
            if self.gone[other] { &mut self.cheats } else { &mut self.played }.push((tile, other));
            self.take(tile);
            self.take(other);
            break;
        }
        work
    }

    fn is_held(&self, tile: Tile) -> bool {
        self.fetters.as_ref().is_some_and(|fetters| fetters.hold(tile))
    }

    fn take(&mut self, tile: Tile) {
        if std::mem::replace(&mut self.gone[tile], true) {
            return;
        }
        let mut gained = usize::from(self.layout.counts[tile]);
        match &mut self.fetters {
            Some(fetters) => {
                let thawed = fetters.take(self.layout.places[tile], &mut self.grid);
                gained += if self.layout.target.need == Need::NoIce { thawed } else { 0 };
            }
            None => self.grid.free(self.layout.places[tile]),
        }
        self.left = self.left.saturating_sub(gained);
    }
}
