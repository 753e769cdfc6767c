//! The campaign: the drawn levels in `levels/`, and the endless ones after them.

mod level;
mod novelty;
mod released;
mod world;

pub use level::Level;
pub use novelty::Novelty;
pub use world::World;

/// How many levels a world has.
pub const WORLD_LEVELS: u32 = 12;
/// How many levels are drawn. The rest are made from their number.
pub const DRAWN_LEVELS: u32 = 144;

/// The drawn levels, in the order of play.
pub fn drawn_levels() -> impl DoubleEndedIterator<Item = Level> + Clone {
    (1..=DRAWN_LEVELS).filter_map(Level::numbered)
}

/// The worlds of the drawn levels, in the order of play.
pub fn drawn_worlds() -> impl DoubleEndedIterator<Item = World> + Clone {
    (0..DRAWN_LEVELS / WORLD_LEVELS).filter_map(World::at)
}
