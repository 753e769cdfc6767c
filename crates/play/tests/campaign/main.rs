//! The built-in boards, progress and standings, and the editor.

mod daily;
mod editor;
mod lessons;
mod levels;
mod progress;
mod puzzles;
mod standings;
mod support;
