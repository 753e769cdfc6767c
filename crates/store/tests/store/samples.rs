//! Files as version 1 wrote them. Players have such files, so the samples never change.

use jiff::civil::date;
use llk_engine::{Drift, Edge};
use llk_play::editor::Draft;
use llk_play::{Custom, Difficulty, Help, Mode, Opponent, Session};
use llk_store::{GameId, Language, Settings, Store, read_replay};

use crate::support::*;

pub const EXPORT: &[u8] = include_bytes!("../samples/v1/export.json");
pub const RACE: &[u8] = include_bytes!("../samples/v1/data/games/f000000000000001.json");
const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v1/data");

fn assert_holds_the_sample(store: &Store) {
    let all = contents(store);
    let (drift, edge) = (Drift::SplitVertical, Edge::Closed);
    let settings = Settings {
        theme: Some("fruit".into()),
        own_pictures: true,
        language: Some(Language::Chinese),
        effects: 60,
        music: 0,
        muted: true,
        large: true,
        reduced_motion: true,
        guardian: true,
        fullscreen: true,
        window: Some([1280, 800]),
        name: Some("小明".into()),
        lesson_seen: true,
        difficulty: Difficulty::Hard,
        custom: Custom { width: 6, height: 4, kinds: 5, drift, edge, clock: None, tools: [1, 2, 3] },
    };
    assert_eq!(all.settings, settings);
    let modes = [
        Mode::Classic(Difficulty::Easy),
        Mode::Classic(Difficulty::Normal),
        Mode::Relaxed,
        Mode::Challenge { run: 7, round: 2 },
        Mode::Custom,
        Mode::File,
        Mode::Level("heart".into()),
        Mode::Puzzle("knot".into()),
        Mode::Daily(date(2027, 1, 2)),
        Mode::Shared,
        Mode::Race,
    ];
    assert_eq!(all.records.iter().map(|it| it.summary.mode.clone()).collect::<Vec<_>>(), modes);
    assert_eq!(all.replays.len(), modes.len());
    for (record, replay) in all.records.iter().zip(&all.replays) {
        assert_eq!(replay.verify().unwrap().summary().as_ref(), Some(&record.summary));
    }
    let first = &all.records[0];
    assert_eq!((first.id, &*first.name, first.finished_at), (GameId(16), "小明", at(16)));
    assert_eq!(first.date, date(2027, 1, 2));
    let modes: Vec<Mode> = all.games.into_iter().map(|game| game.setup.mode).collect();
    assert_eq!(modes, [Mode::Race, Mode::Practice, Mode::Lesson(1)]);
    assert_eq!(all.levels[0].1, "title: 池塘\n猫 # 猫\n");
    assert_eq!(Draft::from_text(&all.draft.unwrap()).unwrap().title, "池塘");
    assert_eq!(all.photos, [[0xff, 0xd8, 0xff, 0xd9]]);
    assert_eq!(store.take_notices(), []);
}

#[test]
fn the_folder_opens_and_stays_as_it_is() {
    let dir = folder_of(&files(DATA));
    assert_holds_the_sample(&open(&dir));
    assert_eq!(files(&dir), files(DATA));
}

#[test]
fn the_export_imports() {
    let store = Store::in_memory();
    store.import(EXPORT).unwrap();
    assert_holds_the_sample(&store);
}

#[test]
fn a_game_with_every_command_continues() {
    let session = Session::load(&read_replay(RACE).unwrap()).unwrap();
    assert_eq!(session.opponent(), Some(Opponent::SteadyComputer));
    assert_eq!(session.game.help(), Help { hints: 1, shuffles: 1, bombs: 1, undos: 1 });
    assert_eq!((session.game.score(), session.game.time(), session.game.is_revealed()), (10, 42, true));
}

/// If this fails, a format has changed: raise its version, and add samples beside the old ones.
#[test]
fn what_is_written_is_still_version_1() {
    let store = Store::in_memory();
    store.import(EXPORT).unwrap();
    assert_eq!(String::from_utf8_lossy(&store.export()), String::from_utf8_lossy(EXPORT));
}
