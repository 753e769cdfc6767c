//! The built-in boards, progress and standings, and the editor.

mod custom;
mod daily;
mod editor;
mod editor_specials;
mod lessons;
mod levels;
mod progress;
mod puzzles;
mod rewards;
mod standings;
mod support;
