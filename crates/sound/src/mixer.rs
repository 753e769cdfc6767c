//! Effects and music, mixed into the stereo frames that every output plays.

use crate::bus::Bus;
use crate::limiter::Limiter;
use crate::music::Composer;
use crate::room::Acoustics;
use crate::{BLOCK, Block, Cue, SILENCE};

/// Effects are close and crisp.
const BOOTH: Acoustics = Acoustics { ring: 0.5, wet: 0.06 };

/// The music is farther off.
const HALL: Acoustics = Acoustics { ring: 1.9, wet: 0.1 };

/// Silence played before an output may stop, so that its buffers hold nothing else.
const LINGER_SECONDS: f32 = 0.5;

/// What a speaker asks of its mixer.
#[derive(Clone, Copy)]
pub enum Command {
    Play(Cue),
    Volumes { effects: f32, music: f32 },
}

/// Given the same seed and commands, a mixer or its clone yields the same frames.
#[derive(Clone)]
pub struct Mixer {
    rate: f32,
    effects: Bus,
    music: Bus,
    composer: Composer,
    limiter: Limiter,
    block: Block,
    /// Frames of `block` already handed out.
    position: usize,
    /// Seconds of `LINGER_SECONDS` still to play.
    linger: f32,
}

impl Mixer {
    /// A mixer with effects at full volume and the music off. The seed chooses the tunes.
    pub fn new(rate: u32, seed: u64) -> Self {
        let rate = rate as f32;
        let mut effects = Bus::new(BOOTH, rate);
        effects.set_volume(1.0);
        Self {
            rate,
            effects,
            music: Bus::new(HALL, rate),
            composer: Composer::new(seed),
            limiter: Limiter::new(),
            block: SILENCE,
            position: BLOCK,
            linger: 0.0,
        }
    }

    /// Suits a newly opened device, keeping the volumes and the notes that have not started.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn set_rate(&mut self, rate: u32) {
        self.rate = rate as f32;
        self.effects.set_rate(self.rate);
        self.music.set_rate(self.rate);
    }

    /// Forgets every note, so that none is heard late when a lost device comes back.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn stop(&mut self) {
        self.effects.stop();
        self.music.stop();
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Play(cue) => self.effects.play(cue.score()),
            Command::Volumes { effects, music } => {
                self.effects.set_volume(effects);
                self.music.set_volume(music);
            }
        }
    }

    /// Whether only silence can follow until the next command, so that the output may stop.
    pub fn is_idle(&self) -> bool {
        !self.has_work() && self.linger <= 0.0
    }

    /// The next left and right samples, always within the limiter's ceiling.
    #[inline]
    pub fn next_frame(&mut self) -> [f32; 2] {
        if self.position == BLOCK {
            self.mix_block();
        }
        let frame = [self.block[0][self.position], self.block[1][self.position]];
        self.position += 1;
        frame
    }

    fn has_work(&self) -> bool {
        let busy = |bus: &Bus| bus.is_sounding() || bus.has_notes_waiting();
        self.music.is_on() || busy(&self.music) || busy(&self.effects)
    }

    fn mix_block(&mut self) {
        if self.music.is_on() && !self.music.has_notes_waiting() {
            self.music.play(self.composer.next_piece(self.music.is_sounding()));
        }
        self.linger = if self.has_work() { LINGER_SECONDS } else { self.linger - BLOCK as f32 / self.rate };
        let mut mix = SILENCE;
        self.effects.add_to(&mut mix);
        self.music.add_to(&mut mix);
        self.block = self.limiter.limit(mix);
        self.position = 0;
    }
}

#[cfg(test)]
mod tests;
