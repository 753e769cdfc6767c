//! Finished games. Each record is kept twice, in its replay and in the index, and either restores it.

mod cache;
mod index;
mod making_room;
mod rounds;
mod row;

use std::collections::HashMap;

use llk_play::{Finish, GameId, Match, Mode, Record, Replay};

pub(crate) use cache::Cache;
pub(crate) use index::IndexPart;
pub(crate) use rounds::RoundFile;
pub use rounds::{RoundReplay, read_round, write_round};
pub(crate) use row::StoredRecord;

use crate::Store;
use crate::games::GameFile;
use crate::id::Folder;
use crate::storage::Turn;

const FINISHED: Folder = Folder("replays");

/// What came of [`Store::finish_game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finished {
    Recorded,
    /// Another window finished this game first, and its record stays.
    AlreadyRecorded,
}

pub(crate) fn is_round(record: &Record) -> bool {
    matches!(record.summary.mode, Mode::Live(_))
}

fn is_overtime_of(new: &Record, old: &Record) -> bool {
    (old.summary.finish, new.summary.finish) == (Finish::TimeUp, Finish::Late)
}

/// Which of one game's two records stays. The answer does not depend on which was written first, so
/// the replay and the index agree even when two windows finish in the same instant.
pub(crate) fn replaces(new: &Record, old: &Record) -> bool {
    is_overtime_of(new, old) || !is_overtime_of(old, new) && new.finished_at < old.finished_at
}

impl Store {
    /// Stores a game's replay and record, and removes its save. A game is recorded once, except that a
    /// late finish takes the place of its time-up.
    pub fn finish_game(&self, played: &Match, mut record: Record) -> Finished {
        let id = record.id;
        let earlier = self.finished_file(id).and_then(|file| Some(file.record?.0));
        if let Some(earlier) = earlier.or_else(|| self.indexed_record(id)) {
            if !is_overtime_of(&record, &earlier) {
                self.drop_save(id, earlier.summary.finish);
                return Finished::AlreadyRecorded;
            } else if record.name.is_empty() {
                record.name = earlier.name;
            }
        }
        let (file, finish) = (GameFile::finished(played.replay(), record.clone()), record.summary.finish);
        self.storage.batch(|| {
            self.storage.edit(&FINISHED.name(id.0), Turn::Content, move |stored: Option<GameFile>| {
                let stays = |stored: &GameFile| {
                    file.record().zip(stored.record()).is_some_and(|(new, old)| !replaces(new, old))
                };
                stored.filter(stays).or_else(|| Some(file.clone()))
            });
            // The save goes last: while it is there, the next start checks the index against the replay.
            self.index(vec![record]);
            self.drop_save(id, finish);
        });
        Finished::Recorded
    }

    /// Puts a name on a record.
    pub fn name_record(&self, id: GameId, name: &str) {
        let owned = name.to_owned();
        self.storage.batch(|| {
            self.storage.edit(&FINISHED.name(id.0), Turn::Content, move |mut file: Option<GameFile>| {
                if let Some(StoredRecord(record)) = &mut file.as_mut()?.record {
                    record.name.clone_from(&owned);
                }
                file
            });
            self.name_round(id, name.to_owned());
            self.name_in_index(id, name.to_owned());
        });
    }

    /// The replay of a finished game. A record outlives a replay that is damaged or deleted.
    pub fn replay(&self, id: GameId) -> Option<Replay> {
        self.finished_file(id).map(GameFile::into_replay)
    }

    /// The file of a record's replay, for [`read_replay`](crate::read_replay) or [`read_round`]. `None` if it has gone.
    #[cfg(not(target_family = "wasm"))]
    pub fn replay_path(&self, record: &Record) -> Option<std::path::PathBuf> {
        let folder = if is_round(record) { rounds::ROUNDS } else { FINISHED };
        let name = folder.name(record.id.0);
        self.storage.backend().stamp(&name).map(|_| self.dir.join(name))
    }

    pub(crate) fn finished_file(&self, id: GameId) -> Option<GameFile> {
        let name = FINISHED.name(id.0);
        let file: GameFile = self.storage.get(&name)?;
        if file.record().is_none_or(|record| record.id != id) || !file.sealed.is_empty() {
            self.storage.reject::<GameFile>(&name);
            return None;
        }
        Some(file)
    }

    /// Takes the records and replays that are missing here, and counts the records.
    pub(crate) fn import_records(
        &self,
        mut theirs: Vec<Record>,
        replays: Vec<GameFile>,
        rounds: Vec<RoundFile>,
    ) -> usize {
        let mut known: HashMap<GameId, Record> =
            self.records().iter().map(|it| (it.id, it.clone())).collect();
        theirs.extend(replays.iter().filter_map(GameFile::record).cloned());
        theirs.extend(rounds.iter().filter_map(|file| Some(file.record.clone()?.0)));
        let mut added = Vec::new();
        for record in theirs {
            match known.get_mut(&record.id) {
                Some(ours) if !is_overtime_of(&record, ours) => {
                    if ours.name.is_empty() && !record.name.is_empty() {
                        self.name_record(record.id, &record.name);
                        ours.name = record.name;
                    }
                }
                _ => {
                    known.insert(record.id, record.clone());
                    added.push(record);
                }
            }
        }
        for file in replays {
            // A replay is of use only for the result that is on record.
            let Some(theirs) = file.record() else { continue };
            let record = &known[&theirs.id];
            let is_here = |ours: GameFile| ours.record().is_some_and(|ours| !is_overtime_of(record, ours));
            if theirs.summary == record.summary && !self.finished_file(record.id).is_some_and(is_here) {
                let file = GameFile::finished(file.into_replay(), record.clone());
                self.storage.put(&FINISHED.name(record.id.0), Turn::Bulk, file);
            }
        }
        self.import_rounds(rounds, &known);
        let count = added.len();
        self.index(added);
        count
    }
}
