//! An array pasted from a program: its rows, without the brackets and the commas between them.

use super::rows::MAX_ROW_LINES;
use super::text::{Line, has_words, is_gap, narrow, words};

pub(super) struct Array {
    /// Each row's narrowed text, and the line that it starts on.
    pub rows: Vec<(usize, String)>,
    /// Every row is like `["red fox"]`, which can only be one cell.
    pub is_quoted_column: bool,
}

impl Array {
    /// `None` unless all the words of `lines` stand inside brackets or braces.
    pub fn read(lines: &[Line]) -> Option<Self> {
        let (&(first_number, first), rest) = lines.split_first()?;
        let first = (first_number, from_first_bracket(first)?);
        let mut reader = Reader::default();
        for &(number, line) in [first].iter().chain(rest) {
            reader.read_line(number, line)?;
        }
        let Reader { rows, bracketed_rows, ends_closed, has_loose_neighbours, .. } = reader;
        // Chat programs paste their emoji as `[微笑] [大哭]`, and those are pictures.
        let is_names = has_loose_neighbours && rows.iter().all(|(_, row)| words(row).count() == 1);
        let is_quoted_column = bracketed_rows == rows.len() && rows.iter().all(|(_, row)| is_one_string(row));
        (ends_closed && !is_names).then_some(Self { rows, is_quoted_column })
    }
}

fn opens(c: char) -> bool {
    matches!(narrow(c), '[' | '{')
}

/// The line from its opening bracket on, which may follow a declaration such as `int map[2][2] =`.
fn from_first_bracket(line: &str) -> Option<&str> {
    let value = line.split_once('=').map(|(_, value)| value);
    let starts = [Some(line), value].into_iter().flatten();
    starts.map(|text| text.trim_start_matches(|c| c != '"' && is_gap(c))).find(|text| text.starts_with(opens))
}

fn is_one_string(row: &str) -> bool {
    let inner = row.strip_prefix('"').and_then(|row| row.strip_suffix('"'));
    inner.is_some_and(|inner| !inner.replace("\"\"", "").contains('"'))
}

#[derive(Default)]
struct Reader {
    rows: Vec<(usize, String)>,
    /// The row being read, and the line that it started on.
    text: String,
    start: usize,
    depth: usize,
    /// No bracket has closed, and no row ended, since the last one opened.
    just_opened: bool,
    /// How many rows had brackets of their own.
    bracketed_rows: usize,
    /// Nothing but separators has followed the last closing bracket.
    ends_closed: bool,
    /// Two rows share a line with no brackets round both.
    has_loose_neighbours: bool,
}

impl Reader {
    /// `None` if the line cannot be part of an array.
    fn read_line(&mut self, number: usize, line: &str) -> Option<()> {
        let mut quote = None;
        for c in line.chars().map(narrow) {
            if self.text.is_empty() {
                self.start = number;
            }
            match c {
                _ if quote == Some(c) => {
                    quote = None;
                    self.text.push('"');
                }
                _ if quote.is_some() => self.text.push(c),
                '[' | '{' => self.open(number)?,
                ']' | '}' => self.close(),
                _ if self.depth == 0 && !is_gap(c) => return None,
                _ if self.depth == 0 => {}
                // An apostrophe inside a name opens no string.
                '"' | '\'' if self.text.chars().next_back().is_none_or(is_gap) => {
                    quote = Some(c);
                    self.text.push('"');
                }
                _ => self.text.push(c),
            }
        }
        // Inside inner brackets a row may run over several lines.
        if self.depth > 1 {
            self.text.push(' ');
        } else {
            self.end_row();
            self.just_opened = false;
        }
        Some(())
    }

    fn open(&mut self, number: usize) -> Option<()> {
        if has_words(&self.text) {
            return None;
        }
        self.has_loose_neighbours |=
            self.depth == 0 && self.rows.last().is_some_and(|(line, _)| *line == number);
        self.text.clear();
        self.depth += 1;
        (self.just_opened, self.ends_closed) = (true, false);
        Some(())
    }

    fn close(&mut self) {
        let rows_before = self.rows.len();
        self.end_row();
        if self.just_opened {
            self.bracketed_rows += self.rows.len() - rows_before;
        }
        // A selection may have missed the outer opening bracket.
        self.depth = self.depth.saturating_sub(1);
        (self.just_opened, self.ends_closed) = (false, true);
    }

    /// Keeps one row past the limit, which is enough to refuse the board.
    fn end_row(&mut self) {
        let text = self.text.trim();
        let is_row = has_words(text) || self.just_opened && !text.is_empty();
        if is_row && self.rows.len() <= MAX_ROW_LINES {
            self.rows.push((self.start, text.strip_suffix(',').unwrap_or(text).to_owned()));
        }
        self.text.clear();
    }
}
