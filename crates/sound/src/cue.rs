//! The effects, each a little score.

use crate::note::{BELL, BRASS, DRUM, GONG, ICE, MARIMBA, Note, WOOD, ZITHER};

/// The combo at which a link reaches the top of its two octaves. Higher would be shrill.
pub(crate) const HIGHEST_COMBO: u32 = 10;

/// A fuse of this many moves or fewer ticks higher with each one.
pub(crate) const SHORT_FUSE: u16 = 5;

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
    /// Ice lost a layer, and has one left.
    Crack,
    /// Ice lost its last layer.
    Thaw,
    /// A crate lost a layer, and has one left.
    Knock,
    /// A crate broke.
    Smash,
    /// The locks opened.
    Unlock,
    /// A locked or frozen tile was pressed.
    Rattle,
    /// The fuses shortened.
    Fuse {
        /// What is left of the shortest. Each of the last five ticks a step higher.
        moves: u16,
    },
    /// A fuse burnt out.
    Fizzle,
    /// A face-down tile turned over.
    Flip,
    /// A gift opened.
    Gift,
    /// The next tile of a stack came to the top.
    Unstack,
    /// A tile counted towards the goal.
    Collect,
    /// An animal left its cage.
    Rescue,
    /// A medal was earned.
    Medal,
    /// A world was finished.
    Fanfare,
    /// The last world was finished.
    Ending,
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
            // These sound over a link, so each has a timbre of its own or goes on after it.
            Self::Crack => ICE.run(0.0, 0.028, [13, 11, 14], 0.13),
            Self::Thaw => {
                [ICE.run(0.0, 0.035, [12, 15, 13, 16, 14], 0.11), BELL.run(0.2, 0.07, [13, 15], 0.07)]
                    .concat()
            }
            Self::Knock => WOOD.run(0.0, 0.1, [-1, -1], 0.24),
            Self::Smash => {
                [DRUM.run(0.0, 0.0, [-4], 0.18), WOOD.run(0.04, 0.04, [2, -1, 3, 0, -2], 0.14)].concat()
            }
            Self::Unlock => {
                [BRASS.run(0.0, 0.12, [4, 8], 0.15), ZITHER.run(0.22, 0.05, [3, 5, 8, 10], 0.13)].concat()
            }
            Self::Rattle => BRASS.run(0.0, 0.05, [4, 3, 4, 2], 0.16),
            Self::Fuse { moves } => fuse(moves),
            Self::Fizzle => {
                [ICE.run(0.0, 0.035, (4..=12).rev(), 0.09), MARIMBA.run(0.34, 0.16, [0, -3], 0.2)].concat()
            }
            Self::Flip => WOOD.run(0.0, 0.03, [4, 7, 11], 0.12),
            Self::Gift => {
                [WOOD.run(0.0, 0.0, [3], 0.16), BELL.run(0.14, 0.055, [8, 10, 12, 10, 13, 15], 0.1)].concat()
            }
            Self::Unstack => [WOOD.run(0.0, 0.0, [0], 0.14), MARIMBA.run(0.11, 0.07, [-2, 0], 0.17)].concat(),
            Self::Collect => {
                [BRASS.run(0.0, 0.0, [10], 0.08), MARIMBA.run(0.16, 0.07, [10, 13], 0.15)].concat()
            }
            Self::Rescue => [
                BRASS.run(0.0, 0.06, [6, 9], 0.11),
                MARIMBA.run(0.18, 0.06, [10, 12, 10, 12], 0.12),
                ZITHER.run(0.45, 0.09, [8, 10], 0.16),
            ]
            .concat(),
            Self::Medal => [
                BELL.run(0.0, 0.12, [5, 8, 10], 0.18),
                ZITHER.run(0.42, 0.02, [0, 3, 5, 7], 0.13),
                BELL.run(0.42, 0.18, [12, 15], 0.14),
            ]
            .concat(),
            Self::Fanfare => fanfare(),
            Self::Ending => ending(),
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

/// A tick, which rises as the fuse gets short and is doubled on its last move.
fn fuse(moves: u16) -> Vec<Note> {
    let urgency = i32::from(SHORT_FUSE.saturating_sub(moves.saturating_sub(1)));
    let ticks = if moves <= 1 { 2 } else { 1 };
    WOOD.run(0.0, 0.14, vec![9 + urgency; ticks], 0.13 + 0.012 * urgency as f32)
}

/// A drum roll, a call and its answer, and a gong.
fn fanfare() -> Vec<Note> {
    [
        DRUM.run(0.0, 0.09, [-5, -5, -5, -5], 0.14),
        MARIMBA.run(0.4, 0.13, [3, 3, 5, 7], 0.24),
        ZITHER.run(0.79, 0.02, [0, 3], 0.14),
        MARIMBA.run(1.1, 0.13, [6, 7, 8, 9], 0.24),
        GONG.run(1.7, 0.0, [-5], 0.24),
        ZITHER.run(1.7, 0.025, [0, 3, 5, 7, 10], 0.12),
        BELL.run(1.9, 0.12, [10, 13, 15], 0.12),
    ]
    .concat()
}

/// A sweep of the strings, a tune that climbs and comes home, and a gong under falling chimes.
fn ending() -> Vec<Note> {
    [
        ZITHER.run(0.0, 0.05, -5..=5, 0.1),
        BELL.run(0.8, 0.26, [7, 8, 10, 9, 8], 0.2),
        ZITHER.run(0.8, 0.52, [-5, -2, -1], 0.16),
        BELL.run(2.36, 0.26, [9, 10, 12, 11, 9, 11], 0.18),
        ZITHER.run(2.36, 0.52, [-6, -3, -2], 0.16),
        DRUM.run(3.66, 0.11, [-7, -7, -7], 0.12),
        GONG.run(4.05, 0.0, [-5], 0.24),
        ZITHER.run(4.05, 0.03, [0, 3, 5, 7, 10], 0.12),
        BELL.run(4.3, 0.15, [15, 13, 12, 10], 0.11),
    ]
    .concat()
}
