//! A postage stamp for each month, which the month's daily boards fill in patch by patch.

use std::fmt::Write;

use resvg::tiny_skia::Transform;

use crate::diagram::lay;
use crate::raster::{self, Bitmap};
use crate::scenery::draw_in_place;
use crate::sign::DIGITS;
use crate::{pack, picture, sticker};

/// Lengths are in the units of the views in `months.svg`, which are `VIEW` square.
const VIEW: f32 = 100.0;
const MARGIN: f32 = 10.0;
const WIDTH: f32 = 120.0;
const HEIGHT: f32 = 140.0;
/// The distance between two holes of the perforation.
const PITCH: f32 = 10.0;
const PATCH_ROWS: usize = 6;

/// A built-in picture standing in a view.
struct Figure {
    key: &'static str,
    left: f32,
    top: f32,
    side: f32,
}

const fn at(key: &'static str, left: f32, top: f32, side: f32) -> Figure {
    Figure { key, left, top, side }
}

struct Month {
    /// The colour of its number and its border.
    ink: &'static str,
    figures: &'static [Figure],
}

const MONTHS: [Month; 12] = [
    Month { ink: "#2a7fc4", figures: &[at("penguin", 60., 56., 36.)] },
    Month {
        ink: "#c92a35",
        figures: &[at("lantern", 4., 8., 36.), at("lantern", 60., 8., 36.), at("dumpling", 28., 54., 44.)],
    },
    Month { ink: "#d9487f", figures: &[at("rabbit", 12., 54., 42.), at("butterfly", 64., 52., 26.)] },
    Month { ink: "#3c9a45", figures: &[at("kite", 54., 6., 42.), at("sheep", 24., 58., 38.)] },
    Month { ink: "#8652e6", figures: &[at("bee", 36., 30., 30.), at("ladybird", 17., 80., 18.)] },
    Month { ink: "#168f86", figures: &[at("frog", 10., 52., 36.), at("duck", 66., 68., 28.)] },
    Month { ink: "#1a74c9", figures: &[at("sailing-boat", 18., 24., 48.), at("crab", 46., 73., 26.)] },
    Month { ink: "#d97a0a", figures: &[at("watermelon", 54., 58., 40.)] },
    Month { ink: "#4a46a8", figures: &[at("rabbit", 10., 58., 38.), at("mooncake", 56., 64., 32.)] },
    Month { ink: "#b5650f", figures: &[at("tractor", 8., 52., 42.)] },
    Month { ink: "#c2451c", figures: &[at("squirrel", 14., 46., 48.), at("chestnut", 66., 72., 22.)] },
    Month { ink: "#1f7a58", figures: &[at("teddy-bear", 50., 52., 40.), at("present", 28., 74., 22.)] },
];

