use llk_engine::{IllegalMove, reshuffle};
use llk_play::{
    Command, Event, Finish, Form, Game, Match, Move, Outcome, Refusal, Request, Rules, RulesVersion, Setup,
    Supply, TileId, Tool, Tools,
};

use crate::support::{NO_TOOLS, Play, TRAP, TRAP_MOVE, classic, pair, reloaded, setup_on, solo_on};

#[test]
fn picks_select_release_miss_and_link() {
    let mut solo = solo_on("A B . #\nB A C C", Rules::CLASSIC);
    for gap_stone_or_nothing in [2, 3, 8, u16::MAX].map(TileId) {
        assert_eq!(solo.send(Command::Pick(gap_stone_or_nothing)), [Event::Refused(Refusal::NoSuchTile)]);
    }
    assert_eq!(solo.pick([1, 1]), [Event::Picked(TileId(0))]);
    assert_eq!(solo.pick([1, 1]), [Event::Released]);
    assert_eq!(solo.pick_pair(pair([1, 1], [1, 2])), [Event::Missed(pair([1, 1], [1, 2]), None)]);
    assert!(matches!(solo.pick([2, 1])[..], [Event::Missed(_, Some(_))]));
    assert_eq!((solo.held().selected, solo.own().pairs_left()), (Some(TileId(4)), 3));
    solo.pick([2, 3]);
    let linked = pair([2, 3], [2, 4]);
    let tiles = linked.ends().map(|pos| solo.own().tile_at(pos).unwrap());
    let cleared = Event::Cleared { tiles, path: solo.own().board().path(linked), points: 10, combo: 1 };
    assert_eq!(solo.pick([2, 4]), [cleared, Event::Jammed]);
    assert_eq!((solo.held().selected, solo.own().score()), (None, 10));
}

#[test]
fn a_refused_link_leaves_the_hand_as_it_was() {
    let mut solo = solo_on("A A . #\nB B C C", Rules::CLASSIC);
    solo.pick([2, 1]);
    let (gone, alone) = (Refusal::NoSuchTile, IllegalMove::NotTwins.into());
    for (first, second, refusal) in [(3, 0, gone), (0, 3, gone), (0, 2, gone), (0, 0, alone)] {
        assert_eq!(solo.send(Command::Link(TileId(first), TileId(second))), [Event::Refused(refusal)]);
        assert_eq!(solo.held().selected, Some(TileId(4)));
    }
}

#[test]
fn the_clock_runs_from_the_first_pick_to_the_win() {
    let mut solo = classic();
    solo.wait(5_000);
    assert_eq!(solo.own().time(), 0);
    solo.win(3_500);
    solo.wait(5_000);
    let game = solo.own();
    assert_eq!((game.outcome(), game.time(), game.score()), (Some(Outcome::Cleared), 2_800, 800 + 20 * 5));
}

#[test]
fn time_up_ends_the_game_once() {
    let mut solo = classic();
    solo.pick([1, 1]);
    assert_eq!(solo.wait(289_999), []);
    assert_eq!(
        [solo.wait(1), solo.wait(999), solo.wait(9_000)],
        [&[Event::LowTime][..], &[], &[Event::LowTime]]
    );
    assert_eq!(solo.wait(9_000), [Event::Ended(Outcome::TimeUp)]);
    assert_eq!((solo.wait(1), solo.pick([1, 2])), (vec![], vec![Event::Refused(Refusal::Over)]));
    let summary = solo.replay().verify(None).unwrap().summary().unwrap();
    assert_eq!((summary.finish, summary.time, summary.stars), (Finish::TimeUp, 3_000, 0));
}

#[test]
fn overtime_finishes_the_board_for_one_star_and_no_more_points() {
    let mut solo = classic();
    let not_allowed = [Event::Refused(Refusal::NotAllowed)];
    assert_eq!(solo.send(Command::Overtime), not_allowed);
    solo.follow_proof(0..10, 4_000);
    solo.run_out_of_time();
    assert_eq!((solo.send(Command::Overtime), solo.is_over(), solo.own().clock()), (vec![], false, None));
    let mut solo = reloaded(&solo);
    assert_eq!(solo.send(Command::Overtime), not_allowed);
    solo.follow_proof(10..80, 10_000);
    let summary = solo.summary().unwrap();
    assert_eq!((summary.finish, summary.stars, summary.score, summary.time), (Finish::Late, 1, 100, 10_000));
    assert_eq!(solo.replay().verify(Some(&summary)).unwrap().winner(), None);

    let mut challenge = Match::solo(Setup::challenge(Form::Full, 1));
    challenge.run_out_of_time();
    assert_eq!(challenge.send(Command::Overtime), not_allowed);
}

#[test]
fn a_shared_clock_of_no_seconds_is_no_clock() {
    let setup = setup_on("A A", Rules { clock: Some(0), ..Rules::RELAXED });
    assert_eq!(Request::Board(setup.into()).deal(Form::Full, 0).unwrap().own().clock(), None);
}

#[test]
fn the_clock_runs_in_a_jam_and_a_shuffle_ends_it_even_with_none_left() {
    let mut solo = solo_on("A B C\nB A C", Rules::counted(Some(60), NO_TOOLS));
    solo.pick_pair(pair([1, 3], [2, 3]));
    solo.wait(40_000);
    assert_eq!((solo.own().time(), solo.own().is_jammed(), solo.own().outcome()), (400, true, None));
    assert_eq!(solo.send(Command::Shuffle { seed: 1 }), [Event::Shuffled]);
    solo.wait(1_000);
    let solo = reloaded(&solo);
    assert_eq!((solo.own().time(), solo.own().is_jammed(), solo.own().score()), (410, false, 0));
}

