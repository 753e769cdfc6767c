//! Files that are damaged, or from a newer version.

use std::collections::BTreeMap;
use std::fs;

use llk_play::{EarlierHelp, GameId, PlayerId, Style};
use llk_store::{Device, LevelId, MAX_DOCUMENT_BYTES, NotStored, Notice, Settings};
use tempfile::tempdir;

use crate::support::*;

const GAME: &str = "games/0000000000000001.json";
const LEVEL: &str = "levels/0000000000000003.json";
const REPLAY: &str = "replays/0000000000000002.json";

fn sound_files() -> BTreeMap<String, Vec<u8>> {
    let dir = tempdir().unwrap();
    fill(&open(&dir));
    let files = files(&dir);
    assert_eq!(files.len(), 7);
    files
}

fn contents_of(files: &BTreeMap<String, Vec<u8>>) -> Contents {
    let dir = folder_of(files);
    contents(&open(&dir))
}

/// What is left without one file.
fn all_but(name: &str, sound: &BTreeMap<String, Vec<u8>>) -> Contents {
    let mut left = contents_of(sound);
    match name.split(['/', '.']).next().unwrap() {
        "settings" => (left.device, left.players[0].1) = (Device::default(), Settings::default()),
        "games" => left.games.clear(),
        "replays" => left.replays.clear(),
        "levels" => left.levels.clear(),
        "help" => left.help = EarlierHelp::default(),
        "photos" => left.photos.clear(),
        index => assert_eq!(index, "records"),
    }
    left
}

fn assert_set_aside(name: &str, damaged: &[u8], sound: &BTreeMap<String, Vec<u8>>) {
    let (dir, expected) = (folder_of(sound), all_but(name, sound));
    fs::write(dir.path().join(name), damaged).unwrap();
    let store = open(&dir);
    for _ in 0..2 {
        assert_eq!(contents(&store), expected, "{name}");
        store.flush();
    }
    assert_eq!(store.take_notices(), [Notice::Damaged { name: name.into() }]);
    assert!(files(&dir)[&format!("{name}.damaged-1")] == damaged);
    let reopened = open(&dir);
    assert_eq!((contents(&reopened), reopened.take_notices()), (expected, vec![]));
}

#[test]
fn each_damaged_file_is_set_aside_and_the_rest_loads() {
    let sound = sound_files();
    for (name, bytes) in &sound {
        let cuts = [0, 1, bytes.len() / 2, bytes.len() - 1].map(|length| bytes[..length].to_vec());
        let others = [vec![0; bytes.len()], vec![0xff; 9], b"[]".into(), replace(bytes, "llk-", "other-")];
        cuts.iter().chain(&others).for_each(|damaged| assert_set_aside(name, damaged, &sound));
    }
}

