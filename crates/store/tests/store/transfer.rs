//! Export and import.

use llk_play::editor::Draft;
use llk_store::{DocumentError, GameId, Imported, LevelId, MAX_EXPORT_BYTES, Settings, Store};
use tempfile::tempdir;

use crate::support::*;

fn filled() -> Store {
    let store = Store::in_memory();
    fill(&store);
    store
}

#[test]
fn a_new_computer_gets_everything_and_twice_is_once() {
    let (old, dir) = (filled(), tempdir().unwrap());
    assert_eq!(open(&dir).import(&old.export()), Ok(Imported { records: 1, games: 1, levels: 1, photos: 1 }));
    assert_eq!(contents(&open(&dir)), contents(&old));
    let once = files(&dir);
    assert_eq!(open(&dir).import(&old.export()), Ok(Imported::default()));
    assert_eq!(files(&dir), once);
}

#[test]
fn both_sides_keep_what_they_have() {
    let (theirs, ours) = (filled(), filled());
    for (store, side) in [(&theirs, 1), (&ours, 2)] {
        save(store, 10 + side, 2);
        finish(store, 20 + side);
        store.save_level(LevelId(3), &format!("changed by {side}"));
        store.add_photo(vec![side as u8]);
    }
    theirs.name_record(GameId(2), "妈妈");
    let file = theirs.export();
    assert_eq!(ours.import(&file), Ok(Imported { records: 1, games: 1, levels: 1, photos: 1 }));
    assert_eq!(ours.import(&file), Ok(Imported::default()));
    let merged = contents(&ours);
    assert_eq!((record_ids(&ours), unfinished_ids(&ours)), (vec![2, 21, 22], vec![12, 11, 1]));
    assert_eq!((&*merged.records[0].name, merged.replays.len()), ("妈妈", 3));
    assert_eq!(
        merged.levels.iter().map(|(_, text)| text).collect::<Vec<_>>(),
        ["changed by 2", "changed by 1"]
    );
    assert_eq!(merged.photos[1..], [[2], [1]]);
}

#[test]
fn settings_changed_here_stay_even_at_their_defaults() {
    let (theirs, ours) = (Store::in_memory(), Store::in_memory());
    theirs.save_settings(&Settings { music: 1, effects: 1, large: true, ..Settings::default() });
    ours.save_settings(&Settings { music: 2, large: true, ..Settings::default() });
    change_settings(&ours, |settings| settings.large = false);
    ours.import(&theirs.export()).unwrap();
    assert_eq!(ours.settings(), Settings { music: 2, effects: 1, ..Settings::default() });
}

#[test]
fn of_one_game_the_further_state_wins() {
    let stores = [2, 5, PAIRS].map(|moves| {
        let store = Store::in_memory();
        if moves == PAIRS {
            finish(&store, 1)
        } else {
            save(&store, 1, moves)
        }
        store
    });
    let [early, late, finished] = stores.each_ref().map(Store::export);
    let ours = &stores[0];
    assert_eq!([&late, &early].map(|file| ours.import(file).unwrap().games), [1, 0]);
    assert_eq!(contents(ours).games, [game(1, 5).replay()]);
    assert_eq!([&finished, &late].map(|file| ours.import(file).unwrap().games), [0, 0]);
    assert_eq!((unfinished_ids(ours), record_ids(ours)), (vec![], vec![1]));
}

#[test]
fn an_old_export_does_not_double_a_game_that_was_continued() {
    let store = filled();
    let old = store.export();
    store.save_game(GameId(8), game(1, 5).replay(), at(8));
    store.discard_game(GameId(1));
    assert_eq!((store.import(&old), unfinished_ids(&store)), (Ok(Imported::default()), vec![8]));
}

#[test]
fn a_second_drawing_becomes_a_level_or_is_kept_on_the_side() {
    let (theirs, dir) = (Store::in_memory(), tempdir().unwrap());
    let drawing = Draft::from_file(&llk_engine::BoardFile::parse("猫 猫").unwrap());
    open(&dir).save_draft("ours");
    for text in [drawing.to_text(), "not a board yet".into()] {
        theirs.save_draft(&text);
        (0..2).for_each(|_| _ = open(&dir).import(&theirs.export()).unwrap());
    }
    let ours = contents(&open(&dir));
    assert_eq!((ours.draft.as_deref(), ours.levels.len()), (Some("ours"), 1));
    assert_eq!(ours.levels[0].1, drawing.to_file().unwrap().to_string());
    let spares: Vec<_> = files(dir.path().join("drafts")).into_values().collect();
    assert!(spares.len() == 1 && String::from_utf8_lossy(&spares[0]).contains("not a board yet"));
}

#[test]
fn a_record_travels_without_its_replay_and_an_import_restores_one() {
    let dir = tempdir().unwrap();
    fill(&open(&dir));
    std::fs::remove_file(open(&dir).replay_path(GameId(2))).unwrap();
    let store = Store::in_memory();
    store.import(&open(&dir).export()).unwrap();
    assert_eq!((record_ids(&store), store.replay(GameId(2))), (vec![2], None));
    assert_eq!(store.import(&filled().export()), Ok(Imported::default()));
    assert_eq!(contents(&store), contents(&filled()));
}

#[test]
fn a_bad_file_changes_nothing() {
    let (good, dir) = (filled().export(), tempdir().unwrap());
    let refusal = |bytes: &[u8]| open(&dir).import(bytes).unwrap_err();
    let damaged = [
        good[..good.len() - 1].to_vec(),
        replace(&good, r#"["0000000000000003""#, r#"["../../../escaped""#),
        replace(&good, r#""photos":[""#, r#""photos":["!"#),
    ];
    assert!(damaged.iter().all(|bytes| matches!(refusal(bytes), DocumentError::Damaged(_))));
    assert_eq!(
        refusal(&replace(&good, r#""version":1"#, r#""version":2"#)),
        DocumentError::Newer { version: 2 }
    );
    assert_eq!(refusal(&vec![0; MAX_EXPORT_BYTES + 1]), DocumentError::TooLarge { limit: MAX_EXPORT_BYTES });
    assert_eq!(std::fs::read_dir(&dir).unwrap().count(), 0);
}
