//! Two windows on one folder.

use llk_store::{GameId, LevelId, Settings};
use tempfile::tempdir;

use crate::support::*;

#[test]
fn each_keeps_the_others_settings() {
    let dir = tempdir().unwrap();
    let (first, second) = (open(&dir), open(&dir));
    let (mut ones, mut others) = (first.settings(), second.settings());
    ones.music = 1;
    first.save_settings(&ones);
    others.large = true;
    second.save_settings(&others);
    second.flush();
    ones.muted = true;
    first.save_settings(&ones);
    first.flush();
    assert_eq!(second.settings(), Settings { music: 1, large: true, muted: true, ..Settings::default() });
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
fn a_game_continued_in_one_goes_on_in_the_other() {
    let dir = tempdir().unwrap();
    let (first, second) = (open(&dir), open(&dir));
    save(&first, 1, 3);
    first.flush();
    let mut continued = second.load_game(GameId(1)).unwrap();
    continued.game.undo();
    second.save_game(GameId(2), continued.save(), at(2));
    second.discard_game(GameId(1));
    drop(second);
    save(&first, 1, 4);
    drop(first);
    assert_eq!(contents(&open(&dir)).games, [continued.save(), game(1, 4).replay()]);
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
            store.save_level(LevelId(id), "A A");
            change_settings(&store, |it| {
                *[&mut it.music, &mut it.effects][side as usize] = number as u8 + 10
            });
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
    assert_eq!([all.settings.music, all.settings.effects], [GAMES as u8 + 10; 2]);
}
