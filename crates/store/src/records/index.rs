//! The index of records, which lists them without opening a replay.

use std::collections::{HashMap, HashSet};

use llk_play::{GameId, Record};
use serde::{Deserialize, Serialize};

use super::{StoredRecord, replaces};
use crate::document::Document;
use crate::storage::{Storage, Turn};
use crate::{DocumentError, Store, v1};

/// The index is split by the ids' last hex digit, so that a new record rewrites little of it.
pub(super) const PARTS: usize = 16;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct IndexPart {
    records: Vec<StoredRecord>,
}

impl Document for IndexPart {
    const FORMAT: &'static str = "llk-records";
    const VERSION: u64 = 2;

    fn from_v1(json: &[u8]) -> Result<Self, DocumentError> {
        Ok(Self { records: v1::records(json)? })
    }
}

impl IndexPart {
    /// Takes the records that it lacks or that [replace](replaces) its own, and the names that it lacks.
    fn add(&mut self, added: &[Record]) {
        let records = &mut self.records;
        let mut places: HashMap<GameId, usize> = records.iter().map(|it| it.0.id).zip(0..).collect();
        for record in added {
            let place = *places.entry(record.id).or_insert(records.len());
            match records.get_mut(place) {
                Some(StoredRecord(old)) if replaces(record, old) => old.clone_from(record),
                Some(StoredRecord(old)) if old.name.is_empty() => old.name.clone_from(&record.name),
                Some(_) => {}
                None => records.push(StoredRecord(record.clone())),
            }
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.add(&other.records.into_iter().map(|stored| stored.0).collect::<Vec<_>>());
        self
    }
}

pub(super) fn part_of(id: GameId) -> usize {
    (id.0 % PARTS as u64) as usize
}

pub(super) fn part_name(part: usize) -> String {
    format!("records/{part:x}.json")
}

pub(super) fn read_part(storage: &Storage, part: usize) -> impl Iterator<Item = Record> + use<> {
    let part: IndexPart = storage.get(&part_name(part)).unwrap_or_default();
    part.records.into_iter().map(|stored| stored.0)
}

impl Store {
    pub(super) fn indexed_record(&self, id: GameId) -> Option<Record> {
        read_part(&self.storage, part_of(id)).find(|record| record.id == id)
    }

    /// The games whose records are in the index as it is stored, without the changes that wait.
    pub(super) fn safely_indexed(&self) -> HashSet<GameId> {
        let stored = |part| IndexPart::decode(&self.storage.backend().read(&part_name(part)).ok()??).ok();
        (0..PARTS).filter_map(stored).flat_map(|part| part.records).map(|stored| stored.0.id).collect()
    }

    /// Adds to the index those of `records` that it lacks, or that [replace](replaces) what it has.
    pub(crate) fn index(&self, records: Vec<Record>) {
        let mut by_part: [Vec<Record>; PARTS] = Default::default();
        for record in records {
            by_part[part_of(record.id)].push(record);
        }
        for (part, added) in by_part.into_iter().enumerate().filter(|(_, added)| !added.is_empty()) {
            self.storage.edit(&part_name(part), Turn::AfterContent, move |part| {
                let mut part: IndexPart = part.unwrap_or_default();
                part.add(&added);
                Some(part)
            });
        }
    }

    pub(super) fn name_in_index(&self, id: GameId, name: String) {
        self.storage.edit(&part_name(part_of(id)), Turn::AfterContent, move |part: Option<IndexPart>| {
            let mut part = part?;
            if let Some(StoredRecord(record)) = part.records.iter_mut().find(|stored| stored.0.id == id) {
                record.name.clone_from(&name);
            }
            Some(part)
        });
    }
}
