//! Reading a board file: the lines above the rows, then the rows.

use super::array::Array;
use super::error::excerpt;
use super::header::{Preamble, known_key};
use super::preamble::{Top, read_top};
use super::rows::{MAX_ROW_LINES, Row, rectangle, split_rows};
use super::text::{Line, is_filler, lines, narrowed};
use super::word::{is_one, is_zero, read_cell};
use super::{BoardFile, FileError, FileFault, MAX_FILE_BYTES, decode_text, unseparated};
use crate::{Board, Cell, InvalidBoard, Kind, MAX_SIDE, Mark};

/// More lines than the largest board has, even as an array with a line for each cell.
const MAX_LINES: usize = MAX_SIDE * MAX_SIDE + MAX_ROW_LINES;

impl BoardFile {
    /// Reads a file's bytes.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        Self::parse(&decode_text(bytes)?)
    }

    /// Reads a file's text. A grid of only 0 and 1 is a shape, unless it says `kinds: 1`.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        let (preamble, rows) = read_words(text)?;
        let mut file = assemble(&preamble, &rows)?;
        let mut words = rows.iter().filter(|row| row.has_words).flat_map(|row| &row.cells);
        if file.header.kinds != Some(1) && words.all(|word| is_zero(word) || is_one(word)) {
            for (pos, _) in file.board.clone().tiles() {
                file.board.put(pos, Cell::BLANK);
            }
            file.names.clear();
        }
        preamble.goal.settle(&mut file)?;
        Ok(file)
    }

    /// Reads the text of a position, where `1` is a picture even in a grid of only 0 and 1.
    pub fn parse_position(text: &str) -> Result<Self, FileError> {
        let (preamble, rows) = read_words(text)?;
        let mut file = assemble(&preamble, &rows)?;
        preamble.goal.settle(&mut file)?;
        Ok(file)
    }
}

/// The settings, and the word for each cell.
fn read_words(text: &str) -> Result<(Preamble, Vec<Row>), FileError> {
    if text.len() > 2 * MAX_FILE_BYTES {
        return Err(FileFault::TooLarge.into());
    }
    let filled = lines(text).filter(|(_, line)| !is_filler(line));
    let lines: Vec<Line> = filled.take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(FileFault::TooManyCells.at(lines[MAX_ROW_LINES].0));
    }
    let Top { mut preamble, mut bare_title, first_row } = read_top(&lines)?;
    let body = &lines[first_row..];
    let array = Array::read(body);
    let mut rows = match &array {
        Some(array) => split_rows(&array.rows, array.is_quoted_column.then_some(','))?,
        None => split_rows(&plain_rows(body)?, None)?,
    };
    let is_quoted_column = array.as_ref().is_some_and(|array| array.is_quoted_column);
    if !is_quoted_column && unseparated::applies(&rows, || assemble(&preamble, &rows)) {
        rows = unseparated::split(&rows);
        // To a reader of words, the first of such rows looks like a title.
        if let Some(title) = bare_title.as_deref().filter(|_| first_row == 1 && array.is_none())
            && let Some(row) = unseparated::title_as_row((lines[0].0, title), &rows)
        {
            rows.insert(0, row);
            bare_title = None;
        }
    }
    preamble.header.title = preamble.header.title.or(bare_title);
    Ok((preamble, rows))
}

/// The narrowed text of rows that stand one on a line.
fn plain_rows(lines: &[Line]) -> Result<Vec<(usize, String)>, FileError> {
    let row = |&(number, line): &Line| match known_key(line) {
        Some(key) => Err(FileFault::LateKey { key }.at(number)),
        None => Ok((number, narrowed(line))),
    };
    lines.iter().map(row).collect()
}

fn assemble(preamble: &Preamble, rows: &[Row]) -> Result<BoardFile, FileError> {
    let rows = rectangle(rows)?;
    let mut names: Vec<String> = Vec::new();
    let mut cells = Vec::new();
    for (number, word) in rows.iter().flat_map(|row| row.cells.iter().map(|word| (row.line, word))) {
        cells.push(read_cell(word, &mut names).map_err(|fault| fault.at(number))?);
    }
    let width = rows[0].cells.len();
    let (edge, drift) = (preamble.edge.unwrap_or_default(), preamble.drift.unwrap_or_default());
    match Board::new(width, cells.clone(), edge, drift) {
        Ok(board) if board.tile_count() == 0 => Err(FileFault::NoTiles.into()),
        Ok(board) => Ok(BoardFile { header: preamble.header.clone(), board, names }),
        Err(InvalidBoard::OddCount(first)) => {
            let tiles =
                || cells.iter().enumerate().flat_map(|(at, cell)| cell.kinds().map(move |kind| (at, kind)));
            let places_of = |kind| tiles().filter(|&(_, other)| other == kind).map(|(at, _)| at).collect();
            // A slip of the finger leaves two odd counts, and the smaller one is where it happened.
            let (kind, places): (Kind, Vec<usize>) = (first.0..=Kind::BLANK.0)
                .map(|kind| (Kind(kind), places_of(Kind(kind))))
                .filter(|(_, places): &(_, Vec<_>)| places.len() % 2 == 1)
                .min_by_key(|(_, places)| places.len())
                .expect("some count is odd");
            let name = excerpt(names.get(kind.index()).map_or("?", String::as_str));
            Err(FileFault::OddCount { name, count: places.len() }.at(rows[places[0] / width].line))
        }
        Err(InvalidBoard::LockWithoutKey) => {
            let lock =
                cells.iter().position(|cell| cell.mark() == Some(Mark::Lock)).expect("there is a lock");
            Err(FileFault::LockWithoutKey.at(rows[lock / width].line))
        }
        Err(InvalidBoard::Size) => Err(FileFault::TooManyCells.into()),
        Err(InvalidBoard::TooManyKinds) => Err(FileFault::TooManyKinds.into()),
    }
}
