//! A picture on a slab.

use image::Rgb;
use image::imageops::{FilterType, resize};
use resvg::tiny_skia::{FilterQuality, IntSize, Pattern, Rect, SpreadMode, Transform};

use crate::photo::Photo;
use crate::picture::{Drawing, Finish, Picture, Source};
use crate::raster::{self, Bitmap};
use crate::slab::{Plate, Slab};
use crate::tint::{self, Tint};

/// The bevel's width, as a share of the cell.
pub(crate) const BEVEL: f32 = 0.03;
/// The width of a selected tile's frame.
const FRAME: f32 = 0.075;

/// The state that a tile is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileLook {
    /// At rest.
    Plain,
    /// Picked: a gold face in a thick frame.
    Selected,
}

impl TileLook {
    /// The tint and the bevel's width of a tile whose tint at rest is `own`.
    fn body(self, slab: &Slab, own: Tint) -> (Tint, f32) {
        match self {
            TileLook::Plain => (own, slab.pixels(BEVEL)),
            TileLook::Selected => (tint::GOLD, slab.pixels(FRAME)),
        }
    }
}

/// A tile that fills one grid cell of `size` × `size` pixels, gap and shadow included.
pub fn tile(picture: &Picture, look: TileLook, size: u32) -> Bitmap {
    let slab = Slab::new(size);
    let own_tint = match &picture.0 {
        Source::BuiltIn(drawing) => drawing.tint,
        Source::Photo(_) => tint::CREAM,
    };
    let (tint, bevel) = look.body(&slab, own_tint);
    let mut bitmap = slab.draw(tint, bevel);
    match &picture.0 {
        Source::BuiltIn(drawing) => add_drawing(&mut bitmap, drawing, slab.top.rect, tint),
        // A photo hides the face, so a band of it is left showing to say "selected".
        Source::Photo(photo) => add_photo(&mut bitmap, photo, slab.top.inset((bevel * 1.45).round())),
    }
    bitmap
}

/// A tile with nothing on it, in the pale tint that `index` picks.
pub(crate) fn plain_tile(index: u8, look: TileLook, size: u32) -> Bitmap {
    let slab = Slab::new(size);
    let (tint, bevel) = look.body(&slab, tint::PALE[usize::from(index) % tint::PALE.len()]);
    slab.draw(tint, bevel)
}

/// The picture alone, `size` pixels square: a drawing with its outline, or a photo with round corners.
pub fn sticker(picture: &Picture, size: u32) -> Bitmap {
    let mut bitmap = raster::blank(size, size);
    let whole = Plate::square(size);
    match &picture.0 {
        Source::BuiltIn(drawing) => add_drawing(&mut bitmap, drawing, whole.rect, tint::CREAM),
        Source::Photo(photo) => add_photo(&mut bitmap, photo, whole),
    }
    bitmap
}

fn add_photo(bitmap: &mut Bitmap, photo: &Photo, window: Plate) {
    let rect = window.rect;
    let side = rect.width() as u32;
    let pixels = resize(&photo.pixels, side, side, FilterType::CatmullRom);
    let pixels = pixels.pixels().flat_map(|&Rgb([red, green, blue])| [red, green, blue, u8::MAX]).collect();
    let scaled = IntSize::from_wh(side, side).and_then(|size| Bitmap::from_vec(pixels, size));
    let scaled = scaled.expect("the window is at least a pixel wide");
    let trimmed = ((rect.width() - rect.height()) / 2.0).floor();
    let place = Transform::from_translate(rect.left(), rect.top() - trimmed);
    let pattern = Pattern::new(scaled.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, 1.0, place);
    window.fill(bitmap, pattern);
}

