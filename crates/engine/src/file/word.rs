//! What one word of a row stands for.

use super::FileFault;
use super::error::excerpt;
use crate::{Cell, Kind, MAX_KINDS, MarkFault, notation};

enum WordFault {
    Mark(MarkFault),
    Name(FileFault),
}

impl From<MarkFault> for WordFault {
    fn from(fault: MarkFault) -> Self {
        Self::Mark(fault)
    }
}

/// The cell that a word stands for. Pictures that are new are added to `names`.
pub(super) fn read_cell(word: &str, names: &mut Vec<String>) -> Result<Cell, FileFault> {
    let cell = notation::read(word, &mut |word| read_bare(word, names).map_err(WordFault::Name));
    cell.map_err(|fault| match fault {
        WordFault::Mark(fault) => FileFault::BadMark { word: excerpt(word), fault },
        WordFault::Name(fault) => fault,
    })
}

/// The picture that a word names, if it is a name and nothing more.
pub(super) fn picture_named(word: &str, names: &mut Vec<String>) -> Result<Option<Kind>, FileFault> {
    let cell = read_cell(word, names)?;
    Ok(cell.kind().filter(|&kind| kind != Kind::BLANK && !cell.is_special()))
}

fn read_bare(word: &str, names: &mut Vec<String>) -> Result<Cell, FileFault> {
    if is_negative(word) {
        return Err(FileFault::NegativeNumber { word: excerpt(word) });
    }
    if let Some(sign) = fixed_cell(word) {
        return Ok(sign);
    }
    let index = names.iter().position(|name| name == word).unwrap_or_else(|| {
        names.push(word.to_owned());
        names.len() - 1
    });
    if index < MAX_KINDS { Ok(Cell::Tile(Kind(index as u8))) } else { Err(FileFault::TooManyKinds) }
}

/// The cell that a word without marks stands for, unless it names a picture.
pub(super) fn fixed_cell(word: &str) -> Option<Cell> {
    match word.parse() {
        // In a file, a number is a name like any other.
        Ok(sign @ (Cell::Empty | Cell::Stone | Cell::BLANK)) => Some(sign),
        _ => is_zero(word).then_some(Cell::Empty),
    }
}

/// A spreadsheet may leave a 0 out, or save a column of numbers with decimals.
pub(super) fn is_zero(word: &str) -> bool {
    matches!(word, "" | "0" | "0.0" | "0.00")
}

pub(super) fn is_one(word: &str) -> bool {
    matches!(word, "1" | "1.0" | "1.00")
}

/// `-1` or `-1.0`, with a hyphen or a true minus sign.
pub(super) fn is_negative(word: &str) -> bool {
    word.strip_prefix(['-', '−']).is_some_and(|number| {
        number.starts_with(|c: char| c.is_ascii_digit()) && number.parse::<f64>().is_ok()
    })
}
