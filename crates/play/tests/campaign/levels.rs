//! How levels are numbered and drawn, and that each can be dealt and finished.

use std::collections::HashSet;

use llk_engine::{Aim, BoardFile, Goal, Pair, random, reshuffle_for};
use llk_play::campaign::{self, DRAWN_LEVELS, Level, WORLD_LEVELS, World};
use llk_play::{Form, Mode, StarTimes, endless};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{GENTLE, fits_a_phone, idea_of, is_at_rest, levels_in_both_forms};

#[test]
fn twelve_worlds_hold_twelve_levels_each_with_the_boss_last() {
    let levels = campaign::drawn_worlds().flat_map(World::levels);
    assert!(levels.map(Level::number).eq(1..=144));
    for world in campaign::drawn_worlds() {
        assert!(world.is_drawn() && world.levels().all(|level| level.is_drawn() && level.world() == world));
        assert!(world.levels().filter(|level| level.is_boss()).eq(world.levels().last()));
    }
    assert_eq!(campaign::drawn_worlds().map(World::theme).collect::<HashSet<_>>().len(), 12);
}

#[test]
fn endless_levels_follow_and_their_worlds_take_the_sceneries_in_turn() {
    let first = Level::numbered(DRAWN_LEVELS).and_then(Level::next).unwrap();
    assert_eq!((first.id().as_str(), first.is_drawn(), first.novelty()), ("endless-145", false, None));
    assert_eq!(first.file(true), endless::file(145, true));
    assert_eq!((first.world().id(), first.world().is_drawn()), ("meadow", false));
    assert_eq!(World::at(35).map(World::id), Some("clouds"));

    let last = Level::numbered(1_000_000).unwrap();
    assert_eq!((last.next(), Level::numbered(0), Level::FIRST.previous()), (None, None, None));
    assert_eq!((last.world().levels().last(), World::at(last.world().index() + 1)), (Some(last), None));
}

#[test]
fn a_level_is_found_by_its_own_id_and_no_other() {
    for level in (1..=150).chain([1_000_000]).filter_map(Level::numbered) {
        assert_eq!(Level::with_id(&level.id()), Some(level));
    }
    for id in
        ["", "no-such-level", "endless-", "endless-7", "endless-0145", "endless-+145", "endless-1000001"]
    {
        assert_eq!(Level::with_id(id), None, "{id}");
    }
}

#[test]
fn no_two_levels_share_a_shape() {
    for compact in [false, true] {
        let shapes = campaign::drawn_levels().map(|level| level.file(compact).board.cells().to_vec());
        assert_eq!(shapes.collect::<HashSet<_>>().len(), DRAWN_LEVELS as usize);
    }
}

#[test]
fn shapes_fit_their_screens_and_rest_under_their_drift() {
    for level in campaign::drawn_levels() {
        let [full, compact] = [false, true].map(|compact| level.file(compact).board);
        assert!(full.width() <= 18 && full.height() <= 11 && fits_a_phone(&compact), "{}", level.id());
        assert!(is_at_rest(&full) && is_at_rest(&compact), "{}", level.id());
        if level.number() <= WORLD_LEVELS {
            assert!(compact.width() <= 7 && compact.height() <= 8, "{}", level.id());
        }
    }
    let tall = campaign::drawn_levels().filter(|level| level.file(true).board.height() > 9);
    assert!(tall.count() <= 12, "large mode enlarges only low boards");
}

#[test]
fn a_compact_form_keeps_the_marks_drift_goal_and_tools() {
    let wanted = |file: &BoardFile| {
        let pictures = file.header.goal.aim.pictures().into_iter();
        pictures.map(|kind| file.names[kind.index()].clone()).collect::<HashSet<_>>()
    };
    for level in campaign::drawn_levels() {
        let [full, compact] = [false, true].map(|compact| level.file(compact));
        assert_eq!(idea_of(&full), idea_of(&compact), "{}", level.id());
        assert_eq!(wanted(&full), wanted(&compact), "{}", level.id());
        assert_eq!(full.header.tools, compact.header.tools, "{}", level.id());
    }
}

#[test]
fn a_setup_follows_its_form_and_its_world() {
    for (level, form) in levels_in_both_forms() {
        let setup = level.setup(form, 1);
        assert_eq!((&setup.mode, setup.form), (&Mode::Level(level.id()), form));
        assert_eq!(setup.theme.as_deref(), Some(level.world().theme()));
        assert_eq!(setup.board.width(), level.file(form == Form::Compact).board.width());
        match (setup.rules.clock, setup.rules.stars) {
            (Some(clock), Some(StarTimes { two, three })) if level.number() > WORLD_LEVELS => {
                assert!(clock > two && two > three, "{}", level.id());
            }
            times => assert!(level.number() <= WORLD_LEVELS && times == (None, None), "{}", level.id()),
        }
        if form == Form::Compact {
            let gentle = level.setup(GENTLE, 1);
            assert_eq!(
                (gentle.form, gentle.rules, gentle.board),
                (GENTLE, setup.rules.untimed(), setup.board)
            );
        }
    }
}

#[test]
fn every_seed_deals_a_board_whose_proof_reaches_the_goal() {
    for (level, form) in levels_in_both_forms() {
        for seed in 0..40 {
            let setup = level.setup(form, seed);
            let is_won = setup.rules.goal.target(&setup.board).is_reached_by(&setup.board, &setup.proof);
            assert!(is_won && !setup.board.has_blanks(), "{} {form:?} {seed}", level.id());
        }
    }
}

/// Bombs and careless play strand tiles behind stones and in ice, where a shuffle has to free them.
#[test]
fn a_shuffle_rescues_any_jam_that_links_and_bombs_reach() {
    for (level, form) in levels_in_both_forms() {
        for seed in 0..4 {
            let (setup, random) = (level.setup(form, seed), &mut random(seed));
            // Only undo gives moves back.
            let target = Goal { moves: None, ..setup.rules.goal }.target(&setup.board);
            let mut board = setup.board;
            while !target.is_reached(&board) {
                if board.is_jammed() {
                    let place = format!("{} {form:?} {seed}", level.id());
                    let Some(shuffled) = reshuffle_for(&board, target, &[], seed) else {
                        // A shuffle may not lift ice that the goal is to break, so undo is the way out.
                        assert_eq!(setup.rules.goal.aim, Aim::Thaw, "{place}");
                        break;
                    };
                    assert!(target.is_reached_by(&shuffled.board, &shuffled.solution), "{place}");
                    board = shuffled.board;
                    continue;
                }
                let free: Vec<_> = board.tiles().filter(|&(pos, _)| board.get(pos).can_be_picked()).collect();
                let &(from, kind) = free.choose(random).unwrap();
                let twin = free.iter().find(|&&(pos, other)| other == kind && pos != from);
                let bombed = twin.filter(|_| random.random_ratio(1, 10)).map(|&(to, _)| Pair::new(from, to));
                let pair = bombed.or_else(|| board.moves().choose(random).copied()).unwrap();
                board.remove(pair, |_| {}).unwrap();
            }
        }
    }
}
