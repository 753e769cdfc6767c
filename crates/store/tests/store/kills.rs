//! A playing process is killed at random moments.
//!
//! `LLK_KILLS` sets how often. The player moves as soon as its last move is stored, so that nearly
//! every kill lands in a save, or else every `LLK_MOVE_MS` milliseconds whatever the writer is doing.

use std::io::{BufRead, BufReader};
use std::thread::sleep;
use std::time::Duration;

use llk_play::Replay;
use llk_store::{GameId, Store, Unfinished};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::tempdir;

use crate::support::*;

/// The moves in all games, finished or not.
fn progress(store: &Store) -> usize {
    let moves = |save: &Unfinished| store.load_game(save.id).unwrap().save().commands.len();
    store.records().len() * PAIRS + store.unfinished().iter().map(moves).sum::<usize>()
}

/// Plays game after game, and every few moves continues under a fresh id, as the window does.
fn play_for_ever(store: &Store) -> ! {
    let pause = number_from_env("LLK_MOVE_MS");
    let rest = || pause.map_or_else(|| store.flush(), |millis| sleep(Duration::from_millis(millis)));
    let mut moves = progress(store);
    let mut id = unfinished_ids(store).pop().max(record_ids(store).pop()).unwrap_or(0);
    loop {
        id += 1;
        let mut playing = game((moves / PAIRS) as u64, 0);
        if let Some(old) = store.unfinished().pop() {
            playing = store.load_game(old.id).unwrap().game;
            store.save_game(GameId(id), playing.replay(), at(id as i64));
            store.discard_game(old.id);
            rest();
        }
        for _ in 0..3.min(PAIRS - moves % PAIRS) {
            step(&mut playing);
            moves += 1;
            println!("move {moves}");
            match playing.outcome() {
                Some(_) => finish_as(store, id, &playing, ""),
                None => store.save_game(GameId(id), playing.replay(), at(id as i64)),
            }
            rest();
        }
    }
}

#[test]
fn every_restart_continues() {
    if let Some(store) = child_store() {
        play_for_ever(&store);
    }
    let (dir, mut random) = (tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(9));
    let (kills, mut lost) = (number_from_env("LLK_KILLS").unwrap_or(12), 0);
    let longest_wait = number_from_env("LLK_MOVE_MS").map_or(30, |millis| 6 * millis) * 1000;
    for _ in 0..kills {
        let mut process = child("kills::every_restart_continues", dir.path()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut moves = lines.filter_map(|line| line.rsplit_once("move ")?.1.parse::<usize>().ok());
        let first = moves.next().expect("the player starts");
        sleep(Duration::from_micros(random.random_range(0..longest_wait)));
        assert!(process.try_wait().unwrap().is_none(), "the player has crashed");
        process.kill().unwrap();
        process.wait().unwrap();

        let (made, store) = (moves.last().unwrap_or(first), open(&dir));
        let kept = progress(&store);
        assert!(kept == made || kept + 1 == made, "{kept} of {made} moves are kept");
        lost += made - kept;
        assert_eq!(store.take_notices(), []);
    }
    let replays = contents(&open(&dir)).replays;
    assert!(replays.iter().zip(0..).all(|(replay, seed)| *replay == game(seed, PAIRS).replay()));
    println!("{kills} kills in {} games: {lost} lost the last move", replays.len());
}

#[test]
fn a_kill_just_after_the_replay_is_written_gives_one_record_and_no_save() {
    let dir = tempdir().unwrap();
    save(&open(&dir), 1, PAIRS - 1);
    let mut at_the_kill = files(&dir);
    finish(&open(&dir), 1);
    at_the_kill.extend(files(&dir).into_iter().filter(|(name, _)| name.starts_with("replays")));
    let killed = folder_of(&at_the_kill);
    assert_eq!(contents(&open(&killed)), contents(&open(&dir)));
    assert_eq!(files(&killed), files(&dir));
}

#[test]
fn a_kill_inside_a_continuation_leaves_one_save_that_loads() {
    let dir = tempdir().unwrap();
    save(&open(&dir), 1, 3);
    open(&dir).save_game(GameId(2), Replay { score: 1, ..game(1, 4).replay() }, at(2));
    assert_eq!(contents(&open(&dir)).games, [game(1, 3).replay()]);
    open(&dir).save_game(GameId(3), game(1, 3).replay(), at(3));
    assert_eq!(unfinished_ids(&open(&dir)), [3]);
    assert!(!files(&dir).contains_key("games/0000000000000001.json"));
}
