//! How the simulated player fares on levels that the weights were not fitted to.

use std::collections::BTreeMap;

use llk_engine::{Aim, BoardFile, Pace};
use llk_play::campaign::WORLD_LEVELS;
use llk_play::{Game, Outcome, endless, tempo};

use crate::sample::{games, quantile, seconds};

const LEVELS: u32 = 360;
const GAMES: u64 = 60;

/// What one level's games came to.
#[derive(Clone, Copy)]
struct Trial {
    /// How far the formula is from the middle game, as a share of it.
    error: f64,
    seconds: f64,
    /// The share of a casual adult's games that are won within the clock and the moves.
    won: f64,
    /// The share of an expert's games that earn three stars.
    three_stars: f64,
    shuffles: f64,
}

impl Trial {
    fn of(file: &BoardFile) -> Self {
        let header = &file.header;
        let [steady, quick] =
            [Pace::Steady, Pace::Quick].map(|pace| games(file, pace, GAMES).collect::<Vec<_>>());
        let won_within = |games: &[Game], limit: Option<u32>| {
            let limit = f64::from(limit.expect("generated levels are timed"));
            let is_won = |game: &&Game| game.outcome() == Some(Outcome::Cleared) && seconds(game) <= limit;
            games.iter().filter(is_won).count() as f64 / GAMES as f64
        };
        let middle = quantile(&steady.iter().map(seconds).collect::<Vec<_>>(), 0.5);
        let to_clear =
            tempo::seconds_to_clear(&file.board, header.kinds.expect("levels name their pictures"));
        Self {
            error: (to_clear * tempo::shares(&file.board, header.goal.aim).middle / middle - 1.0).abs(),
            seconds: middle,
            won: won_within(&steady, header.clock),
            three_stars: won_within(&quick, header.stars.map(|stars| stars.three)),
            shuffles: steady.iter().map(|game| f64::from(game.help().shuffles)).sum::<f64>() / GAMES as f64,
        }
    }
}

pub fn run(first: u32) {
    let mut groups: BTreeMap<String, Vec<Trial>> = BTreeMap::new();
    for number in first..first + LEVELS {
        for (form, compact) in [("full", false), ("compact", true)] {
            let file = endless::file(number, compact);
            let goal = match file.header.goal.aim {
                _ if file.header.goal.moves.is_some() => "move limit",
                Aim::Clear => "clear",
                Aim::Collect { .. } => "collect",
                Aim::Thaw => "ice",
                Aim::Rescue { .. } => "rescue",
            };
            let (trial, place) = (Trial::of(&file), (number - 1) % WORLD_LEVELS + 1);
            for group in [format!("form: {form}"), format!("goal: {goal}"), format!("place: {place:2}")] {
                groups.entry(group).or_default().push(trial);
            }
        }
    }
    println!("                  boards  error: median  95%  seconds  won: mean  worst  3 stars  shuffles");
    for (group, trials) in groups {
        let all = |figure: fn(&Trial) -> f64| trials.iter().map(figure).collect::<Vec<_>>();
        let mean = |figure| all(figure).iter().sum::<f64>() / trials.len() as f64;
        let [error, large_error] = [0.5, 0.95].map(|share| 100.0 * quantile(&all(|it| it.error), share));
        let (won, worst) = (100.0 * mean(|it| it.won), 100.0 * quantile(&all(|it| it.won), 0.0));
        print!(
            "{group:17} {:6} {error:13.1}% {large_error:3.0}% {:8.0}",
            trials.len(),
            mean(|it| it.seconds)
        );
        println!(
            "{won:10.0}% {worst:5.0}% {:7.0}% {:9.2}",
            100.0 * mean(|it| it.three_stars),
            mean(|it| it.shuffles)
        );
    }
}
