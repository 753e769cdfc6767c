//! The road through a map's stops.

use resvg::tiny_skia::Point;

/// Half the widest road that a world may paint.
const HALF_WIDTH: f32 = 3.6;
/// The radius kept free at a stop, for its button and the stars beside it.
const STOP_RADIUS: f32 = 8.0;
/// How far the road swings from the straight line at a stop, as a slope.
const SWING: f32 = 0.3;

/// A cubic Bézier curve from one stop to the next.
pub(super) struct Stretch {
    pub from: Point,
    handles: [Point; 2],
    pub to: Point,
}

impl Stretch {
    /// The point at `t`, from 0 to 1.
    pub fn at(&self, t: f32) -> Point {
        let rest = 1.0 - t;
        times(self.from, rest * rest * rest)
            + times(self.handles[0], 3.0 * rest * rest * t)
            + times(self.handles[1], 3.0 * rest * t * t)
            + times(self.to, t * t * t)
    }
}

pub(super) struct Road {
    pub stops: Vec<Point>,
    /// The first comes in from the side of the window, and the last leaves by it.
    pub stretches: Vec<Stretch>,
    /// Points close together along the middle.
    marks: Vec<Point>,
}

impl Road {
    pub fn through(stops: Vec<Point>, size: Point) -> Self {
        let outside = |stop: &Point| {
            Point::from_xy(if stop.x < size.x / 2.0 { -STOP_RADIUS } else { size.x + STOP_RADIUS }, stop.y)
        };
        let (entry, exit) = (stops.first().map(outside), stops.last().map(outside));
        let points: Vec<_> = entry.into_iter().chain(stops.iter().copied()).chain(exit).collect();
        let heading = |index: usize| {
            let (before, after) =
                (points[index.saturating_sub(1)], points[(index + 1).min(points.len() - 1)]);
            let (arriving, leaving) = (direction(points[index] - before), direction(after - points[index]));
            // The road swings up and down by turns, except where it bends anyway.
            let swing = arriving.dot(leaving).max(0.0) * if index.is_multiple_of(2) { SWING } else { -SWING };
            direction(direction(arriving + leaving) + Point::from_xy(0.0, swing))
        };
        let stretch = |index: usize| {
            let (from, to) = (points[index - 1], points[index]);
            let reach = from.distance(to) * 0.36;
            Stretch {
                from,
                handles: [from + times(heading(index - 1), reach), to - times(heading(index), reach)],
                to,
            }
        };
        let stretches: Vec<_> = (1..points.len()).map(stretch).collect();
        let marks =
            stretches.iter().flat_map(|s| (0..24u8).map(|step| s.at(f32::from(step) / 24.0))).collect();
        Self { stops, stretches, marks }
    }

    /// SVG path data for the road as far as the stop with index `last`, or all of it past the last stop.
    pub fn path(&self, last: usize) -> String {
        let start = self.stretches.first().map(|first| format!("M{} {}", first.from.x, first.from.y));
        let curves = self.stretches.iter().take(last.saturating_add(1)).map(
            |Stretch { handles: [a, b], to, .. }| {
                format!("C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, to.x, to.y)
            },
        );
        start.into_iter().chain(curves).collect()
    }

    /// SVG path data for a dot at each stop, as far as the one with index `last`.
    pub fn dots(&self, last: usize) -> String {
        self.stops
            .iter()
            .take(last.saturating_add(1))
            .map(|stop| format!("M{} {}h.01", stop.x, stop.y))
            .collect()
    }

    /// The height above which there is no road and no button.
    pub fn top(&self) -> Option<f32> {
        let buttons = self.stops.iter().map(|stop| stop.y - STOP_RADIUS);
        self.marks.iter().map(|mark| mark.y - HALF_WIDTH).chain(buttons).reduce(f32::min)
    }

    /// How far `place` is from the edge of the road and from every button.
    pub fn clearance(&self, place: Point) -> f32 {
        (nearest(&self.marks, place) - HALF_WIDTH).min(nearest(&self.stops, place) - STOP_RADIUS)
    }
}

fn nearest(points: &[Point], place: Point) -> f32 {
    points.iter().map(|&point| (point - place).dot(point - place)).fold(f32::MAX, f32::min).sqrt()
}

fn times(point: Point, factor: f32) -> Point {
    Point::from_xy(point.x * factor, point.y * factor)
}

/// One unit long, or zero for a step of no length.
fn direction(mut step: Point) -> Point {
    step.normalize();
    step
}
