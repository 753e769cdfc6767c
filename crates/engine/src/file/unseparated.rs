//! Rows typed with no separator, such as `猫狗鱼猫` or `0110`, and how they differ from one column.

use unicode_segmentation::UnicodeSegmentation;

use super::rows::Row;
use super::text::{Line, is_gap, narrowed};
use super::word::fixed_cell;
use super::{BoardFile, FileError, FileFault};
use crate::notation::has_mark;
use crate::{MAX_KINDS, MAX_SIDE};

/// Whether each row is one word, to be read a character at a time. `as_column` reads them whole.
pub(super) fn applies(rows: &[Row], as_column: impl FnOnce() -> Result<BoardFile, FileError>) -> bool {
    let mut words = Vec::new();
    for row in rows.iter().filter(|row| row.has_words) {
        match row.cells.as_slice() {
            [word] if !word.contains(is_gap) && !has_mark(word) => words.push(word.as_str()),
            _ => return false,
        }
    }
    let is_ragged = words.windows(2).any(|pair| characters(pair[0]).count() != characters(pair[1]).count());
    match as_column() {
        Ok(_) => {
            let is_digit_or_sign = |c: char| c.is_ascii_digit() || ".#?-".contains(c);
            // The dealer's own column of 7 and 12 is not a grid with a row too short.
            let is_dealt_column = is_ragged && words.iter().all(|word| is_dealers_word(word));
            words.iter().all(|word| word.chars().all(is_digit_or_sign)) && !is_dealt_column
        }
        Err(FileError { fault: FileFault::NegativeNumber { .. }, .. }) => !is_ragged,
        Err(_) => true,
    }
}

fn is_dealers_word(word: &str) -> bool {
    fixed_cell(word).is_some() || (1..=MAX_KINDS).any(|number| number.to_string() == word)
}

/// Gives each character of these one-word rows a cell.
pub(super) fn split(rows: &[Row]) -> Vec<Row> {
    rows.iter().filter(|row| row.has_words).map(|row| row_of((row.line, &row.cells[0]))).collect()
}

/// What was taken for a bare title, if it is really the row above `rows`.
pub(super) fn title_as_row((line, title): Line, rows: &[Row]) -> Option<Row> {
    if title.contains(is_gap) {
        return None;
    }
    let first = row_of((line, &narrowed(title)));
    let all_cells = || rows.iter().chain([&first]).flat_map(|row| &row.cells);
    let could_be_cell =
        |word: &String| fixed_cell(word).is_some() || all_cells().filter(|&other| other == word).count() > 1;
    // A title of another length may well share a character with the board.
    let fits = rows.first().is_some_and(|next| next.cells.len() == first.cells.len());
    let is_row = first.cells.iter().all(could_be_cell) || fits && first.cells.iter().any(could_be_cell);
    is_row.then_some(first)
}

fn row_of((line, word): Line) -> Row {
    let cells = characters(word).map(|character| if character == "-" { "." } else { character });
    Row { line, cells: cells.map(str::to_owned).collect(), has_words: true }
}

/// The characters that a reader sees. It stops one past the widest board, which is enough to refuse it.
fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.graphemes(true).take(MAX_SIDE + 1)
}
