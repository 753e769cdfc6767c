//! Opening a store, and hearing from it.

use std::cell::RefCell;
#[cfg(not(target_family = "wasm"))]
use std::path::PathBuf;

use crate::backend::memory::Memory;
use crate::records::Cache;
use crate::shelf::Shelf;
use crate::{Notice, Settings};

/// All of one player's data. Any number of stores may share it. Dropping one [flushes](Self::flush) it.
pub struct Store {
    pub(crate) shelf: Shelf,
    /// The settings as the caller last saw them, which tell what it has changed.
    pub(crate) known_settings: RefCell<Option<Settings>>,
    pub(crate) records: RefCell<Cache>,
    #[cfg(not(target_family = "wasm"))]
    pub(crate) dir: PathBuf,
}

impl Store {
    fn on(shelf: Shelf) -> Self {
        Self {
            shelf,
            known_settings: RefCell::default(),
            records: RefCell::default(),
            #[cfg(not(target_family = "wasm"))]
            dir: PathBuf::new(),
        }
    }

    /// The data in `dir`, or in the platform's usual folder. Nothing is read or created yet.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(dir: Option<PathBuf>) -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", "lianliankan")?.data_dir().to_owned());
        let Some(dir) = dir.or_else(usual).and_then(|dir| std::path::absolute(dir).ok()) else {
            let store = Self::in_memory();
            store.shelf.notices().report(Notice::CannotWrite { full: false });
            return store;
        };
        let files = crate::backend::files::Files(dir.clone());
        Self { dir, ..Self::on(Shelf::new(files).with_writer_thread()) }
    }

    /// The data in this site's `localStorage`.
    #[cfg(target_family = "wasm")]
    pub fn browser() -> Self {
        Self::on(Shelf::new(crate::backend::browser::Browser))
    }

    /// An empty store that keeps nothing once it is dropped.
    pub fn in_memory() -> Self {
        Self::on(Shelf::new(Memory::default()))
    }

    /// Waits until every change has been written, or has failed once more.
    pub fn flush(&self) {
        self.shelf.flush();
    }

    /// The notices since the last call. A store gives each one once.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.shelf.notices().take()
    }

    /// Calls `wake` when there is a notice to take. It runs on the writer's thread or inside a call
    /// to the store, so it should only post to the event loop.
    pub fn on_notice(&self, wake: impl Fn() + Send + 'static) {
        self.shelf.notices().listen(Box::new(wake));
    }
}
