//! A picture made ready to be pasted quickly: most of it is copied in runs, and only its edges are blended.

use slint::{Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

/// Each part has its distance, in the sheet's pixels, from the picture's top left corner.
#[derive(Default)]
pub struct Cutout {
    runs: Vec<(usize, Vec<Rgb8Pixel>)>,
    edges: Vec<(usize, Rgba8Pixel)>,
}

impl Cutout {
    pub fn new(picture: &SharedPixelBuffer<Rgba8Pixel>, sheet_width: usize) -> Self {
        let mut cutout = Self::default();
        for (line, row) in picture.as_slice().chunks(picture.width() as usize).enumerate() {
            let mut place = line * sheet_width;
            for run in row.chunk_by(|one, next| one.a == next.a) {
                match run[0].a {
                    0 => {}
                    u8::MAX => cutout.runs.push((place, run.iter().map(Rgba8Pixel::rgb).collect())),
                    _ => cutout.edges.extend((place..).zip(run.iter().copied())),
                }
                place += run.len();
            }
        }
        cutout
    }

    /// `sheet` begins where the top left corner goes.
    pub fn paste(&self, sheet: &mut [Rgb8Pixel]) {
        for (place, run) in &self.runs {
            sheet[*place..][..run.len()].copy_from_slice(run);
        }
        for &(place, over) in &self.edges {
            let (alpha, under) = (u32::from(over.a), &mut sheet[place]);
            let mix =
                |over, under| ((u32::from(over) * alpha + u32::from(under) * (255 - alpha)) / 255) as u8;
            *under = Rgb8Pixel::new(mix(over.r, under.r), mix(over.g, under.g), mix(over.b, under.b));
        }
    }
}
