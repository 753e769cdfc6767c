//! A player's own pictures: any picture file in, a small square JPEG out.

#[cfg(not(target_family = "wasm"))]
mod decode;
mod format;
mod look;
#[cfg(target_family = "wasm")]
mod plain_jpeg;
mod square;
#[cfg(not(target_family = "wasm"))]
mod svg;

use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageError, RgbImage};

use crate::picture::{Picture, Source};
#[cfg(not(target_family = "wasm"))]
use decode::whole_jpeg;
use format::Format;
use look::Look;
#[cfg(target_family = "wasm")]
use plain_jpeg::whole_jpeg;
use square::Square;

/// The largest file that [`import_photo`] takes.
pub const MAX_PHOTO_BYTES: usize = 48 << 20;
/// Shows through where a picture is transparent. Both white and black stand out from it.
pub const PHOTO_BACKDROP: [u8; 3] = [0xb8, 0xdc, 0xfa];
/// Room for the 50 and 64 megapixel cameras of phones.
const MAX_PIXELS: u64 = 66_000_000;
const STORED_SIDE: u32 = 256;

/// Why a file cannot be a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhotoError {
    /// It has too many bytes or too many pixels.
    #[error("the picture is too large")]
    TooLarge,
    /// It is a picture in the format of this name, which is not read.
    #[error("{0} pictures cannot be read; save it as JPEG")]
    Unsupported(&'static str),
    /// It is damaged, is no picture, or shows nothing.
    #[error("the file is damaged, empty or not a picture")]
    Unreadable,
}

impl From<ImageError> for PhotoError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            _ => Self::Unreadable,
        }
    }
}

pub(crate) struct Photo {
    pub number: usize,
    /// A square.
    pub pixels: RgbImage,
    pub look: Look,
}

/// Whether a file that starts with these bytes is a picture, in a format that is read or not.
/// The first kilobyte is enough, unless an SVG opens with a long comment.
pub fn is_picture_file(start: &[u8]) -> bool {
    Format::of(start).is_some()
}

/// Turns a JPEG, PNG, WebP, GIF, BMP or SVG file into the small file to keep: upright, cropped to
/// the middle square and at most 256 px wide. The same input always gives the same bytes.
///
/// In a browser, which decodes pictures itself, only JPEG is read.
pub fn import_photo(bytes: &[u8]) -> Result<Vec<u8>, PhotoError> {
    let square = match Format::of(bytes) {
        Some(Format::Other(name)) => Err(PhotoError::Unsupported(name)),
        _ if bytes.len() > MAX_PHOTO_BYTES => Err(PhotoError::TooLarge),
        None => Err(PhotoError::Unreadable),
        #[cfg(not(target_family = "wasm"))]
        Some(format) => decode::square(format, bytes),
        #[cfg(target_family = "wasm")]
        Some(Format::Jpeg) => whole_jpeg(bytes, MAX_PIXELS),
        // Every browser reads the rest, and hands one over as it is only if it is damaged.
        #[cfg(target_family = "wasm")]
        Some(_) => Err(PhotoError::Unreadable),
    }?;
    let mut stored = Vec::new();
    JpegEncoder::new_with_quality(&mut stored, 90).encode_image(&square)?;
    Ok(stored)
}

impl Picture {
    /// The picture in a file made by [`import_photo`], with `number` as its id.
    pub fn from_photo(stored: &[u8], number: usize) -> Result<Picture, PhotoError> {
        let pixels = whole_jpeg(stored, u64::from(STORED_SIDE).pow(2))?;
        Ok(Picture(Source::Photo(Arc::new(Photo { number, look: Look::of(&pixels), pixels }))))
    }
}

fn check_size(width: u32, height: u32, max_pixels: u64) -> Result<(), PhotoError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PhotoError::Unreadable),
        pixels if pixels > max_pixels => Err(PhotoError::TooLarge),
        _ => Ok(()),
    }
}
