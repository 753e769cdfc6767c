//! Reverberation: delay lines that feed one another.

use crate::{BLOCK, Block};

/// Lengths with no common measure, so that their echoes do not pile up into a pitch.
const ECHO_SECONDS: [f32; 6] = [0.0297, 0.0371, 0.0437, 0.0533, 0.0619, 0.0757];

/// The longest that a room can be silent with an echo still to come.
pub const LONGEST_ECHO: f32 = ECHO_SECONDS[ECHO_SECONDS.len() - 1];

/// How a room sounds.
#[derive(Clone, Copy)]
pub struct Acoustics {
    /// Seconds in which the echoes fall by 60 dB.
    pub ring: f32,
    /// The share of the sound that is sent into each delay line.
    pub wet: f32,
}

#[derive(Clone)]
struct Line {
    samples: Vec<f32>,
    position: usize,
    feedback: f32,
}

impl Line {
    /// The next block's place in the ring, in two parts where it wraps round.
    fn window(&mut self) -> (&mut [f32], &mut [f32]) {
        let (start, rest) = self.samples.split_at_mut(self.position);
        let unwrapped = rest.len().min(BLOCK);
        (&mut rest[..unwrapped], &mut start[..BLOCK - unwrapped])
    }

    fn read(&mut self) -> [f32; BLOCK] {
        let mut block = [0.0; BLOCK];
        let (first, second) = self.window();
        block[..first.len()].copy_from_slice(first);
        block[first.len()..].copy_from_slice(second);
        block
    }

    fn write(&mut self, block: [f32; BLOCK]) {
        let (first, second) = self.window();
        second.copy_from_slice(&block[first.len()..]);
        first.copy_from_slice(&block[..first.len()]);
        self.position = (self.position + BLOCK) % self.samples.len();
    }
}

#[derive(Clone)]
pub struct Room {
    pub acoustics: Acoustics,
    lines: [Line; ECHO_SECONDS.len()],
}

impl Room {
    pub fn new(acoustics: Acoustics, rate: f32) -> Self {
        let lines = ECHO_SECONDS.map(|seconds| Line {
            samples: vec![0.0; BLOCK.max((seconds * rate) as usize)],
            position: 0,
            feedback: 0.001_f32.powf(seconds / acoustics.ring),
        });
        Self { acoustics, lines }
    }

    pub fn clear(&mut self) {
        for line in &mut self.lines {
            line.samples.fill(0.0);
        }
    }

    /// Adds the echoes of earlier blocks to this one, and takes it in.
    pub fn reverberate(&mut self, block: &mut Block) {
        let echoes = self.lines.each_mut().map(Line::read);
        // Taking twice the mean from each line (a Householder reflection) scatters every echo
        // into all the lines and keeps the energy.
        let shared: [f32; BLOCK] = std::array::from_fn(|i| {
            let mean = echoes.iter().map(|echo| echo[i]).sum::<f32>() / echoes.len() as f32;
            self.acoustics.wet * (block[0][i] + block[1][i]) / 2.0 - 2.0 * mean
        });
        for (index, (line, echo)) in self.lines.iter_mut().zip(echoes).enumerate() {
            let feedback = line.feedback;
            line.write(std::array::from_fn(|i| feedback * (echo[i] + shared[i])));
            for (sample, echo) in block[index % 2].iter_mut().zip(echo) {
                *sample += echo;
            }
        }
    }
}
