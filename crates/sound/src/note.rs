//! The scale and the instruments that effects and music share.

/// Degrees in an octave of the pentatonic scale.
pub const OCTAVE: i32 = 5;

/// The pitch of a degree of the scale 宫商角徵羽 on D (D E F♯ A B). Degree 0 is D4.
pub fn hertz(degree: i32) -> f32 {
    const D4: f32 = 293.665;
    const SEMITONES: [i32; OCTAVE as usize] = [0, 2, 4, 7, 9];
    let semitones = 12 * degree.div_euclid(OCTAVE) + SEMITONES[degree.rem_euclid(OCTAVE) as usize];
    D4 * (semitones as f32 / 12.0).exp2()
}

/// One way in which an instrument vibrates: its frequency as a multiple of the note's, its share
/// of the note's amplitude, and the seconds in which it falls to 1/e.
pub type Mode = (f32, f32, f32);

/// Something struck or plucked.
#[derive(Debug, PartialEq)]
pub struct Instrument {
    /// The time constant of the onset, in seconds: longer is a softer mallet.
    pub attack: f32,
    pub modes: &'static [Mode],
}

/// Rosewood bars, whose overtones are tuned to 4 and 10 times the note.
pub const MARIMBA: Instrument = Instrument {
    attack: 0.0015,
    modes: &[(1.0, 0.85, 0.16), (2.0, 0.05, 0.08), (4.0, 0.2, 0.04), (10.0, 0.04, 0.01)],
};

/// A small chime. Its two lowest modes beat slowly, which makes it shimmer.
pub const BELL: Instrument = Instrument {
    attack: 0.002,
    modes: &[(1.0, 0.6, 0.42), (1.003, 0.16, 0.5), (2.0, 0.14, 0.25), (3.01, 0.06, 0.12), (5.4, 0.03, 0.04)],
};

/// A string plucked with the fingertip, like a guzheng's: stiffness stretches its harmonics.
pub const ZITHER: Instrument = Instrument {
    attack: 0.003,
    modes: &[
        (1.0, 0.5, 0.75),
        (2.001, 0.26, 0.5),
        (3.003, 0.15, 0.32),
        (4.006, 0.07, 0.2),
        (5.012, 0.04, 0.13),
        (6.02, 0.03, 0.09),
        (8.05, 0.015, 0.05),
    ],
};

/// A hollow wooden block (木鱼).
pub const WOOD: Instrument =
    Instrument { attack: 0.0007, modes: &[(1.0, 0.85, 0.03), (1.58, 0.2, 0.014), (2.76, 0.14, 0.008)] };

/// A barrel drum, with enough high modes to be heard on a phone.
pub const DRUM: Instrument = Instrument {
    attack: 0.0015,
    modes: &[
        (1.0, 0.55, 0.17),
        (1.59, 0.32, 0.11),
        (2.14, 0.25, 0.09),
        (2.92, 0.2, 0.07),
        (4.06, 0.18, 0.055),
        (5.65, 0.15, 0.04),
        (7.9, 0.12, 0.03),
        (11.3, 0.09, 0.02),
        (16.7, 0.06, 0.012),
    ],
};

/// A splinter of ice: high modes that belong to no chord, and die at once.
pub const ICE: Instrument = Instrument {
    attack: 0.0005,
    modes: &[(1.0, 0.6, 0.05), (1.47, 0.3, 0.03), (2.32, 0.22, 0.02), (3.17, 0.12, 0.012)],
};

/// A small piece of brass, such as a link of a chain or the bolt of a lock.
pub const BRASS: Instrument = Instrument {
    attack: 0.0006,
    modes: &[(1.0, 0.5, 0.035), (1.09, 0.25, 0.03), (2.76, 0.28, 0.025), (5.4, 0.12, 0.015)],
};

/// A gong (锣), struck softly. Its close modes beat, and it rings for long.
pub const GONG: Instrument = Instrument {
    attack: 0.012,
    modes: &[
        (1.0, 0.4, 0.8),
        (1.012, 0.15, 0.8),
        (2.0, 0.2, 0.65),
        (2.99, 0.15, 0.5),
        (4.23, 0.1, 0.4),
        (5.95, 0.07, 0.3),
    ],
};

/// A note of a score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Seconds from the start of the score.
    pub at: f32,
    pub instrument: &'static Instrument,
    pub degree: i32,
    /// Amplitude, where 1 is about full scale.
    pub level: f32,
}

impl Instrument {
    pub fn note(&'static self, at: f32, degree: i32, level: f32) -> Note {
        Note { at, instrument: self, degree, level }
    }

    /// Equally loud notes, `gap` seconds apart.
    pub fn run(
        &'static self,
        at: f32,
        gap: f32,
        degrees: impl IntoIterator<Item = i32>,
        level: f32,
    ) -> Vec<Note> {
        let note = |(index, degree)| self.note(at + gap * index as f32, degree, level);
        degrees.into_iter().enumerate().map(note).collect()
    }
}
