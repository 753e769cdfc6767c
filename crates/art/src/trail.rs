//! The winding road of the level map.

use crate::raster::{self, Bitmap};

/// A smooth road through `stops`, given as shares of the size, with footprints on the first
/// `walked` stretches. `thickness` is a share of the height.
pub fn trail(stops: &[[f32; 2]], walked: usize, thickness: f32, width: u32, height: u32) -> Bitmap {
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
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide} {high}" fill="none" stroke-linecap="round">
<path d="{road}" stroke="#8a5a26" stroke-width="{size}" transform="translate(0 {drop})"/>
<path d="{road}" stroke="#c8924a" stroke-width="{size}"/><path d="{road}" stroke="#fbe7b5" stroke-width="{face}"/>
<g stroke-width="{dot}" stroke-dasharray="0.01 {pace}"><path d="{road}" stroke="#e3c483"/><path d="{}" stroke="#e5532d"/></g></svg>"##,
        curve(walked)
    );
    raster::draw(&svg, width, height)
}
