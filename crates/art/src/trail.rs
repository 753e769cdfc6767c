//! The winding road of the level map.

use crate::raster::{self, Bitmap};

/// A smooth road on a ribbon of land, through `stops` given as shares of the size, with footprints
/// on the first `walked` stretches. `thickness` is a share of the height.
pub fn trail(
    theme_id: &str,
    stops: &[[f32; 2]],
    walked: usize,
    thickness: f32,
    width: u32,
    height: u32,
) -> Bitmap {
    let (wide, high) = (width.max(1) as f32, height.max(1) as f32);
    let stop =
        |index: usize| stops.get(index).or(stops.last()).map_or([0.0; 2], |[x, y]| [x * wide, y * high]);
    // A Catmull-Rom spline: each stop's tangent is parallel to the line between its neighbours.
    let curve = |stretches: usize| {
        let stretch = |index: usize| {
            let [before, from, to, after] = [index.saturating_sub(1), index, index + 1, index + 2].map(stop);
            let [x1, y1] = [0, 1].map(|axis| from[axis] + (to[axis] - before[axis]) / 4.5);
            let [x2, y2] = [0, 1].map(|axis| to[axis] - (after[axis] - from[axis]) / 4.5);
            format!("C{x1},{y1} {x2},{y2} {},{}", to[0], to[1])
        };
        format!("M{},{}{}", stop(0)[0], stop(0)[1], (0..stretches).map(stretch).collect::<String>())
    };
    let (road, size) = (curve(stops.len().saturating_sub(1)), thickness * high);
    let (face, dot, pace, drop) = (size * 0.8, size * 0.24, size * 0.55, size * 0.14);
    let [grass, shade, soil] = land(theme_id);
    let (bank, cliff) = (size * 2.0, size * 0.42);
    let isles: String = (0..stops.len())
        .map(stop)
        .map(|[x, y]| {
            format!(r#"<ellipse cx="{x}" cy="{y}" rx="{}" ry="{}" stroke="none"/>"#, size * 1.9, size * 1.35)
        })
        .collect();
    let ground = |color: &str, down: f32| {
        format!(
            r#"<g fill="{color}" transform="translate(0 {down})">{isles}<path d="{road}" fill="none" stroke="{color}" stroke-width="{bank}"/></g>"#
        )
    };
    let ground = [ground(soil, cliff), ground(shade, cliff * 0.35), ground(grass, 0.0)].concat();
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide} {high}" fill="none" stroke-linecap="round">{ground}
<path d="{road}" stroke="#8a5a26" stroke-width="{size}" transform="translate(0 {drop})"/>
<path d="{road}" stroke="#c8924a" stroke-width="{size}"/><path d="{road}" stroke="#fbe7b5" stroke-width="{face}"/>
<g stroke-width="{dot}" stroke-dasharray="0.01 {pace}"><path d="{road}" stroke="#e3c483"/><path d="{}" stroke="#e5532d"/></g></svg>"##,
        curve(walked)
    );
    raster::draw(&svg, width, height)
}

/// The colours of the land's top, its edge and its side.
fn land(theme_id: &str) -> [&'static str; 3] {
    match theme_id {
        "food" => ["#ffc4d6", "#ef8fae", "#a8643c"],
        "toys" => ["#7fe0d8", "#35b3b8", "#23809a"],
        "characters" => ["#a9dcae", "#62ab7e", "#66767c"],
        "mahjong" => ["#d9584a", "#a32f35", "#5c2238"],
        "stars" => ["#8f8ae6", "#625bc0", "#37327f"],
        _ => ["#9ee05f", "#58ad3a", "#96622f"],
    }
}
