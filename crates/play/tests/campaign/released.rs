//! What players did in the 72 levels of the first release still counts.

use llk_engine::BoardFile;
use llk_play::campaign::{self, Level};
use llk_play::{Command, Form, Match, Mode, Progress, Replay, ReplayError, RulesVersion, SeatId, Setup};

use crate::support::{GENTLE, won};

/// A line for each level, in their order: id, clock, two stars, three stars, hints, shuffles, bombs.
const RELEASED: &str = include_str!("released_levels.txt");

/// Each level with the rules that it had, on a board of three pairs.
fn released_setups() -> impl Iterator<Item = Setup> {
    RELEASED.lines().map(|line| {
        let words: Vec<&str> = line.split(' ').collect();
        let (id, clock, stars, tools) = (words[0], words[1], words[2..4].join(" "), words[4..].join(" "));
        let text = format!("clock: {clock}\nstars: {stars}\ntools: {tools}\n? ? ?\n? ? ?");
        let file = BoardFile::parse(&text).unwrap();
        let mut setup = Setup::from_file(Mode::Level(id.to_owned()), &file, 0).unwrap();
        setup.rules.version = RulesVersion::V1;
        setup
    })
}

/// Plays that part of the deal's proof.
fn play(solo: &mut Match, moves: std::ops::Range<usize>) {
    let proof = solo.game(SeatId::FIRST).setup().proof.clone();
    for pair in &proof[moves] {
        for pos in pair.ends() {
            let tile = solo.game(SeatId::FIRST).tile_at(pos).unwrap().id;
            solo.apply(SeatId::FIRST, solo.now() + 500, Command::Pick(tile));
        }
    }
}

fn stored_and_read(solo: &Match) -> Replay {
    serde_json::from_str(&serde_json::to_string(&solo.replay()).unwrap()).unwrap()
}

#[test]
fn every_win_keeps_its_stars_and_what_it_opened() {
    let records: Vec<_> = released_setups().map(|setup| won(setup, 500)).collect();
    assert_eq!(records.len(), 72);
    for (record, level) in records.iter().zip(campaign::drawn_levels()) {
        let progress = Progress::from_records([record]);
        assert_eq!(progress.stars(level), 3, "{}", level.id());
        assert!(progress.is_unlocked(level) && progress.is_unlocked(level.next().unwrap()));
    }
    assert_eq!(Some(Progress::from_records(&records).current_level()), Level::numbered(73));
}

#[test]
fn a_saved_game_resumes_under_its_old_rules_and_its_replay_verifies() {
    for setup in released_setups().flat_map(|setup| [setup.clone(), setup.in_form(GENTLE)]) {
        let mut solo = Match::solo(setup.clone());
        play(&mut solo, 0..1);
        let mut resumed = Match::load(&stored_and_read(&solo)).unwrap();
        assert_eq!(resumed.game(SeatId::FIRST).setup().rules, setup.rules);
        play(&mut resumed, 1..3);
        let summary = resumed.summary().unwrap();
        assert_eq!(stored_and_read(&resumed).verify(Some(&summary)).err(), None, "{:?}", setup.mode);
    }
}

#[test]
fn old_rules_do_not_excuse_a_game_of_today_from_its_goal() {
    let crescent = released_setups().nth(60).unwrap();
    for (form, fault) in [(Form::Full, ReplayError::Clock), (GENTLE, ReplayError::Tools)] {
        let mut setup = crescent.clone().in_form(form);
        setup.rules.version = RulesVersion::V2;
        assert_eq!(Match::solo(setup).replay().verify(None).err(), Some(fault));
    }
}

#[test]
fn old_rules_are_good_only_whole_and_for_their_own_level() {
    let changes: [fn(&mut Setup); 4] = [
        |setup| setup.rules.clock = Some(9_999),
        |setup| setup.mode = Mode::Level("kitten".to_owned()),
        |setup| setup.mode = Mode::Level("snowman".to_owned()),
        |setup| setup.form = Form::Compact,
    ];
    for change in changes {
        let mut setup = released_setups().last().unwrap();
        change(&mut setup);
        assert_eq!(Match::solo(setup).replay().verify(None).err(), Some(ReplayError::Clock));
    }
}
