//! The level map: a world's land from above, with a road through its levels.
//!
//! A world is an SVG in `assets/worlds` that paints shapes which are made here to suit the window.
//! Lengths are in hundredths of the window's shorter side. `docs/themes.md` lists the shapes.

mod props;
mod road;
mod water;

use resvg::tiny_skia::{Point, Transform};

use crate::raster::{self, Bitmap};
use road::Road;
use water::Water;

macro_rules! worlds {
    ($($id:literal),*) => { [$(($id, include_str!(concat!("../../assets/worlds/", $id, ".svg")))),*] };
}

/// Each theme's id and world.
static WORLDS: &[(&str, &str)] = &worlds!("animals", "food", "toys", "characters", "mahjong", "stars");
/// Trees, houses and the like, which any world may use.
const PARTS: &str = include_str!("../../assets/worlds/parts.svg");

/// A narrow strip of a window is drawn as part of a map this many times as long as it is wide.
const LONGEST: f32 = 5.0;

/// What every world is built round.
struct Land {
    size: Point,
    road: Road,
    water: Water,
}

impl Land {
    fn new(stops: &[[f32; 2]], size: Point) -> Self {
        let place = |[x, y]: &[f32; 2]| Point::from_xy(x * size.x, y * size.y);
        let road = Road::through(stops.iter().map(place).collect(), size);
        Self { size, water: Water::across(&road, size), road }
    }
}

/// An opaque map of a theme's world that fills the window. Its road passes through `stops`, given
/// as shares of the width and height, and is brighter as far as the stop with index `walked`.
/// There is room at each stop for a round button 0.12 of the shorter side across.
/// A theme without a world gets the first.
pub fn world_map(theme_id: &str, stops: &[[f32; 2]], walked: usize, width: u32, height: u32) -> Bitmap {
    let (_, world) = WORLDS.iter().find(|(id, _)| *id == theme_id).unwrap_or(&WORLDS[0]);
    let mut bitmap = raster::blank(width, height);
    let (width, height) = (bitmap.width() as f32, bitmap.height() as f32);
    let unit = width.min(height).max(width.max(height) / LONGEST) / 100.0;
    let land = Land::new(stops, Point::from_xy(width / unit, height / unit));
    let Land { size: Point { x: wide, y: high }, road, water } = &land;
    let shapes = [
        ("land", format!("M-1-1H{}V{}H-1z", wide + 1.0, high + 1.0)),
        ("water", water.outline(0.0)),
        ("deep", water.outline(1.6)),
        ("road", road.path(usize::MAX)),
        ("walked", road.path(walked)),
        ("stops", road.stops.iter().map(|stop| format!("M{} {}h.01", stop.x, stop.y)).collect()),
    ];
    let shapes = shapes.map(|(id, path)| format!(r#"<path id="{id}" d="{path}"/>"#)).concat();
    let (bridges, props) = (water.bridges(), props::groups(world, &land));
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide} {high}" stroke-linecap="round" stroke-linejoin="round"><defs>{PARTS}{shapes}<g id="bridges">{bridges}</g>{props}</defs>{world}</svg>"#
    );
    let tree = raster::parse(svg.as_bytes()).expect("a world is valid SVG");
    resvg::render(&tree, Transform::from_scale(unit, unit), &mut bitmap.as_mut());
    bitmap
}
