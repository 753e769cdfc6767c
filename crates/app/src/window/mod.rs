//! Help with the toolkit, which knows nothing of the game.

pub mod elements;
pub(crate) mod focus;
mod metrics;
mod presses;
mod rows;

pub(crate) use metrics::Metrics;
pub(crate) use presses::{Caution, PressGuard};
pub(crate) use rows::{Fleeting, fill};
