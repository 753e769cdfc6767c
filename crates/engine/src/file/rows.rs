//! From the text of the rows to a rectangle of words.

use super::text::{fields, has_words, separator};
use super::{FileError, FileFault};
use crate::MAX_SIDE;

/// More rows than any board within the limits has, even with empty fields between them.
pub(super) const MAX_ROW_LINES: usize = 4 * MAX_SIDE;

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// False for a line of separators alone.
    pub has_words: bool,
}

/// Splits narrowed rows at `known_separator`, or else at the one that they use most.
pub(super) fn split_rows(
    texts: &[(usize, String)],
    known_separator: Option<char>,
) -> Result<Vec<Row>, FileError> {
    if let Some((line, _)) = texts.get(MAX_ROW_LINES) {
        return Err(FileFault::TooManyCells.at(*line));
    }
    let worded: Vec<&str> =
        texts.iter().map(|(_, text)| text.as_str()).filter(|text| has_words(text)).collect();
    let separator = known_separator.or_else(|| separator(&worded));
    let row = |(line, text): &(usize, String)| Row {
        line: *line,
        cells: fields(text, separator),
        has_words: has_words(text),
    };
    Ok(texts.iter().map(row).collect())
}

/// The board's rows, if they make a rectangle within the limits.
pub(super) fn rectangle(rows: &[Row]) -> Result<Vec<&Row>, FileError> {
    let worded = || rows.iter().filter(|row| row.has_words);
    // The commonest length is the board's, so that the error points at the odd row out.
    let alike = |row: &&Row| worded().filter(|other| other.cells.len() == row.cells.len()).count();
    let model = worded().rev().max_by_key(alike).ok_or(FileFault::NoTiles)?;
    let (model_line, expected) = (model.line, model.cells.len());
    // Separators alone are a row of empty cells if they fit, and a blank line if they do not.
    let rows: Vec<&Row> = rows.iter().filter(|row| row.has_words || row.cells.len() == expected).collect();
    for (index, row) in rows.iter().enumerate() {
        let found = row.cells.len();
        if index >= MAX_SIDE || found > MAX_SIDE {
            return Err(FileFault::TooManyCells.at(row.line));
        }
        if found != expected {
            return Err(FileFault::RowLength { found, expected, model_line }.at(row.line));
        }
    }
    Ok(rows)
}
