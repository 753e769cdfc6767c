//! The clock, the tools and the score.

use serde::{Deserialize, Serialize};

use crate::Tenths;

/// Points for a pair.
pub const PAIR_POINTS: u32 = 10;
/// A pair this soon after the last one adds to the combo.
pub const COMBO_WINDOW: Tenths = 30;
/// Extra points for each step of a combo.
pub const COMBO_POINTS: u32 = 2;
/// A longer combo earns no more than this one.
pub const TOP_COMBO: u32 = 11;
/// Points for each whole second left on the clock at a win.
pub const SECOND_POINTS: u32 = 5;
/// What a hint costs in Classic.
pub const HINT_PRICE: u32 = 20;
/// What a shuffle costs in Classic, and anywhere a stuck player has run out of them.
pub const SHUFFLE_PRICE: u32 = 50;

/// How a game hands out one tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Supply {
    Free,
    /// This many, at no cost.
    Counted(u32),
    /// Each use costs this many points.
    Priced(u32),
    /// Not part of this game.
    Off,
}

/// All that differs between modes once the board is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The time limit, in seconds.
    pub clock: Option<u32>,
    pub hints: Supply,
    pub shuffles: Supply,
    /// Always counted, so that no mode can be bombed clear.
    pub bombs: u32,
    /// The most seconds that earn two stars, and three. Without them, stars go by help used.
    pub stars: Option<[u32; 2]>,
}

impl Rules {
    pub const CLASSIC: Rules = Rules {
        clock: Some(300),
        hints: Supply::Priced(HINT_PRICE),
        shuffles: Supply::Priced(SHUFFLE_PRICE),
        bombs: 1,
        stars: None,
    };
    pub const RELAXED: Rules =
        Rules { clock: None, hints: Supply::Free, shuffles: Supply::Free, bombs: 3, stars: None };
    pub const PUZZLE: Rules = Rules { shuffles: Supply::Off, bombs: 0, ..Rules::RELAXED };

    /// So many hints, shuffles and bombs.
    pub fn counted(clock: Option<u32>, [hints, shuffles, bombs]: [u32; 3]) -> Self {
        Self { clock, hints: Supply::Counted(hints), shuffles: Supply::Counted(shuffles), bombs, stars: None }
    }
}

/// What the pair that makes a combo this long earns.
pub fn pair_points(combo: u32) -> u32 {
    PAIR_POINTS + COMBO_POINTS * (combo.clamp(1, TOP_COMBO) - 1)
}