/// The stamp of a `month` from 1 to 12, centred and as large as fits. It is 6 wide to 7 high. It has a
/// patch for each of `days`, in reading order, which is pale until that day is done.
pub fn month_picture(month: u8, days: &[bool], width: u32, height: u32) -> Bitmap {
    let month = month.clamp(1, 12);
    let design = &MONTHS[usize::from(month - 1)];
    let scale = (width as f32 / WIDTH).min(height as f32 / HEIGHT);
    let (left, top) = ((width as f32 - WIDTH * scale) / 2.0, (height as f32 - HEIGHT * scale) / 2.0);
    let layer = |body: String| {
        let placed = format!(r#"<g transform="translate({left} {top})scale({scale})">{body}</g>"#);
        raster::draw_shapes(&placed, width as f32, height as f32)
    };
    let mut bitmap = layer(paper());
    let view = view(month, design, (VIEW * scale).round());
    lay(&mut bitmap, &view, (left + MARGIN * scale).round(), (top + MARGIN * scale).round());
    let is_full = !days.is_empty() && !days.contains(&false);
    lay(&mut bitmap, &layer(veil(days) + &print(month, design.ink, is_full)), 0.0, 0.0);
    bitmap
}

fn paper() -> String {
    let side = |length: f32, [dx, dy]: [f32; 2]| {
        let step = |distance: f32| format!("{} {}", dx * distance, dy * distance);
        let tooth = format!("l{0}a2.6 2.6 0 0 0 {1}l{0}", step(PITCH / 2.0 - 2.6), step(5.2));
        tooth.repeat((length / PITCH) as usize)
    };
    let edge = [(WIDTH, [1., 0.]), (HEIGHT, [0., 1.]), (WIDTH, [-1., 0.]), (HEIGHT, [0., -1.])];
    let edge = edge.map(|(length, direction)| side(length, direction)).concat();
    // Shrunk a little, so that its outline is not cut off.
    format!(
        r##"<path d="M0 0{edge}z" transform="translate(.6 .7)scale(.99)" fill="#fffdf6" stroke="#b79b6e" stroke-width=".8"/>"##
    )
}

fn view(month: u8, design: &Month, side: f32) -> Bitmap {
    let (mut bitmap, scale) = (raster::blank(side as u32, side as u32), side / VIEW);
    let Some(views) = pack::file("keepsakes", "months").expect("the views have a file").text() else {
        return bitmap;
    };
    let tree = raster::parse(views.as_bytes()).expect("built-in art is valid SVG");
    let group = tree.node_by_id(&format!("month-{month}")).expect("every month has a view");
    draw_in_place(group, Transform::from_scale(scale, scale), &mut bitmap);
    for Figure { key, left, top, side } in design.figures {
        let figure = sticker(picture(key).expect("figures are built in"), (side * scale).max(1.0) as u32);
        lay(&mut bitmap, &figure, left * scale, top * scale);
    }
    bitmap
}

/// Covers the patches of the days that are not done. The rows share the days as evenly as they can.
fn veil(days: &[bool]) -> String {
    let mut patches = String::new();
    let height = VIEW / PATCH_ROWS as f32;
    for row in 0..PATCH_ROWS {
        let days = &days[days.len() * row / PATCH_ROWS..days.len() * (row + 1) / PATCH_ROWS];
        let width = VIEW / days.len() as f32;
        for (column, _) in days.iter().enumerate().filter(|&(_, &is_done)| !is_done) {
            let (x, y) = (MARGIN + column as f32 * width, MARGIN + row as f32 * height);
            _ = write!(patches, "M{x} {y}h{width}v{height}h-{width}z");
        }
    }
    format!(r##"<path d="{patches}" fill="#fffdf6" fill-opacity=".82" stroke="#d8c7a5" stroke-width=".5"/>"##)
}

/// The border and the month's number, and a postmark on a full stamp.
fn print(month: u8, ink: &str, is_full: bool) -> String {
    let digit = |(place, digit): (usize, u8)| {
        format!(r#"<path transform="translate({})" d="{}"/>"#, place * 19, DIGITS[usize::from(digit - b'0')])
    };
    let number: String = month.to_string().bytes().enumerate().map(digit).collect();
    let postmark = if is_full {
        r##"<g stroke="#d6231a" stroke-width="1.3"><circle cx="97" cy="116" r="15" fill="#fffdf6" fill-opacity=".85"/>
<circle cx="97" cy="116" r="12" stroke-width=".6"/><path d="M50 118q4-3 8 0t8 0 8 0 8 0M52 124q4-3 8 0t8 0 8 0 8 0M56 130q4-3 8 0t8 0 8 0 8-2"/>
<path fill="#ffc629" stroke-width="1" d="M97 107l2.7 5.7 6.2.8-4.5 4.3 1.1 6.2-5.5-3-5.5 3 1.1-6.2-4.5-4.3 6.2-.8z"/></g>"##
    } else {
        ""
    };
    format!(
        r#"<g stroke="{ink}"><rect x="{MARGIN}" y="{MARGIN}" width="{VIEW}" height="{VIEW}" stroke-width="1.6"/>
<g transform="translate(13 116)scale(.68)" stroke-width="5">{number}</g></g>{postmark}"#
    )
}
