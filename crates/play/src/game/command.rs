//! What a player can do to a game, and what comes of it.

use llk_engine::{Board, Obstacle, Pair, Path, Pos, Slide};
use serde::{Deserialize, Serialize};

/// One entry of a saved game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Link(Pair),
    Bomb(Pair),
    /// Pays for the hint on this position.
    Hint,
    /// The board that a shuffle gave, and a winning line if it is known.
    Shuffle {
        board: Box<Board>,
        proof: Vec<Pair>,
    },
    /// Goes back so many steps: one for Undo, more for Rewind.
    Undo(u32),
    Redo,
    /// "Show me" was used, so the game sets no record.
    Reveal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Hint,
    Shuffle,
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    TimeUp,
}

/// Why a game did not do as it was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error(transparent)]
    Illegal(#[from] llk_engine::IllegalMove),
    #[error("that tool is used up")]
    UsedUp(Tool),
    #[error("no shuffle of these tiles gives that board")]
    NoSuchShuffle,
    #[error("there is no such step to go to")]
    NoSuchStep,
    #[error("no winning line is known")]
    NoWinKnown,
}

/// What happened, for animation and sound. The game has already changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Picked(Pos),
    /// The selected tile was let go.
    Released,
    /// The second tile is now the selection. Twins come with what keeps them apart.
    Missed(Pair, Option<Obstacle>),
    /// A pair went, by this path or, without one, by a bomb.
    Cleared {
        pair: Pair,
        path: Option<Path>,
        slides: Vec<Slide>,
        points: u32,
        combo: u32,
    },
    Shuffled,
    /// Undo, redo or rewind put another position on the board.
    Travelled,
    Hinted,
    /// The last move has provably lost the game.
    Doomed,
    /// A hint or a solution was asked for, and the position is proved lost.
    NoWayToWin,
    Jammed,
    Ended(Outcome),
    Refused(Refusal),
}
