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
mod limits;
mod novelties;
mod progress;
mod proof;
mod puzzles;
mod released;
mod rewards;
mod standings;
mod support;
