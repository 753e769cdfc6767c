//! Which player here is which player of an export.

use std::collections::HashMap;

use llk_play::PlayerId;

use crate::Player;
use crate::id::derived_id;
use crate::settings::{PlayerEntry, SettingsFile};

/// Every device's first player has the same id, so that id alone proves nothing.
fn is_first(player: &Player) -> bool {
    player.id == PlayerId::default()
}

fn share_a_name(one: &Player, other: &Player) -> bool {
    !one.plain_name().is_empty() && one.plain_name() == other.plain_name()
}

/// Signs that two entries are one person, the surest first.
const SIGNS: [fn(&Player, &Player) -> bool; 4] = [
    |theirs, ours| theirs.id == ours.id && (!is_first(theirs) || share_a_name(theirs, ours)),
    share_a_name,
    |theirs, ours| is_first(theirs) && ours.id == id_for_first(theirs),
    |theirs, ours| theirs.id == ours.id && (theirs.plain_name().is_empty() || ours.plain_name().is_empty()),
];

/// The id that another device's first player gets here. It is the same at every import.
fn id_for_first(player: &Player) -> PlayerId {
    PlayerId(derived_id(player.plain_name().as_bytes()))
}

/// From each of their ids to the id that the player has, or is to have, here.
pub fn match_up(theirs: &[PlayerEntry], ours: &SettingsFile) -> HashMap<PlayerId, PlayerId> {
    let mut theirs: Vec<Player> = theirs.iter().map(PlayerEntry::player).collect();
    let mut ours = [ours.present_players(), ours.removed_players()].concat();
    let mut ids = HashMap::new();
    for is_same in SIGNS {
        theirs.retain(|player| {
            let found = ours.iter().position(|here| is_same(player, here));
            if let Some(index) = found {
                ids.insert(player.id, ours.remove(index).id);
            }
            found.is_none()
        });
    }
    for player in &theirs {
        ids.insert(player.id, if is_first(player) { id_for_first(player) } else { player.id });
    }
    ids
}
