//! Documents by name: reads that see every change at once, and writes that follow behind.

mod change;
mod queue;

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread::JoinHandle;

use change::{Change, Found, damaged_name};
use llk_engine::SortOn;
use queue::Queue;
pub use queue::Turn;

use crate::backend::{Backend, fingerprint};
use crate::document::Document;
use crate::id::Folder;
use crate::notice::{NotStored, Notice, Notices};

pub struct Storage {
    queue: Arc<Queue>,
    /// Without a thread, each change is stored before its call returns.
    writer: Option<(SyncSender<()>, JoinHandle<()>)>,
    batching: Cell<bool>,
    /// It shares another's queue, and leaves all writing to that one.
    only_reads: bool,
    /// Whether the backend's backlog was stuck at the last look.
    was_stuck: Cell<bool>,
}

impl Storage {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self::on(Arc::new(Queue::new(Box::new(backend))), false)
    }

    fn on(queue: Arc<Queue>, only_reads: bool) -> Self {
        Self { queue, writer: None, batching: Cell::new(false), only_reads, was_stuck: Cell::new(false) }
    }

    /// Reads the same documents on a thread of its own, if the system has one to give.
    #[cfg(not(target_family = "wasm"))]
    pub fn read_beside<T: Send + 'static>(&self, read: fn(&Storage) -> T) -> Option<JoinHandle<T>> {
        let beside = Self::on(self.queue.clone(), true);
        std::thread::Builder::new().name("reader".into()).spawn(move || read(&beside)).ok()
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn with_writer_thread(mut self) -> Self {
        let (wake, woken) = std::sync::mpsc::sync_channel(1);
        let queue = self.queue.clone();
        let run = move || woken.iter().for_each(|()| queue.drain());
        self.writer = std::thread::Builder::new().name("store".into()).spawn(run).ok().map(|it| (wake, it));
        self
    }

    pub fn notices(&self) -> &Notices {
        &self.queue.notices
    }

    /// For reading what is stored, without the changes that wait.
    pub fn backend(&self) -> &dyn Backend {
        &*self.queue.backend
    }

    pub fn has_damaged_copy(&self, name: &str) -> bool {
        self.backend().stamp(&damaged_name(name, 1)).is_some()
    }

    /// `None` for a document that is missing, damaged, newer or out of reach.
    pub fn get<D: Document>(&self, name: &str) -> Option<D> {
        // The queue comes first: a change that has left it by now is in the backend.
        let change = self.queue.change::<D>(name);
        let stored = match Found::at(name, &*self.queue.backend, self.notices()) {
            Ok(Found::Sound(document)) => Some(document),
            Ok(Found::Damaged) if change.is_none() => {
                // Storing any change sets a damaged file aside, even one that changes nothing.
                self.push(name, Turn::Ordinary, Change::<D>::default());
                None
            }
            Ok(_) => None,
            Err(error) => {
                self.notices().report(error.into());
                None
            }
        };
        change.unwrap_or_default().apply(stored)
    }

    /// The ids that may have a document in `folder`, in order.
    pub fn ids(&self, folder: Folder) -> Vec<u64> {
        let mut names = self.queue.names();
        match self.queue.backend.list(folder.0) {
            Ok(stored) => names.extend(stored),
            Err(error) => self.notices().report(error.into()),
        }
        let mut ids: Vec<u64> = names.iter().filter_map(|name| folder.id(name)).collect();
        ids.sort_on(|&id| id);
        ids.dedup();
        ids
    }

    /// Every document in `folder`, in the order of their ids.
    pub fn all<D: Document>(&self, folder: Folder) -> Vec<(u64, D)> {
        self.ids(folder).into_iter().filter_map(|id| Some((id, self.get(&folder.name(id))?))).collect()
    }

    /// A cheap value that changes when this store or another changes the document.
    pub fn stamp(&self, name: &str) -> u64 {
        fingerprint((self.queue.serial(name), self.queue.backend.stamp(name)))
    }

    pub fn put<D: Document>(&self, name: &str, turn: Turn, document: D) {
        self.replace(name, turn, move |_| Some(document.clone()));
    }

    /// Waits for the write. If it fails, nothing is left to be tried again.
    pub fn put_now<D: Document>(&self, name: &str, document: D) -> Result<(), NotStored> {
        let change = Change::<D> { rejected: false, edits: vec![Arc::new(move |_| Some(document.clone()))] };
        self.queue.store_now(name, &change)
    }

    pub fn remove<D: Document>(&self, name: &str, turn: Turn) {
        self.replace::<D>(name, turn, |_| None);
    }

    /// An [`edit`](Self::edit) that takes the place of those that still wait.
    pub fn replace<D: Document>(
        &self,
        name: &str,
        turn: Turn,
        edit: impl Fn(Option<D>) -> Option<D> + Send + Sync + 'static,
    ) {
        let earlier = self.queue.change(name).unwrap_or_default();
        self.push(name, turn, Change { edits: vec![Arc::new(edit)], ..earlier });
    }

    /// Changes a part of a document, as it stands when it is written, so other windows' changes stay.
    pub fn edit<D: Document>(
        &self,
        name: &str,
        turn: Turn,
        edit: impl Fn(Option<D>) -> Option<D> + Send + Sync + 'static,
    ) {
        let mut change: Change<D> = self.queue.change(name).unwrap_or_default();
        change.edits.push(Arc::new(edit));
        self.push(name, turn, change);
    }

    /// Sets aside a document that parses but makes no sense.
    pub fn reject<D: Document>(&self, name: &str) {
        // One that is still in the queue is written first, or there would be nothing to set aside.
        self.flush();
        self.notices().report(Notice::Damaged { name: name.into() });
        self.push(name, Turn::Ordinary, Change::<D> { rejected: true, edits: Vec::new() });
        // Or the next change would inherit the verdict, and set a sound document aside.
        self.flush();
    }

    /// Makes many changes, and starts writing after the last.
    pub fn batch<T>(&self, changes: impl FnOnce() -> T) -> T {
        let outer = self.batching.replace(true);
        let result = changes();
        self.batching.set(outer);
        self.start_writing();
        result
    }

    /// `true` if everything is stored.
    pub fn flush(&self) -> bool {
        self.queue.drain();
        self.queue.is_empty() && self.stuck().is_none()
    }

    pub fn is_failing(&self) -> bool {
        self.queue.is_failing() || self.stuck().is_some()
    }

    pub fn is_full(&self) -> bool {
        self.queue.is_full() || self.backend().backlog().failure.is_some_and(|failure| failure.full)
    }

    /// Reports a write that has failed after the backend took it.
    pub fn check_backlog(&self) {
        let stuck = self.stuck();
        match (self.was_stuck.replace(stuck.is_some()), stuck) {
            (_, Some(NotStored { full })) => self.notices().report(Notice::CannotWrite { full }),
            (true, None) => self.notices().recovered(),
            (false, None) => {}
        }
    }

    /// Why the backend holds changes in memory alone, other than that it is still writing them.
    pub fn stuck(&self) -> Option<NotStored> {
        let backlog = self.backend().backlog();
        backlog.failure.filter(|_| backlog.at_risk)
    }

    fn push<D: Document>(&self, name: &str, turn: Turn, change: Change<D>) {
        self.queue.push(name, turn, change);
        self.start_writing();
    }

    fn start_writing(&self) {
        match &self.writer {
            _ if self.batching.get() || self.only_reads => {}
            // A full channel means that the writer is already due to look.
            Some((wake, _)) => _ = wake.try_send(()),
            None => self.queue.drain(),
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.writer.take() {
            drop(wake);
            thread.join().ok();
        }
        if !self.only_reads {
            self.flush();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Store;

    #[test]
    fn a_reader_stores_no_part_of_a_batch() {
        let store = Store::in_memory();
        store.storage.batch(|| {
            store.save_device(&crate::Device { muted: true, ..Default::default() });
            store.storage.read_beside(|_| ()).unwrap().join().unwrap();
            assert!(!store.storage.queue.is_empty());
        });
        assert!(store.storage.queue.is_empty());
    }
}
