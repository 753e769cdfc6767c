//! Whole games, through the commands that the window sends.

mod fairness;
mod game;
mod modes;
mod monkey;
mod race;
mod support;
