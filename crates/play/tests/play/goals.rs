//! Games that are won by something other than clearing the board.

use llk_engine::{Aim, BoardFile, Drift, Goal, GoalFault, Kind, Pace};
use llk_play::{
    Command, Event, Finish, Form, Game, Ghost, GoalCount, Match, Mode, Move, Outcome, Outlook, Playback,
    Refusal, ReplayError, Request, Rules, SeatId, Setup, SlipSearch, Supply, Tool, share,
};

use crate::support::{Play, pair, reloaded};

/// Won in two moves, the first of them `B`.
const TWO_MOVES: &str = "goal: collect 2 A\nmoves: 2\nedge: closed\ntools: 3 1 1\nA B B A C C D D";
const GARDEN: &str = "\
? ?     ?      ?       ?       ?     ?     ?
? ?+key ?      ?       ?       ?+ice ?     ?
? ?     兔+lock ?      ?       ?     ?     ?
? ?     ?      ?+gift  兔+lock ?     ?+key ?
? ?+ice ?      ?       ?       ?     ?     ?
? ?     ?      ?+on+?  ?+on+?  ?     ?     ?
";

pub fn setup(text: &str, seed: u64) -> Setup {
    Setup::from_file(Mode::File, &BoardFile::parse(text).unwrap(), seed).expect(text)
}

fn solo(text: &str) -> Match {
    Match::solo(setup(text, 0))
}

/// Every aim, with a limit and without, under every drift.
pub fn gardens() -> impl Iterator<Item = Setup> {
    let goals =
        ["collect 6 猫", "collect 6 猫\nmoves: 8", "ice", "ice\nmoves: 6", "rescue", "rescue\nmoves: 12"];
    let games = goals.into_iter().flat_map(|goal| Drift::ALL.map(|drift| (goal, drift.name())));
    games.zip(0..).map(|((goal, drift), seed)| {
        setup(&format!("kinds: 9\ndrift: {drift}\ngoal: {goal}\n{GARDEN}"), seed)
    })
}

#[test]
fn reaching_the_goal_wins_with_tiles_left() {
    let mut solo = solo(TWO_MOVES);
    let wanted: Vec<u8> =
        solo.own().tiles().filter(|&tile| solo.own().is_wanted(tile)).map(|tile| tile.pos.col).collect();
    assert_eq!((wanted, solo.own().moves_left()), (vec![1, 4], Some(2)));
    solo.pick_pair(pair([1, 2], [1, 3]));
    assert_eq!(solo.own().goal_count(), GoalCount { left: 2, total: 2 });
    assert_eq!(solo.pick_pair(pair([1, 1], [1, 4])).last(), Some(&Event::Ended(Outcome::Cleared)));
    assert_eq!(
        (solo.own().goal_count().left, solo.own().is_out_of_moves(), solo.own().is_jammed()),
        (0, false, false)
    );
    let summary = reloaded(&solo).summary().unwrap();
    assert_eq!((summary.finish, summary.pairs, summary.stars), (Finish::Won, 2, 3));
    solo.replay().verify(Some(&summary)).unwrap();
}

#[test]
fn out_of_moves_is_a_dead_end_that_undo_and_rewind_lead_out_of() {
    let mut solo = solo(TWO_MOVES);
    let waste = pair([1, 5], [1, 6]);
    solo.pick_pair(waste);
    assert_eq!(solo.think(), [Event::Doomed]);
    assert_eq!(solo.pick_pair(pair([1, 2], [1, 3])).last(), Some(&Event::Jammed));
    assert!(solo.own().is_out_of_moves() && solo.own().outcome().is_none());
    assert_eq!(solo.pick_pair(pair([1, 1], [1, 4])), [Event::Refused(Refusal::OutOfMoves)]);
    assert_eq!(solo.own().clone().apply(Move::Bomb(pair([1, 1], [1, 4]))), Err(Refusal::OutOfMoves));
    assert_eq!(solo.send(Command::Shuffle { seed: 0 }), [Event::Refused(Refusal::NoSuchShuffle)]);
    assert_eq!((solo.own().supply(Tool::Shuffle), solo.own().help().shuffles), (Supply::Counted(1), 0));

    let mut slips = SlipSearch::new(Playback::new(solo.own().run()).unwrap());
    assert_eq!(std::iter::repeat_with(|| slips.step()).flatten().next(), Some(vec![0]));
    let mut undone = reloaded(&solo);
    undone.send(Command::Undo);
    assert_eq!(undone.own().moves_left(), Some(1));
    solo.send(Command::Rewind);
    assert_eq!((solo.own().moves_left(), solo.held().wrong_pair), (Some(2), Some(waste)));
}

