//! The water of a map: a coast along the top, and a river that runs down under the road's bridges.

use std::f32::consts::PI;

use resvg::tiny_skia::Point;

use super::road::{Road, Stretch};

/// Half the river's width under a bridge.
const NARROWS: f32 = 3.2;
/// The most that the river widens by, on each side, into a pond between two bridges.
const POND: f32 = 13.0;
/// The land that is left between the water and the road.
const BANK: f32 = 4.0;

/// The river at one height.
struct Reach {
    middle: Point,
    half_width: f32,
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
    pub fn across(road: &Road, size: Point) -> Self {
        let bridges = bridges(road, size);
        let units = |length: f32| (-4..length as i16 + 6).map(f32::from);
        let top = road
            .stretches
            .iter()
            .map(|stretch| stretch.at(0.5).y.min(stretch.to.y))
            .fold(size.y / 3.0, f32::min);
        let shore = |x: f32| top - 11.0 + 1.3 * (x / 9.0).sin() + 0.7 * (x / 4.3).sin();
        let coast = units(size.x).map(|x| Point::from_xy(x, shore(x))).collect();

        let course: Vec<_> = bridges.iter().map(|bridge| bridge.place).collect();
        let river =
            units(size.y).filter(|_| !course.is_empty()).map(|y| reach(&course, y, top - 11.0)).collect();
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

    /// The world's `bridge` at each crossing, as SVG.
    pub fn bridges(&self) -> String {
        let bridge = |Bridge { place: Point { x, y }, degrees }: &Bridge| {
            format!(r##"<use href="#bridge" transform="translate({x} {y})rotate({degrees})"/>"##)
        };
        self.bridges.iter().map(bridge).collect()
    }

    /// Whether a disc is all on land, or all in the water. `None` if it lies on a bank.
    pub fn holds(&self, place: Point, radius: f32) -> Option<bool> {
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
            Some(true)
        } else {
            sea.chain(river).all(|(inside, span)| inside + span < 0.0).then_some(false)
        }
    }
}

/// One in the middle of each stretch that crosses a line a little right of the centre, top first.
fn bridges(road: &Road, size: Point) -> Vec<Bridge> {
    let line = size.x * 0.56;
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
fn reach(course: &[Point], y: f32, shore: f32) -> Reach {
    let next = course.partition_point(|bridge| bridge.y <= y);
    let (above, below) = (course[next.saturating_sub(1)], course[next.min(course.len() - 1)]);
    let gap = below.y - above.y;
    if gap <= 0.0 {
        let mouth = (shore + 6.0 - y).clamp(0.0, 9.0);
        return Reach { middle: Point::from_xy(above.x, y), half_width: NARROWS + mouth * mouth / 9.0 };
    }
    let share = (y - above.y) / gap;
    let between = ((y - above.y - BANK) / (gap - 2.0 * BANK).max(1.0)).clamp(0.0, 1.0);
    let swell = (between * PI).sin().powi(2);
    // Ponds and plain bends take turns, on opposite sides.
    let (bend, pond) = if next % 2 == 1 { (-0.2, POND.min(gap * 0.27)) } else { (0.16, 1.0) };
    let x = above.x + (below.x - above.x) * share + swell * gap.min(45.0) * bend;
    Reach { middle: Point::from_xy(x, y), half_width: NARROWS + pond * swell * (2.0 - swell) }
}
