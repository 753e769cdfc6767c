//! Reading a board file: the lines above the rows, then the rows.

use std::collections::HashMap;

use super::error::excerpt;
use super::header::{Preamble, is_known, split_setting};
use super::text::{fields, is_filler, lines, narrowed, separator, unpadded, words};
use super::{BoardFile, FileError, FileFault, MAX_FILE_BYTES, decode_text};
use crate::{Board, Cell, InvalidBoard, Kind, MAX_KINDS, MAX_SIDE};

/// More lines with words on them than any board within the limits has.
const MAX_LINES: usize = 4 * MAX_SIDE;

type Line<'a> = (usize, &'a str);
type Row = (usize, Vec<String>);

impl BoardFile {
    /// Reads a file's bytes.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        Self::parse(&decode_text(bytes)?)
    }

    /// Reads a file's text.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        if text.len() > 2 * MAX_FILE_BYTES {
            return Err(FileFault::TooLarge.into());
        }
        let filled = lines(text).filter(|(_, line)| !is_filler(line));
        let lines: Vec<Line> = filled.take(MAX_LINES + 1).collect();
        if let Some(&(number, _)) = lines.get(MAX_LINES) {
            return Err(FileFault::TooManyCells.at(number));
        }
        let (preamble, first_row) = read_preamble(&lines)?;
        let rows = read_rows(&lines[first_row..])?;
        assemble(preamble, &rows)
    }
}

/// The cell that a word stands for, unless it names a picture.
fn fixed_cell(word: &str) -> Option<Cell> {
    match word {
        // A column of numbers may be saved with decimals.
        "" | "." | "0" | "0.0" | "0.00" => Some(Cell::Empty),
        "#" => Some(Cell::Stone),
        "?" => Some(Cell::BLANK),
        _ => None,
    }
}

fn known_key(line: &str) -> Option<String> {
    split_setting(line).map(|(key, _)| key).filter(|key| is_known(key))
}

/// "Level 2: ponds", "第2关：池塘" and "Monday 10:30" are titles, not unknown keys.
fn is_numbered_title(key: &str) -> bool {
    key.contains(|c: char| c.is_ascii_digit()) && !key.chars().all(|c| c.is_ascii_graphic())
}

/// Reads the title and settings, and says which line is the first row.
fn read_preamble(lines: &[Line]) -> Result<(Preamble, usize), FileError> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for (_, line) in lines.iter().filter(|(_, line)| known_key(line).is_none()) {
        for word in words(line).take(MAX_LINES) {
            *uses.entry(narrowed(word)).or_default() += 1;
        }
    }
    let could_be_cell = |word: &str| {
        let word = narrowed(word);
        fixed_cell(&word).is_some() || uses.get(&word).is_some_and(|&count| count > 1)
    };
    let (mut preamble, mut bare_title, mut first_row) = (Preamble::default(), None, 0);
    let worded = lines.iter().enumerate().filter(|(_, (_, line))| words(line).next().is_some());
    for (index, &(number, line)) in worded {
        let text = unpadded(line);
        let is_row = known_key(line).is_none() && words(line).all(could_be_cell);
        // Above a key there are no rows, so a title there may share a word with the board.
        let is_title = || {
            let above_key = lines[index + 1..].iter().any(|(_, line)| known_key(line).is_some());
            !words(line).any(could_be_cell) || above_key && !is_row
        };
        match split_setting(&text).filter(|(key, _)| !is_row && !is_numbered_title(key)) {
            Some((key, value)) => preamble.read(&key, value).map_err(|fault| fault.at(number))?,
            None if first_row == 0 && is_title() => {
                // A spreadsheet saves the blank line under a title as empty fields.
                let has_spacer = lines.get(index + 1).is_some_and(|(_, next)| words(next).next().is_none());
                (bare_title, first_row) = (Some(text), index + 1 + usize::from(has_spacer));
                continue;
            }
            None => break,
        }
        first_row = index + 1;
    }
    preamble.header.title = preamble.header.title.or(bare_title);
    Ok((preamble, first_row))
}

