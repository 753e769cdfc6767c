//! Games to store, and folders to look into.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use jiff::Timestamp;
use jiff::tz::{TimeZone, offset};
use llk_play::{Command as Move, Custom, Game, Replay, Session};
use llk_store::{GameId, LevelId, Record, Settings, Store};

/// So many seconds after 20:00 UTC, which is already the next day in Beijing.
pub fn at(seconds: i64) -> Timestamp {
    "2027-01-01T20:00:00Z".parse::<Timestamp>().unwrap() + jiff::SignedDuration::from_secs(seconds)
}

/// Plays the next move of the proof of a game that has had no other moves.
pub fn step(game: &mut Game) {
    let pair = game.setup().proof[game.replay().commands.len()];
    game.advance(700);
    game.apply(Move::Link(pair)).unwrap();
}

pub const PAIRS: usize = 12;

pub fn game(seed: u64, moves: usize) -> Game {
    let mut game = Game::new(Custom { width: 6, height: 4, kinds: 5, ..Custom::default() }.setup(seed));
    (0..moves).for_each(|_| step(&mut game));
    game
}

pub fn save(store: &Store, id: u64, moves: usize) {
    store.save_game(GameId(id), game(id, moves).replay(), at(id as i64));
}

pub fn finish_as(store: &Store, id: u64, game: &Game, name: &str) {
    let now = at(id as i64).to_zoned(TimeZone::fixed(offset(8)));
    store.finish_game(GameId(id), game.replay(), game.summary().unwrap(), name, &now);
}

pub fn finish(store: &Store, id: u64) {
    finish_as(store, id, &game(id, PAIRS), "");
}

pub fn record_ids(store: &Store) -> Vec<u64> {
    store.records().iter().map(|record| record.id.0).collect()
}

pub fn unfinished_ids(store: &Store) -> Vec<u64> {
    store.unfinished().iter().map(|game| game.id.0).collect()
}

pub fn change_settings(store: &Store, change: impl FnOnce(&mut Settings)) {
    let mut settings = store.settings();
    change(&mut settings);
    store.save_settings(&settings);
}

/// Stores one document of each kind.
pub fn fill(store: &Store) {
    change_settings(store, |settings| settings.music = 5);
    save(store, 1, 3);
    finish(store, 2);
    store.save_level(LevelId(3), "猫 猫");
    store.save_draft("a drawing");
    store.add_photo(vec![0xff, 0xd8, 4]);
    store.flush();
}

/// All that a store gives its caller.
#[derive(Debug, PartialEq)]
pub struct Contents {
    pub settings: Settings,
    pub games: Vec<Replay>,
    pub records: Vec<Record>,
    pub replays: Vec<Replay>,
    pub levels: Vec<(LevelId, String)>,
    pub draft: Option<String>,
    pub photos: Vec<Vec<u8>>,
}

pub fn contents(store: &Store) -> Contents {
    let (games, records) = (store.unfinished(), store.records());
    Contents {
        settings: store.settings(),
        games: games.iter().filter_map(|game| store.load_game(game.id).as_ref().map(Session::save)).collect(),
        records: records.to_vec(),
        replays: records.iter().filter_map(|record| store.replay(record.id)).collect(),
        levels: store.levels(),
        draft: store.draft(),
        photos: store.photos(),
    }
}

pub fn open(dir: impl AsRef<Path>) -> Store {
    Store::open(Some(dir.as_ref().into()))
}

/// Every file but the lock, by its name in the data folder.
pub fn files(dir: impl AsRef<Path>) -> BTreeMap<String, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(dir).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            found.extend(files(path).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else if path.is_file() && name != "lock" {
            found.insert(name, fs::read(path).unwrap());
        }
    }
    found
}

pub fn folder_of(files: &BTreeMap<String, Vec<u8>>) -> tempfile::TempDir {
    let dir = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    dir
}

pub fn replace(bytes: &[u8], from: &str, to: &str) -> Vec<u8> {
    let text = std::str::from_utf8(bytes).unwrap();
    assert!(text.contains(from), "{from} is not in {text}");
    text.replacen(from, to, 1).into_bytes()
}

const CHILD_DIR: &str = "LLK_CHILD_DIR";

/// Runs `test` in a process of its own, in which [`child_store`] opens `dir`.
pub fn child(test: &str, dir: &Path) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([test, "--exact", "--nocapture", "--quiet"]).env(CHILD_DIR, dir).stdout(Stdio::piped());
    command
}

pub fn child_store() -> Option<Store> {
    std::env::var_os(CHILD_DIR).map(open)
}

pub fn number_from_env(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}
