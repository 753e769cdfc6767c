//! The water of a map: a coast along the top, and a river that runs down under the road's bridges.

use std::f32::consts::PI;

use resvg::tiny_skia::Point;

use super::road::{Road, Stretch};

/// Half the river's width under a bridge.
const NARROWS: f32 = 3.2;
/// The most that the river widens by, on each side, into a pond between two bridges.
const POND: f32 = 11.5;
/// The land that is left between the water and the road.
const BANK: f32 = 3.0;

/// A bridge and its rails fit in a circle of this radius.
const BRIDGE_RADIUS: f32 = 7.5;

/// The river at one height.
struct Reach {
    middle: Point,
    half_width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Surface {
    Land,
    Water,
    Both,
}

struct Bridge {
    place: Point,
    degrees: f32,
}

pub(super) struct Water {
    /// From left to right, a unit apart.
    coast: Vec<Point>,
    /// From top to bottom, a unit apart.
    river: Vec<Reach>,
    bridges: Vec<Bridge>,
}

impl Water {
    /// The river runs near `share` of the width.
    pub fn across(road: &Road, size: Point, share: f32) -> Self {
        let bridges = bridges(road, size.x * share);
        let units = |length: f32| (-4..length as i16 + 6).map(f32::from);
        let mouth = road.top().unwrap_or(0.0).min(size.y / 4.0) - 2.5;
        let shore = |x: f32| mouth + 1.2 * (x / 9.0).sin() + 0.6 * (x / 4.3).sin();
        let coast = units(size.x).map(|x| Point::from_xy(x, shore(x))).collect();

        let course: Vec<_> = bridges.iter().map(|bridge| bridge.place).collect();
        let river = units(size.y)
            .filter(|_| !course.is_empty())
            .map(|y| reach(&course, y, mouth, size.x / 2.0))
            .collect();
        Self { coast, river, bridges }
    }

    /// SVG path data for the water that is at least `inset` from its banks.
    pub fn outline(&self, inset: f32) -> String {
        let corner = |x: f32, y: f32| format!(" {x} {y}");
        let coast: String = self.coast.iter().rev().map(|at| corner(at.x, at.y - 2.0 * inset)).collect();
        let bank = |reach: &Reach, side: f32| {
            corner(reach.middle.x + side * (reach.half_width - inset), reach.middle.y)
        };
        let right = self.river.iter().map(|reach| bank(reach, 1.0));
        let river: String = right.chain(self.river.iter().rev().map(|reach| bank(reach, -1.0))).collect();
        let far_right = self.coast.last().map_or(0.0, |end| end.x);
        format!("M-4-40 {far_right}-40{coast}zM{river}z")
    }

    /// The world's `map-bridge` at each crossing, as SVG.
    pub fn bridges(&self) -> String {
        let bridge = |Bridge { place: Point { x, y }, degrees }: &Bridge| {
            format!(r##"<use href="#map-bridge" transform="translate({x} {y})rotate({degrees})"/>"##)
        };
        self.bridges.iter().map(bridge).collect()
    }

    /// How far `place` is from every bridge.
    pub fn bridge_clearance(&self, place: Point) -> f32 {
        self.bridges
            .iter()
            .map(|bridge| bridge.place.distance(place) - BRIDGE_RADIUS)
            .fold(f32::MAX, f32::min)
    }

    /// What a disc lies on.
    pub fn under(&self, place: Point, radius: f32) -> Surface {
        let near = |along: f32, at: f32| (along - at).abs() <= radius.max(0.5);
        let chord = |offset: f32| (radius * radius - offset * offset).max(0.0).sqrt();
        // How far each slice of the disc is inside the water, and how far it reaches either way.
        let sea = self
            .coast
            .iter()
            .filter(|at| near(at.x, place.x))
            .map(|at| (at.y - place.y, chord(at.x - place.x)));
        let river = self.river.iter().filter(|reach| near(reach.middle.y, place.y)).map(|reach| {
            (reach.half_width - (reach.middle.x - place.x).abs(), chord(reach.middle.y - place.y))
        });
        let afloat = |(inside, span): (f32, f32)| inside >= span;
        if sea.clone().all(afloat) || (!self.river.is_empty() && river.clone().all(afloat)) {
            Surface::Water
        } else if sea.chain(river).all(|(inside, span)| inside + span < 0.0) {
            Surface::Land
        } else {
            Surface::Both
        }
    }
}

/// One in the middle of each stretch that crosses the upright `line`, top first.
fn bridges(road: &Road, line: f32) -> Vec<Bridge> {
    let crosses = |stretch: &&Stretch| (stretch.from.x < line) != (stretch.to.x < line);
    let bridge = |stretch: &Stretch| {
        let step = stretch.at(0.6) - stretch.at(0.4);
        Bridge { place: stretch.at(0.5), degrees: (step.y / step.x).atan().to_degrees() }
    };
    let mut bridges: Vec<_> = road.stretches.iter().filter(crosses).map(bridge).collect();
    bridges.sort_by(|a, b| a.place.y.total_cmp(&b.place.y));
    bridges
}

/// The river at height `y`. It runs straight under each bridge, and bends and widens between them.
fn reach(course: &[Point], y: f32, shore: f32, centre: f32) -> Reach {
    let next = course.partition_point(|bridge| bridge.y <= y);
    let (above, below) = (course[next.saturating_sub(1)], course[next.min(course.len() - 1)]);
    let gap = below.y - above.y;
    if gap <= 0.0 {
        let mouth = (shore + 6.0 - y).clamp(0.0, 13.0);
        return Reach { middle: Point::from_xy(above.x, y), half_width: NARROWS + mouth * mouth / 9.0 };
    }
    let share = (y - above.y) / gap;
    let between = ((y - above.y - BANK) / (gap - 2.0 * BANK).max(1.0)).clamp(0.0, 1.0);
    let swell = (between * PI).sin().powi(2);
    let ripple = swell * (y / 2.6).sin();
    // There is one pond, which leans away from the turn of the road at the side of the window.
    let (bend, pond) = if next == course.len() / 2 { (0.12, POND.min(gap * 0.3)) } else { (0.17, 1.5) };
    let inwards = (centre - above.x).signum();
    let x = above.x + (below.x - above.x) * share + swell * gap.min(45.0) * bend * inwards + ripple * 0.5;
    // This fills the swell out, from a point to a round.
    let round = 1.0 - (1.0 - swell).powi(3);
    Reach { middle: Point::from_xy(x, y), half_width: NARROWS + pond * (0.8 * round + 0.2 * swell) }
}
