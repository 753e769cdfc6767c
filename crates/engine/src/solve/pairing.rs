//! Still boards: removing a tile never hurts, so the search is over who pairs with whom.
//!
//! A [`Scan`] that clears the board without cheating is a win. One that cheats prompts guesses at
//! some pairs. One that sticks gives a clause, "one of these links is needed", to learn from.

use std::cmp::Reverse;

use super::logic::{Claim, Clause, Logic};
use super::meter::{Meter, Spent};
use super::scan::{Layout, Link, Scan, Tile};
use crate::{Board, Pair};

/// The first scans only try another greedy game, which is enough for most boards.
const GREEDY_SCANS: u64 = 4;
/// Shortening a clause costs a scan for each claim. It pays once a board has proved this hard.
const CONFLICTS_BEFORE_SHORTENING: u64 = 100;

/// A winning line, or `None` if there is none.
pub(super) async fn search(board: &Board, meter: &mut Meter) -> Result<Option<Vec<Pair>>, Spent> {
    let layout = Layout::new(board);
    let mut pairing = Pairing::new(&layout);
    let mut scans = 0;
    loop {
        let mut scan = Scan::new(board, &layout);
        scans += 1;
        let mut failed = if !scan.run(|link| pairing.veto(link), meter).await? {
            Some(pairing.explain(scan, meter).await?)
        } else if scan.cheats.is_empty() {
            let pair = |&(a, b): &Link| Pair::new(layout.places[a], layout.places[b]);
            return Ok(Some(scan.played.iter().map(pair).collect()));
        } else if scans <= GREEDY_SCANS {
            pairing.guess(scan.cheats, 1)
        } else if scans == GREEDY_SCANS + 1 {
            pairing.logic.retreat(0);
            None
        } else {
            // Pairs of the opening come first, because that is where games jam.
            let count = (layout.places.len() / 40).max(4);
            pairing.guess([scan.played, scan.cheats].concat(), count)
        };
        loop {
            meter.spend(std::mem::take(&mut pairing.logic.work)).await?;
            let Some(clause) = failed else { break };
            if !pairing.logic.learn(&clause) {
                return Ok(None);
            }
            failed = pairing.logic.follow_up();
        }
        if pairing.logic.bytes > meter.memory {
            return Err(Spent);
        }
    }
}

struct Pairing {
    logic: Logic,
    /// For each tile, the twins that the search has thought about, and the claim that they pair.
    mates: Vec<Vec<(Tile, Claim)>>,
}

impl Pairing {
    /// Four twins can pair in three ways. Larger pictures have too many to list beforehand.
    fn new(layout: &Layout) -> Self {
        let mut pairing = Self { logic: Logic::default(), mates: vec![Vec::new(); layout.places.len()] };
        for twins in layout.pictures.iter().filter(|twins| twins.len() == 4) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|offset| twins.start + offset);
            let ways = [[(a, b), (c, d)], [(a, c), (b, d)], [(a, d), (b, c)]];
            let ways = ways.map(|way| pairing.introduce(&way));
            pairing.logic.add(ways.to_vec());
        }
        pairing
    }

    /// A new claim that all of `links` are pairs, which rules out other mates for their tiles.
    fn introduce(&mut self, links: &[Link]) -> Claim {
        let claim = self.logic.new_fact();
        let mut rivals: Vec<Claim> = self.claims_on(links[0]).collect();
        rivals.sort();
        rivals.dedup();
        for rival in rivals {
            self.logic.add(vec![!claim, !rival]);
        }
        for &(a, b) in links {
            self.mates[a].push((b, claim));
            self.mates[b].push((a, claim));
        }
        claim
    }

    fn claims_on(&self, (a, b): Link) -> impl Iterator<Item = Claim> {
        self.mates[a].iter().chain(&self.mates[b]).map(|&(_, claim)| claim)
    }

    fn claim(&self, (tile, other): Link) -> Option<Claim> {
        self.mates[tile].iter().find(|&&(mate, _)| mate == other).map(|&(_, claim)| claim)
    }

    /// A claim that has failed, and that must hold for these twins to pair.
    fn veto(&self, link: Link) -> Option<Claim> {
        match self.claim(link) {
            Some(claim) => self.logic.holds(!claim).then_some(claim),
            None => self.claims_on(link).find(|&rival| self.logic.holds(rival)).map(|rival| !rival),
        }
    }

    /// Guesses that up to `count` of `links` are pairs, the most troublesome first. Returns a
    /// clause that fails as a result, if one does.
    fn guess(&mut self, mut links: Vec<Link>, mut count: usize) -> Option<Clause> {
        self.logic.work += 10 * links.len();
        links.sort_by_cached_key(|&link| {
            Reverse(self.claim(link).map_or(0, |claim| self.logic.activity(claim)))
        });
        for link in links {
            if self.veto(link).is_some() {
                continue;
            }
            let claim = self.claim(link).unwrap_or_else(|| self.introduce(&[link]));
            if !self.logic.holds(claim) {
                self.logic.guess(claim);
                count -= 1;
                let failed = self.logic.follow_up();
                if failed.is_some() || count == 0 {
                    return failed;
                }
            }
        }
        None
    }

    /// Failed claims, one of which any win needs in order to get past where `scan` stuck.
    async fn explain(&self, mut scan: Scan<'_>, meter: &mut Meter) -> Result<Clause, Spent> {
        let guessed = |claim: Claim| self.logic.depth(claim) > 0;
        let mut clause: Clause = scan.wanted.iter().copied().filter(|&claim| guessed(claim)).collect();
        if self.logic.conflicts < CONFLICTS_BEFORE_SHORTENING {
            return Ok(clause);
        }
        clause.sort_by_key(|&claim| (self.logic.depth(claim), claim));
        clause.dedup();
        for suspect in clause.clone().into_iter().rev() {
            if !scan.wanted.contains(&suspect) {
                continue;
            }
            let stands = |&claim: &Claim| !guessed(claim) || claim != suspect && clause.contains(&claim);
            let mut trial = scan.clone();
            if !trial.run(|link| self.veto(link).filter(stands), meter).await? {
                scan = trial;
                clause.retain(|claim| scan.wanted.contains(claim));
            }
        }
        Ok(clause)
    }
}
