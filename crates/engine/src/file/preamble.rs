//! Telling the lines above the rows, a bare title and the keys, from the rows.

use std::collections::HashMap;

use super::FileError;
use super::array::Array;
use super::header::{Preamble, known_key, split_setting};
use super::rows::MAX_ROW_LINES;
use super::text::{Line, has_words, narrowed, unpadded, words};
use super::word::fixed_cell;
use crate::MAX_SIDE;
use crate::notation::bare_words;

/// The words of a line that are counted: a full row, with names of several words.
const MAX_WORDS: usize = 4 * MAX_SIDE;
const TALLEST_STACK: usize = 3;

pub(super) struct Top {
    pub preamble: Preamble,
    pub bare_title: Option<String>,
    /// An index into the lines.
    pub first_row: usize,
}

/// "Level 2: ponds", "第2关：池塘" and "Monday 10:30" are titles, not unknown keys.
fn is_numbered_title(key: &str) -> bool {
    key.contains(|c: char| c.is_ascii_digit()) && !key.chars().all(|c| c.is_ascii_graphic())
}

/// Reads the title and settings, and finds where the rows start.
pub(super) fn read_top(lines: &[Line]) -> Result<Top, FileError> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for (_, line) in lines.iter().take(MAX_ROW_LINES).filter(|(_, line)| known_key(line).is_none()) {
        for word in words(line).take(MAX_WORDS) {
            for name in bare_words(&narrowed(word)).take(TALLEST_STACK) {
                *uses.entry(name.to_owned()).or_default() += 1;
            }
        }
    }
    let could_be_cell = |word: &str| {
        let is_known =
            |name: &str| fixed_cell(name).is_some() || uses.get(name).is_some_and(|&count| count > 1);
        bare_words(&narrowed(word)).any(is_known)
    };
    let (mut preamble, mut bare_title, mut first_row) = (Preamble::default(), None, 0);
    let worded = lines.iter().enumerate().filter(|(_, (_, line))| has_words(line));
    for (index, &(number, line)) in worded {
        if known_key(line).is_none() && Array::read(&lines[index..]).is_some() {
            break;
        }
        let text = unpadded(line);
        let is_row = known_key(line).is_none() && words(line).all(could_be_cell);
        // Above a key there are no rows, so a title there may share a word with the board.
        let is_title = || {
            let above_key = lines[index + 1..].iter().any(|(_, line)| known_key(line).is_some());
            !words(line).any(could_be_cell) || above_key && !is_row
        };
        match split_setting(&text).filter(|(key, _)| !is_row && !is_numbered_title(key)) {
            Some((key, value)) => preamble.read(&key, value, number).map_err(|fault| fault.at(number))?,
            None if first_row == 0 && is_title() => {
                // A spreadsheet saves the blank line under a title as empty fields.
                let has_spacer = lines.get(index + 1).is_some_and(|(_, next)| !has_words(next));
                (bare_title, first_row) = (Some(text), index + 1 + usize::from(has_spacer));
                continue;
            }
            None => break,
        }
        first_row = index + 1;
    }
    Ok(Top { preamble, bare_title, first_row })
}
