//! The built-in boards, progress and standings, and the editor.

mod custom;
mod built_in;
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
