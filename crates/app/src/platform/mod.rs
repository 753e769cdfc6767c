//! All that differs between a desktop, a browser and a test.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

use std::io;
use std::ops::ControlFlow;

#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
#[cfg(target_family = "wasm")]
pub use web::run;

use crate::App;
pub use crate::app::setup_of;

/// What a job does to the app when it has finished.
pub type Reply = Box<dyn FnOnce(&mut App) + Send>;

/// Work in steps short enough to run between frames. A cancelled job ends with no reply.
pub type Job = Box<dyn FnMut() -> ControlFlow<Option<Reply>> + Send>;

/// What a file dialog is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Board,
    Backup,
    Photos,
    PhotoFolder,
}

/// A file that the player chose.
pub struct Chosen {
    pub name: String,
    /// Reads at most one byte more than the limit that it is given.
    pub read: Box<dyn FnOnce(usize) -> io::Result<Vec<u8>> + Send>,
}

/// The world outside the game. Answers that take time come back through [`post`](crate::post).
pub trait Host {
    /// A clock that never goes back.
    fn millis(&self) -> u64;
    fn now(&self) -> jiff::Zoned;
    fn seed(&self) -> u64;
    /// Runs `job` beside the interface.
    fn work(&self, job: Job);
    /// Asks for files. `then` is not called if the player cancels.
    fn choose(&self, wanted: Wanted, then: fn(&mut App, Vec<Chosen>));
    /// Whether [`Wanted::PhotoFolder`] can be asked for.
    fn has_folders(&self) -> bool {
        true
    }
    /// Asks where to put a file, and writes it.
    fn save(&self, name: &str, bytes: Vec<u8>, then: fn(&mut App, io::Result<()>));
    /// Whether `text` reached the clipboard.
    fn copy(&self, text: &str) -> bool;
    fn paste(&self, then: fn(&mut App, String));
    /// What to send a friend: the code, or a link that holds it.
    fn invitation(&self, code: String) -> String {
        code
    }
}
