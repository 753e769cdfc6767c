//! Folders that take no writes, in ways that stop root too.

use std::fs;
use std::sync::mpsc;

use llk_play::GameId;
use llk_store::{LevelId, MAX_DOCUMENT_BYTES, NotStored, Notice, Store};
use tempfile::tempdir;

use crate::support::*;

/// Plays on through a fault, and checks that all is stored by the first write after `mend`.
fn assert_outlasts(dir: &std::path::Path, full: bool, mend: impl FnOnce()) {
    let (store, memory) = (open(dir), Store::in_memory());
    let (wake, woken) = mpsc::channel();
    store.on_notice(move || wake.send(()).unwrap());
    store.save_level(LevelId(3), &drawing("first"));
    woken.recv().unwrap();
    assert!(store.is_failing());
    fill_without_photo(&store);
    fill_without_photo(&memory);
    assert_eq!(store.add_photo(vec![1]), Err(NotStored { full }));
    assert!(!store.flush() && store.is_failing());
    assert_eq!(contents(&store), contents(&memory));
    assert_eq!(store.export(None), memory.export(None));
    assert_eq!(store.take_notices(), [Notice::CannotWrite { full }]);
    mend();
    save(&store, 1, 3);
    assert!(store.flush() && !store.is_failing());
    assert_eq!(contents(&open(dir)), contents(&memory));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_folder_that_cannot_be_made_loses_nothing() {
    let dir = tempdir().unwrap();
    let obstacle = dir.path().join("file");
    fs::write(&obstacle, "").unwrap();
    assert_outlasts(&obstacle.join("data"), false, || fs::remove_file(&obstacle).unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_loses_nothing_and_harms_no_file() {
    let dir = tempdir().unwrap();
    open(&dir).save_level(LevelId(3), &drawing("before"));
    let before = files(&dir);
    let folders =
        ["", "games", "replays", "records", "levels", "photos", "help"].map(|name| dir.path().join(name));
    for folder in &folders {
        fs::create_dir_all(folder).unwrap();
        std::os::unix::fs::symlink("/dev/full", folder.join("writing.tmp")).unwrap();
    }
    assert_outlasts(dir.path(), true, || {
        assert_eq!(files(&dir), before);
        folders.iter().for_each(|folder| fs::remove_file(folder.join("writing.tmp")).unwrap());
    });
}

#[test]
#[ignore = "fills the small file system that LLK_SMALL_DISK names"]
fn a_really_full_disk_loses_nothing() {
    let dir = tempfile::tempdir_in(std::env::var("LLK_SMALL_DISK").unwrap()).unwrap();
    let ballast = dir.path().join("ballast");
    fs::write(&ballast, vec![1; 16 << 20]).expect_err("the disk is smaller than 16 MiB");
    assert_outlasts(dir.path(), true, || fs::remove_file(&ballast).unwrap());
}

#[test]
fn a_read_only_folder_still_loads() {
    let dir = tempdir().unwrap();
    fill(&open(&dir));
    let expected = contents(&open(&dir));
    fs::write(dir.path().join("records/2.json"), "broken").unwrap();
    // Every change needs the lock file, and nobody can open a folder for writing.
    fs::remove_file(dir.path().join("lock")).unwrap();
    fs::create_dir(dir.path().join("lock")).unwrap();
    let (before, store) = (files(&dir), open(&dir));
    assert_eq!(contents(&store), expected);
    store.flush();
    let damaged = Notice::Damaged { name: "records/2.json".into() };
    assert_eq!(store.take_notices(), [damaged, Notice::CannotWrite { full: false }]);
    assert_eq!(files(&dir), before);
}

#[test]
fn a_save_stays_until_what_replaces_it_is_stored() {
    let start_another: fn(&Store) = |store| {
        save(store, 2, 4);
        store.discard_game(GameId(1));
        save(store, 2, 5);
    };
    for (folder, replace_game) in [("games", start_another), ("replays", |store| finish(store, 1))] {
        let dir = tempdir().unwrap();
        save(&open(&dir), 1, 3);
        let before = files(&dir);
        fs::create_dir_all(dir.path().join(folder).join("writing.tmp")).unwrap();
        let store = open(&dir);
        replace_game(&store);
        assert!(!unfinished_ids(&store).contains(&1));
        drop(store);
        assert_eq!(files(&dir), before);
    }
}

#[test]
fn an_import_that_is_not_written_says_so_each_time() {
    let (theirs, dir) = (Store::in_memory(), tempdir().unwrap());
    fill(&theirs);
    fs::create_dir_all(dir.path().join("replays/writing.tmp")).unwrap();
    let store = open(&dir);
    let stored = || store.import(&theirs.export(None)).unwrap().stored;
    assert_eq!([stored(), stored()], [false; 2]);
    fs::remove_dir(dir.path().join("replays/writing.tmp")).unwrap();
    assert!(stored());
    assert_eq!(contents(&open(&dir)).replays, contents(&theirs).replays);
}

#[test]
fn each_spell_of_trouble_has_its_notice() {
    let dir = tempdir().unwrap();
    let (store, obstacle) = (open(&dir), dir.path().join("games/writing.tmp"));
    for moves in 1..=2 {
        fs::create_dir_all(&obstacle).unwrap();
        save(&store, 1, moves);
        assert_eq!([store.flush(), store.flush()], [false; 2]);
        fs::remove_dir(&obstacle).unwrap();
        assert!(store.flush());
        assert_eq!(store.take_notices(), [Notice::CannotWrite { full: false }]);
    }
}

#[test]
fn a_document_too_large_to_read_is_never_written() {
    let dir = tempdir().unwrap();
    let (store, mut huge) = (open(&dir), drawing("pond"));
    store.save_level(LevelId(1), &huge);
    assert!(store.flush());
    huge.title = "a".repeat(MAX_DOCUMENT_BYTES);
    let before = files(&dir);
    store.save_level(LevelId(1), &huge);
    assert!(!store.flush() && store.is_failing());
    assert_eq!((store.take_notices(), files(&dir)), (vec![Notice::CannotWrite { full: true }], before));
}
