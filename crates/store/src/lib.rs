//! Everything that a player keeps: settings, unfinished games, records, levels and pictures.
//!
//! Writing never fails and, on a desktop, never waits: trouble comes back as a [`Notice`].
//!
//! ```
//! use llk_play::{Session, Setup};
//! use llk_store::{GameId, Store};
//!
//! let store = Store::in_memory();
//! let session = Session::from(Setup::relaxed(false, 7));
//! store.save_game(GameId(1), session.save(), jiff::Timestamp::UNIX_EPOCH);
//!
//! let latest = store.unfinished()[0].id;
//! assert_eq!(store.load_game(latest).unwrap().game.board(), session.game.board());
//! ```

mod backend;
mod document;
mod games;
mod id;
mod levels;
mod notice;
mod photos;
mod records;
mod settings;
mod shelf;
mod store;
mod transfer;

pub use document::{DocumentError, MAX_DOCUMENT_BYTES};
pub use games::{Unfinished, read_replay};
pub use id::{GameId, LevelId};
pub use notice::Notice;
pub use records::Record;
pub use settings::{Language, Settings};
pub use store::Store;
pub use transfer::{Imported, MAX_EXPORT_BYTES};
