//! What tools have cost, and what the score comes to.

use crate::RulesVersion;

/// The parts of a score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// For pairs, those of earlier rounds included.
    pub earned: u32,
    pub time_bonus: u32,
    /// What tools have taken off. It is never more than the other two.
    pub prices: u32,
}

impl Tally {
    pub fn total(self) -> u32 {
        self.earned.saturating_add(self.time_bonus) - self.prices
    }
}

/// A price that the score cannot cover waits for the end, so that the next pair still shows its points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ledger {
    version: RulesVersion,
    taken: u32,
    owed: u32,
}

impl Ledger {
    pub fn new(version: RulesVersion) -> Self {
        Self { version, taken: 0, owed: 0 }
    }

    pub fn pay(&mut self, price: u32, earned: u32) {
        let covered = price.min(earned.saturating_sub(self.taken));
        self.taken += covered;
        self.owed = self.owed.saturating_add(price - covered);
    }

    /// An undo has brought the points down to `earned`.
    pub fn fall_to(&mut self, earned: u32) {
        if self.version >= RulesVersion::V2 {
            let taken = std::mem::take(&mut self.taken);
            self.pay(taken, earned);
        }
    }

    pub fn tally(self, earned: u32, time_bonus: u32, ended: bool) -> Tally {
        let due = match self.version {
            RulesVersion::V1 => self.owed.min(time_bonus),
            RulesVersion::V2 if ended => self.owed,
            RulesVersion::V2 => 0,
        };
        let prices = self.taken.saturating_add(due).min(earned.saturating_add(time_bonus));
        Tally { earned, time_bonus, prices }
    }
}
