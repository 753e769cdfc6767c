//! A player's own pictures: any picture file in, a small square JPEG out.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgb, RgbImage, RgbaImage};
use resvg::tiny_skia::Transform;
use resvg::usvg::{ImageHrefResolver, ImageKind};

use crate::picture::{Photo, Picture, Source};
use crate::raster;

/// The largest file that [`import_photo`] takes.
pub const MAX_PHOTO_BYTES: usize = 48 << 20;
const MAX_SVG_BYTES: usize = 4 << 20;
/// Room for the 50 and 64 megapixel cameras of phones.
const MAX_PIXELS: u64 = 66_000_000;
const STORED_SIDE: u32 = 256;
/// Shows through where a picture is transparent. Both white and black stand out from it.
const BACKDROP: [u8; 3] = [0xb8, 0xdc, 0xfa];

/// Why a file cannot be a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhotoError {
    /// It has too many bytes or too many pixels.
    #[error("the picture is too large")]
    TooLarge,
    /// It is damaged, in another format, or shows nothing.
    #[error("the file is not a PNG, JPEG, WebP or SVG picture that can be read")]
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

/// Turns a PNG, JPEG, WebP or SVG file into the small file to keep: upright, cropped to the
/// middle square and at most 256 px wide. The same input always gives the same bytes.
pub fn import_photo(bytes: &[u8]) -> Result<Vec<u8>, PhotoError> {
    let square = match image::guess_format(bytes) {
        _ if bytes.len() > MAX_PHOTO_BYTES => return Err(PhotoError::TooLarge),
        Ok(_) => decode_square(bytes, MAX_PIXELS)?,
        Err(_) => render_square(bytes)?,
    };
    let mut stored = Vec::new();
    square.write_with_encoder(JpegEncoder::new_with_quality(&mut stored, 90))?;
    Ok(stored)
}

impl Picture {
    /// The picture in a file made by [`import_photo`], named "photo `number`".
    pub fn from_photo(stored: &[u8], number: usize) -> Result<Picture, PhotoError> {
        let pixels = decode_square(stored, u64::from(STORED_SIDE).pow(2))?;
        let name = [format!("photo {number}"), format!("照片 {number}")];
        Ok(Picture(Source::Photo(Arc::new(Photo { name, pixels }))))
    }
}

/// Reads the header alone, and counts the pixels that decoding would make.
fn open(bytes: &[u8]) -> Result<(impl ImageDecoder, u64), ImageError> {
    let decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    Ok((decoder, u64::from(width) * u64::from(height)))
}

fn decode_square(bytes: &[u8], max_pixels: u64) -> Result<DynamicImage, PhotoError> {
    let (mut decoder, pixels) = open(bytes)?;
    if pixels > max_pixels {
        return Err(PhotoError::TooLarge);
    }
    let orientation = decoder.orientation()?;
    let whole = DynamicImage::from_decoder(decoder)?;
    let side = whole.width().min(whole.height());
    let middle = whole.crop_imm((whole.width() - side) / 2, (whole.height() - side) / 2, side, side);
    drop(whole);
    let mut square = shrink(opaque(middle)?);
    square.apply_orientation(orientation);
    Ok(square)
}

fn render_square(svg: &[u8]) -> Result<DynamicImage, PhotoError> {
    // Compressed SVG is refused here, as it could unpack to any size.
    let text = str::from_utf8(svg).map_err(|_| PhotoError::Unreadable)?;
    if text.len() > MAX_SVG_BYTES {
        return Err(PhotoError::TooLarge);
    }
    let embedded_pixels = AtomicU64::new(0);
    let embedded = ImageHrefResolver::default_data_resolver();
    let tree = raster::parse_with(
        svg,
        Box::new(|mime, data, options| {
            let kind = embedded(mime, Arc::clone(&data), options)?;
            if !matches!(kind, ImageKind::SVG(_)) {
                embedded_pixels.fetch_add(open(&data).ok()?.1.min(MAX_PIXELS + 1), Relaxed);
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
    let pixels = RgbaImage::from_raw(STORED_SIDE, STORED_SIDE, bitmap.take_demultiplied());
    opaque(pixels.expect("the bitmap has that size").into())
}

/// Lays the picture on the backdrop. One that is wholly transparent is unreadable.
fn opaque(picture: DynamicImage) -> Result<DynamicImage, PhotoError> {
    if !picture.has_alpha() {
        return Ok(picture.into_rgb8().into());
    }
    let picture = picture.into_rgba8();
    if picture.pixels().all(|pixel| pixel[3] == 0) {
        return Err(PhotoError::Unreadable);
    }
    let flat = RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let pixel = picture.get_pixel(x, y).0.map(u16::from);
        let mix = |c: usize| pixel[c] * pixel[3] + u16::from(BACKDROP[c]) * (255 - pixel[3]);
        Rgb([0, 1, 2].map(|channel| (mix(channel) / 255) as u8))
    });
    Ok(flat.into())
}

fn shrink(mut square: DynamicImage) -> DynamicImage {
    // Averaging blocks is quick on a camera's millions of pixels; the last step wants a finer filter.
    if square.width() > 4 * STORED_SIDE {
        square = square.thumbnail_exact(2 * STORED_SIDE, 2 * STORED_SIDE);
    }
    if square.width() > STORED_SIDE {
        square = square.resize_exact(STORED_SIDE, STORED_SIDE, FilterType::CatmullRom);
    }
    square
}
