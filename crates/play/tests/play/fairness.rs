use llk_engine::{Drift, Verdict};
use llk_play::{
    Command, Custom, Difficulty, EarlierHelp, Event, Form, Match, Outcome, Outlook, Playback, Rules, Setup,
    SlipSearch,
};

use crate::support::{Play, TRAP, TRAP_MOVE, classic, pair, reloaded, solo_on};

/// Links a pair after which no line is known, and for which the solver then finds one.
fn leave_the_known_line(solo: &mut Match) -> bool {
    for pair in solo.own().board().moves() {
        if solo.own().pairs_left() == 1 {
            break;
        }
        solo.pick_pair(pair);
        if *solo.own().outlook() == Outlook::Pending {
            assert_eq!((solo.send(Command::Hint), solo.held().is_waiting()), (vec![], true));
            let asked = solo.question().unwrap();
            if let verdict @ Verdict::Winnable(_) = asked.search().finish() {
                assert_eq!(solo.answer(asked.ticket, verdict).len(), 1);
                return true;
            }
        }
        solo.send(Command::Undo);
    }
    false
}

/// `LLK_HINT_GAMES=1000` makes this the long run in the docs.
#[test]
fn following_hints_always_wins_through_shuffles_and_reloads() {
    let games = std::env::var("LLK_HINT_GAMES").map_or(5, |games| games.parse().unwrap());
    for (drift, seed) in Drift::ALL.into_iter().flat_map(|drift| (0..games).map(move |seed| (drift, seed))) {
        let setup = Custom { width: 16, height: 10, kinds: 40, drift, ..Custom::default() }.setup(seed);
        let mut solo = Match::solo(Setup { rules: Rules::RELAXED, ..setup });
        let mut on_solvers_line = false;
        while !solo.is_over() {
            let turn = 80 - solo.own().pairs_left() as u64;
            if turn == seed % 20 && seed % 2 == 1 {
                assert_eq!(solo.send(Command::Shuffle { seed }), [Event::Shuffled]);
            }
            if turn == 40 {
                solo = reloaded(&solo);
            }
            if turn >= 20 && !on_solvers_line && leave_the_known_line(&mut solo) {
                on_solvers_line = true;
                continue;
            }
            solo.send(Command::Hint);
            solo.think();
            let hint = solo.held().hint.unwrap();
            assert!(hint.safe, "{drift:?} {seed}");
            solo.pick_pair(hint.pair);
        }
        assert!(on_solvers_line, "the solver was never asked: {drift:?} {seed}");
        assert_eq!(solo.own().outcome(), Some(Outcome::Cleared), "{drift:?} {seed}");
    }
}

#[test]
fn asking_again_costs_nothing_more() {
    let mut solo = Match::solo(Setup::classic(Difficulty::Hard, Form::Full, 3));
    solo.follow_proof(0..8, 0);
    let before = solo.own().score();
    for _ in 0..50 {
        assert_eq!(solo.send(Command::Hint), [Event::Hinted]);
        solo.send(Command::Undo);
        solo.send(Command::Redo);
    }
    assert_eq!((solo.own().score(), solo.own().help().hints), (before - 20, 1));
}

#[test]
fn a_hint_stays_for_its_own_tiles_and_empties_the_hand() {
    let mut solo = solo_on(TRAP, Rules::RELAXED);
    solo.pick([1, 2]);
    solo.send(Command::Hint);
    assert!(solo.held().is_waiting());
    assert_eq!(solo.think(), [Event::Hinted]);
    let hint = solo.held().hint.unwrap();
    assert_eq!(solo.pick(hint.pair.from), [Event::Picked(solo.id_at(hint.pair.from))]);
    assert_eq!(solo.held().hint, Some(hint));
    solo.pick([2, 2]);
    assert_eq!(solo.held().hint, None);
}

#[test]
fn a_lost_position_is_named_and_rewind_marks_the_wrong_pair() {
    let mut solo = solo_on(TRAP, Rules::CLASSIC);
    solo.pick_pair(TRAP_MOVE);
    assert_eq!(solo.think(), [Event::Doomed]);
    assert_eq!((solo.send(Command::Hint), solo.own().help().hints), (vec![Event::NoWayToWin], 0));
    assert!(solo.pick_pair(pair([1, 4], [2, 4])).contains(&Event::Jammed));
    assert_eq!(solo.send(Command::Rewind), [Event::Travelled]);
    assert_eq!((solo.own().board(), solo.held().wrong_pair), (&solo.setup().board, Some(TRAP_MOVE)));
}

