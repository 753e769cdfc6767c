//! Ids, and the names of the documents that they stand for.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Names one game, from its first save to its record. The caller draws it at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(#[serde(serialize_with = "write_hex", deserialize_with = "read_hex")] pub u64);

/// Names one of the player's own levels. The caller draws it at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId(#[serde(serialize_with = "write_hex", deserialize_with = "read_hex")] pub u64);

/// A folder of documents named by id. No other text ever becomes a name.
#[derive(Clone, Copy)]
pub(crate) struct Folder(pub &'static str);

impl Folder {
    pub fn name(self, id: u64) -> String {
        format!("{}/{id:016x}.json", self.0)
    }

    /// The id that [`name`](Self::name) turns into `name`.
    pub fn id(self, name: &str) -> Option<u64> {
        parse_hex(name.strip_prefix(self.0)?.strip_prefix('/')?.strip_suffix(".json")?)
    }
}

fn parse_hex(text: &str) -> Option<u64> {
    let canonical = text.len() == 16 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    u64::from_str_radix(text, 16).ok().filter(|_| canonical)
}

// Ids are text because many JSON tools round 64-bit numbers.
fn write_hex<S: Serializer>(id: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{id:016x}"))
}

fn read_hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    parse_hex(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("an id is not 16 hex digits"))
}
