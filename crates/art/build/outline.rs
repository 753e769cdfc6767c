//! Short SVG path data, from other path data, from a font's glyph or from strokes of a brush.

use std::fmt;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, MetadataProvider};
use svgtypes::{NumberListParser, SimplePathSegment, SimplifyingPathParser};

type Point = [f64; 2];
/// A place on a brush stroke: x, y and the stroke's width there.
type Touch = [f64; 3];

/// Points snap to this many steps a unit, which moves an emoji's by under 0.2 px on a 300 px tile.
const GRID: f64 = 20.0;

/// Path commands, each a relative command's letter with absolute points.
pub struct Outline(Vec<(char, Vec<Point>)>);

impl Outline {
    pub fn of_path(data: &str) -> Self {
        use SimplePathSegment::*;
        let command = |segment| match segment {
            MoveTo { x, y } => ('m', vec![[x, y]]),
            LineTo { x, y } => ('l', vec![[x, y]]),
            Quadratic { x1, y1, x, y } => ('q', vec![[x1, y1], [x, y]]),
            CurveTo { x1, y1, x2, y2, x, y } => ('c', vec![[x1, y1], [x2, y2], [x, y]]),
            ClosePath => ('z', vec![]),
        };
        let segments = SimplifyingPathParser::from(data);
        Self(segments.map(|segment| command(segment.expect("valid path data"))).collect())
    }

    /// The glyph of `character`, with the middle of its ink at `centre`.
    pub fn of_character(character: char, centre: Point, size: f64) -> Self {
        use PathElement::*;
        let font = mupdf_fonts_droid::cjk_font(0, false).expect("the font is bundled");
        let font = FontRef::new(font.data).expect("the font is valid");
        let size = Size::new(size as f32);
        let id = font.charmap().map(character);
        let id = id.unwrap_or_else(|| panic!("the font has no {character}"));
        let metrics = font.glyph_metrics(size, LocationRef::default());
        let ink = metrics.bounds(id).expect("the glyph has ink");
        let mut elements = Vec::new();
        let glyph = font.outline_glyphs().get(id).expect("the glyph has an outline");
        glyph.draw(size, &mut elements).expect("the outline is valid");
        let at = |x: f32, y: f32| {
            [
                centre[0] + f64::from(x - ink.x_min.midpoint(ink.x_max)),
                centre[1] - f64::from(y - ink.y_min.midpoint(ink.y_max)),
            ]
        };
        let command = |element| match element {
            MoveTo { x, y } => ('m', vec![at(x, y)]),
            LineTo { x, y } => ('l', vec![at(x, y)]),
            QuadTo { cx0, cy0, x, y } => ('q', vec![at(cx0, cy0), at(x, y)]),
            CurveTo { cx0, cy0, cx1, cy1, x, y } => ('c', vec![at(cx0, cy0), at(cx1, cy1), at(x, y)]),
            Close => ('z', vec![]),
        };
        Self(elements.into_iter().map(command).collect())
    }

    /// Strokes that swell and taper. Each is a list of `x y width`, and `;` lifts the brush.
    pub fn of_brush(strokes: &str) -> Self {
        let mut commands = Vec::new();
        for stroke in strokes.split(';') {
            let numbers: Result<Vec<_>, _> = NumberListParser::from(stroke.trim()).collect();
            let numbers = numbers.expect("a stroke is a list of numbers");
            let (touches @ [_, _, ..], []) = numbers.as_chunks() else {
                panic!("`{stroke}` is not two or more of `x y width`");
            };
            let mut spine = smooth(touches);
            let mut rim = bank(&spine);
            spine.reverse();
            rim.extend(bank(&spine));
            let after = |i: usize| {
                let (here, next) = (rim[i], rim[(i + 1) % rim.len()]);
                [here[0].midpoint(next[0]), here[1].midpoint(next[1])]
            };
            commands.push(('m', vec![after(rim.len() - 1)]));
            commands.extend((0..rim.len()).map(|i| ('q', vec![rim[i], after(i)])));
            commands.push(('z', vec![]));
        }
        Self(commands)
    }
}

/// Adds the Catmull-Rom midpoint between each two touches.
fn smooth(touches: &[Touch]) -> Vec<Touch> {
    let last = touches.len() - 1;
    (0..last)
        .flat_map(|i| {
            let [a, b, c, d] = [i.saturating_sub(1), i, i + 1, last.min(i + 2)].map(|i| touches[i]);
            [b, [0, 1, 2].map(|k| (9.0 * (b[k] + c[k]) - a[k] - d[k]) / 16.0)]
        })
        .chain([touches[last]])
        .collect()
}

/// One side of a stroke, and the slanted tip that the brush leaves at its end.
fn bank(spine: &[Touch]) -> Vec<Point> {
    let last = spine.len() - 1;
    let beside = |i: usize, ahead: f64, aside: f64| {
        let (from, to) = (spine[i.saturating_sub(1)], spine[last.min(i + 1)]);
        let (sin, cos) = (to[1] - from[1]).atan2(to[0] - from[0]).sin_cos();
        let [x, y, width] = spine[i];
        [x + (cos * ahead + sin * aside) * width, y + (sin * ahead - cos * aside) * width]
    };
    let side = (0..=last).map(|i| beside(i, 0.0, 0.5));
    side.chain([beside(last, 0.75, -0.3)]).collect()
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Points snap before they are made relative, so that errors do not add up along a path.
        let (mut pen, mut start) = ([0; 2], [0; 2]);
        for (letter, points) in &self.0 {
            let points: Vec<_> = points.iter().map(|p| p.map(|v| (v * GRID).round() as i32)).collect();
            let steps = points.iter().flat_map(|p| [p[0] - pen[0], p[1] - pen[1]]);
            let numbers: String = steps.map(|step| format!(" {}", f64::from(step) / GRID)).collect();
            let numbers = numbers.replace(" 0.", " .").replace(" -0.", "-.").replace(" -", "-");
            write!(f, "{letter}{}", numbers.trim_start())?;
            pen = points.last().copied().unwrap_or(start);
            if *letter == 'm' {
                start = pen;
            }
        }
        Ok(())
    }
}
