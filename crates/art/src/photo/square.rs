//! Crops and shrinks a picture as its rows arrive, so that it need never be held whole.

use image::imageops::{FilterType, resize};
use image::metadata::Orientation;
use image::{Rgb, RgbImage};

use super::{PHOTO_BACKDROP, PhotoError, STORED_SIDE};

/// Blocks of pixels are averaged down to this, which is quick. The last step wants a finer filter.
const MOST_BLOCKS: u32 = 3 * STORED_SIDE;

/// The middle square of a picture, summed in blocks.
pub(super) struct Square {
    width: u32,
    /// Bytes a pixel: grey, grey and alpha, RGB or RGBA.
    channels: usize,
    left: u32,
    top: u32,
    /// The side of a block, in pixels.
    block: u32,
    /// The side of the square, in blocks.
    side: u32,
    sums: Vec<[u32; 3]>,
    shows_something: bool,
}

impl Square {
    /// For a picture of at least one pixel.
    pub fn new(width: u32, height: u32, channels: usize) -> Self {
        let block = width.min(height).div_ceil(MOST_BLOCKS);
        let side = width.min(height) / block;
        let [left, top] = [width, height].map(|length| (length - side * block) / 2);
        let sums = vec![[0; 3]; side.pow(2) as usize];
        Self { width, channels, left, top, block, side, sums, shows_something: false }
    }

    pub fn add_all(&mut self, pixels: &[u8]) {
        for (y, row) in (0..).zip(pixels.chunks(self.width as usize * self.channels)) {
            self.add_row(y, 0, 1, row);
        }
    }

    /// Adds pixels of row `y`: those from column `first` on, `step` apart.
    pub fn add_row(&mut self, y: u32, first: u32, step: usize, pixels: &[u8]) {
        let (block, side) = (self.block, self.side);
        let block_at = |at: u32, margin| at.checked_sub(margin).map(|at| at / block).filter(|&at| at < side);
        let Some(row) = block_at(y, self.top) else { return };
        for (x, pixel) in (first..).step_by(step).zip(pixels.chunks_exact(self.channels)) {
            let Some(column) = block_at(x, self.left) else { continue };
            let (colour, alpha) = match *pixel {
                [grey] => ([grey; 3], 255),
                [grey, alpha] => ([grey; 3], u32::from(alpha)),
                [red, green, blue] => ([red, green, blue], 255),
                _ => ([pixel[0], pixel[1], pixel[2]], u32::from(pixel[3])),
            };
            self.shows_something |= alpha > 0;
            let sum = &mut self.sums[(row * side + column) as usize];
            for channel in 0..3 {
                sum[channel] +=
                    u32::from(colour[channel]) * alpha + u32::from(PHOTO_BACKDROP[channel]) * (255 - alpha);
            }
        }
    }

    /// The square, upright and small enough to store. One that is wholly transparent is unreadable.
    pub fn finish(self, orientation: Orientation) -> Result<RgbImage, PhotoError> {
        if !self.shows_something {
            return Err(PhotoError::Unreadable);
        }
        let last = self.side - 1;
        let upright = RgbImage::from_fn(self.side, self.side, |x, y| {
            let (column, row) = match orientation {
                Orientation::NoTransforms => (x, y),
                Orientation::FlipHorizontal => (last - x, y),
                Orientation::Rotate180 => (last - x, last - y),
                Orientation::FlipVertical => (x, last - y),
                Orientation::Rotate90FlipH => (y, x),
                Orientation::Rotate90 => (y, last - x),
                Orientation::Rotate270FlipH => (last - y, last - x),
                Orientation::Rotate270 => (last - y, x),
            };
            Rgb(self.sums[(row * self.side + column) as usize]
                .map(|sum| (sum / (255 * self.block.pow(2))) as u8))
        });
        let side = self.side.min(STORED_SIDE);
        Ok(resize(&upright, side, side, FilterType::CatmullRom))
    }
}
