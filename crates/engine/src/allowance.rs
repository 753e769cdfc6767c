//! The tools and times that a board allows its player.

use serde::{Deserialize, Serialize};

/// So many of each tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tools {
    pub hints: u32,
    pub shuffles: u32,
    pub bombs: u32,
}

/// The most seconds that earn two stars, and three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StarTimes {
    pub two: u32,
    pub three: u32,
}
