//! Writing a board file that reads back as the same board.

use std::fmt;

use super::BoardFile;
use super::text::{has_words, narrowed};
use super::word::{fixed_cell, is_negative, is_one};
use crate::notation::has_mark;
use crate::{Cell, Kind, MAX_KINDS};

/// A longer name does not widen every column.
const WIDEST_COLUMN: usize = 8;

impl BoardFile {
    /// The word for each cell, row by row.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let names = self.written_names();
        let word = |cell: &Cell| cell.word(|kind| names[kind.index()].clone());
        let rows = self.board.cells().chunks(self.board.width().into());
        rows.map(|row| row.iter().map(word).collect()).collect()
    }

    /// A word for every picture: its name if a file can hold it, and otherwise a spare number.
    pub fn written_names(&self) -> Vec<String> {
        let mut numbers =
            (1..).map(|number: u32| number.to_string()).filter(|word| !self.names.contains(word));
        let word = |index: usize| {
            let name =
                self.names.get(index).filter(|name| is_writable(name) && !self.names[..index].contains(name));
            name.filter(|name| self.suits_goal(Kind(index as u8), name)).cloned().or_else(|| numbers.next())
        };
        (0..MAX_KINDS).filter_map(word).collect()
    }
}

fn is_writable(name: &str) -> bool {
    let is_altered_by_reading = narrowed(name).trim() != name || name.contains(char::is_control);
    let means_more = fixed_cell(name).is_some() || is_negative(name) || has_mark(name);
    has_words(name) && !is_altered_by_reading && !means_more
}

impl fmt::Display for BoardFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.rows();
        let mut header = self.header.clone();
        if rows.iter().flatten().all(|word| is_one(word)) {
            // Otherwise these rows are a shape.
            header.kinds = Some(1);
        }
        let keys: String = header
            .lines(self.board.drift(), self.board.edge(), self.written_aim())
            .map(|line| line + "\n")
            .collect();
        // Odd names can pass for keys, brackets or several cells, and the reader knows best when they do.
        let reads_back = |text: &String| Self::parse(text).is_ok_and(|file| file.rows() == rows);
        let mut texts = [spaced, spreadsheet, array].into_iter().map(|form| keys.clone() + &form(&rows));
        // Only a board with no tiles reads back in no form.
        out.write_str(&texts.find(reads_back).unwrap_or_else(|| keys.clone() + &spaced(&rows)))
    }
}

fn spaced(rows: &[Vec<String>]) -> String {
    let width = rows.iter().flatten().map(|word| word.chars().count().min(WIDEST_COLUMN)).max().unwrap_or(1);
    let aligned = |word: &String| format!("{word:>width$}");
    rows.iter().map(|row| row.iter().map(aligned).collect::<Vec<_>>().join(" ") + "\n").collect()
}

fn spreadsheet(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| quoted(row) + "\n").collect()
}

fn array(rows: &[Vec<String>]) -> String {
    rows.iter().map(|row| format!("[{}]\n", quoted(row))).collect()
}

fn quoted(row: &[String]) -> String {
    row.iter().map(|word| format!("\"{}\"", word.replace('"', "\"\""))).collect::<Vec<_>>().join(",")
}
