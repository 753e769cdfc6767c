//! The built-in boards, progress and standings, and the editor.

mod built_in;
mod custom;
mod daily;
mod dealing;
mod editor;
mod editor_specials;
mod endless;
mod lessons;
mod levels;
mod progress;
mod proof;
mod puzzles;
mod rewards;
mod standings;
mod support;
