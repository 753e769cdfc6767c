//! The effects, each a little score.

use crate::note::{BELL, DRUM, MARIMBA, Note, WOOD, ZITHER};

/// The combo at which a link reaches the top of its two octaves. Higher would be shrill.
pub(crate) const HIGHEST_COMBO: u32 = 10;

/// Something that happened, and has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A button was pressed.
    Tap,
    /// A tile was selected.
    Pick,
    /// The selection was put back.
    Unpick,
    /// A pair was removed.
    Link {
        /// Links in a row, from 1. Each of the first ten sounds a step higher.
        combo: u32,
    },
    /// Two tiles did not link.
    Miss,
    /// A hint was shown.
    Hint,
    /// The tiles were shuffled.
    Shuffle,
    /// A bomb went off.
    Bomb,
    /// A move was taken back.
    Undo,
    /// A gentle call for attention: a jam, or the guardian.
    Warning,
    /// One tick of a clock that is running out. Play it once a second.
    LowTime,
    /// The board was cleared.
    Win,
    /// The game was lost.
    Loss,
    /// A board was dealt.
    Deal,
}

impl Cue {
    pub(crate) fn score(self) -> Vec<Note> {
        match self {
            Self::Tap => vec![WOOD.note(0.0, 6, 0.26)],
            Self::Pick => vec![WOOD.note(0.0, 8, 0.14), MARIMBA.note(0.0, 3, 0.2)],
            Self::Unpick => vec![WOOD.note(0.0, 5, 0.11), MARIMBA.note(0.0, 1, 0.15)],
            Self::Link { combo } => link(combo),
            Self::Miss => {
                [WOOD.run(0.0, 0.11, [1, -1], 0.2), MARIMBA.run(0.0, 0.11, [-1, -3], 0.17)].concat()
            }
            Self::Hint => BELL.run(0.0, 0.08, [8, 10, 13], 0.15),
            Self::Shuffle => {
                [WOOD.run(0.0, 0.07, [3, 6, 4, 7, 5, 8], 0.1), ZITHER.run(0.0, 0.04, 0..=10, 0.11)].concat()
            }
            Self::Bomb => {
                [DRUM.run(0.0, 0.0, [-7], 0.55), WOOD.run(0.07, 0.045, [9, 6, 8, 4, 3], 0.11)].concat()
            }
            Self::Undo => MARIMBA.run(0.0, 0.06, [6, 4, 3], 0.17),
            Self::Warning => BELL.run(0.0, 0.22, [4, 2], 0.25),
            Self::LowTime => vec![WOOD.note(0.0, 10, 0.2), WOOD.note(0.0, 5, 0.1)],
            Self::Win => [
                MARIMBA.run(0.0, 0.11, [0, 2, 3, 5, 4, 5, 6, 8], 0.25),
                DRUM.run(0.0, 0.99, [-7, -5], 0.2),
                ZITHER.run(0.99, 0.02, [-5, -2, 0, 2, 5], 0.16),
                BELL.run(0.99, 0.14, [10, 12, 13, 15], 0.16),
            ]
            .concat(),
            Self::Loss => {
                [ZITHER.run(0.0, 0.26, [4, 3, 2, -1], 0.24), ZITHER.run(0.78, 0.03, [-6, -3], 0.16)].concat()
            }
            Self::Deal => [
                WOOD.run(0.0, 0.045, [3, 5, 4, 6, 5, 7, 6, 8, 7, 9], 0.14),
                MARIMBA.run(0.47, 0.015, [0, 3, 5], 0.14),
            ]
            .concat(),
        }
    }
}

/// A bar answered by a chime, and by a second chime once the combo is at the top.
fn link(combo: u32) -> Vec<Note> {
    let step = combo.clamp(1, HIGHEST_COMBO) as i32;
    // The ear is keener at the top, so equal loudness takes less amplitude there.
    let level = 0.31 - 0.011 * step as f32;
    let mut score = vec![MARIMBA.note(0.0, 2 + step, level), BELL.note(0.06, 4 + step, level)];
    if combo > HIGHEST_COMBO {
        score.push(BELL.note(0.13, 5 + step, level / 2.0));
    }
    score
}
