//! Turns the mix down just before it would clip.

use crate::{BLOCK, Block, SILENCE, peak};

/// The largest amplitude let through (-1.9 dB), leaving room for the system's resampler.
pub const CEILING: f32 = 0.8;

/// The gain won back in a block: from half to full takes about a third of a second.
const RECOVERY: f32 = 0.002;

/// Looks one block ahead, so that the gain slides down instead of flattening a wave.
#[derive(Clone)]
pub struct Limiter {
    held: Block,
    held_peak: f32,
    /// Always low enough for the whole of the held block.
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { held: SILENCE, held_peak: 0.0, gain: 1.0 }
    }

    /// Takes a block and gives back the one before it.
    pub fn limit(&mut self, next: Block) -> Block {
        let next_peak = peak(&next);
        let safe = CEILING / next_peak.max(self.held_peak).max(CEILING);
        let from = self.gain;
        self.gain = safe.min(from + RECOVERY);
        self.held_peak = next_peak;
        let slope = (self.gain - from) / BLOCK as f32;
        let mut block = std::mem::replace(&mut self.held, next);
        for channel in &mut block {
            for (i, sample) in channel.iter_mut().enumerate() {
                *sample *= from + slope * f32::from(i as u8);
            }
        }
        block
    }
}
