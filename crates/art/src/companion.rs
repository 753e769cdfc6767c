//! The creature that each world sends to live in the Home scene.

use crate::pack;
use crate::raster::{self, Bitmap};
use crate::tile::outlined;

/// A fine line round the creature, as a share of its size. It keeps white fur apart from snow.
const OUTLINE: f32 = 0.007;
const THINNEST_OUTLINE: f32 = 0.6;
const OUTLINE_COLOUR: u32 = 0x5a3a30;

/// The companion of a theme's world on a clear square of `size` pixels, standing on its bottom edge.
/// A theme without a world gets the first.
pub fn companion(theme_id: &str, size: u32) -> Bitmap {
    let file = |id| pack::file("companions", id);
    let svg = file(theme_id).or(file(crate::THEMES[0].id)).expect("the first theme has a companion");
    let Some(svg) = svg.text() else { return raster::blank(size, size) };
    let width = (size as f32 * OUTLINE).max(THINNEST_OUTLINE);
    outlined(&raster::draw(svg, size, size), width, OUTLINE_COLOUR)
}
