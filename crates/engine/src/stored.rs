//! A board inside a stored document: short rows that keep each picture's number.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Cell, Drift, Edge, InvalidBoard, Kind, MAX_KINDS};

/// One character for each picture, then the blank, the empty cell and the stone.
const SYMBOLS: &[u8; MAX_KINDS + 3] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-?.#";
const EMPTY: usize = MAX_KINDS + 1;
const STONE: usize = MAX_KINDS + 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    drift: Drift,
    edge: Edge,
    rows: Vec<String>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbol = |cell: &Cell| {
            char::from(match cell {
                Cell::Empty => SYMBOLS[EMPTY],
                Cell::Stone => SYMBOLS[STONE],
                Cell::Tile(kind) => SYMBOLS[kind.index()],
            })
        };
        let rows = self.cells().chunks(self.width().into()).map(|row| row.iter().map(symbol).collect());
        Stored { drift: self.drift(), edge: self.edge(), rows: rows.collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { drift, edge, rows } = Stored::deserialize(deserializer)?;
        let width = rows.first().map_or(0, String::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(Error::custom(InvalidBoard::Size));
        }
        let cell = |byte: u8| match SYMBOLS.iter().position(|&symbol| symbol == byte) {
            Some(EMPTY) => Ok(Cell::Empty),
            Some(STONE) => Ok(Cell::Stone),
            Some(kind) => Ok(Cell::Tile(Kind(kind as u8))),
            None => Err(Error::custom("a row holds a character that is no cell")),
        };
        let cells = rows.iter().flat_map(|row| row.bytes()).map(cell).collect::<Result<_, _>>()?;
        Board::new(width, cells, edge, drift).map_err(Error::custom)
    }
}
