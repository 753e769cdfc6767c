//! Scatters a world's props over the free land and water, the same way every time.

use resvg::tiny_skia::{Point, Transform};
use resvg::usvg::{Node, Tree, roxmltree};

use super::water::Surface;
use super::{Land, number};
use crate::raster::Bitmap;
use crate::scenery::draw_in_place;

/// How many places are tried for each prop that is wanted, and for each kind besides.
const TRIES: usize = 14;
const MORE_TRIES: usize = 700;
/// Props may stand this much closer than their radii add up to.
const CROWDING: f32 = 0.9;
const CROWDING_IN_WOODS: f32 = 0.6;

/// What a prop needs under it.
#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Land,
    Water,
    /// Land, near others with this footing.
    Wood,
    /// Nothing: it is a flat patch that the water, the road and other props may cover.
    Ground,
}

/// A child of a world's `map-props`.
pub(super) struct Kind<'a> {
    drawing: &'a Node,
    footing: Footing,
    /// The drawing is scaled to fill a circle of this radius.
    radius: f32,
    /// How many are wanted in a square as wide as the window's shorter side.
    count: f32,
}

pub(super) struct Prop<'a> {
    kind: &'a Kind<'a>,
    place: Point,
    scale: f32,
    mirrored: bool,
}

/// The kinds of prop in `world`, whose drawings are in `tree`.
pub(super) fn kinds<'a>(world: &roxmltree::Document, tree: &'a Tree) -> Vec<Kind<'a>> {
    let elements: Vec<_> = world.descendants().filter(|node| node.has_attribute("data-radius")).collect();
    let Some(Node::Group(drawings)) = tree.node_by_id("map-props") else { panic!("a world has props") };
    assert_eq!(elements.len(), drawings.children().len(), "every prop has a radius and draws something");
    let kind = |(element, drawing): (&roxmltree::Node, _)| {
        let footing = match element.attribute("data-on") {
            None => Footing::Land,
            Some("water") => Footing::Water,
            Some("wood") => Footing::Wood,
            Some("ground") => Footing::Ground,
            Some(other) => panic!("a prop cannot stand on {other}"),
        };
        Kind {
            drawing,
            footing,
            radius: number(*element, "data-radius"),
            count: number(*element, "data-count"),
        }
    };
    elements.iter().zip(drawings.children()).map(kind).collect()
}

impl Prop<'_> {
    pub fn is_flat(&self) -> bool {
        self.kind.footing == Footing::Ground
    }

    pub fn draw(&self, to_pixels: Transform, bitmap: &mut Bitmap) {
        let bounds = self.kind.drawing.abs_stroke_bounding_box();
        // Drawings reach the sides of their bounds, but not the very corners.
        let (width, height) = (bounds.width(), bounds.height());
        let scale = self.radius() / (0.42 * width.hypot(height)).max(0.5 * width.max(height));
        let placed = to_pixels
            .pre_translate(self.place.x, self.place.y)
            .pre_scale(if self.mirrored { -scale } else { scale }, scale)
            .pre_translate(-bounds.left().midpoint(bounds.right()), -bounds.top().midpoint(bounds.bottom()));
        draw_in_place(self.kind.drawing, placed, bitmap);
    }

    fn radius(&self) -> f32 {
        self.kind.radius * self.scale
    }

    fn fits(&self, land: &Land, others: &[Prop]) -> bool {
        let (place, radius, footing) = (self.place, self.radius(), self.kind.footing);
        let apart = |other: &Prop| {
            let crowding = if [footing, other.kind.footing] == [Footing::Wood; 2] {
                CROWDING_IN_WOODS
            } else {
                CROWDING
            };
            self.is_flat() != other.is_flat()
                || place.distance(other.place) >= (radius + other.radius()) * crowding
        };
        let margin = place.x.min(land.size.x - place.x).min(place.y - 6.0).min(land.size.y - place.y);
        let suits = match footing {
            Footing::Ground => return others.iter().all(apart),
            // Woods line the edges of the window, and stand in clumps elsewhere.
            Footing::Wood => {
                margin < 7.0
                    || (place.x / 9.0 + land.river * 40.0).sin()
                        + 0.5 * (place.y / 7.0 + place.x / 23.0).cos()
                        > 0.0
            }
            Footing::Land | Footing::Water => margin >= radius * CROWDING,
        };
        let surface = if footing == Footing::Water { Surface::Water } else { Surface::Land };
        suits
            && others.iter().all(apart)
            && land.road.clearance(place).min(land.water.bridge_clearance(place)) >= radius
            && land.water.under(place, radius) == surface
    }
}

/// The props from the back to the front. Earlier kinds choose their places first.
pub(super) fn scatter<'a>(kinds: &'a [Kind], land: &Land) -> Vec<Prop<'a>> {
    // The R2 sequence, whose points spread evenly however few are taken.
    let mut spread = (1..).map(|n| {
        [0.754_877_666, 0.569_840_291, 0.618_033_989].map(|step| (f64::from(n) * step).fract() as f32)
    });
    let mut props = Vec::new();
    for kind in kinds {
        let wanted = (kind.count * land.size.x * land.size.y / 10_000.0).ceil() as usize;
        let enough = props.len() + wanted;
        for [across, down, size] in spread.by_ref().take(wanted * TRIES + MORE_TRIES) {
            let place = Point::from_xy(across * land.size.x, down * land.size.y);
            let prop = Prop { kind, place, scale: 1.0 - 0.2 * size, mirrored: props.len() % 2 == 1 };
            if props.len() == enough {
                break;
            } else if prop.fits(land, &props) {
                props.push(prop);
            }
        }
    }
    props.sort_by(|a, b| (a.place.y + a.radius()).total_cmp(&(b.place.y + b.radius())));
    props
}
