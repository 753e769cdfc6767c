//! Everything that is drawn from SVG: themes, tiles, scenery, icons and the player's own pictures.

pub mod likeness;
mod marker;
mod photo;
mod picture;
mod raster;
mod slab;
mod theme;
mod tile;
mod tint;

pub use marker::{Marker, marker};
pub use photo::{MAX_PHOTO_BYTES, PhotoError, import_photo};
pub use picture::Picture;
pub use raster::Bitmap;
pub use theme::{THEMES, Theme, pictures_for, theme};
pub use tile::{TileLook, tile};
