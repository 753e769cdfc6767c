//! Sound rendered well ahead of time, which a command can still change at once.
//!
//! A browser's one thread may be busy for many frames, so the audio must be ready long before it
//! is due. A command rewinds the mixer to the present and renders the future again.

use std::collections::VecDeque;

use crate::mixer::{Command, Mixer};

/// Frames rendered at a time.
pub const CLIP: usize = 2048;

/// A stretch of sound.
pub struct Clip {
    /// The frame at which it is due.
    pub start: u64,
    pub channels: [Vec<f32>; 2],
}

pub struct Reel {
    mixer: Mixer,
    /// The frame that the mixer yields next.
    end: u64,
    /// The start of each clip that is not over, and the mixer as it was there.
    marks: VecDeque<(u64, Mixer)>,
}

impl Reel {
    pub fn new(mixer: Mixer) -> Self {
        Self { mixer, end: 0, marks: VecDeque::new() }
    }

    /// Applies a command at frame `now`. The caller cuts off earlier clips at that frame.
    pub fn splice(&mut self, now: u64, command: Command) {
        self.forget_before(now);
        if let Some((start, mixer)) = self.marks.pop_front() {
            self.mixer = mixer;
            for _ in start..now {
                self.mixer.next_frame();
            }
        }
        self.marks.clear();
        self.end = now;
        self.mixer.apply(command);
    }

    /// The next clip, if sound is missing between `now` and `horizon`.
    pub fn next_clip(&mut self, now: u64, horizon: u64) -> Option<Clip> {
        self.forget_before(now);
        let start = self.end.max(now);
        if start >= horizon || self.mixer.is_idle() {
            return None;
        }
        self.marks.push_back((start, self.mixer.clone()));
        self.end = start + CLIP as u64;
        let frames = (0..CLIP).map(|_| self.mixer.next_frame().into());
        let channels = frames.collect::<(Vec<f32>, Vec<f32>)>().into();
        Some(Clip { start, channels })
    }

    /// Whether all is played, and only silence can follow until the next command.
    pub fn is_idle(&self) -> bool {
        self.marks.is_empty() && self.mixer.is_idle()
    }

    fn forget_before(&mut self, now: u64) {
        self.marks.retain(|(start, _)| start + CLIP as u64 > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cue;

    #[test]
    fn spliced_clips_are_exactly_what_a_live_mixer_plays() {
        let volumes = |effects, music| Command::Volumes { effects, music };
        let script = [
            (0, volumes(1.0, 1.0)),
            (5_000, Command::Play(Cue::Pick)),
            (5_000, Command::Play(Cue::Hint)),
            (5_777, Command::Play(Cue::Bomb)),
            (30_001, volumes(0.0, 0.0)),
        ];
        let mut live = Mixer::new(16_000, 3);
        let mut reel = Reel::new(live.clone());
        let mut tape = Vec::new();
        for now in 0..60_000 {
            for &(_, command) in script.iter().filter(|&&(at, _)| at == now) {
                live.apply(command);
                reel.splice(now, command);
            }
            while let Some(clip) = reel.next_clip(now, now + 10_000) {
                tape.resize(clip.start as usize, 0.0);
                tape.extend(&clip.channels[1]);
            }
            let played = tape.get(now as usize).copied().unwrap_or_default();
            assert_eq!(played, live.next_frame()[1], "frame {now}");
        }
        assert!(tape.iter().any(|&sample| sample > 0.1));
        assert!(reel.is_idle());
    }
}
