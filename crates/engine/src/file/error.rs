//! What can be wrong with a board file.

use crate::{GoalFault, MAX_KINDS, MAX_SIDE, MarkFault};

/// A fault, and the line it is on, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct FileError {
    pub line: Option<usize>,
    pub fault: FileFault,
}

/// The cause of a [`FileError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileFault {
    #[error("the file is larger than the limit of 1 MiB")]
    TooLarge,
    #[error("this is not Unicode text; save it as UTF-8 (in Excel, as \"CSV UTF-8\")")]
    NotUnicode,
    #[error("unknown key {key:?}; the known keys are {known}")]
    UnknownKey { key: String, known: String },
    #[error("{key} is given twice, with different values")]
    RepeatedKey { key: String },
    #[error("{key} must come before the first row")]
    LateKey { key: String },
    #[error("{key} cannot be {value:?}; it takes {expected}")]
    BadValue { key: String, value: String, expected: String },
    #[error("this row has length {found}, but the row on line {model_line} has {expected} cells")]
    RowLength { found: usize, expected: usize, model_line: usize },
    #[error("the negative number {word} could mean two things; write . for an empty cell or # for a stone")]
    NegativeNumber { word: String },
    #[error("the board is larger than the limit of {MAX_SIDE} × {MAX_SIDE} cells")]
    TooManyCells,
    #[error("the board has more than the limit of {MAX_KINDS} pictures")]
    TooManyKinds,
    #[error("the picture {name:?} has an odd count ({count}); tiles go in pairs, so add or remove one")]
    OddCount { name: String, count: usize },
    #[error("{word:?} is no cell: {fault}")]
    BadMark { word: String, fault: MarkFault },
    #[error("a board with a lock needs a key; add +key to a tile")]
    LockWithoutKey,
    #[error(transparent)]
    BadGoal(GoalFault),
    #[error("the board has no tiles")]
    NoTiles,
}

impl FileFault {
    pub(super) fn at(self, line: usize) -> FileError {
        FileError { line: Some(line), fault: self }
    }
}

impl From<FileFault> for FileError {
    fn from(fault: FileFault) -> Self {
        Self { line: None, fault }
    }
}

/// As much of the player's text as a message has room for.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
