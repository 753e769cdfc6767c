use llk_engine::Pace;
use llk_play::{Difficulty, Game, Opponent, Playback, Session, Setup, Side, Viewing};

use crate::support::{pick_pair, win};

fn setup() -> Setup {
    Setup::classic(Difficulty::Normal, false, 5)
}

fn race(mut session: Session, millis: u64) -> Session {
    for pair in session.game.setup().proof.clone() {
        session.game.pick(pair.from);
        session.advance(millis);
        session.game.pick(pair.to);
    }
    session
}

#[test]
fn the_quicker_run_wins() {
    let mut run = Game::new(setup());
    win(&mut run, 2_000);
    let against = Session::against_run(Opponent::Myself, run.replay(), false).unwrap();
    assert_eq!(race(against.clone(), 1_900).winner(), Some(Side::Player));
    let beaten = race(against, 2_100);
    assert_eq!(beaten.winner(), Some(Side::Rival));
    assert_eq!(beaten.restarted().game_of(Side::Rival).unwrap().board(), &setup().board);
}

#[test]
fn the_computer_has_three_paces() {
    let paces = [Pace::Slow, Pace::Steady, Pace::Quick];
    let times = paces.map(|pace| Game::simulated(setup().untimed(), pace, 1).summary().unwrap().time);
    assert!(times[0] > times[1] && times[1] > times[2], "{times:?}");
    assert_eq!(race(Session::against_computer(setup(), Pace::Quick, 1), 9_000).winner(), Some(Side::Rival));
}

#[test]
fn a_head_start_clears_pairs_and_the_first_to_finish_ends_the_race() {
    let mut session = Session::side_by_side(setup(), Some((Side::Rival, 50)));
    let tiles = [Side::Player, Side::Rival].map(|side| session.game_of(side).unwrap().board().tile_count());
    assert_eq!(tiles, [160, 80]);
    let first = session.game.setup().proof[0];
    pick_pair(&mut session.game, first);
    let mut session = Session::load(&session.save()).unwrap();
    win(session.playable(Side::Rival).unwrap(), 1_000);
    assert_eq!((session.winner(), session.game.board().tile_count()), (Some(Side::Rival), 158));
    assert!(session.playable(Side::Player).is_none());
}

#[test]
fn playback_seeks_both_ways() {
    let mut run = Game::new(setup());
    win(&mut run, 1_000);
    let mut playback = Playback::new(run.replay()).unwrap();
    for (time, tiles) in [(105, 140), (9_999, 0), (30, 154), (0, 160)] {
        playback.seek(time);
        assert_eq!(playback.game().board().tile_count(), tiles);
    }
}

#[test]
fn a_viewer_sees_each_move_made_while_the_clock_stood() {
    let mut run = Game::new(setup());
    (0..80).for_each(|_| drop(run.show_move()));
    let mut viewing = Viewing::new(Playback::new(run.replay()).unwrap());
    let mut tiles_at = |at| {
        viewing.seek(at);
        viewing.game().board().tile_count()
    };
    let mut seen: Vec<usize> = (0..500).chain([100]).map(&mut tiles_at).collect();
    seen.dedup();
    assert_eq!(seen, (0..=80).rev().chain([65]).map(|pairs| 2 * pairs).collect::<Vec<_>>());
}
