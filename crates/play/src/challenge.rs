//! The endless run: rounds that grow, hurry and drift.

use llk_engine::Drift;

use crate::setup::deal_rectangle;
use crate::{Form, Game, Mode, Rules, RulesVersion, Setup, Supply, Tool, Tools};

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
const GENTLE_BOARDS: [((usize, usize), usize); 4] = [((6, 6), 8), ((8, 6), 10), ((8, 6), 12), ((10, 6), 15)];
const FIRST_CLOCK: u32 = 600;
const CLOCK_STEP: u32 = 25;
const SHORTEST_CLOCK: u32 = 150;
const FIRST_TOOLS: Tools = Tools { hints: 3, shuffles: 3, bombs: 3 };

impl Setup {
    /// Round one of a new run.
    pub fn challenge(form: Form, seed: u64) -> Self {
        round(seed as u32, 1, form, FIRST_TOOLS)
    }
}

impl Game {
    /// After a won Challenge round, the next: score and unused tools carry on, with one more hint.
    pub fn next_round(&self) -> Option<Setup> {
        let Mode::Challenge { run, round: number } = self.setup().mode else { return None };
        self.cleared_at()?;
        let left = |tool| match self.supply(tool) {
            Supply::Counted(count) => count,
            _ => 0,
        };
        let hints = left(Tool::Hint).saturating_add(1);
        let tools = Tools { hints, shuffles: left(Tool::Shuffle), bombs: left(Tool::Bomb) };
        let mut next = round(run, number.saturating_add(1), self.setup().form, tools);
        // What the run has been shown stays with it, as its score does.
        (next.carried, next.earlier.shown) = (self.score(), self.help().shown);
        Some(next)
    }
}

/// The size and pictures of a round, counted from 1.
fn board(number: u32, form: Form) -> ((usize, usize), usize) {
    let boards: &[_] = if form.is_gentle() { &GENTLE_BOARDS } else { &BOARDS };
    boards[(number as usize).clamp(1, boards.len()) - 1]
}

fn clock(number: u32) -> u32 {
    FIRST_CLOCK.saturating_sub(CLOCK_STEP.saturating_mul(number.saturating_sub(1))).max(SHORTEST_CLOCK)
}

fn round(run: u32, number: u32, form: Form, tools: Tools) -> Setup {
    let (size, kinds) = board(number, form);
    let drift = Drift::ALL[(number - 1) as usize % Drift::ALL.len()];
    let dealt = deal_rectangle(size, kinds, drift, u64::from(run) << 32 | u64::from(number));
    let rules = Rules::counted(Some(clock(number)), tools);
    Setup::new(Mode::Challenge { run, round: number }, rules, dealt).in_form(form)
}

/// The rules of a round, with the tools nearest to those `claimed` that a run can have by then.
pub(crate) fn nearest_rules(number: u32, claimed: Rules) -> Rules {
    let earlier = number.saturating_sub(1);
    let nearest = |supply, first: u32, gained_each_round: u32| match supply {
        Supply::Counted(count) if earlier > 0 => {
            count.clamp(gained_each_round, first.saturating_add(earlier * gained_each_round))
        }
        _ => first,
    };
    let tools = Tools {
        hints: nearest(claimed.hints, FIRST_TOOLS.hints, 1),
        shuffles: nearest(claimed.shuffles, FIRST_TOOLS.shuffles, 0),
        bombs: nearest(Supply::Counted(claimed.bombs), FIRST_TOOLS.bombs, 0),
    };
    Rules::counted(Some(clock(number)), tools)
}

/// The most that perfect play could bring into a round.
pub(crate) fn most_carried(number: u32, form: Form, version: RulesVersion) -> u32 {
    let scoring = version.scoring();
    let perfect = |round: u32| {
        let ((width, height), _) = board(round, form);
        let pairs: u32 = (1..=(width * height / 2) as u32).map(|combo| scoring.pair_points(combo)).sum();
        pairs + if form.is_gentle() { 0 } else { clock(round) * scoring.second }
    };
    // From this round on, board and clock stay the same.
    let steady = (FIRST_CLOCK - SHORTEST_CLOCK) / CLOCK_STEP + 1;
    let early: u32 = (1..number.min(steady)).map(perfect).sum();
    early.saturating_add(number.saturating_sub(steady).saturating_mul(perfect(steady)))
}
