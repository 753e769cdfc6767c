//! Whether two photos are the same to the eye.

use image::RgbImage;
use image::imageops::{FilterType, grayscale, resize};

/// Hashes and thumbnails have this many cells a side.
const CELLS: u32 = 16;
/// How many of the hash's 256 bits may differ.
const SAME_SHAPES: usize = 40;
/// How far any channel of any cell may differ, where the shapes agree.
const SAME_COLOURS: u8 = 40;
/// The same where they do not: in flat areas a hash's bits are only the noise of compression.
const SAME_PICTURE: u8 = 12;

/// What is left of a photo whatever its size and quality.
pub(crate) struct Look {
    /// Whether each cell is darker than the next. The crates for this hash would bring an FFT along.
    shapes: Vec<bool>,
    /// The hash is blind to colour, and would take a red square for a blue one.
    colours: RgbImage,
}

impl Look {
    pub fn of(photo: &RgbImage) -> Self {
        let small = resize(photo, 3 * CELLS, 3 * CELLS, FilterType::Triangle);
        let grey = resize(&grayscale(&small), CELLS + 1, CELLS, FilterType::Triangle);
        let rows = grey.chunks(CELLS as usize + 1);
        let shapes = rows.flat_map(|row| row.array_windows().map(|[cell, next]| cell < next)).collect();
        Self { shapes, colours: resize(&small, CELLS, CELLS, FilterType::Triangle) }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let differing = self.shapes.iter().zip(&other.shapes).filter(|(ours, theirs)| ours != theirs).count();
        let allowed = if differing <= SAME_SHAPES { SAME_COLOURS } else { SAME_PICTURE };
        self.colours.iter().zip(other.colours.iter()).all(|(ours, theirs)| ours.abs_diff(*theirs) <= allowed)
    }
}
