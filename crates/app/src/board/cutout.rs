//! A picture made ready to be pasted quickly: most of it is copied in runs, and only its edges are blended.

use slint::{Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

/// Each part has its distance, in the sheet's pixels, from the picture's top left corner.
#[derive(Default)]
pub struct Cutout {
    runs: Vec<(usize, Vec<Rgb8Pixel>)>,
    /// Premultiplied.
    edges: Vec<(u32, Rgba8Pixel)>,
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
                    _ => cutout.edges.extend((place as u32..).zip(run.iter().map(premultiplied))),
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
            let under = &mut sheet[place as usize];
            under.r = over.r + share(under.r, !over.a);
            under.g = over.g + share(under.g, !over.a);
            under.b = over.b + share(under.b, !over.a);
        }
    }
}

fn premultiplied(&Rgba8Pixel { r, g, b, a }: &Rgba8Pixel) -> Rgba8Pixel {
    Rgba8Pixel::new(share(r, a), share(g, a), share(b, a), a)
}

/// So many 255ths, to within one.
fn share(value: u8, part: u8) -> u8 {
    ((u32::from(value) * (u32::from(part) + 1)) >> 8) as u8
}