#[test]
fn an_answer_for_an_old_position_is_never_shown() {
    let mut undone = solo_on(TRAP, Rules::RELAXED);
    undone.pick_pair(TRAP_MOVE);
    let old = undone.question().unwrap();
    undone.send(Command::Undo);
    for mut solo in [undone.restarted(), undone] {
        solo.pick_pair(pair([1, 4], [2, 4]));
        solo.send(Command::Hint);
        assert_eq!(solo.answer(old.ticket, Verdict::Unwinnable), []);
        assert_eq!((solo.own().outlook(), solo.held().hint), (&Outlook::Pending, None));
    }
}

#[test]
fn without_a_verdict_a_hint_does_not_claim_to_be_safe() {
    let mut solo = solo_on(TRAP, Rules::RELAXED);
    solo.send(Command::Hint);
    solo.answer(solo.question().unwrap().ticket, Verdict::Unknown);
    assert!(solo.held().hint.is_some_and(|hint| !hint.safe && solo.own().board().links(hint.pair)));
    assert_eq!(solo.think(), [Event::Hinted], "a longer search follows, and mends the hint");
    assert_eq!((solo.held().hint.map(|hint| hint.safe), solo.own().help().hints), (Some(true), 1));
}

#[test]
fn show_me_wins_and_sets_no_record() {
    let mut solo = solo_on(TRAP, Rules::CLASSIC);
    solo.think();
    for _ in 0..4 {
        solo.send(Command::ShowMove);
    }
    assert_eq!((solo.own().outcome(), solo.summary(), solo.own().score()), (Some(Outcome::Cleared), None, 0));
    assert_eq!(solo.replay().verify(None).unwrap().summary(), None);
}

/// The score, stars and help of a slow win, which unhelped comes to 900 points and three stars.
fn after_winning(mut solo: Match) -> (u32, u8, EarlierHelp) {
    solo.win(3_500);
    let summary = reloaded(&solo).summary().unwrap();
    (summary.score, summary.stars, EarlierHelp { hints: summary.help.hints, shown: summary.help.shown })
}

#[test]
fn a_deal_that_was_shown_earns_one_star_after_any_number_of_restarts() {
    assert_eq!(after_winning(classic().restarted()), (900, 3, EarlierHelp::default()));
    let mut solo = classic();
    solo.send(Command::ShowMove);
    assert_eq!(after_winning(solo.restarted().restarted()), (900, 1, EarlierHelp { hints: 0, shown: true }));
}

#[test]
fn hints_and_their_price_stay_through_restarts() {
    let mut solo = classic();
    for _ in 0..2 {
        assert_eq!(solo.send(Command::Hint), [Event::Hinted]);
        solo = solo.restarted();
    }
    assert_eq!(after_winning(solo), (860, 2, EarlierHelp { hints: 2, shown: false }));
}

#[test]
fn a_challenge_that_was_shown_in_a_later_round_stays_shown_from_the_first() {
    let next_round = |mut solo: Match| {
        solo.win(500);
        Match::solo(solo.own().next_round().unwrap())
    };
    let mut second = next_round(Match::solo(Setup::challenge(Form::Full, 4)));
    second.send(Command::ShowMove);
    let again = next_round(second.restarted());
    assert_eq!((again.setup().deal_id(), again.own().help().shown), (second.setup().deal_id(), true));
}

#[test]
fn earlier_help_is_charged_once_and_only_before_the_first_move() {
    let help = EarlierHelp { hints: 3, shown: false };
    let charged = classic().with_earlier_help(help).with_earlier_help(help);
    assert_eq!(after_winning(charged.with_earlier_help(EarlierHelp::default())), (840, 2, help));
    let mut begun = classic();
    begun.follow_proof(0..1, 0);
    let begun = begun.with_earlier_help(help);
    assert_eq!((begun.own().pairs_left(), begun.own().help().hints), (79, 0));
}

#[test]
fn a_search_for_slips_finds_the_move_that_lost_the_game() {
    let mut solo = solo_on(TRAP, Rules::RELAXED);
    for pair in [TRAP_MOVE, pair([1, 4], [2, 4])] {
        solo.pick(pair.from);
        solo.wait(2_500);
        solo.pick(pair.to);
    }
    solo.send(Command::Shuffle { seed: 0 });
    let mut search = SlipSearch::new(Playback::new(solo.own().run()).unwrap());
    assert_eq!(std::iter::repeat_with(|| search.step()).flatten().next(), Some(vec![0]));
}
