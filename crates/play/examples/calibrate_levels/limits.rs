//! The limits on time and on moves that follow from simulated play.

use llk_engine::{BoardFile, Goal, Pace};
use llk_play::campaign::{DRAWN_LEVELS, Level};
use llk_play::{Game, StarTimes};

use crate::measure::{Measure, dealt};

/// What a move limit allows beyond the middle game of a player who counts moves.
const SPARE_MOVES: usize = 2;
/// The most games that a player who ignores the goal may win within a move limit, in percent.
const WON_BY_CHANCE: usize = 25;
/// The moves that a goal takes vary far more than its time, so they are measured on more deals.
const COUNTED_GAMES: u64 = 200;

/// A clock is set by no game longer than so many middle ones. The simulated player learns nothing from
/// running out of moves, and may try again for a very long time.
const MOST_GOES: f64 = 3.0;

/// A time limit, by who should meet it.
struct Limit {
    first_skill: f64,
    last_skill: f64,
    /// The share of that player's games that are quick enough.
    share: f64,
    /// Seconds added for taking in the board and its goal, which the simulated player does at once.
    first_look: u32,
    /// Rounded up to a multiple of so many seconds.
    step: u32,
}

const CLOCK: Limit = Limit { first_skill: -1.5, last_skill: 0.75, share: 0.9, first_look: 20, step: 10 };
const TWO_STARS: Limit = Limit { first_skill: -0.25, last_skill: 1.25, share: 0.5, first_look: 5, step: 5 };
const THREE_STARS: Limit = Limit { first_skill: 0.5, last_skill: 2.0, share: 0.5, first_look: 5, step: 5 };

impl Limit {
    fn seconds(&self, level: Level, measure: &Measure) -> u32 {
        let along = f64::from(level.number() - 1) / f64::from(DRAWN_LEVELS - 1);
        let skill = self.first_skill + (self.last_skill - self.first_skill) * along;
        let ([slow, steady, quick], [_, casual, _]) = (measure.medians(), measure.quantiles(self.share));
        let casual = casual.min(MOST_GOES * steady);
        // Each step of skill divides the time by a ratio, so skills between are powers of it. The
        // medians give the ratio, since the slowest games are too few to give a steady one.
        let seconds = casual * (if skill < 1.0 { slow } else { quick } / steady).powf((skill - 1.0).abs());
        (seconds.ceil() as u32 + self.first_look).next_multiple_of(self.step)
    }
}

pub struct TimeLimits {
    pub clock: u32,
    pub stars: StarTimes,
}

impl TimeLimits {
    pub fn of(level: Level, measure: &Measure) -> Self {
        let [clock, two, three] = [CLOCK, TWO_STARS, THREE_STARS].map(|limit| limit.seconds(level, measure));
        Self { clock, stars: StarTimes { two, three } }
    }
}

/// A little more than a player takes who counts moves, but too few for one who ignores the goal.
pub fn move_limit(level: Level, file: &BoardFile) -> u16 {
    // A deal is made to fit its limit, so each limit is tried on deals of its own.
    let deals = |limit: u16| {
        let mut limited = file.clone();
        limited.header.goal.moves = Some(limit);
        (0..COUNTED_GAMES).map(move |seed| (dealt(level, &limited, seed), !seed))
    };
    let moves_made = |(setup, seed)| {
        (file.board.tile_count() - Game::simulated(setup, Pace::Steady, seed).board().tile_count()) / 2
    };
    let mut moves: Vec<usize> = deals(Goal::MOST_MOVES).map(moves_made).collect();
    moves.sort_unstable();
    let binds = |&limit: &u16| {
        let wins = deals(limit).filter(|(setup, seed)| setup.is_won_by_chance(*seed)).count();
        100 * wins <= WON_BY_CHANCE * COUNTED_GAMES as usize
    };
    let loosest = (moves[moves.len() / 2] + SPARE_MOVES) as u16;
    (1..=loosest).rev().find(binds).expect("some limit is too tight for luck")
}
