//! What gift tiles give.
//!
//! Rewards come in turn, so the nth gift of a game is the same whatever the order of play. Undo takes
//! back neither time nor hints, so those are given only the first time that play gets as far.

use llk_engine::{Cell, Mark};

use super::{Event, Game, Tile};
use crate::{Setup, Supply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// So many more seconds on the clock.
    Time(u32),
    /// One hint that costs nothing.
    Hint,
    Bomb,
    /// In a game with no clock, no bombs and no hints to spend.
    Points(u32),
}

/// What gifts have given that undo leaves alone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gifts {
    /// Which reward comes first. It differs from deal to deal.
    first: usize,
    most_opened: usize,
    pub seconds: u32,
    pub hints: u32,
    pub hints_spent: u32,
}

impl Gifts {
    pub fn new(setup: &Setup) -> Self {
        let first = setup.board.cells().iter().find(|cell| is_gift(**cell)).and_then(|cell| cell.kind());
        Self {
            first: first.map_or(0, |kind| kind.index()),
            most_opened: 0,
            seconds: 0,
            hints: 0,
            hints_spent: 0,
        }
    }

    pub fn hints_left(self) -> u32 {
        self.hints - self.hints_spent
    }
}

fn is_gift(cell: Cell) -> bool {
    cell.mark() == Some(Mark::Gift)
}

impl Game {
    /// Hands out the rewards for the `tiles` that have just gone.
    pub(super) fn open_gifts(&mut self, tiles: [Tile; 2]) -> Vec<Event> {
        let gifts = tiles.into_iter().filter(|tile| is_gift(tile.state));
        gifts.filter_map(|tile| Some(Event::Rewarded { tile, reward: self.open_gift()? })).collect()
    }

    fn open_gift(&mut self) -> Option<Reward> {
        let (rewards, scores) = (self.useful_rewards(), self.is_scoring());
        let step = self.history.now_mut();
        let reward = rewards[(self.gifts.first + step.gifts_opened) % rewards.len()];
        step.gifts_opened += 1;
        let is_new = step.gifts_opened > self.gifts.most_opened;
        self.gifts.most_opened = self.gifts.most_opened.max(step.gifts_opened);
        match reward {
            Reward::Time(seconds) if is_new => self.gifts.seconds += seconds,
            Reward::Hint if is_new => self.gifts.hints += 1,
            Reward::Bomb => step.bombs_won += 1,
            Reward::Points(points) if scores => step.points += points,
            Reward::Time(_) | Reward::Hint | Reward::Points(_) => return None,
        }
        Some(reward)
    }

    /// Those that this game has a use for. There is always one.
    fn useful_rewards(&self) -> Vec<Reward> {
        let (rules, scoring) = (self.setup.rules, self.setup.rules.scoring());
        let supplies = [
            self.clock().map(|_| Reward::Time(scoring.gift_seconds)),
            matches!(rules.hints, Supply::Counted(_) | Supply::Priced(_)).then_some(Reward::Hint),
            (rules.bombs > 0).then_some(Reward::Bomb),
        ];
        let useful: Vec<Reward> = supplies.into_iter().flatten().collect();
        if useful.is_empty() { vec![Reward::Points(scoring.gift_points)] } else { useful }
    }
}
