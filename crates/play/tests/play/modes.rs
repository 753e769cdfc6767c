use std::collections::HashSet;

use jiff::civil::date;
use llk_engine::{Pace, Pos};
use llk_play::{
    Command, Custom, DealId, Difficulty, Form, Match, Misfit, Mode, Next, Request, Rules, Setup, Supply,
    Tool, campaign, daily, lesson, puzzle,
};

use crate::support::{GENTLE, Play, setup_on};

fn measures(setup: &Setup) -> (u8, u8, usize, Option<u32>) {
    let kinds = setup.board.kind_counts().iter().filter(|&&count| count > 0).count();
    (setup.board.width(), setup.board.height(), kinds, setup.rules.clock)
}

#[test]
fn modes_deal_what_they_promise() {
    let classic = Difficulty::ALL.map(|difficulty| measures(&Setup::classic(difficulty, Form::Full, 1)));
    assert_eq!(classic, [10, 20, 40].map(|kinds| (16, 10, kinds, Some(300))));
    assert_eq!(measures(&Setup::classic(Difficulty::Hard, GENTLE, 1)), (8, 6, 12, None));
    assert_eq!(measures(&Setup::relaxed(Form::Full, 1)), (16, 10, 20, None));
    assert_eq!(measures(&Setup::challenge(Form::Full, 1)), (8, 8, 16, Some(600)));
}

#[test]
fn a_challenge_carries_score_and_tools_through_every_drift() {
    let mut setup = Setup::challenge(Form::Full, 9);
    let mut drifts = HashSet::new();
    for _ in 1..=16 {
        drifts.insert(setup.board.drift());
        let mut solo = Match::solo(setup);
        assert_eq!(solo.own().next_round(), None);
        solo.win(500);
        let game = solo.own();
        setup = game.next_round().unwrap();
        assert!(setup.carried == game.score() && setup.rules.clock < game.setup().rules.clock);
        assert!(setup.board.cells().len() >= game.setup().board.cells().len());
        let Supply::Counted(hints) = game.supply(Tool::Hint) else { panic!("hints are counted") };
        assert_eq!(setup.rules.hints, Supply::Counted(hints + 1));
        assert_eq!(Supply::Counted(setup.rules.bombs), game.supply(Tool::Bomb));
    }
    assert_eq!(drifts.len(), 13);
    assert_eq!(Match::solo(setup).restarted().setup(), &Setup::challenge(Form::Full, 9));
}

#[test]
fn a_custom_misfit_is_explained_and_the_nearest_fits() {
    let odd = Custom { width: 5, height: 3, kinds: 30, ..Custom::default() };
    assert_eq!(odd.misfit(), Some(Misfit::OddCells(15)));
    assert_eq!(Custom { width: 6, ..odd }.misfit(), Some(Misfit::FewPairs(9)));
    assert_eq!(odd.nearest(), Custom { width: 6, kinds: 9, ..odd });
    for (width, height) in [(0, 0), (47, 47), (1000, 3)] {
        let setup = Custom { width, height, kinds: 99, ..odd }.setup(1);
        assert!(setup.board.is_won_by(&setup.proof));
    }
}

#[test]
fn the_lesson_teaches_one_two_three_lines_and_the_outside() {
    let paths: Vec<_> = (0..lesson::STEPS)
        .map(|number| lesson::step(number).unwrap())
        .map(|(setup, pair)| setup.board.path(pair).unwrap())
        .collect();
    assert_eq!(paths.iter().map(|path| path.lines()).collect::<Vec<_>>(), [1, 2, 3, 3]);
    assert_eq!(paths[3].points()[1], Pos::new(0, 1));
}

