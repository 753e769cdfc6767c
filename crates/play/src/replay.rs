//! The document that is both a saved game and its replay.

use serde::{Deserialize, Serialize};

use crate::{Command, Event, Game, Opponent, Refusal, Setup};

/// Game time, in tenths of a second.
pub type Tenths = u32;

/// A game's rules, dealt board and timed commands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub setup: Setup,
    pub commands: Vec<(Tenths, Command)>,
    /// Where the clock stood at the end.
    pub time: Tenths,
    /// The score that the commands must come to.
    pub score: u32,
    /// The other side of a race.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Box<(Opponent, Replay)>>,
}

/// Why a replay is not a game that could have been played. Commands count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("the board has no tiles, or tiles without a picture")]
    Undealt,
    #[error("command {0} is against the rules: {1}")]
    Refused(usize, Refusal),
    #[error("command {0} has a time that the clock cannot have shown")]
    CommandTime(usize),
    #[error("the final time is one that the clock cannot have shown")]
    FinalTime,
    #[error("the score is given as {claimed}, but the moves come to {actual}")]
    Score { claimed: u32, actual: u32 },
}

impl Replay {
    /// Plays the commands through the rules, ignoring the stated score.
    pub fn play(&self) -> Result<Game, ReplayError> {
        if self.setup.board.has_blanks() || self.setup.board.tile_count() == 0 {
            return Err(ReplayError::Undealt);
        }
        let mut game = Game::new(self.setup.clone());
        for (number, (time, command)) in (1..).zip(&self.commands) {
            game.advance_to(*time);
            if game.time() != *time {
                return Err(ReplayError::CommandTime(number));
            }
            game.apply(command.clone()).map_err(|refusal| ReplayError::Refused(number, refusal))?;
        }
        game.advance_to(self.time);
        if game.time() == self.time { Ok(game) } else { Err(ReplayError::FinalTime) }
    }

    /// [Plays](Self::play) the commands and checks the score.
    pub fn verify(&self) -> Result<Game, ReplayError> {
        let game = self.play()?;
        let (claimed, actual) = (self.score, game.score());
        if claimed == actual { Ok(game) } else { Err(ReplayError::Score { claimed, actual }) }
    }
}

/// A replay running against a clock of its own, for watching or for racing.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    game: Game,
    done: usize,
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        replay.play()?;
        Ok(Self { game: Game::new(replay.setup.clone()), replay, done: 0 })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game as it stood at the time last sought.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Goes to `time`, and returns what happened on the way. Going back starts from the deal.
    pub fn seek(&mut self, time: Tenths) -> Vec<Event> {
        self.go_to(self.replay.commands.partition_point(|command| command.0 <= time), time)
    }

    /// Goes to where `done` commands have been played and the clock shows `time`.
    pub(crate) fn go_to(&mut self, done: usize, time: Tenths) -> Vec<Event> {
        if done < self.done || time < self.game.time() {
            (self.game, self.done) = (Game::new(self.replay.setup.clone()), 0);
        }
        let mut events: Vec<Event> = (self.done..done).filter_map(|_| self.step()).flatten().collect();
        events.extend(self.game.advance_to(time.min(self.replay.time)));
        events
    }

    /// Plays one command; `None` when there are no more.
    pub(crate) fn step(&mut self) -> Option<Vec<Event>> {
        let (time, command) = self.replay.commands.get(self.done)?;
        self.done += 1;
        self.game.advance_to(*time);
        self.game.apply(command.clone()).ok()
    }

    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}
