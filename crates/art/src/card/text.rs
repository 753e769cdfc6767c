//! One line of text, drawn from the outlines of the fonts that the caller lends.

use resvg::tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Stroke, Transform};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::raster::Bitmap;
use crate::tint::colour;

/// A line that is too long shrinks to this share of its size, and is then cut.
const SMALLEST: f32 = 0.6;
/// More characters than any line has room for.
const MOST_CHARACTERS: usize = 400;
/// How far the baseline lies below the middle of a line, in ems.
const BASELINE: f32 = 0.36;
/// The fonts have one weight, so bold is an outline of this many ems.
const BOLDNESS: f32 = 0.035;

#[derive(Clone, Copy)]
pub(super) struct Lettering {
    /// Pixels to the em.
    pub size: f32,
    /// `0xRRGGBB`.
    pub ink: u32,
    pub is_bold: bool,
}

/// The place of a line: its centre, and the width that it may take.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub x: f32,
    pub y: f32,
    pub width: f32,
}

#[derive(Clone, Copy)]
struct Glyph {
    font: usize,
    id: GlyphId,
    /// In ems.
    advance: f32,
}

pub(super) struct Fonts<'a>(Vec<FontRef<'a>>);

impl<'a> Fonts<'a> {
    /// Bytes that are no font are passed over.
    pub fn new(files: &[&'a [u8]]) -> Self {
        Self(files.iter().filter_map(|bytes| FontRef::from_index(bytes, 0).ok()).collect())
    }

    /// Writes `text` centred in `slot`. A character that no font has is left out.
    pub fn write(&self, bitmap: &mut Bitmap, text: &str, lettering: Lettering, slot: Slot) {
        let glyphs = self.cut_to(text, slot.width / (lettering.size * SMALLEST));
        let Some(path) = self.outline(&glyphs) else { return };
        let ems = width_of(&glyphs);
        let size = lettering.size.min(slot.width / ems);
        let place = Transform::from_scale(size, -size)
            .post_translate(slot.x - ems * size / 2.0, slot.y + size * BASELINE);
        let Some(path) = path.transform(place) else { return };
        let mut paint = Paint::default();
        paint.set_color(colour(lettering.ink));
        bitmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        if lettering.is_bold {
            let stroke = Stroke { width: size * BOLDNESS, line_join: LineJoin::Round, ..Stroke::default() };
            bitmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    }

    /// From the first font that has it.
    fn glyph(&self, character: char) -> Option<Glyph> {
        self.0.iter().enumerate().find_map(|(index, font)| {
            let id = font.charmap().map(character)?;
            let advance = font.glyph_metrics(Size::unscaled(), LocationRef::default()).advance_width(id)?;
            Some(Glyph { font: index, id, advance: advance / units_per_em(font) })
        })
    }

    /// The glyphs of `text`, or as many as fit in `ems` with an ellipsis after them.
    fn cut_to(&self, text: &str, ems: f32) -> Vec<Glyph> {
        let on_one_line =
            text.trim().chars().map(|character| if character.is_control() { ' ' } else { character });
        let mut glyphs: Vec<Glyph> =
            on_one_line.filter_map(|character| self.glyph(character)).take(MOST_CHARACTERS).collect();
        if width_of(&glyphs) > ems {
            let ellipsis = self.glyph('…');
            while width_of(&glyphs) + width_of(ellipsis.as_slice()) > ems && glyphs.pop().is_some() {}
            glyphs.extend(ellipsis);
        }
        glyphs
    }

    /// In ems, with y upwards. `None` if there is nothing to see.
    fn outline(&self, glyphs: &[Glyph]) -> Option<Path> {
        let (mut line, mut x) = (PathBuilder::new(), 0.0);
        for glyph in glyphs {
            let font = &self.0[glyph.font];
            let mut pen = Pen(PathBuilder::new());
            let outline = font.outline_glyphs().get(glyph.id);
            if outline.is_some_and(|outline| outline.draw(Size::unscaled(), &mut pen).is_ok()) {
                let scale = 1.0 / units_per_em(font);
                let place = Transform::from_scale(scale, scale).post_translate(x, 0.0);
                if let Some(path) = pen.0.finish().and_then(|path| path.transform(place)) {
                    line.push_path(&path);
                }
            }
            x += glyph.advance;
        }
        line.finish()
    }
}

fn units_per_em(font: &FontRef) -> f32 {
    font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.max(1).into()
}

fn width_of(glyphs: &[Glyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance).sum()
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