#[test]
fn a_bomb_is_a_move_and_a_shuffle_is_not() {
    let mut solo = solo(TWO_MOVES);
    solo.pick_pair(pair([1, 5], [1, 6]));
    let mut bombed = solo.clone();
    bombed.send(Command::ToggleBomb);
    bombed.pick_pair(pair([1, 1], [1, 4]));
    assert_eq!((bombed.own().moves_left(), bombed.own().outcome()), (Some(0), Some(Outcome::Cleared)));
    assert_eq!(solo.send(Command::Shuffle { seed: 0 }), [Event::Shuffled]);
    assert!(matches!(solo.own().outlook(), Outlook::Winnable(line) if line.len() == 1));
}

#[test]
fn the_referee_refuses_a_shuffle_that_lifts_the_ice_or_opens_a_cage() {
    for (goal, before, after) in [
        ("ice", "A+ice B B A+ice", "A B B A+ice"),
        ("rescue", "A+lock B+key B A+lock", "A B+key B A+lock"),
        ("rescue", "A+lock B+key B A+lock", "A+lock B+key A B+lock"),
    ] {
        let board = Box::new(BoardFile::parse(after).unwrap().board);
        let shuffle = Move::Shuffle { board, proof: Vec::new() };
        let game = |keys: &str| Game::new(setup(&format!("{keys}\n{before}"), 0));
        assert_eq!(game(&format!("goal: {goal}")).apply(shuffle.clone()), Err(Refusal::NoSuchShuffle));
        assert!(game("").apply(shuffle).is_ok());
    }
}

#[test]
fn a_board_that_cannot_be_cleared_is_not_called_lost() {
    let mut solo = solo("goal: collect 2 C\nA B C\nB A C");
    assert_eq!(solo.think(), []);
    solo.send(Command::ShowMove);
    assert_eq!(solo.own().outcome(), Some(Outcome::Cleared));
}

#[test]
fn simulated_wins_are_stored_shared_and_raced() {
    for (setup, seed) in gardens().zip(0..) {
        let game = Game::simulated(setup.clone(), Pace::Steady, seed);
        assert_eq!(game.outcome(), Some(Outcome::Cleared), "{setup:?}");
        let shared = share::decode(&share::encode_run(&game.run())).unwrap();
        assert_eq!((shared.setup.rules, &shared.setup.names), (setup.rules, &setup.names));
        let mut race = Request::Ghost(Ghost::Friend, shared.run.unwrap().into()).deal(Form::Full, 0).unwrap();
        race.pick(setup.proof[0].from);
        race.wait(100 * u64::from(game.time()));
        assert_eq!((race.winner(), race.own().goal_count().left), (Some(SeatId(1)), game.goal_count().total));
        reloaded(&race).replay().verify(None).unwrap();
    }
}

#[test]
fn practice_carries_on_with_what_is_left_of_the_goal() {
    let mut solo = solo("goal: collect 4 A\nmoves: 3\nA A B B C C D D A A");
    let practice = |solo: &Match| solo.setup().practice(solo.own().board()).rules.goal;
    let aim = Aim::Collect { picture: Kind(0), tiles: 2 };
    solo.pick_pair(pair([1, 1], [1, 2]));
    assert_eq!(practice(&solo), Goal { aim, moves: Some(2) });
    solo.pick_pair(pair([1, 3], [1, 4]));
    solo.pick_pair(pair([1, 5], [1, 6]));
    assert_eq!(practice(&solo), Goal { aim, moves: None });

    let mut opened = self::solo("goal: rescue\nA+key A R+lock R+lock B B");
    opened.pick_pair(pair([1, 1], [1, 2]));
    let practice = opened.setup().practice(opened.own().board());
    assert_eq!(share::decode(&share::encode(&practice)).unwrap().setup.rules.goal, opened.setup().rules.goal);
}

#[test]
fn a_replay_cannot_claim_a_goal_that_is_senseless_or_not_its_modes() {
    let claim = |setup: &Setup, aim| {
        let rules = Rules { goal: Goal { aim, moves: None }, ..setup.rules };
        Match::solo(Setup { rules, ..setup.clone() }).replay().verify(None).err()
    };
    let relaxed = Setup::relaxed(Form::Full, 1);
    assert_eq!(claim(&relaxed, Aim::Thaw), Some(ReplayError::Goal(GoalFault::NoIce)));
    assert_eq!(claim(&relaxed, Aim::Collect { picture: Kind(0), tiles: 2 }), Some(ReplayError::OtherGoal));
    let no_such_picture = claim(&relaxed, Aim::Collect { picture: Kind(200), tiles: 2 });
    assert_eq!(no_such_picture, Some(ReplayError::Goal(GoalFault::TooFewTiles { asked: 2, most: 0 })));
}
