//! Yes-or-no facts and clauses over them, with clause learning as in a SAT solver.

use std::ops::Not;

/// Activity fades by a quarter after this many conflicts, so that recent ones count most.
const CONFLICTS_PER_FADE: u64 = 8;
/// Generous sizes, with room for the slack of growing vectors.
const FACT_BYTES: usize = 320;
const CLAUSE_BYTES: usize = 96;
const CLAIM_BYTES: usize = 8;

/// A fact, or its denial.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Claim(u32);

impl Claim {
    fn index(self) -> usize {
        self.0 as usize
    }

    fn fact(self) -> usize {
        self.index() / 2
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// At least one of these claims holds.
pub(super) type Clause = Vec<Claim>;

#[derive(Clone, Copy, Default)]
struct Fact {
    /// How many guesses stood when it was settled.
    depth: usize,
    /// The clause that settled it; `None` for a guess.
    reason: Option<usize>,
    /// How much it took part in recent conflicts.
    activity: u64,
    marked: bool,
}

#[derive(Default)]
pub(super) struct Logic {
    facts: Vec<Fact>,
    /// By claim.
    holds: Vec<bool>,
    /// By claim: the clauses that have it in first or second place, to look at when it fails.
    watchers: Vec<Vec<u32>>,
    clauses: Vec<Clause>,
    /// The claims that hold, oldest first, and how many of them have been followed up.
    trail: Vec<Claim>,
    followed: usize,
    /// Where in the trail each guess stands.
    guesses: Vec<usize>,
    /// How many lessons were learnt.
    pub conflicts: u64,
    /// Roughly the bytes in use, counted alike on every platform.
    pub bytes: usize,
    /// Claims looked at since the caller last cleared this.
    pub work: usize,
}

impl Logic {
    pub fn new_fact(&mut self) -> Claim {
        self.bytes += FACT_BYTES;
        self.facts.push(Fact::default());
        self.holds.extend([false; 2]);
        self.watchers.extend([Vec::new(), Vec::new()]);
        Claim(self.holds.len() as u32 - 2)
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    pub fn depth(&self, claim: Claim) -> usize {
        self.facts[claim.fact()].depth
    }

    pub fn activity(&self, claim: Claim) -> u64 {
        self.facts[claim.fact()].activity
    }

    /// Adds a clause whose first two claims are the last of it to fail.
    pub fn add(&mut self, clause: Clause) -> usize {
        for claim in &clause[..2] {
            self.watchers[claim.index()].push(self.clauses.len() as u32);
        }
        self.bytes += CLAUSE_BYTES + CLAIM_BYTES * clause.len();
        self.work += 30;
        self.clauses.push(clause);
        self.clauses.len() - 1
    }

    pub fn guess(&mut self, claim: Claim) {
        self.guesses.push(self.trail.len());
        self.settle(claim, None);
    }

    fn settle(&mut self, claim: Claim, reason: Option<usize>) {
        self.holds[claim.index()] = true;
        let fact = &mut self.facts[claim.fact()];
        (fact.depth, fact.reason) = (self.guesses.len(), reason);
        self.trail.push(claim);
    }

    /// Takes back all but the first `depth` guesses, and what followed from them.
    pub fn retreat(&mut self, depth: usize) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        self.trail.drain(kept..).for_each(|claim| self.holds[claim.index()] = false);
        self.guesses.truncate(depth);
        self.followed = kept;
    }

    /// Settles the last hope of each clause. Returns a clause that has failed, if one does.
    pub fn follow_up(&mut self) -> Option<Clause> {
        while let Some(&claim) = self.trail.get(self.followed) {
            self.followed += 1;
            let failed = !claim;
            let mut next = 0;
            while let Some(&id) = self.watchers[failed.index()].get(next) {
                let clause = &mut self.clauses[id as usize];
                if clause[0] == failed {
                    clause.swap(0, 1);
                }
                let other = clause[0];
                next += 1;
                self.work += 8;
                if self.holds[other.index()] {
                    continue;
                }
                self.work += clause.len() / 2;
                if let Some(hope) = (2..clause.len()).find(|&at| !self.holds[(!clause[at]).index()]) {
                    clause.swap(1, hope);
                    next -= 1;
                    self.watchers[failed.index()].swap_remove(next);
                    self.watchers[clause[1].index()].push(id);
                } else if self.holds[(!other).index()] {
                    return Some(clause.clone());
                } else {
                    self.settle(other, Some(id as usize));
                }
            }
        }
        None
    }

    /// Learns from a clause whose claims have all failed, and retreats to where the lesson
    /// settles something new. False if no guess is to blame, so that nothing can satisfy it.
    pub fn learn(&mut self, failed: &[Claim]) -> bool {
        let depth = failed.iter().map(|&claim| self.depth(claim)).max().unwrap_or(0);
        if depth == 0 {
            return false;
        }
        self.retreat(depth);
        let mut lesson = self.trace(failed);
        lesson.sort_by_key(|&claim| std::cmp::Reverse(self.depth(claim)));
        self.retreat(lesson.get(1).map_or(0, |&claim| self.depth(claim)));
        let news = lesson[0];
        let reason = (lesson.len() > 1).then(|| self.add(lesson));
        self.settle(news, reason);
        self.conflicts += 1;
        if self.conflicts.is_multiple_of(CONFLICTS_PER_FADE) {
            self.facts.iter_mut().for_each(|fact| fact.activity -= fact.activity / 4);
        }
        true
    }

    /// Replaces failed claims by their reasons, until only one is from the latest guess.
    fn trace(&mut self, failed: &[Claim]) -> Clause {
        let (mut lesson, mut latest, mut causes) = (Vec::new(), 0, failed);
        let mut trail = self.trail.iter().rev();
        loop {
            self.work += causes.len();
            for &claim in causes {
                let fact = &mut self.facts[claim.fact()];
                if fact.depth > 0 && !std::mem::replace(&mut fact.marked, true) {
                    fact.activity += 1 << 16;
                    if fact.depth == self.guesses.len() { latest += 1 } else { lesson.push(claim) }
                }
            }
            let &last = trail.find(|claim| self.facts[claim.fact()].marked).expect("a guess is to blame");
            let fact = &mut self.facts[last.fact()];
            fact.marked = false;
            latest -= 1;
            match fact.reason {
                Some(reason) if latest > 0 => causes = &self.clauses[reason][1..],
                _ => {
                    lesson.push(!last);
                    break;
                }
            }
        }
        lesson.iter().for_each(|claim| self.facts[claim.fact()].marked = false);
        lesson
    }
}
