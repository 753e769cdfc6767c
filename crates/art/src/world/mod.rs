//! The level map: a world's land from above, with a road through its levels.
//!
//! A world is an SVG in `assets/worlds` that paints shapes which are made here to suit the window.
//! Lengths are in hundredths of the window's shorter side. `docs/themes.md` lists the shapes.

mod props;
mod road;
#[cfg(test)]
mod tests;
mod water;

use resvg::tiny_skia::{Point, Transform};
use resvg::usvg::Tree;
use resvg::usvg::roxmltree::{Document, Node};

use crate::picture::{Picture, Source};
use crate::raster::{self, Bitmap};
use crate::scenery::{self, draw_in_place};
use crate::{THEMES, pack};
use props::Prop;
use road::Road;
use water::Water;

/// A narrow strip of a window is drawn as part of a map this many times as long as it is wide.
const LONGEST: f32 = 5.0;

/// What every world is built round.
struct Land {
    size: Point,
    /// Where the river runs, as a share of the width. It also sets each world's woods apart.
    river: f32,
    road: Road,
    water: Water,
}

impl Land {
    fn new(stops: &[[f32; 2]], size: Point, river: f32) -> Self {
        let place = |[x, y]: &[f32; 2]| Point::from_xy(x * size.x, y * size.y);
        let road = Road::through(stops.iter().map(place).collect(), size);
        Self { size, river, water: Water::across(&road, size, river), road }
    }

    /// The world's SVG with all that it refers to: this land's shapes, its scenery and its pictures.
    /// `None` until the pack has come.
    fn painted(&self, id: &str, world: &str, walked: usize) -> Option<Tree> {
        let Self { size: Point { x: wide, y: high }, road, water, .. } = self;
        let shapes = [
            ("land", format!("M-1-1H{}V{}H-1z", wide + 1.0, high + 1.0)),
            ("water", water.outline(0.0)),
            ("deep", water.outline(1.6)),
            ("road", road.path(usize::MAX)),
            ("walked", road.path(walked)),
            ("stops", road.dots(usize::MAX)),
            ("reached", road.dots(walked)),
        ];
        let shapes = shapes.map(|(id, path)| format!(r#"<path id="map-{id}" d="{path}"/>"#)).concat();
        let (bridges, parts, figures) = (water.bridges(), parts()?, scenery::source(id)?);
        let pictures: String = world.split("#picture-").skip(1).filter_map(picture_group).collect();
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide} {high}" stroke-linecap="round" stroke-linejoin="round">
            <defs>{parts}{figures}{pictures}{shapes}<g id="map-bridges">{bridges}</g></defs>{world}</svg>"#
        );
        Some(raster::parse(svg.as_bytes()).expect("a world is valid SVG"))
    }
}

/// Shapes that any world may use.
fn parts() -> Option<&'static str> {
    pack::file("worlds", "parts")?.text()
}

/// The drawing whose key `link` starts with, as a group that the link finds.
fn picture_group(link: &str) -> Option<String> {
    let (key, _) = link.split_once('"')?;
    let Picture(Source::BuiltIn(drawing)) = crate::picture(key)? else { return None };
    let shapes = drawing.svg.text()?.split_once('>')?.1.strip_suffix("</svg>")?;
    Some(format!(r#"<g id="picture-{key}">{shapes}</g>"#))
}

fn number(element: Node, attribute: &str) -> f32 {
    let number = element.attribute(attribute).and_then(|text| text.parse().ok());
    number.unwrap_or_else(|| panic!("a world lacks a number for {attribute}"))
}

/// An opaque map of a theme's world that fills the window. Its road passes through `stops`, given
/// as shares of the width and height, and is brighter as far as the stop with index `walked`.
/// There is room at each stop for a round button 0.12 of the shorter side across.
/// A theme without a world gets the first.
pub fn world_map(theme_id: &str, stops: &[[f32; 2]], walked: usize, width: u32, height: u32) -> Bitmap {
    let world_of = |id| Some((id, pack::file("worlds", crate::theme(id)?.id)?));
    let (id, world) = world_of(theme_id).or(world_of(THEMES[0].id)).expect("the first theme has a world");
    let mut bitmap = raster::blank(width, height);
    let Some(world) = world.text() else { return bitmap };
    let (width, height) = (bitmap.width() as f32, bitmap.height() as f32);
    let unit = width.min(height).max(width.max(height) / LONGEST) / 100.0;
    let document = Document::parse(world).expect("a world is well-formed XML");
    let land = Land::new(
        stops,
        Point::from_xy(width / unit, height / unit),
        number(document.root_element(), "data-river"),
    );
    let Some(tree) = land.painted(id, world, walked) else { return bitmap };
    let kinds = props::kinds(&document, &tree);
    let (flat, standing): (Vec<_>, Vec<_>) =
        props::scatter(&kinds, &land).into_iter().partition(Prop::is_flat);

    let to_pixels = Transform::from_scale(unit, unit);
    for (layer, props) in [("map-ground", flat), ("map-ways", standing)] {
        draw_in_place(tree.node_by_id(layer).expect("a world has both layers"), to_pixels, &mut bitmap);
        for prop in props {
            prop.draw(to_pixels, &mut bitmap);
        }
    }
    bitmap
}
