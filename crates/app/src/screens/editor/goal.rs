//! Choosing what wins a drawn level.

use std::mem::discriminant;

use llk_play::editor::{Draft, DraftAim};
use llk_ui::{BoardOptions, Choice, GameWindow, Icon, Setting};
use slint::ComponentHandle;

use crate::screens::parts::options::dial;
use crate::window::fill;
use crate::words::tr;

const AIMS: [(DraftAim, Icon, &str); 4] = [
    (DraftAim::Clear, Icon::Tile, "feature-clear"),
    (DraftAim::Collect { tiles: 4 }, Icon::Goal, "feature-collect"),
    (DraftAim::Thaw, Icon::Ice, "feature-thaw"),
    (DraftAim::Rescue, Icon::Cage, "feature-rescue"),
];
const MOST_PAIRS: usize = 20;
/// One more than this is no limit.
const MOST_MOVES: usize = 99;

/// Whether `setting` was one of the goal's.
pub fn set(draft: &mut Draft, setting: Setting, value: usize) -> bool {
    match setting {
        Setting::Extra => draft.set_aim(AIMS[value].0),
        Setting::Wanted => draft.set_aim(DraftAim::Collect { tiles: 2 * value as u16 }),
        Setting::Moves => draft.set_moves((value <= MOST_MOVES).then_some(value as u16)),
        _ => return false,
    }
    true
}

pub fn show(ui: &GameWindow, draft: &Draft) {
    let choice = |(aim, icon, key)| {
        let chosen = discriminant(&aim) == discriminant(&draft.aim());
        Choice { label: tr!(key), icon, chosen, ..Choice::default() }
    };
    let mut dials = Vec::new();
    if let DraftAim::Collect { tiles } = draft.aim() {
        let mut wanted = dial(Setting::Wanted, tr!("how-many"), usize::from(tiles / 2), 1..=MOST_PAIRS);
        wanted.range.shown = tiles.to_string().into();
        dials.push(wanted);
    }
    if draft.aim() != DraftAim::Clear {
        let place = draft.moves().map_or(MOST_MOVES + 1, |moves| MOST_MOVES.min(moves.into()));
        let mut moves = dial(Setting::Moves, tr!("moves"), place, 1..=MOST_MOVES + 1);
        moves.range.shown =
            draft.moves().map_or_else(|| tr!("no-limit"), |count| tr!("move-count", count = count));
        dials.push(moves);
    }
    let view = ui.global::<BoardOptions>();
    view.set_extra(tr!("goal"));
    fill(view.get_extras(), AIMS.map(choice));
    fill(view.get_extra_dials(), dials);
}
