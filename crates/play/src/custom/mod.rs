//! A game to the player's own measure.

mod specials;
mod sprinkle;

use std::ops::RangeInclusive;

use llk_engine::{Board, BoardFile, Drift, Edge, Header, MAX_KINDS, MAX_SIDE};
use serde::{Deserialize, Serialize};

use crate::{Mode, Rules, Setup, Tools};
pub use specials::Specials;

/// The choices on the Custom screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Custom {
    pub width: usize,
    pub height: usize,
    pub kinds: usize,
    pub drift: Drift,
    pub edge: Edge,
    /// The time limit, in seconds.
    pub clock: Option<u32>,
    pub tools: Tools,
    /// The special tiles to sprinkle over the board.
    #[serde(default, skip_serializing_if = "Specials::is_empty")]
    pub specials: Specials,
}

impl Default for Custom {
    fn default() -> Self {
        let (drift, edge) = (Drift::None, Edge::Open);
        let tools = Tools { hints: 3, shuffles: 3, bombs: 1 };
        Self {
            width: 12,
            height: 8,
            kinds: 16,
            drift,
            edge,
            clock: Some(300),
            tools,
            specials: Specials::NONE,
        }
    }
}

/// Why a [`Custom`] cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// So many cells cannot be filled with pairs.
    OddCells(usize),
    /// So many pairs are fewer than the pictures.
    FewPairs(usize),
}

impl Custom {
    /// The widths and heights on offer.
    pub const SIDES: RangeInclusive<usize> = 2..=MAX_SIDE;
    /// The clocks on offer, in seconds.
    pub const CLOCKS: [u32; 15] =
        [30, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1200, 1800, 3600, 5400, 7200];

    /// The same choices on a board of another size, with as long for each pair as before.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let cells = |width: usize, height: usize| width.saturating_mul(height).max(1) as u64;
        let scale = |seconds: u32| {
            let scaled =
                u64::from(seconds).saturating_mul(cells(width, height)) / cells(self.width, self.height);
            let by_nearness = |clock: &u32| u64::from(*clock).abs_diff(scaled);
            Self::CLOCKS.into_iter().min_by_key(by_nearness).expect("there are clocks")
        };
        Self { width, height, clock: self.clock.map(scale), ..*self }
    }

    /// What keeps these choices from being dealt.
    pub fn misfit(&self) -> Option<Misfit> {
        let cells = self.width.saturating_mul(self.height);
        if cells % 2 == 1 {
            Some(Misfit::OddCells(cells))
        } else {
            (self.kinds > cells / 2).then_some(Misfit::FewPairs(cells / 2))
        }
    }

    /// The nearest choices that can be dealt; these, if they can.
    pub fn nearest(&self) -> Self {
        let [width, height] =
            [self.width, self.height].map(|side| side.clamp(*Self::SIDES.start(), MAX_SIDE));
        let width = width + width * height % 2;
        Self { width, height, kinds: self.kinds.clamp(1, MAX_KINDS.min(width * height / 2)), ..*self }
    }

    /// The [nearest](Self::nearest) board, before it is dealt and given its special tiles.
    pub fn shape(&self) -> BoardFile {
        let Self { width, height, kinds, drift, edge, .. } = self.nearest();
        let board = Board::rectangle(width, height, edge, drift).expect("the nearest size is even");
        BoardFile { header: Header { kinds: Some(kinds), ..Header::default() }, board, names: Vec::new() }
    }

    /// Deals the nearest game. A board too small for all its special tiles gets fewer.
    pub fn setup(&self, seed: u64) -> Setup {
        let dealt = sprinkle::deal(&self.shape().board, self.nearest().kinds, self.specials, seed);
        Setup::new(Mode::Custom, Rules::counted(self.clock, self.tools), dealt)
    }
}
