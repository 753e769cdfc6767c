//! The built-in boards, progress through them, and the editor.

mod daily;
mod editor;
mod levels;
mod progress;
mod puzzles;
mod support;
