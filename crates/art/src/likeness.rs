//! How alike two tiles look at 32 px, with and without colour blindness.

use crate::{Bitmap, Picture, TileLook, tile};

/// The least [`Glance::distance`] between two pictures that may share a board.
pub const DISTINCT: f32 = 20.0;

type Colour = [f32; 3];
type Matrix = [Colour; 3];

const SIZE: usize = 32;

/// Typical, protan, deutan and tritan vision in linear RGB: Machado, Oliveira and Fernandes
/// (2009), at full severity.
#[rustfmt::skip]
const VISIONS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
];

/// Linear RGB to CIE XYZ, with each row scaled so that D65 white is 1.
const TO_XYZ: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

/// What is left of a 32 px tile at a glance: blurred CIELAB samples, for each kind of vision.
pub struct Glance([Vec<f32>; 4]);

impl Glance {
    /// Renders the picture's plain tile and takes its samples.
    pub fn at(picture: &Picture) -> Self {
        let tile = tile(picture, TileLook::Plain, SIZE as u32);
        // Every second pixel of the face. The rim and the lip are the same shape on all tiles.
        let places = (3..27).step_by(2).flat_map(|y| (4..28).step_by(2).map(move |x| (x, y)));
        let samples: Vec<_> = places.map(|(x, y)| blurred(&tile, x, y)).collect();
        Self(
            VISIONS.map(|vision| samples.iter().flat_map(|&colour| lab(multiply(&vision, colour))).collect()),
        )
    }

    /// The root-mean-square colour difference (ΔE*76) for typical, protan, deutan and tritan eyes.
    pub fn distances(&self, other: &Self) -> [f32; 4] {
        std::array::from_fn(|vision| {
            let (ours, theirs) = (&self.0[vision], &other.0[vision]);
            let squares: f32 = ours.iter().zip(theirs).map(|(a, b)| (a - b) * (a - b)).sum();
            (squares / (ours.len() / 3) as f32).sqrt()
        })
    }

    /// The difference for the eyes that see the least of it.
    pub fn distance(&self, other: &Self) -> f32 {
        self.distances(other).into_iter().fold(f32::INFINITY, f32::min)
    }
}

/// The distance between the two most alike of `pictures`, and those two.
pub fn closest_pair(pictures: &[Picture]) -> Option<(f32, [&Picture; 2])> {
    let glances: Vec<_> = pictures.iter().map(Glance::at).collect();
    (0..pictures.len())
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .map(|(a, b)| (glances[a].distance(&glances[b]), [&pictures[a], &pictures[b]]))
        .min_by(|a, b| a.0.total_cmp(&b.0))
}

/// Linear RGB under a 3 × 3 binomial blur.
fn blurred(tile: &Bitmap, x: usize, y: usize) -> Colour {
    const WEIGHTS: [f32; 3] = [0.25, 0.5, 0.25];
    let linear = |value: u8| match f32::from(value) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    [0, 1, 2].map(|channel| {
        let taps = (0..3).flat_map(|dy| (0..3).map(move |dx| (dx, dy)));
        taps.map(|(dx, dy)| {
            let pixel = (y + dy - 1) * SIZE + x + dx - 1;
            WEIGHTS[dx] * WEIGHTS[dy] * linear(tile.data()[pixel * 4 + channel])
        })
        .sum()
    })
}

fn multiply(matrix: &Matrix, [r, g, b]: Colour) -> Colour {
    matrix.map(|row| (row[0] * r + row[1] * g + row[2] * b).clamp(0.0, 1.0))
}

fn lab(colour: Colour) -> Colour {
    let [x, y, z] = multiply(&TO_XYZ, colour).map(|value| match value {
        ..0.008856 => 7.787 * value + 16.0 / 116.0,
        _ => value.cbrt(),
    });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}
