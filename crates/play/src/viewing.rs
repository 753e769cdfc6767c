//! A replay as a viewer sees it. The game's clock stops during "Show me", so a viewer's timeline
//! has room for the moves made then.

use crate::{Event, Game, Playback, Run, Tenths};

/// The room made for a move that shares its time with the one before.
const STALL: Tenths = 6;

#[derive(Clone, Debug)]
pub struct Viewing {
    playback: Playback,
    /// When each move comes on the timeline.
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
        let beats = playback.run().moves.iter().map(beat).collect();
        Self { length: playback.run().time.saturating_add(stalled), playback, beats }
    }

    pub fn run(&self) -> &Run {
        self.playback.run()
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn length(&self) -> Tenths {
        self.length
    }

    /// When the move with this index comes.
    pub fn beat(&self, index: usize) -> Tenths {
        self.beats[index]
    }

    /// Goes to a point of the timeline, and returns what happened on the way.
    pub fn seek(&mut self, at: Tenths) -> Vec<Event> {
        let (moves, done) = (&self.run().moves, self.beats.partition_point(|&beat| beat <= at));
        let stalled = done.checked_sub(1).map_or(0, |last| self.beats[last] - moves[last].0);
        let next = moves.get(done).map_or(Tenths::MAX, |next| next.0);
        self.playback.go_to(done, (at - stalled).min(next))
    }
}
