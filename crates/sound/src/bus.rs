//! Everything under one volume control: notes to come, notes sounding, and their room.

use std::collections::VecDeque;

use crate::note::Note;
use crate::partial::Partial;
use crate::room::{Acoustics, LONGEST_ECHO, Room};
use crate::{BLOCK, Block, INAUDIBLE, SILENCE, peak};

/// Bounds the work in a storm of cues. The faintest partials make way.
const MOST_PARTIALS: usize = 256;

/// Bounds the notes waiting to start. The latest make way.
const MOST_WAITING: usize = 512;

/// Seconds that a fade across the whole range of volume takes.
const FADE_SECONDS: f32 = 0.08;

#[derive(Clone)]
pub struct Bus {
    rate: f32,
    /// Seconds rendered so far.
    clock: f64,
    /// Notes by their time on the clock, earliest first.
    waiting: VecDeque<(f64, Note)>,
    partials: Vec<Partial>,
    room: Room,
    /// The time until which the room may still have something to say.
    rings_until: f64,
    gain: f32,
    target_gain: f32,
}

impl Bus {
    /// A bus with its volume at 0.
    pub fn new(acoustics: Acoustics, rate: f32) -> Self {
        Self {
            rate,
            clock: 0.0,
            waiting: VecDeque::new(),
            partials: Vec::new(),
            room: Room::new(acoustics, rate),
            rings_until: 0.0,
            gain: 0.0,
            target_gain: 0.0,
        }
    }

    /// Cuts off what is sounding. The notes that are waiting play at the new rate.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn set_rate(&mut self, rate: f32) {
        self.rate = rate;
        self.partials.clear();
        self.room = Room::new(self.room.acoustics, rate);
    }

    pub fn set_volume(&mut self, volume: f32) {
        // Squared, the slider is close to even in loudness. NaN fails the comparison.
        self.target_gain = if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 };
        if !self.is_sounding() {
            self.gain = self.target_gain;
        }
        self.stop_if_faded_out();
    }

    pub fn is_on(&self) -> bool {
        self.target_gain > 0.0
    }

    pub fn has_notes_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn is_sounding(&self) -> bool {
        !self.partials.is_empty() || self.clock < self.rings_until
    }

    /// Starts a score with the next block, unless the volume is off.
    pub fn play(&mut self, score: Vec<Note>) {
        if !self.is_on() {
            return;
        }
        for note in score {
            let time = self.clock + f64::from(note.at);
            let place = self.waiting.partition_point(|&(other, _)| other <= time);
            self.waiting.insert(place, (time, note));
        }
        self.waiting.truncate(MOST_WAITING);
    }

    /// Forgets every note at once.
    pub fn stop(&mut self) {
        self.waiting.clear();
        self.partials.clear();
        self.room.clear();
        self.rings_until = self.clock;
        self.gain = self.target_gain;
    }

    /// Adds the next block to `mix`.
    pub fn add_to(&mut self, mix: &mut Block) {
        self.start_due_notes();
        let seconds = BLOCK as f32 / self.rate;
        let from = self.gain;
        let most = seconds / FADE_SECONDS;
        self.gain = self.target_gain.clamp(from - most, from + most);
        if self.is_sounding() {
            let block = self.synthesise();
            let slope = (self.gain - from) / BLOCK as f32;
            for (mix, channel) in mix.iter_mut().zip(&block) {
                for (i, (mix, sample)) in mix.iter_mut().zip(channel).enumerate() {
                    *mix += sample * (from + slope * f32::from(i as u8));
                }
            }
        }
        self.clock += f64::from(seconds);
        self.stop_if_faded_out();
    }

    fn stop_if_faded_out(&mut self) {
        let faded_out = self.gain == 0.0 && !self.is_on();
        if faded_out && (self.is_sounding() || self.has_notes_waiting()) {
            self.stop();
        }
    }

    fn start_due_notes(&mut self) {
        let due = self.waiting.partition_point(|&(at, _)| at <= self.clock);
        for (_, note) in self.waiting.drain(..due) {
            self.partials.extend(Partial::of_note(note, self.rate));
        }
        if self.partials.len() > MOST_PARTIALS {
            self.partials.select_nth_unstable_by(MOST_PARTIALS, |a, b| b.power().total_cmp(&a.power()));
            self.partials.truncate(MOST_PARTIALS);
        }
    }

    fn synthesise(&mut self) -> Block {
        let mut block = SILENCE;
        self.partials.retain_mut(|partial| {
            partial.add_to(&mut block);
            partial.power() > INAUDIBLE * INAUDIBLE
        });
        self.room.reverberate(&mut block);
        if !self.partials.is_empty() || peak(&block) > INAUDIBLE {
            self.rings_until = self.clock + f64::from(LONGEST_ECHO);
        }
        block
    }
}
