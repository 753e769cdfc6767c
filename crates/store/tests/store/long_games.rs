//! Games long enough for their older moves to be sealed in segments.

use std::fs;

use llk_play::{Command, Custom, Form, GameId, Ghost, Match, Request, Rules, SeatId, Setup};
use llk_store::{DocumentError, Notice, Store, read_replay};
use tempfile::{TempDir, tempdir};

use crate::kills::kill_repeatedly;
use crate::support::*;

const ID: GameId = GameId(1);
const SAVE: &str = "games/0000000000000001.json";

/// The largest board, with free tools. Three of its shuffles fill a segment.
fn largest() -> Match {
    let setup = Custom { width: 48, height: 48, kinds: 64, ..Custom::default() }.setup(1);
    Match::solo(Setup { rules: Rules::RELAXED, ..setup })
}

fn shuffled(mut played: Match, seeds: std::ops::Range<u64>) -> Match {
    for seed in seeds {
        ask(&mut played, Command::Shuffle { seed });
    }
    played
}

fn folder_with(played: &Match) -> TempDir {
    let dir = tempdir().unwrap();
    open(&dir).save_game(ID, ME, played, at(0));
    dir
}

fn segments(dir: &TempDir) -> Vec<String> {
    files(dir).into_keys().filter(|name| name.starts_with("moves/")).collect()
}

#[test]
fn every_length_comes_back_with_its_winning_line() {
    let (dir, mut played) = (tempdir().unwrap(), largest());
    let store = open(&dir);
    for seed in 0..8 {
        for command in [Command::Shuffle { seed }, Command::Undo] {
            ask(&mut played, command);
            store.save_game(ID, ME, &played, at(0));
            store.flush();
            assert!(contents(&open(&dir)).games == [played.replay()]);
        }
    }
    assert_eq!(segments(&dir).len(), 2);
    assert_eq!(read_replay(&files(&dir)[SAVE]), Err(DocumentError::Incomplete));
    let copy = Store::in_memory();
    copy.import(&store.export(None)).unwrap();
    assert!(contents(&copy).games == [played.replay()]);
    store.discard_game(ID);
    assert!(store.flush() && files(&dir).is_empty());
}

#[test]
fn a_rivals_long_run_is_sealed_too() {
    let run = shuffled(largest(), 0..7).game(SeatId::FIRST).run();
    let race = stepped(Request::Ghost(Ghost::Myself, run.into()).deal(Form::Full, 0).unwrap(), 1);
    let dir = folder_with(&race);
    assert_eq!(segments(&dir).len(), 2);
    assert!(contents(&open(&dir)).games == [race.replay()]);
}

#[test]
fn two_windows_that_go_different_ways_never_mix() {
    let dir = folder_with(&shuffled(largest(), 0..4));
    let stores = [open(&dir), open(&dir)];
    let mut games = stores.each_ref().map(|store| store.load_game(ID).unwrap());
    for turn in 1..=6 {
        let (store, played) = (&stores[turn as usize % 2], &mut games[turn as usize % 2]);
        *played = shuffled(played.clone(), 10 * turn..10 * turn + 2);
        store.save_game(ID, ME, played, at(turn as i64));
        store.flush();
        assert!(contents(&open(&dir)).games == [played.replay()]);
        assert_eq!(segments(&dir).len(), move_count(played) / 3);
        if turn == 4 {
            open(&dir).discard_game(ID);
        }
    }
    assert!(stores.iter().all(|store| store.take_notices().is_empty()));
}

#[test]
fn another_line_under_the_same_id_replaces_the_save_whole() {
    let dir = folder_with(&shuffled(largest(), 0..7));
    let store = open(&dir);
    let restarted = store.load_game(ID).unwrap().restarted();
    for played in [shuffled(restarted.clone(), 10..18), stepped(restarted, 1)] {
        store.save_game(ID, ME, &played, at(1));
        store.flush();
        assert!(contents(&open(&dir)).games == [played.replay()]);
    }
    assert_eq!(segments(&dir), [""; 0]);
}

#[test]
fn a_save_with_a_damaged_segment_is_set_aside_once_with_its_segments() {
    let dir = folder_with(&shuffled(largest(), 0..7));
    let before = segments(&dir);
    fs::write(dir.path().join(&before[0]), "{").unwrap();
    for expected in [vec![Notice::Damaged { name: SAVE.into() }], vec![]] {
        let store = open(&dir);
        assert_eq!((contents(&store).games.len(), store.take_notices()), (0, expected));
    }
    assert_eq!((segments(&dir), files(&dir).len()), (before, 3));
}

#[test]
fn segments_that_a_kill_left_without_a_save_are_removed() {
    let dir = folder_with(&shuffled(largest(), 0..4));
    fs::remove_file(dir.path().join(SAVE)).unwrap();
    assert_eq!(open(&dir).unfinished(ME), []);
    assert!(files(&dir).is_empty());
}

#[test]
fn every_restart_continues() {
    if let Some(store) = child_store() {
        let mut played = store.load_game(ID).unwrap();
        loop {
            let moves = move_count(&played) + 1;
            ask(&mut played, Command::Shuffle { seed: moves as u64 });
            println!("move {moves}");
            store.save_game(ID, ME, &played, at(0));
            store.flush();
        }
    }
    let dir = folder_with(&shuffled(largest(), 0..2));
    kill_repeatedly("long_games::every_restart_continues", dir.path(), |store| {
        move_count(&store.load_game(ID).unwrap())
    });
}
