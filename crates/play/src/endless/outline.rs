//! Silhouettes that can be drawn at any size.
//!
//! Each family is cut only from the sides that its drift leads away from, so its tiles rest. No cut
//! reaches across the board, so it stays in one piece.

use llk_engine::{Drift, Random};
use rand::RngExt;

use super::curve::{Curve, PROFILES, RIDGES, SHOULDERS, from_middle};
use super::pick;
use crate::ornament::{Sketch, Spot};

#[derive(Clone, Copy, Debug)]
enum Family {
    /// It stands on the bottom edge.
    Skyline(Curve),
    /// It is cut from above and below.
    Emblem { top: Curve, bottom: Curve },
    /// It is cut from both sides.
    Vase(Curve),
    /// A frame round a hole in the shape of an emblem.
    Window { top: Curve, bottom: Curve },
    /// A frame round a hole in the shape of a vase.
    Keyhole(Curve),
    /// The top half is cut from the right, and the bottom half likewise from the left.
    Pinwheel(Curve),
}

/// Holes inside a silhouette, which only a still board can keep.
#[derive(Clone, Copy, Debug)]
enum Piercing {
    Hollow,
    Eyes,
    Lattice,
    Slits,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Outline {
    family: Family,
    piercing: Option<Piercing>,
    /// Rows and columns change places.
    sideways: bool,
    /// The family's top is at the bottom, or at the right if it lies sideways.
    flipped: bool,
}

impl Outline {
    /// One whose tiles rest under `drift`, on a board of even width and height.
    pub fn resting_under(drift: Drift, random: &mut Random) -> Self {
        let sides = [&SHOULDERS[..], &RIDGES[..]].concat();
        let (top, bottom) = (pick(&sides, random), pick(&sides, random));
        let (upper, lower) = (pick(&SHOULDERS, random), pick(&SHOULDERS, random));
        let profile = pick(&PROFILES, random);
        let emblem = Family::Emblem { top, bottom: pick(&[top, bottom, lower], random) };
        let family = match drift {
            Drift::None => pick(&[emblem, emblem, Family::Vase(profile)], random),
            Drift::Down | Drift::Up | Drift::Left | Drift::Right => Family::Skyline(top),
            Drift::GatherVertical => emblem,
            Drift::GatherHorizontal => Family::Vase(profile),
            Drift::Inward => Family::Emblem { top: upper, bottom: pick(&[upper, lower], random) },
            Drift::SplitVertical => Family::Window { top, bottom: pick(&[top, lower], random) },
            Drift::SplitHorizontal => Family::Keyhole(profile),
            Drift::Outward => Family::Window { top: upper, bottom: pick(&[upper, lower], random) },
            Drift::ShearHorizontal | Drift::ShearVertical => Family::Pinwheel(top),
        };
        let piercings = [Piercing::Hollow, Piercing::Eyes, Piercing::Lattice, Piercing::Slits];
        let is_pierced = drift == Drift::None && random.random_ratio(3, 5);
        Self {
            family,
            piercing: is_pierced.then(|| pick(&piercings, random)),
            sideways: matches!(drift, Drift::Left | Drift::Right | Drift::ShearVertical),
            flipped: matches!(drift, Drift::Up | Drift::Left | Drift::ShearVertical),
        }
    }

    /// The same without holes, which would leave stones no room.
    pub fn solid(self) -> Self {
        Self { piercing: None, ..self }
    }

    pub fn draw(self, width: usize, height: usize) -> Sketch {
        let body = Sketch::filled(width, height, |Spot { row, col }| {
            let (row, col, width, height) =
                if self.sideways { (col, row, height, width) } else { (row, col, width, height) };
            let row = if self.flipped { height - 1 - row } else { row };
            self.family.covers(Spot { row, col }, width, height)
        });
        let Some(piercing) = self.piercing else { return body };
        Sketch::filled(width, height, |spot| body.is_filled(spot) && !piercing.opens(spot, &body))
    }
}

impl Family {
    fn covers(self, spot: Spot, width: usize, height: usize) -> bool {
        let Spot { row, col } = spot;
        match self {
            Family::Skyline(curve) => row >= curve.mirrored_cut(col, width, (height / 2).min(width * 2 / 3)),
            Family::Emblem { top, bottom } => {
                let cut =
                    |curve: Curve| curve.mirrored_cut(col, width, ((height - 2) / 2).min(width * 3 / 8));
                (cut(top)..height - cut(bottom)).contains(&row)
            }
            Family::Vase(curve) => col.min(width - 1 - col) >= curve.cut(row, height, width * 3 / 8),
            Family::Window { top, bottom } => framed(spot, width, height, |inner, width, height| {
                let cut = |curve: Curve| curve.mirrored_cut(inner.col, width, height / 2 - 1);
                (cut(top)..height - cut(bottom)).contains(&inner.row)
            }),
            Family::Keyhole(curve) => framed(spot, width, height, |inner, width, height| {
                inner.col.min(width - 1 - inner.col) >= curve.cut(inner.row, height, width / 2 - 1)
            }),
            Family::Pinwheel(curve) => {
                let from_wall = if row < height / 2 { col } else { width - 1 - col };
                from_wall + curve.mirrored_cut(row, height, width / 2 - 1) < width
            }
        }
    }
}

/// Whether `spot` is part of a frame. The `hole` is asked about the space inside its walls.
fn framed(spot: Spot, width: usize, height: usize, hole: impl Fn(Spot, usize, usize) -> bool) -> bool {
    let (side, lintel) = ((width / 5).max(1), if height > 8 { 2 } else { 1 });
    let is_inside = (side..width - side).contains(&spot.col) && (lintel..height - lintel).contains(&spot.row);
    !(is_inside
        && hole(Spot { row: spot.row - lintel, col: spot.col - side }, width - 2 * side, height - 2 * lintel))
}

impl Piercing {
    fn opens(self, spot: Spot, body: &Sketch) -> bool {
        let (across, down) = (from_middle(spot.col, body.width()), from_middle(spot.row, body.height()));
        match self {
            Piercing::Hollow => body.is_walled(spot, 2),
            Piercing::Eyes => {
                let (inner, breadth) = (body.width() / 4 - 1, if body.width() > 8 { 2 } else { 1 });
                (inner..inner + breadth).contains(&across) && down == 0 && body.is_walled(spot, 1)
            }
            Piercing::Lattice => across % 2 == 1 && down % 2 == 1 && body.is_walled(spot, 1),
            Piercing::Slits => across % 3 == 1 && down < 2 && body.is_walled(spot, 1),
        }
    }
}
