//! The board file: one text format for exact boards, shapes, levels and puzzles.

mod error;
mod header;
mod read;
mod text;

use std::fmt;

pub use error::{FileError, FileFault};
pub use header::Header;
pub use text::{decode_text, narrow};

use crate::{Board, Cell, Deal, DealError, Kind, MAX_KINDS, deal, default_kinds};

/// The largest board file that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// A board with its settings and the names of its pictures. It displays as the file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFile {
    pub header: Header,
    pub board: Board,
    /// By [`Kind::index`]. Pictures past the end of the list are written as numbers.
    pub names: Vec<String>,
}

impl From<Board> for BoardFile {
    fn from(board: Board) -> Self {
        Self { header: Header::default(), board, names: Vec::new() }
    }
}

impl BoardFile {
    /// Deals the file's shape with as many pictures as its `kinds` line asks for.
    pub fn deal(&self, seed: u64) -> Result<Deal, DealError> {
        deal(&self.board, self.header.kinds.unwrap_or_else(|| default_kinds(&self.board)), seed)
    }

    /// The word for each cell, row by row.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let numbers = (1..).map(|number: u32| number.to_string()).filter(|word| !self.names.contains(word));
        let names: Vec<String> = self.names.iter().cloned().chain(numbers).take(MAX_KINDS).collect();
        let word = |cell: &Cell| match *cell {
            Cell::Empty => ".".to_owned(),
            Cell::Stone => "#".to_owned(),
            Cell::Tile(Kind::BLANK) => "?".to_owned(),
            Cell::Tile(kind) => names[kind.index()].clone(),
        };
        let rows = self.board.cells().chunks(self.board.width().into());
        rows.map(|row| row.iter().map(word).collect()).collect()
    }
}

impl fmt::Display for BoardFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for line in self.header.lines(self.board.drift(), self.board.edge()) {
            writeln!(out, "{line}")?;
        }
        let rows = self.rows();
        if self.names.iter().any(|name| name.contains(text::is_gap)) {
            // Only a spreadsheet's form can hold such a name.
            let quoted = |word: &String| format!("\"{}\"", word.replace('"', "\"\""));
            return rows.iter().try_for_each(|row| {
                writeln!(out, "{}", row.iter().map(quoted).collect::<Vec<_>>().join(","))
            });
        }
        let width = rows.iter().flatten().map(|word| word.chars().count().min(8)).max().unwrap_or(1);
        let aligned = |word: &String| format!("{word:>width$}");
        rows.iter()
            .try_for_each(|row| writeln!(out, "{}", row.iter().map(aligned).collect::<Vec<_>>().join(" ")))
    }
}
