//! What simulated play says of one level, and the time limits that follow.

use llk_engine::{Pace, rate};
use llk_play::campaign::Level;
use llk_play::{Form, Game, Outcome};

/// Deals played at each pace.
pub const GAMES: u64 = 200;
/// Deals rated.
pub const RATED: u64 = 24;
/// Skill 0, 1 and 2.
const PACES: [Pace; 3] = [Pace::Slow, Pace::Steady, Pace::Quick];

/// A time limit, by who should meet it.
struct Limit {
    /// On the first level, and on the last.
    skill: [f64; 2],
    /// The share of that player's games that are quick enough.
    share: f64,
    /// Rounded up to a multiple of so many seconds.
    step: u32,
}

/// The clock, two stars and three stars.
const LIMITS: [Limit; 3] = [
    Limit { skill: [-1.5, 1.0], share: 0.9, step: 10 },
    Limit { skill: [-0.25, 1.4], share: 0.5, step: 5 },
    Limit { skill: [0.5, 2.0], share: 0.5, step: 5 },
];

pub struct Measure {
    /// The mean difficulty rating, from 0 to 100.
    pub rating: f64,
    /// How often a game jams and is shuffled, on average.
    pub shuffles: f64,
    /// The length of each game at each pace, shortest first.
    seconds: [Vec<f64>; 3],
}

impl Measure {
    pub fn of(level: Level) -> Self {
        let setups: Vec<_> = (0..GAMES).map(|seed| level.setup(Form::Full, seed).untimed()).collect();
        let mut shuffles = 0;
        let seconds = PACES.map(|pace| {
            let play = |(setup, seed): (&llk_play::Setup, u64)| {
                let game = Game::simulated(setup.clone(), pace, seed + GAMES * (1 + pace as u64));
                assert_eq!(
                    game.outcome(),
                    Some(Outcome::Cleared),
                    "{} cannot be shuffled out of a jam",
                    level.id()
                );
                shuffles += game.help().shuffles;
                f64::from(game.time()) / 10.0
            };
            let mut seconds: Vec<f64> = setups.iter().zip(0..).map(play).collect();
            seconds.sort_by(f64::total_cmp);
            seconds
        });
        let ratings =
            setups.iter().take(RATED as usize).map(|setup| f64::from(rate(&setup.board).difficulty));
        let games = (GAMES as usize * PACES.len()) as f64;
        Self { rating: ratings.sum::<f64>() / RATED as f64, shuffles: f64::from(shuffles) / games, seconds }
    }

    /// The middle game at each pace, in seconds.
    pub fn medians(&self) -> [f64; 3] {
        self.quantiles(0.5)
    }

    fn quantiles(&self, share: f64) -> [f64; 3] {
        self.seconds.each_ref().map(|seconds| seconds[(share * seconds.len() as f64) as usize])
    }

    /// The clock, two stars and three stars, for a level that is `along` the campaign, from 0 to 1.
    pub fn limits(&self, along: f64) -> [u32; 3] {
        LIMITS.map(|Limit { skill: [first, last], share, step }| {
            let skill = first + (last - first) * along;
            let [slow, steady, quick] = self.quantiles(share);
            // Each step of skill divides the time by a ratio, so skills between are powers of it.
            let seconds =
                steady * (if skill < 1.0 { slow } else { quick } / steady).powf((skill - 1.0).abs());
            (seconds.ceil() as u32).next_multiple_of(step)
        })
    }
}
