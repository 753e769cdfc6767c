//! A playing process is killed at random moments.
//!
//! `LLK_KILLS` sets how often. The player moves as soon as its last move is stored, so that nearly
//! every kill lands in a save, or else every `LLK_MOVE_MS` milliseconds whatever the writer is doing.

use std::io::{BufRead, BufReader};
use std::thread::sleep;
use std::time::Duration;

use llk_play::{Finish, GameId};
use llk_store::{Store, Unfinished};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::tempdir;

use crate::support::*;

/// The moves in all games, finished or not.
fn progress(store: &Store) -> usize {
    let moves = |save: &Unfinished| move_count(&store.load_game(save.id).unwrap());
    store.records().len() * PAIRS + store.unfinished(ME).iter().map(moves).sum::<usize>()
}

/// Plays game after game, and every few moves continues from the store.
fn play_for_ever(store: &Store) -> ! {
    let pause = number_from_env("LLK_MOVE_MS");
    let mut moves = progress(store);
    loop {
        let id = (moves / PAIRS) as u64;
        let mut playing = store.load_game(GameId(id)).unwrap_or_else(|| game(id, 0));
        for _ in 0..3.min(PAIRS - moves % PAIRS) {
            step(&mut playing);
            moves += 1;
            println!("move {moves}");
            match playing.is_over() {
                true => _ = finish_as(store, id, ME, &playing),
                false => store.save_game(GameId(id), ME, &playing, at(moves as i64)),
            }
            match pause {
                Some(millis) => sleep(Duration::from_millis(millis)),
                None => _ = store.flush(),
            }
        }
    }
}

/// Kills `test` again and again while it prints its moves.
pub fn kill_repeatedly(test: &str, dir: &std::path::Path, progress: fn(&Store) -> usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    let (kills, mut lost) = (number_from_env("LLK_KILLS").unwrap_or(12), 0);
    let longest_wait = number_from_env("LLK_MOVE_MS").map_or(30, |millis| 6 * millis) * 1000;
    for _ in 0..kills {
        let mut process = child(test, dir).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut moves = lines.filter_map(|line| line.rsplit_once("move ")?.1.parse::<usize>().ok());
        let first = moves.next().expect("the player starts");
        sleep(Duration::from_micros(random.random_range(0..longest_wait)));
        assert!(process.try_wait().unwrap().is_none(), "the player has crashed");
        process.kill().unwrap();
        process.wait().unwrap();

        let (made, store) = (moves.last().unwrap_or(first), open(dir));
        let kept = progress(&store);
        assert!(kept == made || kept + 1 == made, "{kept} of {made} moves are kept");
        lost += made - kept;
        assert_eq!(store.take_notices(), []);
    }
    println!("{kills} kills: {lost} lost the last move");
}

#[test]
fn every_restart_continues() {
    if let Some(store) = child_store() {
        play_for_ever(&store);
    }
    let dir = tempdir().unwrap();
    kill_repeatedly("kills::every_restart_continues", dir.path(), progress);
    let replays = contents(&open(&dir)).replays;
    assert!(replays.iter().zip(0..).all(|(replay, seed)| *replay == game(seed, PAIRS).replay()));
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
fn a_kill_just_after_a_late_replay_is_written_still_replaces_the_time_up() {
    let dir = tempdir().unwrap();
    finish_as(&open(&dir), 1, ME, &timed_out(1));
    open(&dir).save_game(GameId(1), ME, &in_overtime(1, PAIRS - 4), at(2));
    let mut at_the_kill = files(&dir);
    finish_as(&open(&dir), 1, ME, &in_overtime(1, PAIRS - 3));
    at_the_kill.extend(files(&dir).into_iter().filter(|(name, _)| name.starts_with("replays")));
    let killed = folder_of(&at_the_kill);
    let store = open(&killed);
    assert_eq!((store.unfinished(ME), store.records()[0].summary.finish), (vec![], Finish::Late));
    store.flush();
    assert_eq!(files(&killed), files(&dir));
}
