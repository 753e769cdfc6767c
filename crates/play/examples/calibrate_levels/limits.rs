//! The limits on time and on moves that follow from simulated play.

use llk_engine::{BoardFile, Goal, Pace};
use llk_play::campaign::{DRAWN_LEVELS, Level};
use llk_play::{Game, StarTimes};

use crate::measure::{Measure, games};

/// A casual player's games that fit a move limit even without its spare moves, in percent.
const WITHIN_MOVES: usize = 90;
const SPARE_MOVES: usize = 2;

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

/// From how many moves a casual player takes who counts them, but is allowed all that the board has.
pub fn move_limit(level: Level, file: &BoardFile) -> u16 {
    let mut unlimited = file.clone();
    unlimited.header.goal.moves = Some(Goal::MOST_MOVES);
    let moves_made = |game: Game| (file.board.tile_count() - game.board().tile_count()) / 2;
    let mut moves: Vec<usize> = games(level, &unlimited, Pace::Steady).map(moves_made).collect();
    moves.sort_unstable();
    (moves[moves.len() * WITHIN_MOVES / 100] + SPARE_MOVES) as u16
}
