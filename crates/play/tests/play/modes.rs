use std::collections::HashSet;

use llk_engine::Pos;
use llk_play::{Custom, Difficulty, Game, Misfit, Session, Setup, Supply, lesson};

use crate::support::win;

fn measures(setup: &Setup) -> (u8, u8, usize, Option<u32>) {
    let kinds = setup.board.kind_counts().iter().filter(|&&count| count > 0).count();
    (setup.board.width(), setup.board.height(), kinds, setup.rules.clock)
}

#[test]
fn modes_deal_what_they_promise() {
    let classic = Difficulty::ALL.map(|difficulty| measures(&Setup::classic(difficulty, false, 1)));
    assert_eq!(classic, [10, 20, 40].map(|kinds| (16, 10, kinds, Some(300))));
    assert_eq!(measures(&Setup::classic(Difficulty::Hard, true, 1)), (8, 6, 12, None));
    assert_eq!(measures(&Setup::relaxed(false, 1)), (16, 10, 20, None));
    assert_eq!(measures(&Setup::challenge(false, 1)), (8, 8, 16, Some(600)));
}

#[test]
fn a_challenge_carries_score_and_tools_through_every_drift() {
    let mut setup = Setup::challenge(false, 9);
    let mut drifts = HashSet::new();
    for round in 1..=13 {
        assert_eq!((setup.rules.bombs, setup.rules.hints), (3, Supply::Counted(2 + round)));
        drifts.insert(setup.board.drift());
        let mut game = Game::new(setup);
        assert_eq!(game.next_round(), None);
        win(&mut game, 500);
        setup = game.next_round().unwrap();
        assert!(setup.carried == game.score() && setup.rules.clock < game.setup().rules.clock);
        assert!(setup.board.tile_count() >= game.setup().board.tile_count());
    }
    assert_eq!(drifts.len(), 13);
    assert_eq!(Session::from(setup).restarted().game.setup(), &Setup::challenge(false, 9));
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