#[test]
fn with_none_left_a_shuffle_is_sold_only_in_a_lost_position() {
    let used_up = Refusal::UsedUp(Tool::Shuffle);
    let mut solo = solo_on(TRAP, Rules::counted(None, NO_TOOLS));
    assert_eq!(
        (solo.send(Command::Shuffle { seed: 1 }), solo.think()),
        (vec![], vec![Event::Refused(used_up)])
    );
    solo.pick_pair(TRAP_MOVE);
    assert_eq!(
        (solo.send(Command::Shuffle { seed: 1 }), solo.think()),
        (vec![], vec![Event::Doomed, Event::Shuffled])
    );
    assert_eq!(reloaded(&solo).own().help().shuffles, 1);
}

#[test]
fn the_referee_itself_refuses_to_sell_a_shuffle_in_a_winnable_position() {
    let buy = |setup: Setup| {
        let shuffle = Move::Shuffle { board: setup.board.clone().into(), proof: Vec::new() };
        Game::new(setup).apply(shuffle)
    };
    let rules = Rules::counted(None, NO_TOOLS);
    let (proved, unproved) = (Setup { rules, ..classic().setup().clone() }, setup_on(TRAP, rules));
    assert_eq!([buy(proved), buy(unproved)], [const { Err(Refusal::UsedUp(Tool::Shuffle)) }; 2]);
    let first_rules = Rules { version: RulesVersion::V1, ..rules };
    assert_eq!(buy(setup_on(TRAP, first_rules)), Ok(vec![Event::Shuffled]), "those rules never asked");
}

#[test]
fn a_game_at_the_limit_of_its_log_can_be_stored_and_finished_even_through_a_jam() {
    let mut game = Game::new(setup_on(TRAP, Rules::RELAXED));
    let refusal = std::iter::repeat_with(|| game.apply(Move::Hint)).find_map(Result::err);
    assert_eq!(refusal, Some(Refusal::TooLong));
    let in_place = |game: &Game| Move::Shuffle { board: game.board().clone().into(), proof: Vec::new() };
    assert_eq!(game.apply(in_place(&game)), Err(Refusal::TooLong));
    for pair in [TRAP_MOVE, pair([1, 4], [2, 4])] {
        game.apply(Move::Link(pair)).unwrap();
    }
    assert!(game.is_jammed());
    assert_eq!(game.apply(in_place(&game)), Err(Refusal::TooLong), "that could go on for ever");
    let dealt = reshuffle(game.board(), 1).unwrap();
    assert_eq!(game.apply(dealt.clone().into()), Ok(vec![Event::Shuffled]));
    for pair in dealt.solution {
        game.apply(Move::Link(pair)).unwrap();
    }
    assert_eq!(game.run().load().unwrap().outcome(), Some(Outcome::Cleared));
}

#[test]
fn endless_shuffles_of_the_largest_board_stop_at_half_of_what_can_be_read() {
    let row: Vec<String> = (11..59).map(|picture: u8| picture.to_string()).collect();
    let mut game = Game::new(setup_on(&format!("{}\n", row.join(" ")).repeat(48), Rules::RELAXED));
    let shuffle = Move::Shuffle { board: game.board().clone().into(), proof: Vec::new() };
    let refusal = std::iter::repeat_with(|| game.apply(shuffle.clone())).find_map(Result::err);
    assert_eq!((refusal, game.log().len()), (Some(Refusal::TooLong), 1_022));
    assert!(serde_json::to_vec(&game.run()).unwrap().len() < 8 << 20);
}

#[test]
fn a_restart_has_the_same_deal_a_fresh_clock_and_no_selection() {
    let mut solo = classic();
    solo.follow_proof(0..1, 0);
    solo.pick(solo.setup().proof[1].from);
    solo.wait(9_000);
    let again = solo.restarted();
    assert_eq!(
        (again.own().board(), again.own().time(), again.held().selected, again.is_ticking()),
        (classic().own().board(), 0, None, false)
    );
}

#[test]
fn a_bomb_clears_twins_without_a_path_and_is_counted() {
    let mut solo = solo_on("A B C D\nB A D C", Rules::counted(None, Tools { bombs: 1, ..NO_TOOLS }));
    solo.send(Command::ToggleBomb);
    assert!(matches!(
        solo.pick_pair(pair([1, 1], [2, 2]))[..],
        [Event::Cleared { path: None, points: 0, .. }]
    ));
    assert_eq!(solo.send(Command::ToggleBomb), [Event::Refused(Refusal::UsedUp(Tool::Bomb))]);
    solo.send(Command::Undo);
    assert_eq!((solo.own().supply(Tool::Bomb), solo.own().pairs_left()), (Supply::Counted(1), 4));
}

#[test]
fn undo_and_redo_cross_drift_and_shuffles() {
    let mut solo = solo_on("drift: down\nA B C\nC B A\nD D .", Rules::RELAXED);
    let mut seen = vec![solo.own().board().clone()];
    solo.pick_pair(pair([3, 1], [3, 2]));
    seen.push(solo.own().board().clone());
    solo.send(Command::Shuffle { seed: 4 });
    seen.push(solo.own().board().clone());
    for board in seen.iter().rev().skip(1) {
        solo.send(Command::Undo);
        assert_eq!(solo.own().board(), board);
    }
    assert_eq!(solo.send(Command::Undo), [Event::Refused(Refusal::NoSuchStep)]);
    for board in &seen[1..] {
        solo.send(Command::Redo);
        assert_eq!(solo.own().board(), board);
    }
}