#[test]
fn files_that_parse_but_make_no_sense_are_set_aside() {
    let sound = sound_files();
    assert_set_aside(GAME, &replace(&sound[GAME], r#""score":"#, r#""score":1"#), &sound);
    assert_set_aside(REPLAY, &sound[GAME], &sound);
    assert_set_aside("settings.json", &replace(&sound["settings.json"], r#""id":""#, r#""id":"x"#), &sound);
    assert_set_aside(LEVEL, &vec![b' '; MAX_DOCUMENT_BYTES + 1], &sound);
}

#[test]
fn a_write_sets_aside_what_is_in_its_way_and_keeps_earlier_copies() {
    let dir = tempdir().unwrap();
    fs::create_dir_all(dir.path().join(LEVEL)).unwrap();
    open(&dir).save_level(LevelId(3), &drawing("one"));
    fs::write(dir.path().join(LEVEL), "broken").unwrap();
    open(&dir).save_level(LevelId(3), &drawing("two"));
    assert!(dir.path().join(format!("{LEVEL}.damaged-1")).is_dir());
    assert_eq!(files(&dir)[&format!("{LEVEL}.damaged-2")], b"broken");
    assert_eq!(titles(&open(&dir)), ["two"]);
}

#[test]
fn a_new_record_on_a_damaged_index_hides_no_old_one() {
    let dir = folder_of(&sound_files());
    fs::write(dir.path().join("records/2.json"), "{").unwrap();
    finish(&open(&dir), 18);
    assert_eq!(record_ids(&open(&dir)), [2, 18]);
}

#[test]
fn each_newer_file_is_left_untouched_and_play_goes_on() {
    let sound = sound_files();
    for (name, bytes) in &sound {
        let (dir, newer) = (folder_of(&sound), replace(bytes, r#""version":"#, r#""version":1"#));
        fs::write(dir.path().join(name), &newer).unwrap();
        let store = open(&dir);
        assert_eq!(contents(&store), all_but(name, &sound), "{name}");
        fill_without_photo(&store);
        let mut expected = contents_of(&sound);
        if name.starts_with("photos") {
            assert_eq!(store.add_photo(expected.photos.remove(0)), Err(NotStored { full: false }));
        } else if name.starts_with("replays") {
            // The index has this game, so finishing it again stores no second replay.
            expected.replays.clear();
        }
        assert_eq!(contents(&store), expected, "{name}");
        store.discard_game(GameId(1));
        store.delete_level(LevelId(3));
        for (id, _) in store.photos() {
            store.remove_photo(id);
        }
        store.name_record(GameId(2), "new");
        assert_eq!(store.flush(), name.starts_with("photos"), "{name}");
        assert_eq!(store.take_notices(), [Notice::Newer { name: name.clone() }]);
        assert_eq!(files(&dir)[name], newer);
    }
}

#[test]
fn settings_of_a_later_release_are_kept_and_volumes_are_capped() {
    let dir = tempdir().unwrap();
    let file = r#"{"format":"llk-settings","version":2,"device":{"later":[1],"music":200},"players":[]}"#;
    fs::write(dir.path().join("settings.json"), file).unwrap();
    change_device(&open(&dir), |device| device.muted = true);
    assert_eq!(open(&dir).device(), Device { music: 100, muted: true, ..Device::default() });
    assert!(String::from_utf8_lossy(&files(&dir)["settings.json"]).contains(r#""later":[1]"#));
}

#[test]
fn one_bad_value_costs_only_that_value() {
    let old = fs::read(sample("faults/settings-one-bad-value.json")).unwrap();
    let new = r#"{"format":"llk-settings","version":2,"device":{"music":"loud","player":7},"players":[
        {"id":"0000000000000000","profile":{"name":"T","face":3},
         "settings":{"style":"elder","theme":"fruit","lesson_seen":true,"difficulty":"cruel","custom":{}}}]}"#;
    let (style, theme) = (Some(Style::Elder), Some("fruit".into()));
    let expected = [(player(0, "T"), Settings { style, theme, lesson_seen: true, ..Settings::default() })];
    for bytes in [old, new.into()] {
        let dir = folder_of(&[("settings.json".into(), bytes)].into());
        let store = open(&dir);
        assert_eq!((store.device(), &contents(&store).players[..]), (Device::default(), &expected[..]));
        change_device(&store, |device| device.music = 9);
        assert!(store.flush() && store.take_notices().is_empty());
        assert_eq!((open(&dir).device().music, &contents(&open(&dir)).players[..]), (9, &expected[..]));
    }
}

#[test]
fn the_loss_of_the_settings_hides_nobodys_records() {
    let dir = tempdir().unwrap();
    open(&dir).save_player(&player(5, "奶奶"));
    finish_as(&open(&dir), 1, PlayerId(5), &game(1, PAIRS));
    fs::write(dir.path().join("settings.json"), "{").unwrap();
    assert_eq!(record_ids(&open(&dir)), [1]);
    assert_eq!(open(&dir).players(), [player(0, ""), player(5, "")]);
}

#[test]
fn every_one_of_many_damaged_files_is_named() {
    let damaged: BTreeMap<_, _> =
        (0..201).map(|id| (format!("games/{id:016x}.json"), b"{".to_vec())).collect();
    let dir = folder_of(&damaged);
    let store = open(&dir);
    assert_eq!(store.unfinished(ME), []);
    store.flush();
    let notices = store.take_notices();
    assert_eq!(notices.len(), damaged.len());
    assert!(damaged.into_keys().all(|name| notices.contains(&Notice::Damaged { name })));
}

#[test]
fn strangers_files_are_ignored() {
    let mut all = sound_files();
    let expected = contents_of(&all);
    for name in ["games/.DS_Store", "replays/0000000000000002 (copy).json", "levels/+000000000000003.json"] {
        all.insert(name.into(), b"?".into());
    }
    let dir = folder_of(&all);
    assert_eq!(contents(&open(&dir)), expected);
    assert_eq!(files(&dir), all);
}
