//! All of a player's data as one file.

use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::games::GameFile;
use crate::photos::Jpeg;
use crate::settings::Changed;
use crate::{DocumentError, GameId, LevelId, Record, Store};

/// The largest file that [`Store::import`] takes.
pub const MAX_EXPORT_BYTES: usize = 512 << 20;

/// How much an import brought that was not here already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub records: usize,
    /// Unfinished games.
    pub games: usize,
    pub levels: usize,
    pub photos: usize,
}

#[derive(Clone, Serialize, Deserialize)]
struct Export {
    settings: Changed,
    records: Vec<Record>,
    replays: Vec<GameFile>,
    games: Vec<(GameId, GameFile)>,
    levels: Vec<(LevelId, String)>,
    draft: Option<String>,
    photos: Vec<Jpeg>,
}

impl Document for Export {
    const FORMAT: &'static str = "llk-export";
    const VERSION: u64 = 1;
    const MAX_BYTES: usize = MAX_EXPORT_BYTES;
}

impl Store {
    /// Everything that can be read, changes that could not be written included, as one JSON file.
    pub fn export(&self) -> Vec<u8> {
        let records = self.records().to_vec();
        let export = Export {
            settings: self.changed_settings(),
            replays: records.iter().filter_map(|record| self.finished_file(record.id)).collect(),
            records,
            games: self.unfinished_files(),
            levels: self.levels(),
            draft: self.draft(),
            photos: self.photos().into_iter().map(Jpeg).collect(),
        };
        export.encode()
    }

    /// Merges an export into this store, and loses nothing of either. A bad file changes nothing.
    /// Read the [settings](Self::settings) again afterwards.
    pub fn import(&self, bytes: &[u8]) -> Result<Imported, DocumentError> {
        let Export { settings, records, replays, games, levels, draft, photos } = Export::decode(bytes)?;
        Ok(self.shelf.gather(|| {
            self.import_settings(settings);
            Imported {
                records: self.import_records(records, replays),
                games: self.import_games(games),
                levels: self.import_levels(levels, draft),
                photos: self.add_photos(photos),
            }
        }))
    }
}
