use std::collections::HashSet;

use llk_engine::{Drift, Pace, Pair, random, reshuffle};
use llk_play::campaign::{self, Level, Novelty, WORLD_LEVELS};
use llk_play::{Form, Game, Mode, Outcome, StarTimes};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{GENTLE, is_at_rest, summary_of};

#[test]
fn six_worlds_hold_twelve_levels_each() {
    let themes: Vec<_> = campaign::worlds().iter().map(|world| world.theme).collect();
    assert_eq!(themes, ["animals", "food", "toys", "characters", "mahjong", "stars"]);
    assert!(campaign::worlds().iter().all(|world| world.levels.len() == WORLD_LEVELS));
    assert!(campaign::levels().map(|level| level.number).eq(1..=72));
    assert!(campaign::levels().all(|level| campaign::level(level.id) == Some(level)));
    assert_eq!((campaign::level("no-such-level"), campaign::after("no-such-level")), (None, None));
}

#[test]
fn no_two_levels_share_an_id_or_a_shape() {
    let distinct = |key: fn(&Level) -> String| campaign::levels().map(key).collect::<HashSet<_>>().len();
    assert_eq!(distinct(|level| level.id.to_owned()), 72);
    assert_eq!(distinct(|level| format!("{:?}", level.file.board.cells())), 72);
}

#[test]
fn shapes_fit_a_phone_and_rest_under_their_drift() {
    for Level { id, number, file } in campaign::levels() {
        let (width, height) = if *number <= WORLD_LEVELS { (12, 8) } else { (18, 11) };
        assert!(file.board.width() <= width && file.board.height() <= height, "{id}");
        assert!(is_at_rest(&file.board), "{id}");
    }
}

#[test]
fn new_things_come_one_at_a_time_and_in_every_world() {
    let mut known = HashSet::new();
    for level in campaign::levels() {
        let new: Vec<_> =
            Novelty::all_on(&level.file.board).filter(|&novelty| known.insert(novelty)).collect();
        assert_eq!(new, Vec::from_iter(level.novelty()), "{}", level.id);
    }
    assert!(
        [Novelty::Shape, Novelty::Stones, Novelty::ClosedEdge].iter().all(|novelty| known.contains(novelty))
    );
    let drifts: HashSet<_> = campaign::levels().map(|level| level.file.board.drift()).collect();
    assert_eq!(drifts, Drift::ALL.into());
    assert!(
        campaign::worlds().iter().all(|world| world.levels.iter().any(|level| level.novelty().is_some()))
    );
}

#[test]
fn a_setup_follows_its_file_and_its_world() {
    for world in campaign::worlds() {
        for level in world.levels.iter() {
            let (setup, large) = (level.setup(Form::Full, 1), level.setup(GENTLE, 1));
            assert_eq!(setup.mode, Mode::Level(level.id.to_owned()));
            assert_eq!(setup.theme.as_deref(), Some(world.theme));
            let (clock, StarTimes { two, three }) = (setup.rules.clock.unwrap(), setup.rules.stars.unwrap());
            assert!(clock > two && two > three, "{}", level.id);
            assert_eq!((large.form, large.rules.clock, large.board), (GENTLE, None, setup.board));
        }
    }
}

#[test]
fn every_seed_deals_a_board_that_its_proof_clears() {
    for level in campaign::levels() {
        for seed in 0..200 {
            let setup = level.setup(Form::Full, seed);
            assert!(!setup.board.has_blanks() && setup.board.is_won_by(&setup.proof), "{} {seed}", level.id);
        }
    }
}

/// Bombs and careless play strand tiles behind stones, where a shuffle has to move them.
#[test]
fn a_shuffle_rescues_any_position_that_links_and_bombs_reach() {
    for level in campaign::levels() {
        for seed in 0..20 {
            let (mut board, random) = (level.setup(Form::Full, seed).board, &mut random(seed));
            while board.tile_count() > 0 {
                if board.is_jammed() || board.tile_count() <= 12 || random.random_ratio(1, 10) {
                    let shuffled = reshuffle(&board, seed).unwrap_or_else(|| panic!("{} {seed}", level.id));
                    assert!(shuffled.board.is_won_by(&shuffled.solution), "{} {seed}", level.id);
                }
                let linked = board.moves().choose(random).copied().filter(|_| random.random_ratio(9, 10));
                let pair = linked.unwrap_or_else(|| {
                    let (from, kind) = board.tiles().nth(random.random_range(0..board.tile_count())).unwrap();
                    Pair::new(from, board.tiles().find(|&tile| tile.1 == kind && tile.0 != from).unwrap().0)
                });
                board.remove(pair, |_| {}).unwrap();
            }
        }
    }
}

/// The stars of 20 simulated games, on deals that the limits were not set by. A loss has none.
fn stars(level: &Level, pace: Pace) -> impl Iterator<Item = u8> {
    (1000..1020)
        .map(move |seed| summary_of(&Game::simulated(level.setup(Form::Full, seed), pace, seed + 1)).stars)
}

#[test]
fn a_simulated_child_clears_the_first_level_in_about_a_minute() {
    let first = campaign::levels().next().unwrap();
    let games: Vec<_> =
        (0..50).map(|seed| Game::simulated(first.setup(Form::Full, seed), Pace::Slow, seed)).collect();
    assert!(games.iter().all(|game| game.outcome() == Some(Outcome::Cleared)));
    let seconds = games.iter().map(Game::time).sum::<u32>() / 500;
    assert!((30..=75).contains(&seconds), "{seconds}");
}

/// If this fails after a change to a level or the simulated player, run `calibrate_levels`.
#[test]
fn the_limits_suit_the_players_that_each_world_is_for() {
    let wins = |level, pace| stars(level, pace).filter(|&stars| stars > 0).count();
    for level in campaign::levels() {
        let pace = if level.number <= 2 * WORLD_LEVELS { Pace::Slow } else { Pace::Steady };
        assert!(wins(level, pace) >= 14, "{}", level.id);
    }
    let last = &campaign::worlds()[5].levels;
    let perfect = |pace| last.iter().flat_map(|level| stars(level, pace)).filter(|&stars| stars == 3).count();
    assert!(perfect(Pace::Steady) < 12, "three stars in the last world take an expert");
    assert!((120..235).contains(&perfect(Pace::Quick)), "{} of 240", perfect(Pace::Quick));
}
