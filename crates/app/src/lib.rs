//! The game in a window.
//!
//! Everything that happens, be it a click, a key, a timer or a finished job, reaches the [`App`]
//! through [`post`]. The app changes at once, and the screen is then described again from its state.

#[macro_use]
mod words;

mod app;
mod board;
mod gallery;
pub mod platform;
mod screens;
mod shell;
mod table;
mod view;

pub use app::App;
pub use shell::{FONT, Launch, open, post};
pub use words::{set_language, translate};
