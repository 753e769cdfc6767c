//! A replay as a viewer sees it. The game's clock stops in a jam and during "Show me", so
//! a viewer's timeline has room for the moves made then.

use crate::{Event, Game, Playback, Replay, Tenths};

/// The room made for a command that shares its time with the one before.
const STALL: Tenths = 6;

#[derive(Clone, Debug)]
pub struct Viewing {
    playback: Playback,
    /// When each command comes on the timeline.
    beats: Vec<Tenths>,
    length: Tenths,
}

impl Viewing {
    pub fn new(playback: Playback) -> Self {
        let (mut last, mut stalled) = (0, 0 as Tenths);
        let beat = |&(time, _): &(Tenths, _)| {
            stalled =
                stalled.saturating_add(if std::mem::replace(&mut last, time) == time { STALL } else { 0 });
            time.saturating_add(stalled)
        };
        let beats = playback.replay().commands.iter().map(beat).collect();
        Self { length: playback.replay().time.saturating_add(stalled), playback, beats }
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn length(&self) -> Tenths {
        self.length
    }

    /// When the command with this index comes.
    pub fn beat(&self, command: usize) -> Tenths {
        self.beats[command]
    }

    /// Goes to a point of the timeline, and returns what happened on the way.
    pub fn seek(&mut self, at: Tenths) -> Vec<Event> {
        let (commands, done) = (&self.replay().commands, self.beats.partition_point(|&beat| beat <= at));
        let stalled = done.checked_sub(1).map_or(0, |last| self.beats[last] - commands[last].0);
        let next = commands.get(done).map_or(Tenths::MAX, |command| command.0);
        self.playback.go_to(done, (at - stalled).min(next))
    }
}
