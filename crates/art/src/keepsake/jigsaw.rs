//! A world's scenery as a framed jigsaw.

use std::fmt::Write;

use crate::diagram::lay;
use crate::raster::{self, Bitmap};
use crate::{Icon, icon, scenery};

const COLUMNS: usize = 4;
const ROWS: usize = 3;
/// The frame's width, as a share of the picture's shorter side.
const FRAME: f32 = 0.055;

/// The cubic curves of a knob, three points to each, after its start at `KNOB_FOOT`. A point is how
/// far along its edge it lies from the middle and how far out, in knob units.
const KNOB: [[f32; 2]; 12] = [
    [-0.04, 0.0],
    [-0.06, 0.05],
    [-0.1, 0.1],
    [-0.16, 0.18],
    [-0.09, 0.25],
    [0.0, 0.25],
    [0.09, 0.25],
    [0.16, 0.18],
    [0.1, 0.1],
    [0.06, 0.05],
    [0.04, 0.0],
    [0.16, 0.0],
];
const KNOB_FOOT: [f32; 2] = [-0.16, 0.0];

/// The area inside the frame, in pixels.
struct Tray {
    margin: f32,
    piece_width: f32,
    piece_height: f32,
}

impl Tray {
    fn knob_unit(&self) -> f32 {
        self.piece_width.min(self.piece_height)
    }

    fn corner(&self, column: usize, row: usize) -> [f32; 2] {
        [self.margin + column as f32 * self.piece_width, self.margin + row as f32 * self.piece_height]
    }

    /// The SVG path of a piece, clockwise.
    fn outline(&self, piece: usize) -> String {
        let (column, row) = (piece % COLUMNS, piece / COLUMNS);
        let corners = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)];
        let corners = corners.map(|(column, row)| self.corner(column, row));
        let on_frame = [row == 0, column + 1 == COLUMNS, row + 1 == ROWS, column == 0];
        let mut path = format!("M{} {}", corners[0][0], corners[0][1]);
        for side in 0..4 {
            let ([x0, y0], [x1, y1]) = (corners[side], corners[(side + 1) % 4]);
            if !on_frame[side] {
                // Neighbours are opposites, so every knob meets a socket.
                let outwards = if (column + row + side) % 2 == 0 { 1.0 } else { -1.0 };
                let scale = self.knob_unit() / (x1 - x0).hypot(y1 - y0);
                let (dx, dy) = ((x1 - x0) * scale, (y1 - y0) * scale);
                let point = |[along, out]: [f32; 2]| {
                    let out = out * outwards;
                    format!(
                        "{} {} ",
                        x0.midpoint(x1) + along * dx + out * dy,
                        y0.midpoint(y1) + along * dy - out * dx
                    )
                };
                _ = write!(path, "L{}C{}", point(KNOB_FOOT), KNOB.map(point).concat());
            }
            _ = write!(path, "L{x1} {y1}");
        }
        path + "Z"
    }
}

/// A theme's scenery as a 4 × 3 jigsaw that fills `width` × `height` pixels, best at 4:3. `pieces` says
/// which are in place, in reading order. The `newest` has a gold edge.
pub fn world_picture(
    theme_id: &str,
    pieces: [bool; COLUMNS * ROWS],
    newest: Option<usize>,
    width: u32,
    height: u32,
) -> Bitmap {
    let mut bitmap = raster::blank(width, height);
    let (width, height) = (bitmap.width() as f32, bitmap.height() as f32);
    let margin = (width.min(height) * FRAME).floor();
    let (inner_width, inner_height) = (width - 2.0 * margin, height - 2.0 * margin);
    if pieces.contains(&true) {
        lay(&mut bitmap, &scenery(theme_id, inner_width as u32, inner_height as u32), margin, margin);
    }
    let tray =
        Tray { margin, piece_width: inner_width / COLUMNS as f32, piece_height: inner_height / ROWS as f32 };
    let line = (tray.knob_unit() * 0.014).max(0.7);
    let outlines = |is_placed: bool| -> String {
        (0..pieces.len())
            .filter(|&piece| pieces[piece] == is_placed)
            .map(|piece| tray.outline(piece))
            .collect()
    };
    let (placed, missing) = (outlines(true), outlines(false));
    let is_whole = missing.is_empty();
    // The cuts fade once the picture is whole.
    let cut = if is_whole { 0.22 } else { 0.6 };
    let mut body = format!(
        r##"<path d="{missing}" fill="#ecdcbb" stroke="#cdb58a" stroke-width="{line}"/>
<g stroke-width="{line}" stroke-opacity="{cut}"><path d="{placed}" stroke="#fff" transform="translate({line} {line})"/>
<path d="{placed}" stroke="#4a2a1c"/></g>{}"##,
        frame(width, height, margin, is_whole)
    );
    let newest = newest.filter(|&piece| pieces.get(piece) == Some(&true));
    if let Some(piece) = newest {
        let outline = tray.outline(piece);
        for (colour, thickness) in [("#b8470a", 6.0), ("#ffd21f", 4.4), ("#fffde8", 1.4)] {
            _ = write!(
                body,
                r#"<path d="{outline}" stroke="{colour}" stroke-width="{}"/>"#,
                line * thickness
            );
        }
    }
    lay(&mut bitmap, &raster::draw_shapes(&body, width, height), 0.0, 0.0);
    if let Some(piece) = newest {
        let ([x, y], size) = (tray.corner(piece % COLUMNS + 1, piece / COLUMNS), tray.knob_unit() * 0.4);
        lay(&mut bitmap, &icon(Icon::Sparkle, size as u32), x - size * 0.65, y - size * 0.35);
    }
    bitmap
}

/// Wood, or gold round a whole picture.
fn frame(width: f32, height: f32, margin: f32, is_whole: bool) -> String {
    let [face, light] = if is_whole { ["#f7b52c", "#ffe98a"] } else { ["#c98240", "#f0bb79"] };
    let band = |inset: f32, thickness: f32, colour: &str| {
        let (inset, corner) = (margin * inset, margin * (1.0 - inset));
        format!(
            r#"<rect x="{inset}" y="{inset}" width="{}" height="{}" rx="{corner}" stroke="{colour}" stroke-width="{}"/>"#,
            width - 2.0 * inset,
            height - 2.0 * inset,
            margin * thickness
        )
    };
    [band(0.55, 1.1, "#6b3a10"), band(0.55, 0.8, face), band(0.4, 0.18, light)].concat()
}
