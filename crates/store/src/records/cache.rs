//! The records in memory, kept in step with the index.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use llk_engine::SortOn;
use llk_play::{GameId, Record};

use super::FINISHED;
use super::index::{PARTS, part_name, part_of, read_part};
use super::rounds::ROUNDS;
use crate::Store;
use crate::storage::Storage;

/// How each part of the index stood when it was read.
type Stamps = [u64; PARTS];

fn stamps(storage: &Storage) -> Stamps {
    std::array::from_fn(|part| storage.stamp(&part_name(part)))
}

fn sort(records: &mut [Record]) {
    let age = |record: &Record| (record.finished_at, record.id);
    if !records.is_sorted_by_key(age) {
        records.sort_on(age);
    }
}

/// The whole index, and the replays that a kill or damage has left out of it.
struct FirstRead {
    stamps: Stamps,
    sorted: Vec<Record>,
    unindexed_games: Vec<GameId>,
    unindexed_rounds: Vec<GameId>,
}

impl FirstRead {
    fn of(storage: &Storage) -> Self {
        let (stamps, mut indexed) = (stamps(storage), HashSet::new());
        let records = (0..PARTS).flat_map(|part| read_part(storage, part));
        let mut sorted: Vec<Record> = records.filter(|record| indexed.insert(record.id)).collect();
        sort(&mut sorted);
        let [unindexed_games, unindexed_rounds] = [FINISHED, ROUNDS].map(|folder| {
            storage.ids(folder).into_iter().map(GameId).filter(|id| !indexed.contains(id)).collect()
        });
        Self { stamps, sorted, unindexed_games, unindexed_rounds }
    }
}

#[derive(Default)]
pub(crate) struct Cache {
    /// `None` until the first read.
    stamps: Option<Stamps>,
    sorted: Rc<Vec<Record>>,
    #[cfg(not(target_family = "wasm"))]
    reader: Option<std::thread::JoinHandle<FirstRead>>,
}

impl Cache {
    /// Adds records, or changes to them. The list stays the same one if there is no news.
    fn learn(&mut self, records: Vec<Record>) {
        // Most records are in other parts, and need not be looked up.
        let mut touched = [false; PARTS];
        records.iter().for_each(|record| touched[part_of(record.id)] = true);
        let mut news: HashMap<GameId, Record> = records.into_iter().map(|it| (it.id, it)).collect();
        for known in self.sorted.iter().filter(|known| touched[part_of(known.id)]) {
            if news.get(&known.id) == Some(known) {
                news.remove(&known.id);
            }
        }
        if !news.is_empty() {
            let sorted = Rc::make_mut(&mut self.sorted);
            sorted.retain(|known| !(touched[part_of(known.id)] && news.contains_key(&known.id)));
            sorted.extend(news.into_values());
            sort(sorted);
        }
    }

    fn first_read(&mut self, storage: &Storage) -> FirstRead {
        #[cfg(not(target_family = "wasm"))]
        if let Some(reader) = self.reader.take() {
            return reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        FirstRead::of(storage)
    }
}

impl Store {
    /// Starts to read the records in the background, so that [`records`](Self::records) need not wait as long.
    #[cfg(not(target_family = "wasm"))]
    pub fn read_records_ahead(&self) {
        let mut cache = self.records.borrow_mut();
        if cache.stamps.is_none() && cache.reader.is_none() {
            cache.reader = self.storage.read_beside(FirstRead::of);
        }
    }

    /// Every player's finished games, other windows' too, oldest first. It is the same `Rc` until one changes.
    pub fn records(&self) -> Rc<Vec<Record>> {
        let mut cache = self.records.borrow_mut();
        let known = cache.stamps.unwrap_or_else(|| self.start_cache(&mut cache));
        let stamps = *cache.stamps.insert(stamps(&self.storage));
        let changed = (0..PARTS).filter(|&part| stamps[part] != known[part]);
        let read: Vec<Record> = changed.flat_map(|part| read_part(&self.storage, part)).collect();
        if !read.is_empty() {
            cache.learn(read);
        }
        cache.sorted.clone()
    }

    /// Fills the cache, and mends the index and the players from what is found.
    fn start_cache(&self, cache: &mut Cache) -> Stamps {
        let FirstRead { stamps, sorted, unindexed_games, unindexed_rounds } = cache.first_read(&self.storage);
        let games = unindexed_games.into_iter().filter_map(|id| self.finished_file(id)?.record);
        let rounds = unindexed_rounds.into_iter().filter_map(|id| self.round_file(id)?.record);
        let unindexed: Vec<Record> = games.chain(rounds).map(|stored| stored.0).collect();
        cache.sorted = Rc::new(sorted);
        cache.learn(unindexed.clone());
        // The end of a batch also stores what a reader has left waiting, such as setting damage aside.
        self.storage.batch(|| self.index(unindexed));
        self.recover_players(&cache.sorted);
        stamps
    }
}
