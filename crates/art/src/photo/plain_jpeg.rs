//! The JPEGs that the game or a browser's canvas has written, which are upright and in grey or RGB.
//! This decoder is a third of the download that `image`'s is.

use image::RgbImage;
use image::metadata::Orientation;
use jpeg_decoder::{Decoder, PixelFormat};

use super::{PhotoError, Square, check_size};

/// The middle square.
pub(super) fn whole_jpeg(bytes: &[u8], max_pixels: u64) -> Result<RgbImage, PhotoError> {
    let mut decoder = Decoder::new(bytes);
    let info = decoder.read_info().ok().and_then(|()| decoder.info());
    let is_plain = |format| matches!(format, PixelFormat::L8 | PixelFormat::RGB24);
    let info = info.filter(|info| is_plain(info.pixel_format)).ok_or(PhotoError::Unreadable)?;
    let (width, height) = (info.width.into(), info.height.into());
    check_size(width, height, max_pixels)?;
    let mut square = Square::new(width, height, info.pixel_format.pixel_bytes());
    square.add_all(&decoder.decode().map_err(|_| PhotoError::Unreadable)?);
    square.finish(Orientation::NoTransforms)
}
