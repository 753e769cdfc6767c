//! The pace at which the campaign brings in new things.

use std::collections::HashSet;

use llk_engine::Drift;
use llk_play::campaign::{self, Level, Novelty};

use crate::support::idea_of;

fn brought_by(last: u32) -> HashSet<Novelty> {
    (1..=last).filter_map(Level::numbered).filter_map(Level::novelty).collect()
}

#[test]
fn a_level_brings_the_one_new_thing_that_it_announces() {
    let mut known = HashSet::new();
    for level in campaign::drawn_levels() {
        let mut new = Novelty::all_in(&level.file(false));
        new.retain(|&novelty| known.insert(novelty));
        assert_eq!(new, Vec::from_iter(level.novelty()), "{}", level.id());
        assert!(new.is_empty() || !level.is_boss(), "{}", level.id());
    }
    assert!(Drift::ALL.iter().all(|&drift| drift == Drift::None || known.contains(&Novelty::Drift(drift))));
}

#[test]
fn any_six_levels_in_a_row_bring_something_new() {
    let levels: Vec<Level> = campaign::drawn_levels().collect();
    for six in levels.windows(6) {
        assert!(six.iter().any(|level| level.novelty().is_some()), "{six:?}");
    }
}

#[test]
fn the_first_two_worlds_bring_ice_gifts_crates_and_two_goals() {
    let early = [Novelty::Ice, Novelty::Gift, Novelty::Crate, Novelty::Collect, Novelty::Thaw];
    assert!(brought_by(24).is_superset(&early.into()));
}

#[test]
fn a_thicker_form_comes_after_the_thin_one_and_a_goal_after_its_tiles() {
    let level_of = |novelty| campaign::drawn_levels().find(|level| level.novelty() == Some(novelty)).unwrap();
    for (first, then) in [
        (Novelty::Ice, Novelty::ThickIce),
        (Novelty::Crate, Novelty::ThickCrate),
        (Novelty::Stack, Novelty::TallStack),
        (Novelty::Ice, Novelty::Thaw),
        (Novelty::Lock, Novelty::Rescue),
    ] {
        assert!(level_of(first) < level_of(then), "{then:?}");
    }
}

#[test]
fn everything_comes_back_in_another_mix() {
    let ideas: Vec<_> = campaign::drawn_levels().map(|level| idea_of(&level.file(false))).collect();
    for novelty in brought_by(campaign::DRAWN_LEVELS) {
        let mut mixes = ideas.iter().filter(|idea| idea.contains(&novelty));
        let first = mixes.next().unwrap();
        assert!(mixes.any(|mix| mix != first), "{novelty:?}");
    }
}

#[test]
fn a_boss_is_large_and_mixes_the_ideas_of_its_world() {
    for world in campaign::drawn_worlds() {
        let mut files: Vec<_> = world.levels().map(|level| level.file(false)).collect();
        let boss = files.pop().unwrap();
        let ideas: HashSet<Novelty> = files.iter().flat_map(idea_of).collect();
        assert!(idea_of(&boss).intersection(&ideas).count() >= 4, "{}", world.id());
        let larger = files.iter().filter(|file| file.board.tile_count() > boss.board.tile_count());
        assert!(larger.count() <= 5, "{}", world.id());
    }
}
