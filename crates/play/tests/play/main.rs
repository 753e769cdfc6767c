//! Whole matches, through the commands that the window sends.

mod challenge;
mod compact;
mod fairness;
mod game;
mod goals;
mod hints;
mod modes;
mod monkey;
mod race;
mod score;
mod seats;
mod special;
mod support;
mod tiles;
mod verify;
