//! Trouble that the player should hear of, once.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::sync::Mutex;

/// Something that went wrong with storage. Play goes on. Names are paths inside the data folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Notice {
    /// The file is set aside, not overwritten.
    Damaged { name: String },
    /// The file is from a newer version, and is left untouched.
    Newer { name: String },
    /// Storage is full or out of reach. Changes stay in memory and are tried again with the next.
    CannotWrite { full: bool },
}

/// A change that was given up, because storage is full or out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("storage is {}", if *full { "full" } else { "out of reach" })]
pub struct NotStored {
    pub full: bool,
}

impl From<io::Error> for NotStored {
    fn from(error: io::Error) -> Self {
        Self { full: matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) }
    }
}

impl From<io::Error> for Notice {
    fn from(error: io::Error) -> Self {
        Self::CannotWrite { full: NotStored::from(error).full }
    }
}

#[derive(Default)]
pub(crate) struct Notices {
    seen: Mutex<HashSet<Notice>>,
    untaken: Mutex<Vec<Notice>>,
    wake: Mutex<Option<Box<dyn Fn() + Send>>>,
}

impl Notices {
    pub fn report(&self, notice: Notice) {
        if self.seen.lock().unwrap().insert(notice.clone()) {
            self.untaken.lock().unwrap().push(notice);
            self.wake();
        }
    }

    /// Writing works again, so the next failure is news.
    pub fn recovered(&self) {
        self.seen.lock().unwrap().retain(|notice| !matches!(notice, Notice::CannotWrite { .. }));
    }

    pub fn take(&self) -> Vec<Notice> {
        std::mem::take(&mut self.untaken.lock().unwrap())
    }

    pub fn listen(&self, wake: Box<dyn Fn() + Send>) {
        *self.wake.lock().unwrap() = Some(wake);
        if !self.untaken.lock().unwrap().is_empty() {
            self.wake();
        }
    }

    fn wake(&self) {
        if let Some(wake) = &*self.wake.lock().unwrap() {
            wake();
        }
    }
}
