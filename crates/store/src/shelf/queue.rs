//! The changes that are not stored yet, and the order that makes a kill harmless.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::change::{Change, Commit, Outcome};
use crate::backend::Backend;
use crate::document::Document;
use crate::notice::Notices;

/// When a change is stored. Changes of one turn go in the order in which they were made.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    /// A saved or finished game.
    Game,
    /// Only once every game is stored: removing a game that one of them replaces, or indexing one.
    AfterGames,
    Ordinary,
    /// One of thousands of imported replays. It gives way to newer changes, and is not synced.
    Bulk,
}

#[derive(Clone)]
struct Entry {
    change: Arc<dyn Commit>,
    turn: Turn,
    serial: u64,
    withheld: bool,
}

#[derive(Default)]
struct Pending {
    entries: HashMap<String, Entry>,
    last_serial: u64,
}

pub struct Queue {
    pub backend: Box<dyn Backend>,
    pub notices: Notices,
    /// Never held during I/O. An entry stays until it is stored, so that reads see it.
    pending: Mutex<Pending>,
    draining: Mutex<()>,
}

impl Queue {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, notices: Notices::default(), pending: Mutex::default(), draining: Mutex::default() }
    }

    /// Takes the place of any change that waits under this name.
    pub fn push<D: Document>(&self, name: &str, turn: Turn, change: Change<D>) {
        let mut pending = self.pending.lock().unwrap();
        pending.last_serial += 1;
        let entry = Entry { change: Arc::new(change), turn, serial: pending.last_serial, withheld: false };
        pending.entries.insert(name.into(), entry);
    }

    pub fn change<D: Document>(&self, name: &str) -> Option<Change<D>> {
        let pending = self.pending.lock().unwrap();
        let change: &dyn Any = &*pending.entries.get(name)?.change;
        change.downcast_ref().cloned()
    }

    pub fn serial(&self, name: &str) -> Option<u64> {
        self.pending.lock().unwrap().entries.get(name).map(|entry| entry.serial)
    }

    pub fn names(&self) -> Vec<String> {
        self.pending.lock().unwrap().entries.keys().cloned().collect()
    }

    /// Tries to store everything. What fails stays for the next time.
    pub fn drain(&self) {
        let _alone = self.draining.lock().unwrap();
        let (mut batch, last_serial) = {
            let pending = self.pending.lock().unwrap();
            let due = pending.entries.iter().filter(|(_, entry)| !entry.withheld);
            (due.map(|(name, entry)| (name.clone(), entry.clone())).collect::<Vec<_>>(), pending.last_serial)
        };
        batch.sort_unstable_by_key(|(_, entry)| (entry.turn, entry.serial));
        let mut games_stored = true;
        for (name, entry) in &batch {
            match entry.turn {
                Turn::Game => games_stored &= self.store(name, entry),
                Turn::AfterGames if !games_stored => {}
                Turn::AfterGames | Turn::Ordinary => _ = self.store(name, entry),
                Turn::Bulk => {
                    let overtaken = self.pending.lock().unwrap().last_serial != last_serial;
                    if overtaken || !self.store(name, entry) {
                        break;
                    }
                }
            }
        }
    }

    /// `false` if the change has to be tried again.
    fn store(&self, name: &str, entry: &Entry) -> bool {
        let outcome = match entry.change.commit(name, &*self.backend, &self.notices, entry.turn != Turn::Bulk)
        {
            Ok(outcome) => outcome,
            Err(error) => {
                self.notices.report(error.into());
                return false;
            }
        };
        let entries = &mut self.pending.lock().unwrap().entries;
        if let Some(current) = entries.get_mut(name).filter(|current| current.serial == entry.serial) {
            match outcome {
                Outcome::Stored => _ = entries.remove(name),
                Outcome::Withheld => current.withheld = true,
            }
        }
        true
    }
}
