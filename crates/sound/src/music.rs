//! Composes short pentatonic tunes, one after another.
//!
//! A tune has the four lines of a Chinese folk song (起承转合): a statement, an answer that begins
//! alike, a turn to higher notes, and a close that recalls the statement. A piece plays its tune
//! twice, on different instruments.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::note::{BELL, Instrument, MARIMBA, Note, OCTAVE, ZITHER};

/// Ways to fill a bar of four beats, as the lengths of its notes.
const RHYTHMS: [&[f32]; 8] = [
    &[1.0, 0.5, 0.5, 2.0],
    &[1.5, 0.5, 1.0, 1.0],
    &[1.0, 1.0, 2.0],
    &[0.5, 0.5, 1.0, 2.0],
    &[2.0, 1.0, 1.0],
    &[1.0, 0.5, 0.5, 1.0, 1.0],
    &[1.5, 0.5, 2.0],
    &[1.0, 1.0, 0.5, 0.5, 1.0],
];

const BAR: f32 = 4.0;

/// A line is two bars of melody, then a bar in which its last note dies away.
const LINE: f32 = 3.0 * BAR;

/// The home notes of the modes 宫 (twice as likely), 商, 徵 and 羽.
const HOMES: [i32; 5] = [5, 5, 6, 3, 4];

/// Who plays the tune the first time and the second, with levels that make them equally loud.
const LEADS: [[(&Instrument, f32); 2]; 3] =
    [[(&ZITHER, 0.17), (&BELL, 0.12)], [(&MARIMBA, 0.16), (&ZITHER, 0.17)], [(&BELL, 0.12), (&ZITHER, 0.17)]];

const BASS_LEVEL: f32 = 0.085;

/// A melody note: its degree and its length in beats.
type Step = (i32, f32);

#[derive(Clone)]
pub struct Composer {
    random: Xoshiro128PlusPlus,
}

impl Composer {
    pub fn new(seed: u64) -> Self {
        Self { random: Xoshiro128PlusPlus::seed_from_u64(seed) }
    }

    /// A new piece of a minute or so. One that follows another begins with a long rest.
    pub fn next_piece(&mut self, follows_another: bool) -> Vec<Note> {
        let home = self.choose(&HOMES);
        let tune = self.tune(home);
        let beat = 60.0 / self.random.random_range(66.0..84.0);

        // Times are in beats until the end. A sweep up the strings leads in.
        let mut score = ZITHER.run(0.0, 0.11, home - 6..=home, 0.05);
        let mut start = 2.0;
        for (verse, lead) in self.choose(&LEADS).into_iter().enumerate() {
            for line in &tune {
                self.play_line(&mut score, start, line, lead, verse > 0);
                start += LINE;
            }
            start += BAR;
        }

        let rest = if follows_another { self.random.random_range(8.0..14.0) } else { 0.0 };
        for note in &mut score {
            // No player is perfectly even.
            note.at = rest + note.at * beat + self.random.random_range(0.0..0.014);
            note.level *= self.random.random_range(0.85..1.0);
        }
        score
    }

    fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.random_range(0..choices.len() as u32) as usize]
    }

    fn tune(&mut self, home: i32) -> [Vec<Step>; 4] {
        let [first, second, turning] = [(); 3].map(|()| self.choose(&RHYTHMS));
        let (from, to) = (home + self.choose(&[-2, 0, 2]), home + self.choose(&[-1, 1, 2]));
        let motif = self.bar(first, from, to);
        let high = self.bar(turning, home + 2, home + 4);
        let (open, lower) = (home + self.choose(&[1, 3]), home + self.choose(&[-2, -1]));
        [
            self.line(&motif, second, open),
            self.line(&motif, second, lower),
            self.line(&high, first, home + 2),
            self.line(&motif, second, home),
        ]
    }

    /// Continues an opening bar with one that leads to a long last note.
    fn line(&mut self, opening: &[Step], rhythm: &[f32], last: i32) -> Vec<Step> {
        let from = opening[opening.len() - 1].0 + self.choose(&[-1, 1]);
        let mut bar = self.bar(rhythm, from, last);
        // Arriving early would spoil the cadence, so step onto the last note from beside it.
        if let [.., (before, _), (approach, _)] = &mut bar[..]
            && *approach == last
        {
            *approach += if *before == last + 1 { -1 } else { 1 };
        }
        [opening, &bar, &[(last, BAR)]].concat()
    }

    /// Wanders from one degree towards another, mostly by step, to end near it.
    fn bar(&mut self, rhythm: &[f32], from: i32, towards: i32) -> Vec<Step> {
        let mut degree = from;
        let mut bar = Vec::new();
        for (index, &beats) in rhythm.iter().enumerate() {
            bar.push((degree, beats));
            let moves_left = (rhythm.len() - index - 1) as i32;
            let gap = towards - degree;
            degree += if gap.abs() > moves_left {
                gap.clamp(-2, 2)
            } else {
                self.choose(&[-1, -1, -1, 1, 1, 1, -2, 2])
            };
        }
        bar
    }

    fn play_line(
        &mut self,
        score: &mut Vec<Note>,
        start: f32,
        line: &[Step],
        (lead, level): (&'static Instrument, f32),
        ornamented: bool,
    ) {
        let mut beat = 0.0;
        for &(degree, beats) in line {
            let at = start + beat;
            let on_downbeat = beat % BAR == 0.0;
            let stress = if on_downbeat { 1.0 } else { 0.8 };
            score.push(lead.note(at, degree, level * stress));
            if ornamented && beats >= 2.0 && self.random.random_ratio(1, 2) {
                score.push(lead.note(at - 0.13, degree + 1, level * 0.4));
            }
            if on_downbeat {
                let chord = open_chord(degree);
                let (gap, notes) = match (beats == BAR, ornamented) {
                    (true, _) => (0.06, 3),
                    (false, true) => (1.0, 3),
                    (false, false) => (2.0, 2),
                };
                score.extend(ZITHER.run(at, gap, chord.into_iter().take(notes), BASS_LEVEL));
            }
            beat += beats;
        }
    }
}

/// A low root, fifth and octave that contain the melody's note.
fn open_chord(melody: i32) -> [i32; 3] {
    let root = match melody.rem_euclid(OCTAVE) {
        0 => -5,
        1 => -4,
        3 => -7,
        // The scale has no fifth above 角, so it is heard as the fifth of 羽.
        _ => -6,
    };
    [root, root + 3, root + OCTAVE]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::note::hertz;

    #[test]
    fn tunes_are_singable_recall_their_motif_and_end_at_home() {
        let mut composer = Composer::new(1);
        for home in HOMES.repeat(100) {
            let tune = composer.tune(home);
            for line in &tune {
                assert_eq!(line.iter().map(|step| step.1).sum::<f32>(), LINE);
                assert_ne!(line[line.len() - 2].0, line[line.len() - 1].0);
                let leaps = line.windows(2).map(|pair| (pair[0].0 - pair[1].0).abs());
                assert!(leaps.max() <= Some(3), "{line:?}");
                assert!(line.iter().all(|step| (-3..=14).contains(&step.0)), "{line:?}");
            }
            assert_eq!(tune[0][..3], tune[3][..3]);
            assert_eq!(tune[3].last(), Some(&(home, BAR)));
        }
    }

    #[test]
    fn chords_are_perfect_fifths_that_hold_the_melody_note() {
        for melody in -3..15 {
            let chord = open_chord(melody);
            assert!((hertz(chord[1]) / hertz(chord[0]) - 1.5).abs() < 0.01);
            assert!(chord.iter().any(|degree| (degree - melody) % OCTAVE == 0));
        }
    }

    #[test]
    fn an_hour_has_rests_and_no_piece_twice() {
        let mut composer = Composer::new(2);
        let mut heard = std::collections::HashSet::new();
        let mut seconds = 0.0;
        while seconds < 3600.0 {
            let piece = composer.next_piece(true);
            assert!(piece.iter().all(|note| note.at >= 8.0));
            assert!(heard.insert(piece.iter().map(|note| note.degree).collect::<Vec<_>>()));
            seconds += piece.iter().map(|note| note.at).fold(0.0, f32::max);
        }
    }
}
