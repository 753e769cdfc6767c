//! Which pair a hint or a nudge offers.

use llk_engine::{Drift, Pair};
use llk_play::{Command, Custom, Match, Outcome, Outlook, Rules, Setup};

use crate::goals::gardens;
use crate::support::{Play, TRAP, TRAP_MOVE, pair, solo_on};

fn hinted(solo: &mut Match) -> Pair {
    solo.send(Command::Hint);
    solo.think();
    let hint = solo.held().hint.unwrap();
    assert!(hint.safe);
    assert_eq!(solo.nudge(true), Some(hint.pair));
    hint.pair
}

#[test]
fn twins_that_touch_come_before_the_proofs_way_round_the_outside() {
    for drift in ["none", "down", "left"] {
        let mut setup = solo_on(&format!("drift: {drift}\nA A A\nB A B"), Rules::RELAXED).setup().clone();
        let mut board = setup.board.clone();
        let mut next = Some(pair([1, 1], [1, 3]));
        while let Some(pair) = next {
            board.play(pair).unwrap();
            setup.proof.push(pair);
            next = board.moves().first().copied();
        }
        let mut solo = Match::solo(setup);
        assert!(matches!(solo.own().outlook(), Outlook::Winnable(line) if line[0] == pair([1, 1], [1, 3])));
        let hint = hinted(&mut solo);
        assert_eq!(hint.from.distance(hint.to), 1, "{drift}");
    }
}

#[test]
fn an_easy_pair_that_loses_is_not_offered() {
    assert_ne!(hinted(&mut solo_on(TRAP, Rules::RELAXED)).sorted(), TRAP_MOVE);
}

#[test]
fn on_ordinary_boards_most_hints_are_the_easiest_open_pair_and_none_needs_a_new_search() {
    for (drift, seed) in Drift::ALL.into_iter().zip(0..) {
        let setup = Custom { width: 12, height: 8, kinds: 14, drift, ..Custom::default() }.setup(seed);
        let (mut solo, mut easiest) = (Match::solo(Setup { rules: Rules::RELAXED, ..setup }), 0);
        while !solo.is_over() {
            assert_eq!(solo.question(), None);
            let (hint, board) = (hinted(&mut solo), solo.own().board());
            let ease = |pair| board.path(pair).map(|path| (path.lines(), path.steps()));
            easiest += usize::from(ease(hint) == board.moves().into_iter().filter_map(ease).min());
            solo.pick_pair(hint);
        }
        assert!(easiest >= 44, "{drift:?}: {easiest} of 48");
    }
}

#[test]
fn with_a_goal_a_hint_passes_over_easier_pairs_that_do_nothing() {
    let mut solo = Match::solo(crate::goals::setup("goal: collect 2 A\nedge: closed\nC C A B . B A D D", 0));
    assert_eq!(hinted(&mut solo).sorted(), pair([1, 4], [1, 6]));
}

#[test]
fn each_hint_shortens_the_way_to_a_goal() {
    let (mut moves, mut moves_of_proofs) = (0, 0);
    for setup in gardens() {
        let mut solo = Match::solo(setup);
        let known = |solo: &Match| match solo.own().outlook() {
            Outlook::Winnable(line) => line.len(),
            other => panic!("{other:?} after a hint"),
        };
        moves_of_proofs += known(&solo);
        while !solo.is_over() {
            let (before, hint) = (known(&solo), hinted(&mut solo));
            solo.pick_pair(hint);
            assert!(known(&solo) < before);
            moves += 1;
        }
        assert_eq!(solo.own().outcome(), Some(Outcome::Cleared));
    }
    assert!(moves * 10 < moves_of_proofs * 7, "{moves} moves against {moves_of_proofs}");
}
