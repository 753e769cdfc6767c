//! Cells as text: the words of a board file, with each picture written as its number.

use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Cell, Drift, Edge, InvalidBoard, Kind, MAX_KINDS, MAX_SIDE, MarkFault, notation};

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.word(|kind| (kind.index() + 1).to_string()))
    }
}

/// A word that is neither a cell's sign nor a picture's number, or whose mark is faulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a row holds a word that is no cell")]
pub struct NoSuchCell;

impl From<MarkFault> for NoSuchCell {
    fn from(_: MarkFault) -> Self {
        Self
    }
}

impl FromStr for Cell {
    type Err = NoSuchCell;

    fn from_str(word: &str) -> Result<Self, NoSuchCell> {
        notation::read(word, &mut |word| match word {
            "." => Ok(Cell::Empty),
            "#" => Ok(Cell::Stone),
            "?" => Ok(Cell::BLANK),
            _ => match word.parse::<u8>() {
                Ok(number @ 1..) if usize::from(number) <= MAX_KINDS => Ok(Cell::Tile(Kind(number - 1))),
                _ => Err(NoSuchCell),
            },
        })
    }
}

/// A rectangle of cells within a board's limits, which need not be a legal board.
/// It is stored as one string a row, such as `"7 12+ice . #"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    pub width: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
}

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let line = |row: &[Cell]| row.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
        serializer.collect_seq(self.cells.chunks(self.width).map(line))
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let lines = Vec::<String>::deserialize(deserializer)?;
        let length = |line: &String| line.split(' ').count();
        let width = lines.first().map_or(0, length);
        if width == 0 || width.max(lines.len()) > MAX_SIDE || lines.iter().any(|line| length(line) != width) {
            return Err(Error::custom(InvalidBoard::Size));
        }
        let cells = lines.iter().flat_map(|line| line.split(' ')).map(str::parse);
        Ok(Self { width, cells: cells.collect::<Result<_, _>>().map_err(Error::custom)? })
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    drift: Drift,
    edge: Edge,
    rows: Rows,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = Rows { width: self.width().into(), cells: self.cells().to_vec() };
        Stored { drift: self.drift(), edge: self.edge(), rows }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { drift, edge, rows } = Stored::deserialize(deserializer)?;
        Board::new(rows.width, rows.cells, edge, drift).map_err(Error::custom)
    }
}
