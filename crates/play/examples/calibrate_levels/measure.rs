//! What simulated play says of one form of a level.

use llk_engine::{BoardFile, Pace, rate_for};
use llk_play::campaign::Level;
use llk_play::{Game, Mode, Outcome, Setup};

/// Deals played at each pace.
pub const GAMES: u64 = 60;
/// Deals rated.
pub const RATED: u64 = 6;
/// Skill 0, 1 and 2.
const PACES: [Pace; 3] = [Pace::Slow, Pace::Steady, Pace::Quick];

#[derive(Clone)]
pub struct Measure {
    /// The mean difficulty rating, from 0 to 100.
    pub rating: f64,
    /// How often a game jams and is shuffled, on average.
    pub shuffles: f64,
    /// The length of each game at each pace, shortest first.
    seconds: [Vec<f64>; 3],
}

/// [`GAMES`] deals of `file`, each played to its goal without a clock.
fn games(level: Level, file: &BoardFile, pace: Pace) -> impl Iterator<Item = Game> {
    (0..GAMES).map(move |seed| {
        let game = Game::simulated(dealt(level, file, seed), pace, !seed);
        assert_eq!(game.outcome(), Some(Outcome::Cleared), "{} is stuck on seed {seed}", level.id());
        game
    })
}

pub fn dealt(level: Level, file: &BoardFile, seed: u64) -> Setup {
    let setup = Setup::from_file(Mode::Level(level.id()), file, seed);
    setup.unwrap_or_else(|error| panic!("{}, seed {seed}: {error}", level.id())).untimed()
}

impl Measure {
    pub fn of(level: Level, file: &BoardFile) -> Self {
        let mut shuffles = 0;
        let seconds = PACES.map(|pace| {
            let mut seconds = Vec::new();
            for game in games(level, file, pace) {
                shuffles += game.help().shuffles;
                seconds.push(f64::from(game.time()) / 10.0);
            }
            seconds.sort_by(f64::total_cmp);
            seconds
        });
        let rating = |seed| {
            let board = dealt(level, file, seed).board;
            f64::from(rate_for(&board, file.header.goal.target(&board)).difficulty)
        };
        let rating = (0..RATED).map(rating).sum::<f64>() / RATED as f64;
        Self { rating, shuffles: f64::from(shuffles) / (GAMES as usize * PACES.len()) as f64, seconds }
    }

    /// The middle game at each pace, in seconds.
    pub fn medians(&self) -> [f64; 3] {
        self.quantiles(0.5)
    }

    /// The seconds within which this `share` of the games at each pace were over.
    pub fn quantiles(&self, share: f64) -> [f64; 3] {
        self.seconds.each_ref().map(|seconds| seconds[(share * seconds.len() as f64) as usize])
    }
}
