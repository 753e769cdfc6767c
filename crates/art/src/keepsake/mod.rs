//! What a player collects: a jigsaw for each world, a stamp for each month, and medals.

mod jigsaw;
mod medal;
mod stamp;

pub use jigsaw::world_picture;
pub use medal::medal;
pub use stamp::month_picture;
