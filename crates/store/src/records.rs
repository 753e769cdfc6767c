//! Finished games. Each record is kept twice, in its replay and in the index, and either restores it.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use jiff::civil::Date;
use jiff::{Timestamp, Zoned};
use llk_play::{Help, Mode, Replay, Summary, Tenths};
use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::games::{FINISHED, GameFile};
use crate::shelf::Turn;
use crate::{GameId, Store};

/// The index is split by the ids' last hex digit, so that a new record rewrites little of it.
const PARTS: usize = 16;

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub struct Record {
    pub id: GameId,
    pub summary: Summary,
    pub name: String,
    pub finished_at: Timestamp,
    /// The player's own date at that moment.
    pub date: Date,
}

/// A record as it is stored. Keys would double the size of the index.
#[derive(Serialize, Deserialize)]
struct Row(GameId, Timestamp, Date, String, Mode, bool, bool, u32, Tenths, u32, u32, [u32; 4], u8);

impl From<Record> for Row {
    fn from(Record { id, summary, name, finished_at, date }: Record) -> Self {
        let Summary { mode, large, won, score, time, pairs, best_combo, help, stars } = summary;
        let Help { hints, shuffles, bombs, undos } = help;
        let help = [hints, shuffles, bombs, undos];
        Row(id, finished_at, date, name, mode, large, won, score, time, pairs, best_combo, help, stars)
    }
}

impl From<Row> for Record {
    fn from(row: Row) -> Self {
        let Row(id, finished_at, date, name, mode, large, won, score, time, pairs, best_combo, help, stars) =
            row;
        let [hints, shuffles, bombs, undos] = help;
        let help = Help { hints, shuffles, bombs, undos };
        let summary = Summary { mode, large, won, score, time, pairs, best_combo, help, stars };
        Record { id, summary, name, finished_at, date }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct IndexPart {
    records: Vec<Record>,
}

impl Document for IndexPart {
    const FORMAT: &'static str = "llk-records";
    const VERSION: u64 = 1;
}

fn part_of(id: GameId) -> usize {
    (id.0 % PARTS as u64) as usize
}

fn part_name(part: usize) -> String {
    format!("records/{part:x}.json")
}

#[derive(Default)]
pub(crate) struct Cache {
    /// How each part of the index stood when it was read.
    stamps: [Option<u64>; PARTS],
    sorted: Rc<Vec<Record>>,
}

impl Cache {
    /// Adds records, or their new names. The list stays the same one if there is no news.
    fn learn(&mut self, records: Vec<Record>) {
        let mut news: HashMap<GameId, Record> = records.into_iter().map(|it| (it.id, it)).collect();
        for known in self.sorted.iter() {
            if news.get(&known.id) == Some(known) {
                news.remove(&known.id);
            }
        }
        if !news.is_empty() {
            let sorted = Rc::make_mut(&mut self.sorted);
            sorted.retain(|known| !news.contains_key(&known.id));
            sorted.extend(news.into_values());
            sorted.sort_by_key(|record| (record.finished_at, record.id));
        }
    }
}

impl Store {
    /// Stores a game's replay and record, and removes its unfinished save. The id is then used up.
    pub fn finish_game(&self, id: GameId, replay: Replay, summary: Summary, name: &str, now: &Zoned) {
        let record =
            Record { id, summary, name: name.into(), finished_at: now.timestamp(), date: now.date() };
        let file = GameFile::new(replay, now.timestamp(), Some(record.clone()));
        self.shelf.gather(|| {
            self.shelf.put(&FINISHED.name(id.0), Turn::Game, file);
            self.discard_game(id);
            self.index(vec![record]);
        });
    }

    /// Every finished game, other windows' too, oldest first. It is the same `Rc` until one changes.
    pub fn records(&self) -> Rc<Vec<Record>> {
        let mut cache = self.records.borrow_mut();
        let first_time = cache.stamps == [None; PARTS];
        let mut read = Vec::new();
        for (part, known) in cache.stamps.iter_mut().enumerate() {
            let name = part_name(part);
            let stamp = Some(self.shelf.stamp(&name));
            if std::mem::replace(known, stamp) != stamp {
                read.extend(self.shelf.get::<IndexPart>(&name).unwrap_or_default().records);
            }
        }
        if first_time {
            let unindexed = self.unindexed(&read);
            read.extend(unindexed.iter().cloned());
            self.index(unindexed);
        }
        if !read.is_empty() {
            cache.learn(read);
        }
        cache.sorted.clone()
    }

    /// Puts a name on a record.
    pub fn name_record(&self, id: GameId, name: &str) {
        let name = name.to_owned();
        let rename = move |record: &mut Record| record.name.clone_from(&name);
        let rename_in_index = rename.clone();
        self.shelf.gather(|| {
            self.shelf.edit(&FINISHED.name(id.0), Turn::Game, move |mut file: Option<GameFile>| {
                file.as_mut()?.record.iter_mut().for_each(&rename);
                file
            });
            self.shelf.edit(&part_name(part_of(id)), Turn::AfterGames, move |mut part: Option<IndexPart>| {
                part.as_mut()?.records.iter_mut().filter(|record| record.id == id).for_each(&rename_in_index);
                part
            });
        });
    }

    /// The replay of a finished game. A record outlives a replay that is damaged or deleted.
    pub fn replay(&self, id: GameId) -> Option<Replay> {
        self.finished_file(id).map(GameFile::into_replay)
    }

    /// The file of a finished game, for [`read_replay`](crate::read_replay).
    #[cfg(not(target_family = "wasm"))]
    pub fn replay_path(&self, id: GameId) -> std::path::PathBuf {
        self.dir.join(FINISHED.name(id.0))
    }

    /// Takes the records and replays that are missing here, and counts the records.
    pub(crate) fn import_records(&self, mut records: Vec<Record>, replays: Vec<GameFile>) -> usize {
        let ours = self.records();
        for file in replays {
            let Some(record) = &file.record else { continue };
            if self.finished_file(record.id).is_none() {
                records.push(record.clone());
                self.shelf.put(&FINISHED.name(record.id.0), Turn::Bulk, file);
            }
        }
        let unnamed: HashSet<GameId> = ours.iter().filter(|it| it.name.is_empty()).map(|it| it.id).collect();
        for record in records.iter().filter(|it| !it.name.is_empty() && unnamed.contains(&it.id)) {
            self.name_record(record.id, &record.name);
        }
        let mut known = ids(&ours);
        records.retain(|record| known.insert(record.id));
        let count = records.len();
        self.index(records);
        count
    }

    /// The records of the replays that a kill or a damaged index has left out of `indexed`.
    fn unindexed(&self, indexed: &[Record]) -> Vec<Record> {
        let indexed = ids(indexed);
        let missing = self.shelf.ids(FINISHED).into_iter().map(GameId).filter(|id| !indexed.contains(id));
        missing.filter_map(|id| self.finished_file(id)?.record).collect()
    }

    /// Adds to the index those of `records` that it lacks.
    fn index(&self, mut records: Vec<Record>) {
        records.sort_by_key(|record| part_of(record.id));
        for added in records.chunk_by(|a, b| part_of(a.id) == part_of(b.id)).map(<[_]>::to_vec) {
            self.shelf.edit(&part_name(part_of(added[0].id)), Turn::AfterGames, move |part| {
                let mut part: IndexPart = part.unwrap_or_default();
                let present = ids(&part.records);
                part.records.extend(added.iter().filter(|record| !present.contains(&record.id)).cloned());
                Some(part)
            });
        }
    }
}

fn ids(records: &[Record]) -> HashSet<GameId> {
    records.iter().map(|record| record.id).collect()
}
