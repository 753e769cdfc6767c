//! What one word of a row stands for.

use crate::Cell;

/// The cell that a word stands for, unless it names a picture.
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
