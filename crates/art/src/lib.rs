//! Everything that is drawn from SVG: themes, tiles, scenery, icons and the player's own pictures.

mod diagram;
mod icons;
pub mod likeness;
mod marker;
mod photo;
mod picture;
mod raster;
mod scenery;
mod slab;
mod theme;
mod tile;
mod tint;
mod trail;

pub use diagram::{Diagram, Face, stars, theme_preview};
pub use icons::{icon, icon_names, icon_transposed, logo};
pub use marker::{Marker, marker};
pub use photo::{MAX_PHOTO_BYTES, PhotoError, import_photo};
pub use picture::Picture;
pub use raster::Bitmap;
pub use scenery::{Palette, palette, scenery};
pub use theme::{THEMES, Theme, pictures_for, theme};
pub use tile::{TileLook, tile};
pub use trail::trail;
