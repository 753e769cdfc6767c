//! Reads each format in as little memory as its decoder allows.

use std::io::Cursor;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, jpeg::JpegDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{ImageDecoder, RgbImage};
use jpeg_decoder::{CodingProcess, PixelFormat};

use super::{Format, MAX_PIXELS, PhotoError, STORED_SIDE, Square, check_size, svg};

/// The pixels that one pass over a PNG holds.
struct Pass {
    left: u32,
    top: u32,
    across: usize,
    down: usize,
}

const ONE_PASS: [Pass; 1] = [Pass { left: 0, top: 0, across: 1, down: 1 }];
/// Adam7. The `png` crate would lay these out only in a buffer for the whole picture.
const INTERLACED: [Pass; 7] = [
    Pass { left: 0, top: 0, across: 8, down: 8 },
    Pass { left: 4, top: 0, across: 8, down: 8 },
    Pass { left: 0, top: 4, across: 4, down: 8 },
    Pass { left: 2, top: 0, across: 4, down: 4 },
    Pass { left: 0, top: 2, across: 2, down: 4 },
    Pass { left: 1, top: 0, across: 2, down: 2 },
    Pass { left: 0, top: 1, across: 1, down: 2 },
];

impl From<png::DecodingError> for PhotoError {
    fn from(error: png::DecodingError) -> Self {
        match error {
            png::DecodingError::LimitsExceeded => Self::TooLarge,
            _ => Self::Unreadable,
        }
    }
}

/// The middle square of a picture file, upright and small enough to store.
pub(super) fn square(format: Format, bytes: &[u8]) -> Result<RgbImage, PhotoError> {
    let file = Cursor::new(bytes);
    match format {
        // The other decoder is more forgiving of a file that is cut short, and names what is wrong.
        Format::Jpeg => scaled_jpeg(bytes).map_or_else(|| whole_jpeg(bytes, MAX_PIXELS), Ok),
        Format::Png => png_by_rows(bytes),
        Format::WebP => whole(WebPDecoder::new(file)?, MAX_PIXELS),
        Format::Gif => whole(GifDecoder::new(file)?, MAX_PIXELS),
        Format::Bmp => whole(BmpDecoder::new(file)?, MAX_PIXELS),
        Format::Svg => svg::square(bytes),
        Format::Other(name) => Err(PhotoError::Unsupported(name)),
    }
}

pub(super) fn whole_jpeg(bytes: &[u8], max_pixels: u64) -> Result<RgbImage, PhotoError> {
    whole(JpegDecoder::new(Cursor::new(bytes))?, max_pixels)
}

/// The middle square, from a decoder of 8-bit channels that must hold every pixel at once.
fn whole(mut decoder: impl ImageDecoder, max_pixels: u64) -> Result<RgbImage, PhotoError> {
    let (width, height) = decoder.dimensions();
    check_size(width, height, max_pixels)?;
    let orientation = decoder.orientation()?;
    let mut square = Square::new(width, height, decoder.color_type().channel_count().into());
    let mut pixels = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut pixels)?;
    square.add_all(&pixels);
    square.finish(orientation)
}

/// Decodes a large grey or colour JPEG at a half, a quarter or an eighth of its size.
fn scaled_jpeg(bytes: &[u8]) -> Option<RgbImage> {
    const ENOUGH: u16 = 2 * STORED_SIDE as u16;
    let mut decoder = jpeg_decoder::Decoder::new(bytes);
    decoder.read_info().ok()?;
    let info = decoder.info()?;
    check_size(info.width.into(), info.height.into(), MAX_PIXELS).ok()?;
    let suits = matches!(info.pixel_format, PixelFormat::L8 | PixelFormat::RGB24)
        && info.coding_process != CodingProcess::Lossless
        && info.width.min(info.height) >= 2 * ENOUGH;
    if !suits {
        return None;
    }
    // The decoder is content when either side is long enough, so only the shorter can be.
    let (width, height) = if info.width < info.height { (ENOUGH, u16::MAX) } else { (u16::MAX, ENOUGH) };
    let (width, height) = decoder.scale(width, height).ok()?;
    let pixels = decoder.decode().ok()?;
    let mut square = Square::new(width.into(), height.into(), info.pixel_format.pixel_bytes());
    square.add_all(&pixels);
    square.finish(orientation(decoder.exif_data())).ok()
}

fn png_by_rows(bytes: &[u8]) -> Result<RgbImage, PhotoError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    check_size(width, height, MAX_PIXELS)?;
    let mut reader = decoder.read_info()?;
    let mut square = Square::new(width, height, reader.output_color_type().0.samples());
    let passes: &[Pass] = if reader.info().interlaced { &INTERLACED } else { &ONE_PASS };
    for pass in passes.iter().filter(|pass| pass.left < width) {
        for y in (pass.top..height).step_by(pass.down) {
            let row = reader.next_row()?.ok_or(PhotoError::Unreadable)?;
            square.add_row(y, pass.left, pass.across, row.data());
        }
    }
    square.finish(orientation(reader.info().exif_metadata.as_deref()))
}

fn orientation(exif: Option<&[u8]>) -> Orientation {
    exif.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)
}
