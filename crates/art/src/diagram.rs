//! Still pictures put together from others: small boards, a glimpse of a theme, a level's stars.

use resvg::tiny_skia::{PixmapPaint, Transform};

use crate::raster::{self, Bitmap};
use crate::sign::{Sign, signed};
use crate::tile::plain_tile;
use crate::{Icon, Marker, Picture, TileLook, icon, marker, scenery, tile};

/// The ring round a diagram's cells, as a share of a cell.
const RING: f32 = 0.42;

/// Something that fills one cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Face {
    Tile(Picture, TileLook),
    /// An empty tile for a word in dark ink. The number picks its tint, and any number has one.
    Plain(u8, TileLook),
    Marker(Marker),
    Signed(Box<Face>, Sign),
}

impl Face {
    /// A bitmap `size` pixels square.
    pub fn draw(&self, size: u32) -> Bitmap {
        match self {
            Face::Tile(picture, look) => tile(picture, *look, size),
            Face::Plain(index, look) => plain_tile(*index, *look, size),
            Face::Marker(mark) => marker(*mark, size),
            Face::Signed(face, sign) => signed(face, *sign, size),
        }
    }

    /// As [`draw`](Self::draw), `height` pixels high and pulled apart in the middle.
    pub fn draw_wide(&self, width: u32, height: u32) -> Bitmap {
        let (square, mut wide) = (self.draw(height), raster::blank(width.max(height), height));
        let (side, across) = (square.width() as usize, wide.width() as usize);
        for (row, from) in wide.pixels_mut().chunks_mut(across).zip(square.pixels().chunks(side)) {
            let (left, right) = from.split_at(side / 2);
            row.fill(right[0]);
            row[..left.len()].copy_from_slice(left);
            row[across - right.len()..].copy_from_slice(right);
        }
        wide
    }

    /// The same tile once it is picked, unless it is picked already or cannot be.
    pub fn selected(&self) -> Option<Self> {
        match self {
            Face::Tile(picture, TileLook::Plain) => Some(Face::Tile(picture.clone(), TileLook::Selected)),
            Face::Plain(index, TileLook::Plain) => Some(Face::Plain(*index, TileLook::Selected)),
            Face::Signed(face, sign) => Some(face.selected()?.with(*sign)),
            _ => None,
        }
    }

    pub fn with(self, sign: impl Into<Sign>) -> Self {
        Face::Signed(Box::new(self), sign.into())
    }
}

/// A board on its mat. Places are `[column, row]`, with the top left cell at `[1, 1]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub size: [u8; 2],
    pub mat: [u8; 3],
    /// A closed edge is drawn as a wooden frame.
    pub closed: bool,
    /// Later faces lie over earlier ones.
    pub faces: Vec<([u8; 2], Face)>,
    pub path: Vec<[f32; 2]>,
}

impl Diagram {
    /// As large as fits `width` × `height` pixels.
    pub fn draw(&self, width: u32, height: u32) -> Bitmap {
        let [columns, rows] = self.size.map(f32::from);
        let cell =
            (width as f32 / (columns + 2.0 * RING)).min(height as f32 / (rows + 2.0 * RING)).floor().max(1.0);
        let ring = (cell * RING).floor();
        let (inner_width, inner_height) = (columns * cell + 2.0 * ring, rows * cell + 2.0 * ring);
        let layer = |body: String| {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {inner_width} {inner_height}">{body}</svg>"#
            );
            raster::draw(&svg, inner_width as u32, inner_height as u32)
        };
        let [red, green, blue] = self.mat;
        let frame = if self.closed { ring * 0.7 } else { 0.0 };
        let mut board = layer(format!(
            r##"<rect x="{0}" y="{0}" width="{1}" height="{2}" rx="{ring}" fill="rgb({red},{green},{blue})" stroke="#b9793a" stroke-width="{frame}"/>"##,
            frame / 2.0,
            inner_width - frame,
            inner_height - frame,
        ));
        let mut drawn: Vec<(&Face, Bitmap)> = Vec::new();
        for (place, face) in &self.faces {
            let index = drawn.iter().position(|(known, _)| *known == face).unwrap_or_else(|| {
                drawn.push((face, face.draw(cell as u32)));
                drawn.len() - 1
            });
            let [x, y] = place.map(|along| ring + f32::from(along - 1) * cell);
            lay(&mut board, &drawn[index].1, x, y);
        }
        if !self.path.is_empty() {
            let point =
                |[x, y]: &[f32; 2]| format!("{},{} ", ring + (x - 0.5) * cell, ring + (y - 0.5) * cell);
            let points: String = self.path.iter().map(point).collect();
            let line = |(color, share): (&str, f32)| {
                let thickness = cell * share;
                format!(
                    r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{thickness}" stroke-linecap="round" stroke-linejoin="round"/>"#
                )
            };
            lay(&mut board, &layer([("#ffa31a", 0.22), ("#fff", 0.09)].map(line).concat()), 0.0, 0.0);
        }
        let mut bitmap = raster::blank(width, height);
        lay(&mut bitmap, &board, (width as f32 - inner_width) / 2.0, (height as f32 - inner_height) / 2.0);
        bitmap
    }
}

/// A theme's scenery with a row of `pictures` standing in it.
pub fn theme_preview(theme_id: &str, pictures: &[Picture], width: u32, height: u32) -> Bitmap {
    let mut bitmap = raster::blank(width, height);
    let (width, height) = (bitmap.width() as f32, bitmap.height() as f32);
    let corner = height * 0.12;
    let outline = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><rect width="{width}" height="{height}" rx="{corner}"/></svg>"#
    );
    lay(&mut bitmap, &raster::draw(&outline, width as u32, height as u32), 0.0, 0.0);
    let inside = PixmapPaint { blend_mode: resvg::tiny_skia::BlendMode::SourceIn, ..PixmapPaint::default() };
    let view = scenery(theme_id, width as u32, height as u32);
    bitmap.draw_pixmap(0, 0, view.as_ref(), &inside, Transform::identity(), None);
    let count = pictures.len() as f32;
    let size = (height * 0.56).min(width / (count + 0.6)).floor().max(1.0);
    for (index, picture) in pictures.iter().enumerate() {
        let left = (width - size * count) / 2.0 + size * index as f32;
        lay(&mut bitmap, &tile(picture, TileLook::Plain, size as u32), left, (height - size) / 2.0);
    }
    bitmap
}

/// Three stars in an arch, the first `earned` of them gold.
pub fn stars(earned: u8, width: u32, height: u32) -> Bitmap {
    let mut bitmap = raster::blank(width, height);
    let full = (height as f32).min(width as f32 / 3.0).max(2.0);
    for (index, share) in (0u8..).zip([0.8, 1.0, 0.8]) {
        let size = full * share;
        let centre = width as f32 / 2.0 + (f32::from(index) - 1.0) * full * 0.92;
        let star = icon(if index < earned { Icon::Star } else { Icon::StarEmpty }, size as u32);
        lay(&mut bitmap, &star, centre - size / 2.0, full - size);
    }
    bitmap
}

pub(crate) fn lay(ground: &mut Bitmap, piece: &Bitmap, x: f32, y: f32) {
    ground.draw_pixmap(
        x as i32,
        y as i32,
        piece.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
}
