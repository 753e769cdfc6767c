//! Who plays on this device.

use llk_play::{PlayerId, Record};
use serde::Deserialize;

use crate::Store;
use crate::settings::{Fields, PlayerEntry, SettingsFile};

pub(crate) const REMOVED: &str = "removed";

/// One member of the family. The caller draws a new player's id at random.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// It may be empty.
    pub name: String,
    /// A picture's key. It may be empty.
    pub face: String,
}

impl Player {
    /// The name as names are compared.
    pub(crate) fn plain_name(&self) -> String {
        plain(&self.name)
    }
}

fn plain(name: &str) -> String {
    name.trim().to_lowercase()
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Profile {
    name: String,
    face: String,
    removed: bool,
}

impl PlayerEntry {
    pub fn player(&self) -> Player {
        let Profile { name, face, .. } = self.profile.read();
        Player { id: self.id, name, face }
    }

    fn is_removed(&self) -> bool {
        self.profile.read::<Profile>().removed
    }
}

impl SettingsFile {
    /// Those who are not removed. If the file leaves nobody, the first stays.
    pub fn present_players(&self) -> Vec<Player> {
        let present: Vec<Player> =
            self.players.iter().filter(|it| !it.is_removed()).map(PlayerEntry::player).collect();
        if present.is_empty() { vec![self.players[0].player()] } else { present }
    }

    pub fn removed_players(&self) -> Vec<Player> {
        let present = self.present_players();
        self.players.iter().map(PlayerEntry::player).filter(|player| !present.contains(player)).collect()
    }

    fn can_remove(&self, id: PlayerId) -> bool {
        let present = self.present_players();
        present.len() > 1 && present.iter().any(|player| player.id == id)
    }
}

impl Store {
    /// The players in order of creation. It is never empty: the first has the default id, and is there
    /// before anything is written.
    pub fn players(&self) -> Vec<Player> {
        self.settings_file().present_players()
    }

    /// The player of that name, whatever its case and the spaces round it.
    pub fn player_named(&self, name: &str) -> Option<Player> {
        let name = plain(name);
        self.players().into_iter().find(|player| !name.is_empty() && player.plain_name() == name)
    }

    /// Adds a player at the end, or changes one's name and face.
    pub fn save_player(&self, player: &Player) {
        let (id, mut profile) = (player.id, Fields::one("name", player.name.as_str().into()));
        profile.overwrite(&Fields::one("face", player.face.as_str().into()));
        self.edit_settings(Box::new(move |file| file.player_mut(id).profile.overwrite(&profile)));
    }

    /// Hides a player, and deletes nothing. `false` for the last one, who stays.
    pub fn remove_player(&self, id: PlayerId) -> bool {
        let allowed = self.settings_file().can_remove(id);
        if allowed {
            self.edit_settings(Box::new(move |file| {
                // Another window may have removed all the others by now.
                if file.can_remove(id) {
                    file.player_mut(id).profile.overwrite(&Fields::one(REMOVED, true.into()));
                }
            }));
        }
        allowed
    }

    pub fn removed_players(&self) -> Vec<Player> {
        self.settings_file().removed_players()
    }

    /// Brings back a removed player, in their old place and with all that was theirs.
    pub fn restore_player(&self, id: PlayerId) {
        if self.removed_players().iter().any(|player| player.id == id) {
            self.edit_settings(Box::new(move |file| _ = file.player_mut(id).profile.0.remove(REMOVED)));
        }
    }

    /// If the list of players has been lost, the owners of records come back without their names.
    pub(crate) fn recover_players(&self, records: &[Record]) {
        let mut owners =
            records.iter().map(|record| record.player).filter(|&id| id != PlayerId::default()).peekable();
        if owners.peek().is_none() {
            return;
        }
        let mut file = self.settings_file();
        for id in owners {
            if file.player(id).is_none() {
                file.player_mut(id);
                self.edit_settings(Box::new(move |file| _ = file.player_mut(id)));
            }
        }
    }
}
