//! That clocks, stars and move limits suit the simulated player. If these fail after a change to a
//! level or to that player, run `calibrate_levels`.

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

#[test]
fn a_move_limit_binds_but_a_casual_adult_seldom_takes_a_move_back() {
    let (mut played, mut retreated) = (0, 0);
    for (level, form) in levels_in_both_forms() {
        let file = level.file(form.is_compact());
        let Some(limit) = file.header.goal.moves else { continue };
        assert!(usize::from(limit) < file.board.tile_count() / 2, "{} {form:?}", level.id());
        for game in games(level, form, Pace::Steady) {
            played += 1;
            retreated += u32::from(game.run().moves.iter().any(|(_, made)| matches!(made, Move::Undo(_))));
        }
    }
    assert!(retreated * 10 <= played, "{retreated} of {played}");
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
