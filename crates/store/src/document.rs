//! What every document shares: JSON that starts with its format and version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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

    fn encode(&self) -> Vec<u8> {
        let headed = Headed { format: Self::FORMAT, version: Self::VERSION, body: self };
        serde_json::to_vec(&headed).expect("documents are structs, and their maps have text keys")
    }

    fn decode(bytes: &[u8]) -> Result<Self, DocumentError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(DocumentError::TooLarge { limit: Self::MAX_BYTES });
        }
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        // Finding the header takes a pass of its own, unless it stands as it was written.
        let as_written = format!(r#"{{"format":"{}","version":{},"#, Self::FORMAT, Self::VERSION);
        if !json.starts_with(as_written.as_bytes()) {
            let Header { format, version } = serde_json::from_slice(json)?;
            if version > Self::VERSION {
                return Err(DocumentError::Newer { version });
            } else if format != Self::FORMAT {
                let found = format.chars().take(40).collect();
                return Err(DocumentError::OtherFormat { found, expected: Self::FORMAT });
            } else if version == 0 {
                return Err(DocumentError::Damaged("there is no format version 0".into()));
            }
        }
        Ok(serde_json::from_slice(json)?)
    }
}
