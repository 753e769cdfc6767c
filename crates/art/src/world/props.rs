//! Scatters a world's props over the free land and water, the same way every time.

use resvg::tiny_skia::Point;
use resvg::usvg::roxmltree::{Document, Node};

use super::Land;

/// How many places are tried for each prop that is wanted, and for each kind besides.
const TRIES: usize = 14;
const MORE_TRIES: usize = 700;
/// Props may stand this much closer than their radii add up to, as trees in a wood do.
const CROWDING: f32 = 0.8;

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

/// An element of a world that has `data-radius` and `data-count`.
struct Kind<'a> {
    id: &'a str,
    footing: Footing,
    /// It fits in a circle of this radius round its origin.
    radius: f32,
    /// How many are wanted in a square as wide as the window's shorter side.
    count: f32,
}

struct Prop<'a> {
    kind: &'a Kind<'a>,
    place: Point,
    scale: f32,
}

impl<'a> Kind<'a> {
    fn of(node: Node<'a, '_>) -> Option<Self> {
        let number = |name| node.attribute(name)?.parse().ok();
        let footing = match node.attribute("data-on") {
            Some("water") => Footing::Water,
            Some("wood") => Footing::Wood,
            Some("ground") => Footing::Ground,
            _ => Footing::Land,
        };
        Some(Self {
            id: node.attribute("id")?,
            footing,
            radius: number("data-radius")?,
            count: number("data-count")?,
        })
    }
}

impl Prop<'_> {
    fn radius(&self) -> f32 {
        self.kind.radius * self.scale
    }

    fn fits(&self, land: &Land, others: &[Prop]) -> bool {
        let (place, radius, footing) = (self.place, self.radius(), self.kind.footing);
        let apart = |other: &Prop| {
            let crowding = if [footing, other.kind.footing] == [Footing::Wood; 2] { 0.6 } else { CROWDING };
            (footing == Footing::Ground) != (other.kind.footing == Footing::Ground)
                || place.distance(other.place) >= (radius + other.radius()) * crowding
        };
        let margin = place.x.min(land.size.x - place.x).min(place.y - 6.0).min(land.size.y - place.y);
        let suits = match footing {
            Footing::Ground => return others.iter().all(apart),
            Footing::Wood => margin < 7.0 || (place.x / 11.0).sin() + (place.y / 8.0).cos() > 0.3,
            Footing::Land | Footing::Water => margin >= radius * CROWDING,
        };
        suits
            && others.iter().all(apart)
            && land.road.clearance(place) >= radius
            && land.water.holds(place, radius) == Some(footing == Footing::Water)
    }
}

/// The SVG groups `patches` and `props`, each drawn from the back to the front.
pub(super) fn groups(world: &str, land: &Land) -> String {
    let document = Document::parse(world).expect("a world is well-formed XML");
    let kinds: Vec<_> = document.descendants().filter_map(Kind::of).collect();
    let (mut patches, mut standing) = (String::new(), String::new());
    for Prop { kind, place: Point { x, y }, scale } in scatter(&kinds, land) {
        let group = if kind.footing == Footing::Ground { &mut patches } else { &mut standing };
        *group += &format!(r##"<use href="#{}" transform="translate({x} {y})scale({scale})"/>"##, kind.id);
    }
    format!(r#"<g id="patches">{patches}</g><g id="props">{standing}</g>"#)
}

/// Earlier kinds choose their places first.
fn scatter<'a>(kinds: &'a [Kind], land: &Land) -> Vec<Prop<'a>> {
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
            let prop = Prop { kind, place, scale: 1.0 - 0.2 * size };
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
