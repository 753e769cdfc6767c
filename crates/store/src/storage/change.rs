//! What is yet to be done to one document, and doing it without harming what is there.

use std::any::Any;
use std::io;
use std::sync::Arc;

use crate::backend::Backend;
use crate::document::{Document, DocumentError};
use crate::notice::{Notice, Notices};

/// Turns what is stored into what should be; `None` is no document.
/// It runs for reads and for retries too, so running it twice must equal running it once.
pub type Edit<D> = Arc<dyn Fn(Option<D>) -> Option<D> + Send + Sync>;

#[derive(Clone)]
pub struct Change<D> {
    /// What is stored parses, but has proved to be damaged.
    pub rejected: bool,
    pub edits: Vec<Edit<D>>,
}

impl<D> Default for Change<D> {
    fn default() -> Self {
        Self { rejected: false, edits: Vec::new() }
    }
}

impl<D> Change<D> {
    pub fn apply(&self, stored: Option<D>) -> Option<D> {
        self.edits.iter().fold(stored.filter(|_| !self.rejected), |document, edit| edit(document))
    }
}

/// What is stored under a name.
pub enum Found<D> {
    Nothing,
    Sound(D),
    Damaged,
    Newer,
}

impl<D: Document> Found<D> {
    /// Reads a document, and reports it if it is damaged or newer.
    pub fn at(name: &str, backend: &dyn Backend, notices: &Notices) -> io::Result<Self> {
        Ok(match backend.read(name)?.as_deref().map(D::decode) {
            None => Self::Nothing,
            Some(Ok(document)) => Self::Sound(document),
            Some(Err(DocumentError::Newer { .. })) => {
                notices.report(Notice::Newer { name: name.into() });
                Self::Newer
            }
            Some(Err(_)) => {
                notices.report(Notice::Damaged { name: name.into() });
                Self::Damaged
            }
        })
    }
}

pub enum Outcome {
    Stored,
    /// A newer version's file has the name, or the document is too large to be read back. The change
    /// lasts only as long as the store.
    Withheld,
}

/// A [`Change`] to any kind of document.
pub trait Commit: Any + Send + Sync {
    fn commit(
        &self,
        name: &str,
        backend: &dyn Backend,
        notices: &Notices,
        durable: bool,
    ) -> io::Result<Outcome>;
}

impl<D: Document> Commit for Change<D> {
    fn commit(
        &self,
        name: &str,
        backend: &dyn Backend,
        notices: &Notices,
        durable: bool,
    ) -> io::Result<Outcome> {
        let _lock = backend.lock()?;
        let stored = match Found::<D>::at(name, backend, notices)? {
            Found::Nothing => None,
            Found::Newer => return Ok(Outcome::Withheld),
            Found::Sound(document) if !self.rejected => Some(document),
            Found::Sound(_) | Found::Damaged => {
                set_aside(name, backend)?;
                None
            }
        };
        if self.edits.is_empty() {
            return Ok(Outcome::Stored);
        }
        let replaced = stored.as_ref().map(D::links).unwrap_or_default();
        let changed = self.apply(stored);
        if let Some(document) = &changed {
            let bytes = document.encode();
            if bytes.len() > D::MAX_BYTES {
                notices.report(Notice::CannotWrite { full: true });
                return Ok(Outcome::Withheld);
            }
            document.write_parts(name, &replaced, backend)?;
            backend.write(name, &bytes, durable)?;
        } else {
            backend.remove(name)?;
        }
        D::remove_unused_parts(changed.as_ref(), name, &replaced, backend);
        Ok(Outcome::Stored)
    }
}

/// What a damaged document is renamed to. They count from 1.
pub fn damaged_name(name: &str, number: usize) -> String {
    format!("{name}.damaged-{number}")
}

fn set_aside(name: &str, backend: &dyn Backend) -> io::Result<()> {
    let mut names = (1..).map(|number| damaged_name(name, number));
    let free = names.find(|name| backend.stamp(name).is_none()).expect("the names never run out");
    backend.rename(name, &free)
}
