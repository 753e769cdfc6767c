//! The endless run: rounds that grow, hurry and drift.

use llk_engine::Drift;

use crate::setup::deal_rectangle;
use crate::{Game, Mode, Outcome, Rules, Setup, Supply, Tool};

/// The size and pictures of each round. The last entry repeats.
const BOARDS: [((usize, usize), usize); 8] = [
    ((8, 8), 16),
    ((10, 8), 18),
    ((12, 8), 20),
    ((14, 8), 24),
    ((14, 9), 26),
    ((16, 9), 28),
    ((16, 10), 32),
    ((18, 10), 36),
];
const LARGE_BOARDS: [((usize, usize), usize); 4] = [((6, 6), 8), ((8, 6), 10), ((8, 6), 12), ((10, 6), 15)];
const FIRST_CLOCK: u32 = 600;
const CLOCK_STEP: u32 = 25;
const SHORTEST_CLOCK: u32 = 150;
const FIRST_TOOLS: [u32; 3] = [3, 3, 3];

impl Setup {
    /// Round one of a new run.
    pub fn challenge(large: bool, seed: u64) -> Self {
        round(seed as u32, 1, large, FIRST_TOOLS)
    }
}

impl Game {
    /// After a won Challenge round, the next: score and unused tools carry on, with one more hint.
    pub fn next_round(&self) -> Option<Setup> {
        let (&Mode::Challenge { run, round: number }, Some(Outcome::Won)) =
            (&self.setup().mode, self.outcome())
        else {
            return None;
        };
        let left = |tool| match self.supply(tool) {
            Supply::Counted(count) => count,
            _ => 0,
        };
        let tools = [left(Tool::Hint).saturating_add(1), left(Tool::Shuffle), left(Tool::Bomb)];
        let next = round(run, number.saturating_add(1), self.setup().large, tools);
        (!self.is_revealed()).then(|| Setup { carried: self.score(), ..next })
    }
}

fn round(run: u32, number: u32, large: bool, tools: [u32; 3]) -> Setup {
    let boards: &[_] = if large { &LARGE_BOARDS } else { &BOARDS };
    let earlier = number - 1;
    let (size, kinds) = boards[(earlier as usize).min(boards.len() - 1)];
    let drift = Drift::ALL[earlier as usize % Drift::ALL.len()];
    let clock = FIRST_CLOCK.saturating_sub(CLOCK_STEP.saturating_mul(earlier)).max(SHORTEST_CLOCK);
    let dealt = deal_rectangle(size, kinds, drift, u64::from(run) << 32 | u64::from(number));
    Setup::new(Mode::Challenge { run, round: number }, Rules::counted(Some(clock), tools), dealt)
        .enlarged(large)
}
