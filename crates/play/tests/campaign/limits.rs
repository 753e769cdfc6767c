//! That clocks, stars and move limits suit the simulated player. If these fail after a change to a
//! level or to that player, run `calibrate_levels`.

use std::collections::HashMap;
use std::mem::discriminant;

use llk_engine::Pace;
use llk_play::campaign::{self, Level, WORLD_LEVELS};
use llk_play::{Form, Game, Move, Outcome};

use crate::support::{levels_in_both_forms, summary_of};

/// Ten games, on deals that the limits were not set by.
fn games(level: Level, form: Form, pace: Pace) -> impl Iterator<Item = Game> {
    (1000..1010).map(move |seed| Game::simulated(level.setup(form, seed), pace, seed + 1))
}

#[test]
fn a_child_clears_the_first_level_in_about_a_minute() {
    let games: Vec<Game> = games(Level::FIRST, Form::Full, Pace::Slow).collect();
    assert!(games.iter().all(|game| game.outcome() == Some(Outcome::Cleared)));
    let seconds = games.iter().map(Game::time).sum::<u32>() / 100;
    assert!((30..=75).contains(&seconds), "{seconds}");
}

#[test]
fn a_child_beats_the_early_clocks_and_a_casual_adult_the_rest() {
    for (level, form) in levels_in_both_forms() {
        let pace = if level.number() <= 4 * WORLD_LEVELS { Pace::Slow } else { Pace::Steady };
        let wins = games(level, form, pace).filter(|game| game.outcome() == Some(Outcome::Cleared));
        assert!(wins.count() >= 7, "{} {form:?}", level.id());
    }
}

/// Of so many deals, the games that are won within the move limit at the first try.
#[derive(Debug, Default)]
struct Wins {
    deals: u32,
    by_aiming: u32,
    by_chance: u32,
}

impl Wins {
    fn add(&mut self, level: Level, form: Form, seed: u64) {
        let setup = level.setup(form, seed).untimed();
        self.deals += 1;
        self.by_chance += u32::from(setup.is_won_by_chance(seed + 1));
        let game = Game::simulated(setup, Pace::Steady, seed + 1);
        let retreated = game.run().moves.iter().any(|(_, made)| matches!(made, Move::Undo(_)));
        self.by_aiming += u32::from(game.outcome() == Some(Outcome::Cleared) && !retreated);
    }

    /// Whether at least three in five who aim make it, and as many who do not aim run out.
    fn reward_aiming(&self) -> bool {
        100 * self.by_aiming >= 60 * self.deals && 100 * self.by_chance <= 40 * self.deals
    }
}

fn counts_moves(level: Level, form: Form) -> bool {
    level.file(form.is_compact()).header.goal.moves.is_some()
}

#[test]
fn every_drawn_move_limit_is_mostly_met_by_aiming_and_mostly_missed_without() {
    for (level, form) in levels_in_both_forms().filter(|&(level, form)| counts_moves(level, form)) {
        let mut wins = Wins::default();
        for seed in 1000..1060 {
            wins.add(level, form, seed);
        }
        assert!(wins.reward_aiming(), "{} {form:?}: {wins:?}", level.id());
    }
}

#[test]
fn so_are_the_generated_limits_of_each_goal() {
    for form in [Form::Full, Form::Compact] {
        let mut by_aim: HashMap<_, Wins> = HashMap::new();
        let levels = (70_001..=71_500).filter_map(Level::numbered);
        for level in levels.filter(|&level| counts_moves(level, form)) {
            let aim = discriminant(&level.file(form.is_compact()).header.goal.aim);
            by_aim.entry(aim).or_default().add(level, form, level.number().into());
        }
        assert!(by_aim.len() == 3 && by_aim.values().all(Wins::reward_aiming), "{form:?}: {by_aim:?}");
    }
}

#[test]
fn no_goal_is_usually_over_in_six_moves() {
    for (level, form) in levels_in_both_forms() {
        let file = level.file(form.is_compact());
        // Under a limit, the limit says how long a game is.
        if file.header.goal.is_clear() || file.header.goal.moves.is_some_and(|limit| limit > 6) {
            continue;
        }
        let moves = |game: Game| (file.board.tile_count() - game.board().tile_count()) / 2;
        let short = games(level, form, Pace::Quick).map(moves).filter(|&moves| moves <= 6);
        assert!(short.count() <= 5, "{} {form:?}", level.id());
    }
}

#[test]
fn three_stars_in_the_last_world_take_an_expert() {
    let last = campaign::drawn_worlds().next_back().unwrap();
    for form in [Form::Full, Form::Compact] {
        let perfect = |pace| {
            let games = last.levels().flat_map(|level| games(level, form, pace));
            games.filter(|game| summary_of(game).stars == 3).count()
        };
        let (casual, expert) = (perfect(Pace::Steady), perfect(Pace::Quick));
        assert!(casual < 15 && (50..118).contains(&expert), "{form:?}: {casual} and {expert} of 120");
    }
}
