//! Two windows on one folder.

use llk_play::{Command, GameId, PlayerId, Record};
use llk_store::{Device, Finished, LevelId, Settings};
use tempfile::tempdir;

use crate::support::*;

#[test]
fn each_keeps_the_others_settings_and_players() {
    let dir = tempdir().unwrap();
    let (first, second) = (open(&dir), open(&dir));
    let (mut ones, mut others) = (first.settings(ME), second.settings(ME));
    let (one_device, other_device) = (first.device(), second.device());
    ones.guardian = true;
    first.save_settings(ME, &ones);
    others.level_themes = false;
    second.save_settings(ME, &others);
    second.save_device(&Device { music: 1, ..other_device });
    second.save_player(&player(1, "奶奶"));
    second.flush();
    ones.lesson_seen = true;
    first.save_settings(ME, &ones);
    first.save_device(&Device { muted: true, ..one_device });
    first.save_player(&player(2, "小明"));
    first.flush();
    assert_eq!(second.settings(ME), Settings { level_themes: false, ..ones });
    assert_eq!(second.device(), Device { music: 1, muted: true, ..Device::default() });
    assert_eq!(second.players(), [player(0, ""), player(1, "奶奶"), player(2, "小明")]);
}

#[test]
fn removing_one_player_each_leaves_one() {
    let dir = tempdir().unwrap();
    open(&dir).save_player(&player(1, "奶奶"));
    let lock = hold_lock(&dir);
    let (first, second) = (open(&dir), open(&dir));
    assert!(first.remove_player(ME) && second.remove_player(PlayerId(1)));
    drop((lock, first, second));
    assert_eq!([open(&dir).players().len(), open(&dir).removed_players().len()], [1, 1]);
}

#[test]
fn each_sees_the_others_records() {
    let dir = tempdir().unwrap();
    let (first, second) = (open(&dir), open(&dir));
    assert_eq!([record_ids(&first), record_ids(&second)], [[0; 0]; 2]);
    finish(&first, 1);
    finish(&second, 17);
    first.flush();
    second.flush();
    assert_eq!([record_ids(&first), record_ids(&second)], [[1, 17]; 2]);
    second.name_record(GameId(1), "爷爷");
    second.flush();
    assert_eq!(first.records()[0].name, "爷爷");
}

#[test]
fn records_that_are_read_ahead_include_what_came_meanwhile() {
    let dir = tempdir().unwrap();
    finish(&open(&dir), 1);
    finish(&open(&dir), 2);
    std::fs::remove_file(dir.path().join("records/2.json")).unwrap();
    for round in 0..8 {
        let (first, second) = (open(&dir), open(&dir));
        first.read_records_ahead();
        finish(&first, 3 + 2 * round);
        finish(&second, 4 + 2 * round);
        second.flush();
        assert_eq!(record_ids(&first), Vec::from_iter(1..=4 + 2 * round));
    }
}

#[test]
fn of_one_game_in_both_the_later_move_wins() {
    let (dir, id) = (tempdir().unwrap(), GameId(1));
    save(&open(&dir), 1, 3);
    let (first, second) = (open(&dir), open(&dir));
    let [mut one, mut other] = [&first, &second].map(|store| store.load_game(id).unwrap());
    ask(&mut other, Command::Undo);
    second.save_game(id, ME, &other, at(10));
    second.flush();
    // Only the clock has moved here.
    one.advance_to(5_000);
    first.save_game(id, ME, &one, at(11));
    first.flush();
    assert_eq!(contents(&open(&dir)).games, [other.replay()]);

    let lock = hold_lock(&dir);
    ask(&mut other, Command::Undo);
    second.save_game(id, ME, &other, at(12));
    step(&mut one);
    first.save_game(id, ME, &one, at(13));
    drop((lock, first, second));
    assert_eq!(contents(&open(&dir)).games, [one.replay()]);
}

#[test]
fn a_game_finished_in_both_is_recorded_once_and_leaves_no_save() {
    let dir = tempdir().unwrap();
    let (first, second) = (open(&dir), open(&dir));
    assert_eq!(finish_as(&first, 1, ME, &timed_out(1)), Finished::Recorded);
    first.flush();
    save(&second, 1, 5);
    assert!(second.load_game(GameId(1)).is_none());
    assert_eq!(finish_as(&second, 1, ME, &game(1, PAIRS)), Finished::AlreadyRecorded);
    second.flush();
    let all = contents(&open(&dir));
    assert_eq!((all.records.len(), all.games, all.replays), (1, vec![], vec![timed_out(1).replay()]));
}

#[test]
fn of_two_finishes_that_wait_to_be_written_the_first_stays() {
    let dir = tempdir().unwrap();
    let lock = hold_lock(&dir);
    let stores = [(timed_out(1), 9), (game(1, PAIRS), 8)].map(|(played, second)| {
        let (store, now) = (open(&dir), at(second).to_zoned_datetime(jiff::tz::TimeZone::UTC));
        store.finish_game(&played, Record::new(GameId(1), ME, played.summary().unwrap(), &now));
        store
    });
    drop((lock, stores));
    let all = contents(&open(&dir));
    assert_eq!((all.records.len(), all.records[0].finished_at), (1, at(8)));
    assert_eq!(all.replays, [game(1, PAIRS).replay()]);
}

#[test]
fn two_processes_lose_nothing() {
    const GAMES: u64 = 30;
    if let Some(store) = child_store() {
        let side = number_from_env("LLK_SIDE").unwrap();
        for number in 1..=GAMES {
            // All in one part of the index, so that the two contend for it.
            let id = (2 * number + side) * 16;
            save(&store, id, 1);
            finish(&store, id);
            store.save_level(LevelId(id), &drawing("pond"));
            change_device(&store, |it| *[&mut it.music, &mut it.effects][side as usize] = number as u8 + 10);
            store.flush();
        }
        return assert_eq!(store.take_notices(), []);
    }
    let dir = tempdir().unwrap();
    let start = |side| child("windows::two_processes_lose_nothing", dir.path()).env("LLK_SIDE", side).spawn();
    for process in ["0", "1"].map(start) {
        assert!(process.unwrap().wait_with_output().unwrap().status.success());
    }
    // Without the replays, only the index can account for the records.
    std::fs::remove_dir_all(dir.path().join("replays")).unwrap();
    let all = contents(&open(&dir));
    assert_eq!(
        [all.records.len(), all.levels.len(), all.games.len()].map(|n| n as u64),
        [2 * GAMES, 2 * GAMES, 0]
    );
    assert_eq!([all.device.music, all.device.effects], [GAMES as u8 + 10; 2]);
}
