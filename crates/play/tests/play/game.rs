use llk_engine::Pos;
use llk_play::{
    Command, Difficulty, Event, Game, Outcome, Refusal, ReplayError, Rules, Session, Setup, Supply, Tool,
};

use crate::support::{game_on, pair, pick_pair, win};

fn classic() -> Game {
    Game::new(Setup::classic(Difficulty::Normal, false, 1))
}

#[test]
fn picks_select_release_miss_and_link() {
    let mut game = game_on("A B . #\nB A C C", Rules::CLASSIC);
    let at = Pos::new;
    assert_eq!([at(1, 3), at(1, 4), at(0, 0), at(99, 1)].map(|pos| game.pick(pos).len()), [0; 4]);
    assert_eq!(game.pick(at(1, 1)), [Event::Picked(at(1, 1))]);
    assert_eq!(game.pick(at(1, 1)), [Event::Released]);
    assert_eq!(pick_pair(&mut game, pair([1, 1], [1, 2])), [Event::Missed(pair([1, 1], [1, 2]), None)]);
    assert!(matches!(game.pick(at(2, 1))[..], [Event::Missed(_, Some(_))]));
    assert_eq!((game.selected(), game.board().tile_count()), (Some(at(2, 1)), 6));
    game.pick(at(2, 3));
    let linked = pair([2, 3], [2, 4]);
    let cleared = Event::Cleared {
        pair: linked,
        path: game.board().path(linked),
        slides: vec![],
        points: 10,
        combo: 1,
    };
    assert_eq!(game.pick(at(2, 4)), [cleared, Event::Jammed]);
    assert_eq!((game.selected(), game.score()), (None, 10));
}

#[test]
fn the_clock_runs_from_the_first_pick_to_the_win() {
    let mut game = classic();
    game.advance(5_000);
    assert_eq!(game.time(), 0);
    win(&mut game, 3_500);
    game.advance(5_000);
    assert_eq!((game.outcome(), game.time(), game.score()), (Some(Outcome::Won), 2_800, 800 + 20 * 5));
}

#[test]
fn quick_pairs_build_a_combo() {
    let mut game = classic();
    win(&mut game, 3_000);
    assert_eq!((game.best_combo(), game.score()), (80, (10..30).step_by(2).sum::<u32>() + 70 * 30 + 60 * 5));
}

#[test]
fn time_up_ends_the_game_once() {
    let mut game = classic();
    game.pick(Pos::new(1, 1));
    assert_eq!(game.advance(299_999), []);
    assert_eq!(game.advance(9_000), [Event::Ended(Outcome::TimeUp)]);
    assert_eq!((game.advance(1), game.pick(Pos::new(1, 2)), game.time()), (vec![], vec![], 3_000));
    assert_eq!(game.replay().verify().unwrap().summary().map(|summary| summary.won), Some(false));
}

#[test]
fn a_jam_stops_the_clock_and_a_shuffle_starts_it_even_with_none_left() {
    let mut game = game_on("A B C\nB A C", Rules::counted(Some(60), [0, 0, 0]));
    assert_eq!(game.shuffle(1), [Event::Refused(Refusal::UsedUp(Tool::Shuffle))]);
    pick_pair(&mut game, pair([1, 3], [2, 3]));
    game.advance(100_000);
    assert_eq!((game.time(), game.outcome()), (0, None));
    assert_eq!(game.shuffle(1), [Event::Shuffled]);
    game.advance(1_000);
    assert_eq!((game.time(), game.is_jammed(), game.score()), (10, false, 0));
}

#[test]
fn a_restart_has_the_same_deal_a_fresh_clock_and_no_selection() {
    let mut session = Session::from(classic().setup().clone());
    let proof = session.game.setup().proof.clone();
    pick_pair(&mut session.game, proof[0]);
    session.game.pick(proof[1].from);
    session.advance(9_000);
    let again = session.restarted().game;
    assert_eq!(
        (again.board(), again.time(), again.selected(), again.is_ticking()),
        (classic().board(), 0, None, false)
    );
}