#[test]
fn a_resized_custom_game_keeps_its_time_for_each_pair() {
    let custom = Custom::default();
    let clocks = [(12, 8), (24, 8), (6, 8), (2, 2), (48, 48), (0, 0), (usize::MAX, 9)]
        .map(|(width, height)| custom.resized(width, height).clock.unwrap());
    assert_eq!(clocks, [300, 600, 120, 30, 7200, 30, 7200]);
    let untimed = Custom { clock: None, ..custom };
    assert_eq!(untimed.resized(4, 6), Custom { width: 4, height: 6, ..untimed });
}

#[test]
fn practice_keeps_the_pictures_of_the_game_it_carries_on_from() {
    let mut solo = Match::solo(campaign::Level::with_id("kitten").unwrap().setup(Form::Full, 1));
    let setup = solo.setup().clone();
    for &pair in &setup.proof[1..] {
        solo.pick_pair(pair);
    }
    let practice = setup.practice(solo.own().board());
    assert_ne!(practice.deal_id(), setup.deal_id());
    assert_eq!((practice.casting(), &practice.theme), (setup.casting(), &setup.theme));
    assert_eq!(practice.practice(&practice.board).casting(), setup.casting());
    assert_eq!((&practice.mode, practice.rules), (&Mode::Practice, Rules::RELAXED));
    assert!(!Match::solo(practice).sets_record());
}

/// Stored help is filed by this id, so it may never change.
#[test]
fn a_deal_has_the_same_id_in_every_release() {
    let stored = br#"{"drift":"none","edge":"open","rows":["1 1 #","2 . 2"]}"#;
    assert_eq!(setup_on("A A #\nB . B", Rules::RELAXED).deal_id(), DealId(crc32fast::hash(stored)));
}

#[test]
fn a_win_leads_on() {
    let after = |request: Request| {
        let mut played = request.deal(Form::Full, 1).unwrap();
        played.win(500);
        played.next()
    };
    let (levels, puzzles): (Vec<_>, _) = (campaign::drawn_levels().collect(), puzzle::all());
    let (hard, day) = (Request::Classic(Difficulty::Hard), date(2027, 1, 2));
    assert_eq!(after(hard.clone()), Next::Another(hard));
    assert_eq!(after(Request::Relaxed), Next::Another(Request::Relaxed));
    assert_eq!(after(Request::Challenge), Next::Round);
    assert_eq!(after(Request::Custom(Custom::default())), Next::AnotherCustom);
    assert_eq!(after(Request::Level(levels[11])), Next::Level(levels[12]));
    assert_eq!(after(Request::Level(campaign::Level::LAST)), Next::Map);
    assert_eq!(after(Request::Puzzle(&puzzles[0])), Next::Puzzle(&puzzles[1]));
    assert_eq!(after(Request::Puzzle(&puzzles[35])), Next::Puzzles);
    assert_eq!(after(Request::Daily(day)), Next::Calendar(day));
    assert_eq!(after(Request::Computer(Difficulty::Easy, Pace::Slow)), Next::ChooseRival);
    let after_step =
        |step| Match::solo(Setup { mode: Mode::Lesson(step), ..setup_on("A A", Rules::PUZZLE) }).next();
    assert_eq!([0, lesson::STEPS - 1, usize::MAX].map(after_step), [Some(1), None, None].map(Next::Lesson));
}

#[test]
fn a_loss_or_a_shown_win_leads_to_another_try() {
    let level = campaign::Level::with_id("apple").unwrap();
    for (setup, next) in [
        (level.setup(Form::Full, 1), Next::Another(Request::Level(level))),
        (Setup::challenge(Form::Full, 1), Next::Another(Request::Challenge)),
        (daily::setup(date(2027, 1, 2), Form::Full), Next::SameDeal),
    ] {
        let (mut lost, mut shown) = (Match::solo(setup.clone()), Match::solo(setup));
        lost.run_out_of_time();
        while !shown.is_over() {
            assert_ne!(shown.send(Command::ShowMove), []);
        }
        assert_eq!([lost.next(), shown.next()], [next.clone(), next]);
    }
}
