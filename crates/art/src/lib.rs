//! Everything that is drawn from SVG: themes, tiles, scenery, icons and the player's own pictures.

mod raster;

pub use raster::Bitmap;
