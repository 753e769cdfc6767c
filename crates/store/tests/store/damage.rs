//! Files that are damaged, or from a newer version.

use std::collections::BTreeMap;
use std::fs;

use llk_store::{GameId, MAX_DOCUMENT_BYTES, Notice, Settings};
use tempfile::tempdir;

use crate::support::*;

const GAME: &str = "games/0000000000000001.json";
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
        "settings" => left.settings = Settings::default(),
        "games" => left.games.clear(),
        "replays" => left.replays.clear(),
        "levels" => left.levels.clear(),
        "draft" => left.draft = None,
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
    assert_set_aside("settings.json", &replace(&sound["settings.json"], ":5", r#":"loud""#), &sound);
    assert_set_aside("draft.json", &vec![b' '; MAX_DOCUMENT_BYTES + 1], &sound);
}

#[test]
fn a_write_sets_aside_what_no_read_has_seen_and_keeps_earlier_copies() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("draft.json")).unwrap();
    open(&dir).save_draft("one");
    fs::write(dir.path().join("draft.json"), "broken").unwrap();
    open(&dir).save_draft("two");
    assert!(dir.path().join("draft.json.damaged-1").is_dir());
    assert_eq!(files(&dir)["draft.json.damaged-2"], b"broken");
    assert_eq!(open(&dir).draft().unwrap(), "two");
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
        let (dir, newer) = (folder_of(&sound), replace(bytes, r#""version":1"#, r#""version":2"#));
        fs::write(dir.path().join(name), &newer).unwrap();
        let store = open(&dir);
        assert_eq!(contents(&store), all_but(name, &sound), "{name}");
        fill(&store);
        assert_eq!(contents(&store), contents_of(&sound), "{name}");
        store.discard_game(GameId(1));
        store.delete_level(llk_store::LevelId(3));
        store.clear_photos();
        store.name_record(GameId(2), "new");
        store.flush();
        assert_eq!(store.take_notices(), [Notice::Newer { name: name.clone() }]);
        assert_eq!(files(&dir)[name], newer);
    }
}

#[test]
fn settings_of_a_later_release_are_kept_and_volumes_are_capped() {
    let dir = tempdir().unwrap();
    let file = r#"{"format":"llk-settings","version":1,"settings":{"later":[1],"music":200}}"#;
    fs::write(dir.path().join("settings.json"), file).unwrap();
    change_settings(&open(&dir), |settings| settings.large = true);
    assert_eq!(open(&dir).settings(), Settings { music: 100, large: true, ..Settings::default() });
    assert!(String::from_utf8_lossy(&files(&dir)["settings.json"]).contains(r#""later":[1]"#));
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
