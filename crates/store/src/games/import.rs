//! Taking unfinished games from an export.

use llk_play::{GameId, Match, Record};

use super::{GameFile, Saver, UNFINISHED};
use crate::storage::Turn;
use crate::{Store, v1};

impl Store {
    /// Takes the games that are neither finished nor further on here, and counts them. Records come first.
    pub(crate) fn import_games(&self, theirs: Vec<(GameId, GameFile)>) -> usize {
        let records = self.records();
        let is_finished = |id: GameId, save: &GameFile| {
            let ends_it = |record: &Record| record.id == id && !save.goes_beyond(record.summary.finish);
            records.iter().any(ends_it) || v1::was_finished(save, &records, &|id| self.finished_file(id))
        };
        let mut saves = self.whole_saves();
        let mut taken = Vec::new();
        for (id, file) in theirs {
            match saves.iter_mut().find(|(ours, _)| *ours == id) {
                Some((_, ours)) if is_further(&file, ours) => *ours = file,
                Some(_) => continue,
                None => saves.push((id, file)),
            }
            taken.push(id);
        }
        let whole = |id| saves.iter().find(|(other, _)| *other == id).map(|(_, file)| file.clone());
        let continued = v1::continued_saves(&saves, &whole);
        let mut count = 0;
        for (id, file) in saves {
            if continued.contains(&id) || is_finished(id, &file) {
                if self.storage.get::<GameFile>(&UNFINISHED.name(id.0)).is_some() {
                    self.discard_game(id);
                }
            } else if taken.contains(&id) {
                self.storage.put(&UNFINISHED.name(id.0), Turn::Content, Saver::new(id, file).file());
                count += 1;
            }
        }
        count
    }
}

/// Where the two have gone different ways, the later move wins.
fn is_further(theirs: &GameFile, ours: &GameFile) -> bool {
    let further = match ours.is_part_of(theirs) || theirs.is_part_of(ours) {
        true => theirs.progress() > ours.progress(),
        false => theirs.moved_at > ours.moved_at,
    };
    further && Match::load(&theirs.clone().into_replay()).is_ok()
}
