//! Who a game is cut for.

use serde::{Deserialize, Serialize};

/// How a player likes the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// Small boards, no clock and no text to get past.
    Child,
    #[default]
    Standard,
    /// Large mode: big words, no clock, and a choice of boards.
    Elder,
}

impl Style {
    pub const ALL: [Style; 3] = [Style::Child, Style::Standard, Style::Elder];
}

/// The boards that large mode offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardSize {
    Small,
    #[default]
    Medium,
    Big,
}

impl BoardSize {
    pub const ALL: [BoardSize; 3] = [BoardSize::Small, BoardSize::Medium, BoardSize::Big];
}

/// The version of a mode that is played. Each form has its own rankings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    #[default]
    Full,
    /// Timed play on a small screen: a smaller board, with a clock to match.
    Compact,
    /// No clock, and a smaller board where the mode has one.
    #[serde(untagged)]
    Gentle(BoardSize),
}

impl Form {
    /// The most width and height that a compact board has.
    pub const COMPACT_SIZE: (usize, usize) = (8, 12);

    pub fn of(style: Style, size: BoardSize, small_screen: bool) -> Self {
        match style {
            Style::Child => Form::Gentle(BoardSize::Small),
            Style::Standard if small_screen => Form::Compact,
            Style::Standard => Form::Full,
            Style::Elder => Form::Gentle(size),
        }
    }

    pub fn is_gentle(self) -> bool {
        matches!(self, Form::Gentle(_))
    }

    /// Whether levels and daily boards come in their compact form.
    pub fn is_compact(self) -> bool {
        self != Form::Full
    }

    /// The width and height of a Classic or Relaxed board.
    pub fn classic_size(self) -> (usize, usize) {
        match self {
            Form::Full => (16, 10),
            Form::Compact => Form::COMPACT_SIZE,
            Form::Gentle(BoardSize::Small) => (6, 4),
            Form::Gentle(BoardSize::Medium) => (8, 6),
            Form::Gentle(BoardSize::Big) => (10, 8),
        }
    }
}
