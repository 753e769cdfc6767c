//! Still boards: removing a tile never hurts, so the search is over who pairs with whom.
//!
//! Each choice fixes a mate for a tile that made the [`Scan`] cheat. A scan that sticks names
//! the choices to blame, and the search jumps back to the latest of them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::meter::{Meter, Spent};
use super::scan::{Link, Scan, Tile};
use crate::{Board, Pair};

/// Failed scans before the first restart. Each later round is allowed half as many again.
const FIRST_ROUND: u64 = 16;

/// A winning line, or `None` if there is none.
pub(super) async fn search(board: &Board, meter: &mut Meter) -> Result<Option<Vec<Pair>>, Spent> {
    let scan = Scan::new(board);
    let tiles = scan.places.len();
    let mut pairing = Pairing { scan, choices: Vec::new(), depths: vec![0; tiles], failures: vec![0; tiles] };
    let (mut round, mut failed) = (FIRST_ROUND, 0);
    loop {
        if pairing.scan.run(meter).await? {
            match pairing.worst_cheat() {
                Some(cheat) => pairing.choose(cheat),
                None => return Ok(Some(pairing.scan.line)),
            }
            continue;
        }
        let blamed = pairing.blame(meter).await?;
        if !pairing.revise(blamed) {
            return Ok(None);
        }
        failed += 1;
        if failed == round {
            (round, failed) = (round + round / 2, 0);
            pairing.choices.clear();
            pairing.scan.mates.fill(None);
        }
    }
}

/// One tile, trying each of its twins in turn as its mate.
struct Choice {
    tile: Tile,
    first_mate: Tile,
    twins: Range<Tile>,
    /// The depths of the earlier choices that ruled out the mates tried so far.
    blamed: BTreeSet<usize>,
}

struct Pairing<'a> {
    scan: Scan<'a>,
    choices: Vec<Choice>,
    /// For a tile with a fixed mate, the index of the choice that fixed it.
    depths: Vec<usize>,
    /// How often each picture, at the index of its first tile, was blamed.
    failures: Vec<u64>,
}

impl Pairing<'_> {
    fn twins(&self, tile: Tile) -> Range<Tile> {
        let pictures = &self.scan.pictures;
        pictures[pictures.partition_point(|twins| twins.end <= tile)].clone()
    }

    /// The earliest cheat of the picture that has failed most.
    fn worst_cheat(&self) -> Option<Link> {
        self.scan.cheats.iter().rev().copied().max_by_key(|&(tile, _)| self.failures[self.twins(tile).start])
    }

    fn choose(&mut self, (tile, mate): Link) {
        self.choices.push(Choice {
            tile,
            first_mate: mate,
            twins: self.twins(tile),
            blamed: BTreeSet::new(),
        });
        self.fix(tile, mate);
    }

    fn fix(&mut self, tile: Tile, mate: Tile) {
        for (one, other) in [(tile, mate), (mate, tile)] {
            self.scan.mates[one] = Some(other);
            self.depths[one] = self.choices.len() - 1;
        }
    }

    /// Choices that are enough to make the scan stick where it did.
    async fn blame(&self, meter: &mut Meter) -> Result<BTreeSet<usize>, Spent> {
        let depth = |tile: Tile| self.scan.mates[tile].map(|_| self.depths[tile]);
        let mut blamed = BTreeSet::new();
        for choice in &self.choices {
            for tile in choice.twins.clone() {
                let forbidden = self.scan.forbidden(tile, choice.twins.clone());
                blamed
                    .extend(forbidden.filter_map(|other| depth(tile).into_iter().chain(depth(other)).min()));
                meter.spend(choice.twins.len()).await?;
            }
        }
        Ok(blamed)
    }

    /// Moves the latest blamed choice on to its next mate. False when nothing is left to try.
    fn revise(&mut self, mut blamed: BTreeSet<usize>) -> bool {
        for &depth in &blamed {
            self.failures[self.choices[depth].twins.start] += 1;
        }
        while let Some(mut choice) = self.choices.pop() {
            let mut mate = self.scan.mates[choice.tile].take().expect("a choice fixes a mate");
            self.scan.mates[mate] = None;
            if !blamed.remove(&self.choices.len()) {
                continue;
            }
            choice.blamed.append(&mut blamed);
            loop {
                mate = if mate + 1 == choice.twins.end { choice.twins.start } else { mate + 1 };
                if mate == choice.first_mate {
                    break;
                } else if self.scan.mates[mate].is_some() {
                    choice.blamed.insert(self.depths[mate]);
                } else if mate != choice.tile {
                    let tile = choice.tile;
                    self.choices.push(choice);
                    self.fix(tile, mate);
                    return true;
                }
            }
            blamed = choice.blamed;
        }
        false
    }
}