#[test]
fn a_bomb_clears_twins_without_a_path_and_is_counted() {
    let mut game = game_on("A B C D\nB A D C", Rules::counted(None, [0, 0, 1]));
    game.toggle_bomb();
    assert!(matches!(
        pick_pair(&mut game, pair([1, 1], [2, 2]))[..],
        [Event::Cleared { path: None, points: 0, .. }]
    ));
    assert_eq!(game.toggle_bomb(), [Event::Refused(Refusal::UsedUp(Tool::Bomb))]);
    game.undo();
    assert_eq!((game.supply(Tool::Bomb), game.board().tile_count()), (Supply::Counted(1), 8));
}

#[test]
fn undo_and_redo_cross_drift_and_shuffles() {
    let mut game = game_on("drift: down\nA B C\nC B A\nD D .", Rules::RELAXED);
    let mut seen = vec![game.board().clone()];
    pick_pair(&mut game, pair([3, 1], [3, 2]));
    seen.push(game.board().clone());
    game.shuffle(4);
    seen.push(game.board().clone());
    for board in seen.iter().rev().skip(1) {
        game.undo();
        assert_eq!(game.board(), board);
    }
    assert_eq!(game.undo(), [Event::Refused(Refusal::NoSuchStep)]);
    for board in &seen[1..] {
        game.redo();
        assert_eq!(game.board(), board);
    }
}

#[test]
fn undo_redo_and_shuffle_farm_no_points() {
    let slow_then = |detour: &dyn Fn(&mut Game)| {
        let mut game = classic();
        for pair in game.setup().proof.clone().into_iter().take(10) {
            pick_pair(&mut game, pair);
            game.advance(4_000);
        }
        detour(&mut game);
        game.score()
    };
    let by_hand = |game: &mut Game| {
        game.apply(Command::Undo(10)).unwrap();
        game.setup().proof.clone().into_iter().take(10).for_each(|pair| drop(pick_pair(game, pair)));
    };
    assert_eq!(slow_then(&|_| {}), 100);
    assert_eq!(slow_then(&by_hand), 100);
    assert_eq!(slow_then(&|game| (0..5).for_each(|_| drop((game.undo(), game.redo())))), 100);
    assert_eq!(slow_then(&|game| drop((game.shuffle(1), game.undo()))), 50);
}

#[test]
fn a_tampered_replay_does_not_verify() {
    let mut game = classic();
    win(&mut game, 1_000);
    let tampered = |change: &dyn Fn(&mut llk_play::Replay)| {
        let mut replay = game.replay();
        change(&mut replay);
        replay.verify().err()
    };
    assert_eq!(tampered(&|_| {}), None);
    assert!(matches!(tampered(&|replay| replay.score += 1), Some(ReplayError::Score { .. })));
    assert!(matches!(
        tampered(&|replay| replay.commands[1].1 = replay.commands[0].1.clone()),
        Some(ReplayError::Refused(2, _))
    ));
    assert_eq!(tampered(&|replay| replay.commands[5].0 = 0), Some(ReplayError::CommandTime(6)));
    assert_eq!(tampered(&|replay| replay.time -= 1), Some(ReplayError::FinalTime));
    let other = Box::new(Setup::classic(Difficulty::Easy, false, 1).board);
    let swapped =
        tampered(&|replay| replay.commands[0].1 = Command::Shuffle { board: other.clone(), proof: vec![] });
    assert_eq!(swapped, Some(ReplayError::Refused(1, Refusal::NoSuchShuffle)));
}

#[test]
fn tools_bought_on_an_empty_score_come_off_the_time_bonus() {
    let mut game = classic();
    (0..3).for_each(|seed| drop((game.shuffle(seed), game.undo())));
    win(&mut game, 3_500);
    assert_eq!((game.time_bonus(), game.score()), (0, 800));
}
