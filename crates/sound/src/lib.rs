//! The game's effects and music, synthesised as they play.
//!
//! ```
//! use llk_sound::{Cue, Speaker};
//!
//! let speaker = Speaker::silent(); // `Speaker::open()` in the game
//! speaker.set_volumes(0.8, 0.5);
//! speaker.play(Cue::Link { combo: 3 });
//! ```

mod bus;
mod cue;
mod limiter;
mod mixer;
mod music;
mod note;
mod output;
mod partial;
mod room;

pub use cue::Cue;
use mixer::Command;

/// Frames synthesised at a time. Notes start, and gains are decided, between blocks.
const BLOCK: usize = 64;

/// The left and the right samples of one block.
type Block = [[f32; BLOCK]; 2];

const SILENCE: Block = [[0.0; BLOCK]; 2];

/// An amplitude too small to hear (-80 dB), at which a sound is over.
const INAUDIBLE: f32 = 1e-4;

/// The largest amplitude in a block.
fn peak(block: &Block) -> f32 {
    let samples = block.as_flattened().iter();
    samples.fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Plays effects and music until it is dropped. No call blocks, fails or prints.
pub struct Speaker {
    output: Option<output::Output>,
}

impl Speaker {
    /// A speaker on the system's default output, silent for as long as there is none.
    ///
    /// It starts with effects at full volume and the music off.
    pub fn open() -> Self {
        Self { output: output::Output::open() }
    }

    /// A speaker that never touches an audio device.
    pub fn silent() -> Self {
        Self { output: None }
    }

    /// Starts an effect now, over whatever is sounding.
    pub fn play(&self, cue: Cue) {
        self.send(Command::Play(cue));
    }

    /// Fades to these volumes, each a slider position from 0 (off) to 1.
    ///
    /// Values beyond that range count as its nearer end, and NaN as 0.
    pub fn set_volumes(&self, effects: f32, music: f32) {
        self.send(Command::Volumes { effects, music });
    }

    fn send(&self, command: Command) {
        if let Some(output) = &self.output {
            output.send(command);
        }
    }
}