/// Splits the rows into fields, and checks that they make a rectangle within the limits.
fn read_rows(lines: &[Line]) -> Result<Vec<Row>, FileError> {
    if let Some((number, key)) = lines.iter().find_map(|&(number, line)| Some((number, known_key(line)?))) {
        return Err(FileFault::LateKey { key }.at(number));
    }
    let lines: Vec<(usize, String)> = lines.iter().map(|&(number, line)| (number, narrowed(line))).collect();
    let worded: Vec<_> = lines.iter().filter(|(_, line)| words(line).next().is_some()).cloned().collect();
    let separator = separator(&worded);
    let mut rows: Vec<Row> = lines.iter().map(|(number, line)| (*number, fields(line, separator))).collect();
    let has_words = |row: &Row| worded.iter().any(|(number, _)| *number == row.0);
    // The commonest length is the board's, so that the error points at the odd row out.
    let alike =
        |row: &&Row| rows.iter().filter(|other| has_words(other) && other.1.len() == row.1.len()).count();
    let model = rows.iter().rev().filter(|row| has_words(row)).max_by_key(alike).ok_or(FileFault::NoTiles)?;
    let (model_line, expected) = (model.0, model.1.len());
    // Separators alone are a row of empty cells if they fit, and a blank line if they do not.
    rows.retain(|row| has_words(row) || row.1.len() == expected);
    for (index, (number, fields)) in rows.iter().enumerate() {
        if index >= MAX_SIDE || fields.len() > MAX_SIDE {
            return Err(FileFault::TooManyCells.at(*number));
        }
        if fields.len() != expected {
            return Err(FileFault::RowLength { found: fields.len(), expected, model_line }.at(*number));
        }
    }
    Ok(rows)
}

fn assemble(preamble: Preamble, rows: &[Row]) -> Result<BoardFile, FileError> {
    let mut names: Vec<String> = Vec::new();
    let mut cells = Vec::new();
    for (number, word) in
        rows.iter().flat_map(|(number, fields)| fields.iter().map(move |word| (*number, word)))
    {
        let cell = fixed_cell(word).unwrap_or_else(|| {
            let index = names.iter().position(|name| name == word).unwrap_or_else(|| {
                names.push(word.clone());
                names.len() - 1
            });
            Cell::Tile(Kind(index as u8))
        });
        if names.len() > MAX_KINDS {
            return Err(FileFault::TooManyKinds.at(number));
        }
        cells.push(cell);
    }
    let width = rows[0].1.len();
    let (edge, drift) = (preamble.edge.unwrap_or_default(), preamble.drift.unwrap_or_default());
    match Board::new(width, cells.clone(), edge, drift) {
        Ok(board) if board.tile_count() == 0 => Err(FileFault::NoTiles.into()),
        Ok(board) => Ok(BoardFile { header: preamble.header, board, names }),
        Err(InvalidBoard::OddCount(first)) => {
            let places_of = |kind| (0..cells.len()).filter(|&at| cells[at] == Cell::Tile(kind)).collect();
            // A slip of the finger leaves two odd counts, and the smaller one is where it happened.
            let (kind, places): (Kind, Vec<usize>) = (first.0..=Kind::BLANK.0)
                .map(|kind| (Kind(kind), places_of(Kind(kind))))
                .filter(|(_, places): &(_, Vec<_>)| places.len() % 2 == 1)
                .min_by_key(|(_, places)| places.len())
                .expect("some count is odd");
            let name = excerpt(names.get(kind.index()).map_or("?", String::as_str));
            Err(FileFault::OddCount { name, count: places.len() }.at(rows[places[0] / width].0))
        }
        Err(InvalidBoard::Size) => Err(FileFault::TooManyCells.into()),
        Err(InvalidBoard::TooManyKinds) => Err(FileFault::TooManyKinds.into()),
    }
}
