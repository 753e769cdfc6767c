//! The player's own levels, and the editor's unfinished drawing.

use std::collections::{HashMap, HashSet};

use llk_play::editor::Draft;
use serde::{Deserialize, Serialize};

use crate::backend::fingerprint;
use crate::document::Document;
use crate::id::Folder;
use crate::shelf::Turn;
use crate::{LevelId, Store};

const LEVELS: Folder = Folder("levels");
const DRAFT: &str = "draft.json";
const SPARE_DRAFTS: Folder = Folder("drafts");

#[derive(Clone, Serialize, Deserialize)]
struct LevelFile {
    /// The level's place in the list.
    order: u32,
    text: String,
}

impl Document for LevelFile {
    const FORMAT: &'static str = "llk-level";
    const VERSION: u64 = 1;
}

#[derive(Clone, Serialize, Deserialize)]
struct DraftFile {
    text: String,
}

impl Document for DraftFile {
    const FORMAT: &'static str = "llk-draft";
    const VERSION: u64 = 1;
}

impl Store {
    /// The player's levels as board-file text, in the order in which they were first saved.
    pub fn levels(&self) -> Vec<(LevelId, String)> {
        let mut levels = self.shelf.all::<LevelFile>(LEVELS);
        levels.sort_by_key(|(_, level)| level.order);
        levels.into_iter().map(|(id, level)| (LevelId(id), level.text)).collect()
    }

    /// Adds a level at the end, or changes one in its place.
    pub fn save_level(&self, id: LevelId, text: &str) {
        let name = LEVELS.name(id.0);
        let order = self.shelf.get(&name).map_or_else(|| self.next_level_order(), |it: LevelFile| it.order);
        self.shelf.put(&name, Turn::Ordinary, LevelFile { order, text: text.into() });
    }

    /// Removes a level.
    pub fn delete_level(&self, id: LevelId) {
        self.shelf.remove::<LevelFile>(&LEVELS.name(id.0), Turn::Ordinary);
    }

    /// What was last in the editor.
    pub fn draft(&self) -> Option<String> {
        self.shelf.get(DRAFT).map(|draft: DraftFile| draft.text)
    }

    /// Keeps what is in the editor.
    pub fn save_draft(&self, text: &str) {
        self.shelf.put(DRAFT, Turn::Ordinary, DraftFile { text: text.into() });
    }

    fn next_level_order(&self) -> u32 {
        let levels = self.shelf.all::<LevelFile>(LEVELS);
        levels.iter().map(|(_, level)| level.order.saturating_add(1)).max().unwrap_or(0)
    }

    /// Takes their drawing if there is none here. One that cannot have the editor comes back as a
    /// board file, or is kept on the side if it is not a board yet.
    fn import_draft(&self, text: String) -> Option<String> {
        match self.draft().filter(|ours| !ours.is_empty()) {
            None => self.save_draft(&text),
            Some(ours) if ours == text => {}
            Some(_) => match Draft::from_text(&text).and_then(|draft| draft.to_file().ok()) {
                Some(file) => return Some(file.to_string()),
                None => {
                    self.shelf.put(&SPARE_DRAFTS.name(fingerprint(&text)), Turn::Ordinary, DraftFile { text })
                }
            },
        }
        None
    }

    /// Counts the levels added. Where the two sides differ, theirs is kept as one more level.
    pub(crate) fn import_levels(&self, levels: Vec<(LevelId, String)>, draft: Option<String>) -> usize {
        let drawn = draft.filter(|text| !text.is_empty()).and_then(|text| self.import_draft(text));
        let theirs =
            levels.into_iter().map(|(id, text)| (Some(id), text)).chain(drawn.map(|text| (None, text)));
        let mut ours: HashMap<LevelId, String> = self.levels().into_iter().collect();
        let mut texts: HashSet<String> = ours.values().cloned().collect();
        let (count_before, mut order) = (ours.len(), self.next_level_order());
        for (id, text) in theirs {
            let free = |id: &LevelId| !ours.contains_key(id);
            let mut spare_ids = (0u64..).map(|attempt| LevelId(fingerprint((&text, attempt))));
            let is_new = texts.insert(text.clone());
            let Some(id) = id.filter(free).or_else(|| spare_ids.find(free).filter(|_| is_new)) else {
                continue;
            };
            self.shelf.put(&LEVELS.name(id.0), Turn::Ordinary, LevelFile { order, text: text.clone() });
            ours.insert(id, text);
            order = order.saturating_add(1);
        }
        ours.len() - count_before
    }
}