fn add_drawing(bitmap: &mut Bitmap, drawing: &Drawing, top: Rect, tint: Tint) {
    let size = bitmap.width();
    let cell = size as f32;
    let Some(svg) = drawing.svg.text() else { return };
    let tree = raster::parse(svg.as_bytes()).expect("built-in art is valid SVG");
    let (bounds, margin) = match drawing.finish {
        Finish::Sticker => (tree.root().abs_stroke_bounding_box(), [0.18, 0.125]),
        Finish::Ink => (tree.size().to_non_zero_rect(0.0, 0.0).to_rect(), [0.1, 0.1]),
    };
    let scale = f32::min(
        (top.width() - cell * margin[0]) / bounds.width(),
        (top.height() - cell * margin[1]) / bounds.height(),
    );
    let centred = Transform::from_scale(scale, scale).post_translate(
        top.left().midpoint(top.right()) - bounds.left().midpoint(bounds.right()) * scale,
        top.top().midpoint(top.bottom()) - bounds.top().midpoint(bounds.bottom()) * scale,
    );
    let mut art = raster::blank(size, size);
    resvg::render(&tree, centred, &mut art.as_mut());

    let cover = mask_of(&art);
    let drop = (cell * 0.02).round() as usize;
    match drawing.finish {
        Finish::Sticker => {
            let outline = spread(&cover, size as usize, cell * 0.016);
            stamp(bitmap, &outline, drop, 0x140c28, 44);
            stamp(bitmap, &outline, 0, tint.outline, 235);
        }
        Finish::Ink => stamp(bitmap, &cover, drop, 0xffffff, 220),
    }
    paint_over(bitmap, &art);
}

/// Square `art` with a line of `width` pixels round it.
pub(crate) fn outlined(art: &Bitmap, width: f32, rgb: u32) -> Bitmap {
    let mut bitmap = raster::blank(art.width(), art.height());
    stamp(&mut bitmap, &spread(&mask_of(art), art.width() as usize, width), 0, rgb, 200);
    paint_over(&mut bitmap, art);
    bitmap
}

fn mask_of(art: &Bitmap) -> Vec<u8> {
    art.pixels().iter().map(|pixel| pixel.alpha()).collect()
}

fn paint_over(bitmap: &mut Bitmap, art: &Bitmap) {
    for (under, over) in bitmap.data_mut().as_chunks_mut().0.iter_mut().zip(art.data().as_chunks().0) {
        blend(under, *over);
    }
}

/// Grows a square mask by `radius` pixels all round.
fn spread(mask: &[u8], side: usize, radius: f32) -> Vec<u8> {
    let mut grown = vec![0; mask.len()];
    let reach = radius.ceil() as isize;
    for (dx, dy) in (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| (dx, dy))) {
        let strength = ((radius + 1.0 - (dx as f32).hypot(dy as f32)).min(1.0) * 256.0) as u16;
        // The mask's margins are clear, so rows may run into each other.
        let shift = dy * side as isize + dx;
        let targets = grown.iter_mut().skip(shift.max(0).unsigned_abs());
        for (target, &source) in targets.zip(mask.iter().skip(shift.min(0).unsigned_abs())) {
            *target = u8::max(*target, ((u16::from(source) * strength) >> 8) as u8);
        }
    }
    grown
}

/// Paints one colour through `mask`, moved `drop` rows down.
fn stamp(bitmap: &mut Bitmap, mask: &[u8], drop: usize, rgb: u32, opacity: u8) {
    let [_, red, green, blue] = rgb.to_be_bytes();
    let skipped = drop * bitmap.width() as usize;
    for (pixel, &cover) in bitmap.data_mut().as_chunks_mut().0[skipped..].iter_mut().zip(mask) {
        if cover > 0 {
            let alpha = scale(cover, opacity);
            blend(pixel, [scale(red, alpha), scale(green, alpha), scale(blue, alpha), alpha]);
        }
    }
}

/// Source-over for premultiplied pixels.
fn blend(under: &mut [u8; 4], over: [u8; 4]) {
    for channel in 0..4 {
        under[channel] = over[channel] + scale(under[channel], 255 - over[3]);
    }
}

fn scale(value: u8, by: u8) -> u8 {
    ((u16::from(value) * u16::from(by) + 127) / 255) as u8
}
