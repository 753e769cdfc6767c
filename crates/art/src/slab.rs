//! The body of a tile: shadow, lip, bevel and face, on whole pixels so that edges stay crisp.

use std::cell::RefCell;

use resvg::tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, Path, PathBuilder, Point, Rect, Shader, SpreadMode,
    Transform,
};

use crate::raster::{self, Bitmap};
use crate::tint::{Tint, colour};

/// Below this there is no room for a face inside the bevel.
const SMALLEST: u32 = 8;

thread_local! {
    /// The empty tiles of the latest size. A board has few tints, and a body takes longer to draw than its picture.
    static BODIES: RefCell<Vec<((Tint, f32), Bitmap)>> = const { RefCell::new(Vec::new()) };
}

/// A rectangle with round corners.
#[derive(Clone, Copy)]
pub(crate) struct Plate {
    pub rect: Rect,
    radius: f32,
}

impl Plate {
    /// The plate that fills a bitmap `size` pixels square.
    pub fn square(size: u32) -> Self {
        let side = size.max(1) as f32;
        Self {
            rect: Rect::from_xywh(0.0, 0.0, side, side).expect("the side is positive"),
            radius: side * 0.2,
        }
    }

    /// The plate whose edge runs `by` pixels inside this one's.
    pub fn inset(self, by: f32) -> Self {
        let rect = self.rect.inset(by, by).unwrap_or(self.rect);
        Self { rect, radius: (self.radius - by).max(0.0) }
    }

    fn lowered(self, by: f32) -> Self {
        let rect = self.rect.transform(Transform::from_translate(0.0, by));
        Self { rect: rect.unwrap_or(self.rect), ..self }
    }

    fn path(self) -> Path {
        let Self { rect, radius: r } = self;
        let (x0, y0, x1, y1) = (rect.left(), rect.top(), rect.right(), rect.bottom());
        // A little squarer than a circle's 0.45, which leaves the picture more room.
        let k = r * 0.36;
        let mut path = PathBuilder::new();
        path.move_to(x0, y0 + r);
        path.cubic_to(x0, y0 + k, x0 + k, y0, x0 + r, y0);
        path.line_to(x1 - r, y0);
        path.cubic_to(x1 - k, y0, x1, y0 + k, x1, y0 + r);
        path.line_to(x1, y1 - r);
        path.cubic_to(x1, y1 - k, x1 - k, y1, x1 - r, y1);
        path.line_to(x0 + r, y1);
        path.cubic_to(x0 + k, y1, x0, y1 - k, x0, y1 - r);
        path.close();
        path.finish().expect("a plate has an area")
    }

    pub fn fill(self, bitmap: &mut Bitmap, shader: Shader) {
        let paint = Paint { shader, ..Paint::default() };
        bitmap.fill_path(&self.path(), &paint, FillRule::Winding, Transform::identity(), None);
    }

    fn shade(self, bitmap: &mut Bitmap, [top, bottom]: [u32; 2]) {
        let gradient = LinearGradient::new(
            Point::from_xy(0.0, self.rect.top()),
            Point::from_xy(0.0, self.rect.bottom()),
            vec![GradientStop::new(0.0, colour(top)), GradientStop::new(1.0, colour(bottom))],
            SpreadMode::Pad,
            Transform::identity(),
        );
        self.fill(bitmap, gradient.expect("a plate has a height"));
    }
}

/// The layout of a tile in a cell of `size` pixels.
pub(crate) struct Slab {
    size: u32,
    /// The upper surface, bevel included.
    pub top: Plate,
    lip: f32,
}

impl Slab {
    pub fn new(size: u32) -> Self {
        let cell = size.max(SMALLEST) as f32;
        let gap = (cell * 0.035).round().max(1.0);
        let (before, after) = ((gap / 2.0).floor(), (gap / 2.0).ceil());
        let lip = (cell * 0.085).round();
        let rect = Rect::from_ltrb(before, (gap / 4.0).floor(), cell - after, cell - gap - lip);
        let top = Plate { rect: rect.expect("the cell has room"), radius: cell * 0.2 };
        Self { size, top, lip }
    }

    /// A share of the cell's side, in whole pixels and never less than one.
    pub fn pixels(&self, share: f32) -> f32 {
        (self.size as f32 * share).round().max(1.0)
    }

    /// The empty tile, with a bevel of `bevel` pixels.
    pub fn draw(&self, tint: Tint, bevel: f32) -> Bitmap {
        BODIES.with_borrow_mut(|bodies| {
            bodies.retain(|(_, body)| body.width() == self.size);
            let known = bodies.iter().find(|(look, _)| *look == (tint, bevel)).map(|(_, body)| body.clone());
            known.unwrap_or_else(|| bodies.push_mut(((tint, bevel), self.draw_afresh(tint, bevel))).1.clone())
        })
    }

    fn draw_afresh(&self, tint: Tint, bevel: f32) -> Bitmap {
        let mut bitmap = raster::blank(self.size, self.size);
        let base = self.top.lowered(self.lip);
        // Two faint copies stand in for a blur, which would cost more than the rest of the tile.
        let (reach, shadow) = (self.size as f32 * 0.011, Color::from_rgba8(8, 16, 28, 56));
        for plate in [base.lowered(reach * 1.7).inset(-reach * 1.4), base.lowered(reach * 1.6)] {
            plate.fill(&mut bitmap, Shader::SolidColor(shadow));
        }
        let underside = tint.lip - ((tint.lip >> 2) & 0x3f3f3f);
        base.fill(&mut bitmap, Shader::SolidColor(colour(underside)));
        self.top.lowered(self.lip * 0.68).fill(&mut bitmap, Shader::SolidColor(colour(tint.lip)));
        self.top.shade(&mut bitmap, tint.bevel);
        self.top.inset(bevel).shade(&mut bitmap, tint.face);
        bitmap
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tint::{GOLD, SKY};

    #[test]
    fn a_kept_body_is_the_one_that_would_be_drawn() {
        let looks = [(40, SKY, 1.0), (40, GOLD, 1.0), (40, GOLD, 3.0), (40, SKY, 1.0), (41, SKY, 1.0)];
        for (size, tint, bevel) in looks {
            let slab = Slab::new(size);
            assert!(slab.draw(tint, bevel) == slab.draw_afresh(tint, bevel));
        }
        assert_eq!(BODIES.with_borrow(Vec::len), 1, "only the latest size is kept");
    }
}
