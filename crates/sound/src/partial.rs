//! A dying sine wave. Every sound is a sum of these.

use std::f32::consts::{FRAC_PI_4, SQRT_2, TAU};

use crate::Block;
use crate::note::{Note, hertz};

/// Consecutive samples worked out side by side, so that the compiler can use vector instructions.
const LANES: usize = 8;

/// Modes above this are left out: they add only harshness, and could alias.
const HIGHEST_HERTZ: f32 = 9000.0;

/// A point that spirals in to the origin of the complex plane. Its height is the sample.
#[derive(Clone)]
pub struct Partial {
    re: [f32; LANES],
    im: [f32; LANES],
    /// The complex factor that moves a lane on by `LANES` samples.
    step: (f32, f32),
    pan: [f32; 2],
}

impl Partial {
    /// The partials that make up a note at `rate` frames a second.
    pub fn of_note(note: Note, rate: f32) -> impl Iterator<Item = Self> {
        // Low notes sit a little to the left and high ones to the right, as on the instruments.
        let side = ((note.degree - 4) as f32 * 0.035).clamp(-0.3, 0.3);
        let (right, left) = (FRAC_PI_4 * (1.0 + side)).sin_cos();
        let pan = [left * SQRT_2, right * SQRT_2];
        let pitch = hertz(note.degree);
        let modes = note.instrument.modes.iter();
        modes.filter(move |(ratio, ..)| pitch * ratio < HIGHEST_HERTZ.min(rate / 2.0)).flat_map(
            move |&(ratio, share, decay)| {
                let turn = TAU * pitch * ratio / rate;
                let level = note.level * share;
                // An inverted twin cancels the wave at first and soon dies, which is the attack.
                [(level, decay), (-level, note.instrument.attack)]
                    .map(|(level, seconds)| Self::new(level, turn, seconds * rate, pan))
            },
        )
    }

    fn new(level: f32, turn: f32, decay_frames: f32, pan: [f32; 2]) -> Self {
        let after = |frames: usize| {
            let (sin, cos) = (turn * frames as f32).sin_cos();
            let radius = (-(frames as f32) / decay_frames).exp();
            (radius * cos, radius * sin)
        };
        Self {
            re: std::array::from_fn(|lane| level * after(lane).0),
            im: std::array::from_fn(|lane| level * after(lane).1),
            step: after(LANES),
            pan,
        }
    }

    /// The square of the present amplitude.
    pub fn power(&self) -> f32 {
        self.re[0] * self.re[0] + self.im[0] * self.im[0]
    }

    /// Adds the next block of this wave to `block`.
    pub fn add_to(&mut self, [left, right]: &mut Block) {
        let Self { mut re, mut im, step: (cos, sin), pan } = *self;
        let left = left.as_chunks_mut::<LANES>().0;
        let right = right.as_chunks_mut::<LANES>().0;
        for (left, right) in left.iter_mut().zip(right) {
            for lane in 0..LANES {
                let (x, y) = (re[lane], im[lane]);
                left[lane] += y * pan[0];
                right[lane] += y * pan[1];
                re[lane] = x * cos - y * sin;
                im[lane] = x * sin + y * cos;
            }
        }
        (self.re, self.im) = (re, im);
    }
}
