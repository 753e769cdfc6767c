//! Boolean variables and clauses over them, with clause learning as in a SAT solver.

use std::ops::Not;

/// Activity decays by a quarter after this many conflicts, so that recent ones count most.
const CONFLICTS_PER_DECAY: u64 = 8;
/// Generous sizes, with room for the slack of growing vectors.
const VARIABLE_BYTES: usize = 320;
const CLAUSE_BYTES: usize = 96;
const LITERAL_BYTES: usize = 8;

/// A variable, or its negation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u32);

impl Literal {
    fn index(self) -> usize {
        self.0 as usize
    }

    fn variable(self) -> usize {
        self.index() / 2
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// At least one of these literals holds.
pub(super) type Clause = Vec<Literal>;

#[derive(Clone, Copy, Default)]
struct Variable {
    /// Its decision level: how many decisions stood when it was assigned.
    level: usize,
    /// The clause that assigned it; `None` for a decision.
    reason: Option<usize>,
    /// How much it took part in recent conflicts.
    activity: u64,
    seen: bool,
}

#[derive(Default)]
pub(super) struct Logic {
    variables: Vec<Variable>,
    /// By literal.
    holds: Vec<bool>,
    /// By literal: the clauses that have it in first or second place, to look at when it fails.
    watchers: Vec<Vec<u32>>,
    clauses: Vec<Clause>,
    /// The literals that hold, oldest first, and how many of them have been propagated.
    trail: Vec<Literal>,
    propagated: usize,
    /// Where in the trail each decision stands.
    decisions: Vec<usize>,
    /// How many clauses were learnt.
    pub conflicts: u64,
    /// Roughly the bytes in use, counted alike on every platform.
    pub bytes: usize,
    /// Literals looked at since the caller last cleared this.
    pub work: usize,
}

impl Logic {
    pub fn new_variable(&mut self) -> Literal {
        self.bytes += VARIABLE_BYTES;
        self.variables.push(Variable::default());
        self.holds.extend([false; 2]);
        self.watchers.extend([Vec::new(), Vec::new()]);
        Literal(self.holds.len() as u32 - 2)
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub fn level(&self, literal: Literal) -> usize {
        self.variables[literal.variable()].level
    }

    pub fn activity(&self, literal: Literal) -> u64 {
        self.variables[literal.variable()].activity
    }

    /// Adds a clause whose first two literals are the last of it to fail.
    pub fn add(&mut self, clause: Clause) -> usize {
        for literal in &clause[..2] {
            self.watchers[literal.index()].push(self.clauses.len() as u32);
        }
        self.bytes += CLAUSE_BYTES + LITERAL_BYTES * clause.len();
        self.work += 30;
        self.clauses.push(clause);
        self.clauses.len() - 1
    }

    pub fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.trail.len());
        self.assign(literal, None);
    }

    fn assign(&mut self, literal: Literal, reason: Option<usize>) {
        self.holds[literal.index()] = true;
        let variable = &mut self.variables[literal.variable()];
        (variable.level, variable.reason) = (self.decisions.len(), reason);
        self.trail.push(literal);
    }

    /// Takes back all but the first `level` decisions, and what followed from them.
    pub fn backjump(&mut self, level: usize) {
        let Some(&kept) = self.decisions.get(level) else { return };
        self.trail.drain(kept..).for_each(|literal| self.holds[literal.index()] = false);
        self.decisions.truncate(level);
        self.propagated = kept;
    }

    /// Unit propagation. Returns the conflict, a clause whose literals have all failed, if there is one.
    pub fn propagate(&mut self) -> Option<Clause> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let failed = !literal;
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
                if let Some(unfailed) = (2..clause.len()).find(|&at| !self.holds[(!clause[at]).index()]) {
                    clause.swap(1, unfailed);
                    next -= 1;
                    self.watchers[failed.index()].swap_remove(next);
                    self.watchers[clause[1].index()].push(id);
                } else if self.holds[(!other).index()] {
                    return Some(clause.clone());
                } else {
                    self.assign(other, Some(id as usize));
                }
            }
        }
        None
    }

    /// Learns from a clause whose literals have all failed, and backjumps to where the learnt clause
    /// assigns something new. False if no decision is to blame, so that nothing can satisfy it.
    pub fn learn(&mut self, conflict: &[Literal]) -> bool {
        let level = conflict.iter().map(|&literal| self.level(literal)).max().unwrap_or(0);
        if level == 0 {
            return false;
        }
        self.backjump(level);
        let mut learnt = self.analyze(conflict);
        learnt.sort_by_key(|&literal| std::cmp::Reverse(self.level(literal)));
        self.backjump(learnt.get(1).map_or(0, |&literal| self.level(literal)));
        let asserting = learnt[0];
        let reason = (learnt.len() > 1).then(|| self.add(learnt));
        self.assign(asserting, reason);
        self.conflicts += 1;
        if self.conflicts.is_multiple_of(CONFLICTS_PER_DECAY) {
            for variable in &mut self.variables {
                variable.activity -= variable.activity / 4;
            }
        }
        true
    }

    /// Replaces failed literals by their reasons, until only one is from the latest decision
    /// level: the first unique implication point.
    fn analyze(&mut self, conflict: &[Literal]) -> Clause {
        let (mut learnt, mut latest, mut causes) = (Vec::new(), 0, conflict);
        let mut trail = self.trail.iter().rev();
        loop {
            self.work += causes.len();
            for &literal in causes {
                let variable = &mut self.variables[literal.variable()];
                if variable.level > 0 && !std::mem::replace(&mut variable.seen, true) {
                    variable.activity += 1 << 16;
                    if variable.level == self.decisions.len() { latest += 1 } else { learnt.push(literal) }
                }
            }
            let &last = trail
                .find(|literal| self.variables[literal.variable()].seen)
                .expect("a decision is to blame");
            let variable = &mut self.variables[last.variable()];
            variable.seen = false;
            latest -= 1;
            match variable.reason {
                Some(reason) if latest > 0 => causes = &self.clauses[reason][1..],
                _ => {
                    learnt.push(!last);
                    break;
                }
            }
        }
        learnt.iter().for_each(|literal| self.variables[literal.variable()].seen = false);
        learnt
    }
}
