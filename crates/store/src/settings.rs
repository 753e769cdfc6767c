//! Settings. Only those that the player has changed are stored, each on its own.

use llk_play::{Custom, Difficulty};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Store;
use crate::document::Document;
use crate::shelf::Turn;

const NAME: &str = "settings.json";
const LOUDEST: u8 = 100;

/// A language of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system's dark or light.
    pub theme: Option<String>,
    pub own_pictures: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The volume of effects, 0 to 100.
    pub effects: u8,
    /// The volume of music, 0 to 100.
    pub music: u8,
    pub muted: bool,
    pub large: bool,
    pub reduced_motion: bool,
    pub guardian: bool,
    pub fullscreen: bool,
    /// The window's logical width and height.
    pub window: Option<[u32; 2]>,
    /// `None` until the player has been asked.
    pub name: Option<String>,
    pub lesson_seen: bool,
    pub difficulty: Difficulty,
    pub custom: Custom,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            own_pictures: false,
            language: None,
            effects: 80,
            music: 50,
            muted: false,
            large: false,
            reduced_motion: false,
            guardian: false,
            fullscreen: false,
            window: None,
            name: None,
            lesson_seen: false,
            difficulty: Difficulty::default(),
            custom: Custom::default(),
        }
    }
}

impl Settings {
    fn fields(&self) -> Map<String, Value> {
        serde_json::to_value(self).and_then(serde_json::from_value).expect("settings are a JSON object")
    }
}

/// Some of the fields of [`Settings`], known to be valid. Keys of later releases are kept.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub(crate) struct Changed(Map<String, Value>);

impl TryFrom<Map<String, Value>> for Changed {
    type Error = serde_json::Error;

    fn try_from(fields: Map<String, Value>) -> Result<Self, Self::Error> {
        Settings::deserialize(&fields).map(|_| Self(fields))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct SettingsFile {
    settings: Changed,
}

impl Document for SettingsFile {
    const FORMAT: &'static str = "llk-settings";
    const VERSION: u64 = 1;
}

impl Store {
    /// The settings as they stand now, with other windows' changes.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::deserialize(&self.changed_settings().0).expect("the fields are valid");
        settings.effects = settings.effects.min(LOUDEST);
        settings.music = settings.music.min(LOUDEST);
        self.known_settings.replace(Some(settings.clone()));
        settings
    }

    /// Stores the fields that differ from the settings that this store last gave or was given.
    pub fn save_settings(&self, settings: &Settings) {
        let known = self.known_settings.take().unwrap_or_else(|| self.settings()).fields();
        self.known_settings.replace(Some(settings.clone()));
        let mut changed = settings.fields();
        changed.retain(|key, value| known.get(key) != Some(value));
        self.store_fields(changed);
    }

    pub(crate) fn changed_settings(&self) -> Changed {
        self.shelf.get::<SettingsFile>(NAME).unwrap_or_default().settings
    }

    pub(crate) fn import_settings(&self, Changed(mut theirs): Changed) {
        let Changed(ours) = self.changed_settings();
        theirs.retain(|key, _| !ours.contains_key(key));
        self.store_fields(theirs);
    }

    fn store_fields(&self, fields: Map<String, Value>) {
        if !fields.is_empty() {
            self.shelf.edit(NAME, Turn::Ordinary, move |file: Option<SettingsFile>| {
                let mut file = file.unwrap_or_default();
                file.settings.0.extend(fields.clone());
                Some(file)
            });
        }
    }
}
