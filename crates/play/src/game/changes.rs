//! What a move or a shuffle did to the special tiles, found by comparing two positions.

use llk_engine::{Board, Cell, Mark};

use super::history::Step;
use super::{Event, Tile};

/// What became of a special tile or a crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The top of a stack went, and the next tile shows.
    Uncovered,
    /// Ice or a crate lost one of its two layers.
    Cracked,
    Thawed,
    /// A crate has gone.
    Broken,
    Unlocked,
    /// A fuse has so many moves left.
    Shortened(u16),
    /// A fuse has reached 0, which is a dead end.
    BurntOut,
    /// A shuffle took the mark or the crate away, or spread the stack over empty cells.
    Lifted,
}

fn special_tiles(step: &Step) -> impl Iterator<Item = Tile> {
    let places = step.board.positions().filter(|&pos| step.board.get(pos).is_special());
    places.filter_map(|pos| step.ids.tile_at(&step.board, pos))
}

/// The changes that a move made, in reading order.
pub(super) fn of_move(before: &Step, after: &Step) -> Vec<Event> {
    if !before.board.has_marks() {
        return Vec::new();
    }
    let states = after.ids.states(&after.board);
    let changed = |tile: Tile| {
        let change = match (tile.state, states[usize::from(tile.id.0)]) {
            (old, new) if old == new => return None,
            (Cell::Crate(_), Cell::Empty) => Change::Broken,
            (_, Cell::Empty) => return None,
            (_, Cell::Crate(_) | Cell::Marked(_, Mark::Ice(_))) => Change::Cracked,
            (_, Cell::Marked(_, Mark::Fuse(fuse))) if fuse.is_burnt_out() => Change::BurntOut,
            (_, Cell::Marked(_, Mark::Fuse(fuse))) => Change::Shortened(fuse.moves()),
            (Cell::Marked(_, Mark::Ice(_)), _) => Change::Thawed,
            (Cell::Marked(_, Mark::Lock), _) => Change::Unlocked,
            _ => Change::Uncovered,
        };
        Some(Event::Changed { tile, change })
    };
    special_tiles(before).filter_map(changed).collect()
}

/// The marks that a shuffle to `after` lifts.
pub(super) fn of_shuffle(before: &Step, after: &Board) -> Vec<Event> {
    let lifted = special_tiles(before).filter(|tile| !after.get(tile.pos).is_special());
    lifted.map(|tile| Event::Changed { tile, change: Change::Lifted }).collect()
}
