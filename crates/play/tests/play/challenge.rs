use std::collections::HashSet;

use llk_engine::{BoardFile, Drift};
use llk_play::campaign::Novelty;
use llk_play::{BoardSize, Form, Match, Mode, ReplayError, Rules, RulesVersion, Setup, Supply, Tools};

use crate::support::*;

/// The first rounds of a run that is played perfectly, and so carries all that it can.
fn rounds(form: Form, count: usize) -> Vec<Setup> {
    let next = |setup: &Setup| {
        let mut solo = Match::solo(setup.clone());
        solo.win(0);
        assert_eq!(solo.replay().verify(solo.summary().as_ref()).err(), None, "{:?}", setup.mode);
        solo.own().next_round()
    };
    std::iter::successors(Some(Setup::challenge(form, 2)), next).take(count).collect()
}

fn fault(setup: Setup) -> Option<ReplayError> {
    Match::solo(setup).replay().verify(None).err()
}

#[test]
fn the_first_lap_starts_plain_and_brings_in_every_special_tile() {
    for form in [Form::Full, Form::Compact, GENTLE] {
        let rounds = rounds(form, 14);
        assert!(!rounds[0].board.has_marks() && rounds[1..].iter().all(|round| round.board.has_marks()));
        let met: HashSet<Novelty> =
            rounds.into_iter().flat_map(|round| Novelty::all_in(&BoardFile::from(round.board))).collect();
        let marks = [Novelty::Ice, Novelty::Crate, Novelty::Lock, Novelty::Fuse, Novelty::Back];
        assert!(
            marks.iter().chain(&[Novelty::Gift, Novelty::Stack]).all(|mark| met.contains(mark)),
            "{met:?}"
        );
    }
}

#[test]
fn no_round_has_a_mix_that_leaves_hints_unproven() {
    let packing = [Drift::Left, Drift::Right, Drift::GatherHorizontal, Drift::ShearHorizontal, Drift::Inward];
    for Setup { board, mode, .. } in [Form::Full, Form::Compact].into_iter().flat_map(|form| rounds(form, 32))
    {
        let drift = board.drift();
        let pictures: HashSet<_> = board.tiles().map(|(_, kind)| kind).collect();
        assert!(!packing.contains(&drift) || pictures.len() <= 17, "{mode:?}");
        let marks = Novelty::all_in(&BoardFile::from(board));
        let needs_stillness = |mark| [Novelty::Lock, Novelty::Stack, Novelty::Fuse].contains(mark);
        assert!(drift == Drift::None || !marks.iter().any(needs_stillness), "{mode:?}");
    }
}

#[test]
fn compact_rounds_fit_a_phone_and_gentle_ones_either_way_round() {
    for (form, tallest) in [(Form::Compact, 12), (Form::Gentle(BoardSize::Big), 8)] {
        assert!(
            rounds(form, 10).iter().all(|round| round.board.width() <= 8 && round.board.height() <= tallest)
        );
    }
}

#[test]
fn a_long_run_that_saves_every_gift_verifies_and_a_richer_one_does_not() {
    for form in [Form::Full, Form::Compact, GENTLE] {
        let last = rounds(form, 48).pop().unwrap();
        assert!(last.rules.bombs > 3 && matches!(last.rules.hints, Supply::Counted(51..)));
        let carried = last.carried + last.carried / 8;
        assert_eq!(fault(Setup { carried, ..last.clone() }), Some(ReplayError::Carried(carried)));
        let rules = Rules { bombs: 100, ..last.rules };
        assert_eq!(fault(Setup { rules, ..last }), Some(ReplayError::Tools));
    }
}

#[test]
fn the_first_rules_had_no_gifts_to_carry() {
    let fifth_round = |bombs| {
        let tools = Tools { hints: 7, shuffles: 3, bombs };
        let rules = Rules { version: RulesVersion::V1, ..Rules::counted(Some(500), tools) };
        Setup { mode: Mode::Challenge { run: 2, round: 5 }, rules, ..Setup::challenge(Form::Full, 2) }
    };
    assert_eq!([3, 4].map(|bombs| fault(fifth_round(bombs))), [None, Some(ReplayError::Tools)]);
}
