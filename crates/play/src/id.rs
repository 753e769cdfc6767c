//! What games and players are known by.

use serde::{Deserialize, Serialize};

/// Names one game for good: in its saves, its record and every export. The caller draws it at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(#[serde(with = "hex")] pub u64);

/// Names one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(#[serde(with = "hex")] pub u64);

/// An id as 16 lower-case hex digits, because many JSON tools round 64-bit numbers.
pub mod hex {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn parse(text: &str) -> Option<u64> {
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16 && text.bytes().all(is_digit))
    }

    pub fn serialize<S: Serializer>(id: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{id:016x}"))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        parse(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("an id is not 16 hex digits"))
    }
}
