//! Documents by name: reads that see every change at once, and writes that follow behind.

mod change;
mod queue;

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread::JoinHandle;

use change::{Change, Found};
use queue::Queue;
pub use queue::Turn;

use crate::backend::{Backend, fingerprint};
use crate::document::Document;
use crate::id::Folder;
use crate::notice::{Notice, Notices};

pub struct Shelf {
    queue: Arc<Queue>,
    /// Without a thread, each change is stored before its call returns.
    writer: Option<(SyncSender<()>, JoinHandle<()>)>,
    gathering: Cell<bool>,
}

impl Shelf {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self { queue: Arc::new(Queue::new(Box::new(backend))), writer: None, gathering: Cell::new(false) }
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
        ids.sort_unstable();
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
        self.replace(name, turn, Some(document));
    }

    pub fn remove<D: Document>(&self, name: &str, turn: Turn) {
        self.replace::<D>(name, turn, None);
    }

    fn replace<D: Document>(&self, name: &str, turn: Turn, document: Option<D>) {
        let earlier = self.queue.change(name).unwrap_or_default();
        self.push(name, turn, Change { edits: vec![Arc::new(move |_| document.clone())], ..earlier });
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
    pub fn condemn<D: Document>(&self, name: &str) {
        // One that is still in the queue is written first, or there would be nothing to set aside.
        self.flush();
        self.notices().report(Notice::Damaged { name: name.into() });
        self.push(name, Turn::Ordinary, Change::<D> { condemned: true, edits: Vec::new() });
    }

    /// Makes many changes, and starts writing after the last.
    pub fn gather<T>(&self, changes: impl FnOnce() -> T) -> T {
        let outer = self.gathering.replace(true);
        let result = changes();
        self.gathering.set(outer);
        self.start_writing();
        result
    }

    pub fn flush(&self) {
        self.queue.drain();
    }

    fn push<D: Document>(&self, name: &str, turn: Turn, change: Change<D>) {
        self.queue.push(name, turn, change);
        self.start_writing();
    }

    fn start_writing(&self) {
        match &self.writer {
            _ if self.gathering.get() => {}
            // A full channel means that the writer is already due to look.
            Some((wake, _)) => _ = wake.try_send(()),
            None => self.flush(),
        }
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.writer.take() {
            drop(wake);
            thread.join().ok();
        }
        self.flush();
    }
}
