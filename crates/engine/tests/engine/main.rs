//! The engine against worked answers and a plain reference.

mod boards;
mod deal;
mod file;
mod file_forms;
mod file_writing;
mod goal_files;
mod goals;
mod hints;
mod players;
mod quest;
mod reference;
mod rules;
mod solve;
mod special;
mod special_files;
