//! The optimistic scan of a still board.
//!
//! It plays greedily, keeping to the pairs that are fixed. In a jam it cheats: a tile without a
//! fixed mate may leave alone if it links to the cell of a twin that has gone. That removes all
//! that any real game could, so a scan that sticks proves that the fixed pairs lose.

use std::ops::Range;

use super::meter::{Meter, Spent};
use crate::grid::Grid;
use crate::{Board, Pair, Pos};

/// An index into [`Scan::places`].
pub(super) type Tile = usize;

/// Two twins that link.
pub(super) type Link = (Tile, Tile);

pub(super) struct Scan<'a> {
    board: &'a Board,
    /// Where each tile stands, twins side by side.
    pub places: Vec<Pos>,
    pub pictures: Vec<Range<Tile>>,
    /// The partner that each tile must leave with, if it is fixed.
    pub mates: Vec<Option<Tile>>,
    grid: Grid,
    gone: Vec<bool>,
    /// The pairs played. Without cheats they are a real game.
    pub line: Vec<Pair>,
    /// Each tile that left alone, and the twin whose cell it linked to.
    pub cheats: Vec<Link>,
}

impl<'a> Scan<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut tiles: Vec<_> = board.tiles().collect();
        tiles.sort_by_key(|&(_, kind)| kind);
        let mut end = 0;
        let pictures = tiles.chunk_by(|a, b| a.1 == b.1).map(|twins| {
            end += twins.len();
            end - twins.len()..end
        });
        Self {
            board,
            pictures: pictures.collect(),
            places: tiles.iter().map(|&(pos, _)| pos).collect(),
            mates: vec![None; tiles.len()],
            grid: board.grid.clone(),
            gone: vec![false; tiles.len()],
            line: Vec::new(),
            cheats: Vec::new(),
        }
    }

    /// Whether the scan clears the board.
    pub async fn run(&mut self, meter: &mut Meter) -> Result<bool, Spent> {
        self.grid.clone_from(&self.board.grid);
        self.gone.fill(false);
        self.line.clear();
        self.cheats.clear();
        let mut cheating = false;
        while self.removed() < self.places.len() {
            let before = self.removed();
            for picture in 0..self.pictures.len() {
                let twins = self.pictures[picture].clone();
                let mut tests = twins.len();
                for tile in twins.clone() {
                    if !self.gone[tile] {
                        tests += self.try_to_remove(tile, twins.clone(), cheating);
                    }
                }
                meter.spend(2 * tests).await?;
            }
            if self.removed() == before && std::mem::replace(&mut cheating, true) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn removed(&self) -> usize {
        2 * self.line.len() + self.cheats.len()
    }

    fn try_to_remove(&mut self, tile: Tile, twins: Range<Tile>, cheating: bool) -> usize {
        let mut tests = 0;
        let mut joins = |other: &Tile| {
            tests += 1;
            self.grid.joins(self.places[tile], self.places[*other])
        };
        let partner = match self.mates[tile] {
            Some(mate) => Some(mate).filter(|&mate| mate > tile).filter(joins),
            None => twins
                .filter(|&other| self.mates[other].is_none())
                .filter(|&other| if self.gone[other] { cheating } else { other > tile })
                .find(&mut joins),
        };
        if let Some(partner) = partner {
            if self.gone[partner] {
                self.cheats.push((tile, partner));
            } else {
                self.line.push(Pair::new(self.places[tile], self.places[partner]));
            }
            for leaving in [tile, partner] {
                self.gone[leaving] = true;
                self.grid.free(self.places[leaving]);
            }
        }
        tests
    }

    /// After a scan that stuck: the twins of `tile` that it could leave with, but for fixed mates.
    pub fn forbidden(&self, tile: Tile, twins: Range<Tile>) -> impl Iterator<Item = Tile> {
        twins.filter(move |&other| {
            !self.gone[tile] && other != tile && self.grid.joins(self.places[tile], self.places[other])
        })
    }
}
