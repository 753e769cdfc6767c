//! The engine against worked answers and a plain reference.

mod boards;
mod deal;
mod file;
mod players;
mod reference;
mod rules;
mod solve;
