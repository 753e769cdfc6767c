//! What every document shares: JSON that starts with its format and version.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::backend::Backend;

/// The size limit of a replay, and of every other document but an export.
pub const MAX_DOCUMENT_BYTES: usize = 16 << 20;

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DocumentError {
    #[error("the file is larger than the limit of {} MiB", limit >> 20)]
    TooLarge { limit: usize },
    #[error("the file is from a newer version of the game (format version {version}): update to open it")]
    Newer { version: u64 },
    #[error("the file's format is {found:?}, not {expected:?}")]
    OtherFormat { found: String, expected: &'static str },
    #[error("the file is damaged, or is not from this game: {0}")]
    Damaged(String),
    #[error("the file holds only the latest moves of a long unfinished game")]
    Incomplete,
}

impl From<serde_json::Error> for DocumentError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object with a format and a version")]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize)]
struct Headed<'a, D> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    body: &'a D,
}

/// One kind of file.
pub(crate) trait Document: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    const FORMAT: &'static str;
    /// Goes up whenever an earlier release could misread the document, or would drop a part of it.
    const VERSION: u64;
    const MAX_BYTES: usize = MAX_DOCUMENT_BYTES;

    /// Reads the same format at version 1, if that was different.
    fn from_v1(json: &[u8]) -> Result<Self, DocumentError> {
        Ok(serde_json::from_slice(json)?)
    }

    /// The ids by which it refers to parts of itself that are stored apart.
    fn links(&self) -> Vec<u64> {
        Vec::new()
    }

    /// Runs under the lock, before this takes the place of a document with the links `replaced`.
    fn write_parts(&self, _name: &str, _replaced: &[u64], _backend: &dyn Backend) -> io::Result<()> {
        Ok(())
    }

    /// Runs under the lock, after `now` has taken the place of a document with the links `replaced`.
    fn remove_unused_parts(_now: Option<&Self>, _name: &str, _replaced: &[u64], _backend: &dyn Backend) {}

    fn encode(&self) -> Vec<u8> {
        let headed = Headed { format: Self::FORMAT, version: Self::VERSION, body: self };
        serde_json::to_vec(&headed).expect("documents are structs, and their maps have text keys")
    }

    fn decode(bytes: &[u8]) -> Result<Self, DocumentError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(DocumentError::TooLarge { limit: Self::MAX_BYTES });
        }
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match version_of(json, Self::FORMAT, Self::VERSION)? {
            1 => Self::from_v1(json),
            _ => Ok(serde_json::from_slice(json)?),
        }
    }
}

/// The version, from 1 to `latest`, of a document that should have the format `expected`.
pub(crate) fn version_of(json: &[u8], expected: &'static str, latest: u64) -> Result<u64, DocumentError> {
    // Finding the header takes a pass of its own, unless it stands as it was written.
    let as_written = |version: &u64| format!(r#"{{"format":"{expected}","version":{version},"#);
    if let Some(version) = (1..=latest).find(|version| json.starts_with(as_written(version).as_bytes())) {
        return Ok(version);
    }
    let Header { format, version } = serde_json::from_slice(json)?;
    if format != expected {
        Err(DocumentError::OtherFormat { found: format.chars().take(40).collect(), expected })
    } else if version > latest {
        Err(DocumentError::Newer { version })
    } else if version == 0 {
        Err(DocumentError::Damaged("there is no format version 0".into()))
    } else {
        Ok(version)
    }
}
