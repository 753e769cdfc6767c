//! Help with the toolkit, which knows nothing of the game.

mod boards;
pub mod elements;
mod fingers;
pub(crate) mod focus;
mod fonts;
mod lens;
mod metrics;
pub(crate) mod pictures;
mod presses;
mod rows;

pub use boards::FingerPhase;
pub(crate) use boards::{Boards, CellTouch};
pub(crate) use fonts::add_fallback_font;
pub(crate) use lens::{Lens, Point};
pub(crate) use metrics::{FINGER, Metrics};
pub(crate) use presses::{Caution, PressGuard};
pub(crate) use rows::{Fleeting, fill};
