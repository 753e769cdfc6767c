//! A player's SVG file as a photo.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use image::metadata::Orientation;
use image::{ImageReader, RgbImage};
use resvg::tiny_skia::Transform;
use resvg::usvg::{ImageHrefResolver, ImageKind};

use super::{MAX_PIXELS, PhotoError, STORED_SIDE, Square};
use crate::raster;

const MAX_SVG_BYTES: usize = 4 << 20;

pub(super) fn square(svg: &[u8]) -> Result<RgbImage, PhotoError> {
    if svg.len() > MAX_SVG_BYTES {
        return Err(PhotoError::TooLarge);
    }
    let embedded_pixels = AtomicU64::new(0);
    let embedded = ImageHrefResolver::default_data_resolver();
    let tree = raster::parse_with(
        svg,
        Box::new(|mime, data, options| {
            let kind = embedded(mime, Arc::clone(&data), options)?;
            if !matches!(kind, ImageKind::SVG(_)) {
                embedded_pixels.fetch_add(count_pixels(&data)?.min(MAX_PIXELS + 1), Relaxed);
            }
            Some(kind)
        }),
    );
    let tree = tree.map_err(|_| PhotoError::Unreadable)?;
    if embedded_pixels.load(Relaxed) > MAX_PIXELS {
        return Err(PhotoError::TooLarge);
    }
    let (size, side) = (tree.size(), STORED_SIDE as f32);
    let scale = side / size.width().min(size.height());
    let middle = Transform::from_scale(scale, scale)
        .post_translate((side - size.width() * scale) / 2.0, (side - size.height() * scale) / 2.0);
    let mut bitmap = raster::blank(STORED_SIDE, STORED_SIDE);
    resvg::render(&tree, middle, &mut bitmap.as_mut());
    let mut square = Square::new(STORED_SIDE, STORED_SIDE, 4);
    square.add_all(&bitmap.take_demultiplied());
    square.finish(Orientation::NoTransforms)
}

/// Reads the header alone, and counts the pixels that decoding would make.
fn count_pixels(file: &[u8]) -> Option<u64> {
    let (width, height) =
        ImageReader::new(Cursor::new(file)).with_guessed_format().ok()?.into_dimensions().ok()?;
    Some(u64::from(width) * u64::from(height))
}
