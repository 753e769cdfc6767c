//! A race is two ordinary games on one deal, and a comparison.

use llk_engine::{Pace, Player};
use serde::{Deserialize, Serialize};

use crate::{Command, Event, Game, Mode, Outcome, Playback, Replay, ReplayError, Setup};

/// Who the player races against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// One of the player's own runs.
    Myself,
    /// The run in a share code.
    Friend,
    SlowComputer,
    SteadyComputer,
    QuickComputer,
    /// Someone at the same computer, on the keyboard.
    Neighbour,
}

/// The other game of a race.
#[derive(Clone, Debug)]
pub enum Rival {
    Recorded(Opponent, Box<Playback>),
    Live(Box<Game>),
}

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Rival,
}

/// What is on the table: the player's game and, in a race, the rival's.
#[derive(Clone, Debug)]
pub struct Session {
    pub game: Game,
    pub rival: Option<Rival>,
}

impl From<Setup> for Session {
    fn from(setup: Setup) -> Self {
        Self { game: Game::new(setup), rival: None }
    }
}

impl Session {
    /// A race against a recorded run, on its deal and by its rules, less the clock if `large`.
    pub fn against_run(opponent: Opponent, run: Replay, large: bool) -> Result<Self, ReplayError> {
        let game = Game::new(Setup { mode: Mode::Race, carried: 0, ..run.setup.clone() }.enlarged(large));
        Ok(Self {
            game,
            rival: Some(Rival::Recorded(opponent, Playback::new(Replay { rival: None, ..run })?.into())),
        })
    }

    /// A race against the simulated player, whose whole run is played ahead.
    pub fn against_computer(setup: Setup, pace: Pace, seed: u64) -> Self {
        let opponent = match pace {
            Pace::Slow => Opponent::SlowComputer,
            Pace::Steady => Opponent::SteadyComputer,
            Pace::Quick => Opponent::QuickComputer,
        };
        let run = Game::simulated(setup.untimed(), pace, seed).replay();
        Self::against_run(opponent, run, false).expect("a game's own replay is valid")
    }

    /// Two people side by side. One may start with so many percent of the pairs already cleared.
    pub fn side_by_side(setup: Setup, head_start: Option<(Side, usize)>) -> Self {
        let game = |side: Side| {
            let mut setup = Setup { mode: Mode::Race, ..setup.clone().untimed() };
            let percent = head_start.filter(|&(helped, _)| helped == side).map_or(0, |(_, percent)| percent);
            for pair in setup.proof.drain(..setup.proof.len() * percent.min(99) / 100) {
                setup.board.play(pair).expect("a proof is legal");
            }
            Game::new(setup)
        };
        Self { game: game(Side::Player), rival: Some(Rival::Live(game(Side::Rival).into())) }
    }

    /// Brings back what [`save`](Self::save) stored.
    pub fn load(saved: &Replay) -> Result<Self, ReplayError> {
        let game = saved.verify()?;
        let rival = match saved.rival.as_deref() {
            None => None,
            Some((Opponent::Neighbour, run)) => Some(Rival::Live(run.verify()?.into())),
            Some((opponent, run)) => Some(Rival::Recorded(*opponent, Playback::new(run.clone())?.into())),
        };
        let mut session = Self { game, rival };
        session.advance(0);
        Ok(session)
    }

    pub fn save(&self) -> Replay {
        let rival = self.rival.as_ref().map(|rival| match rival {
            Rival::Recorded(opponent, playback) => (*opponent, playback.replay().clone()),
            Rival::Live(game) => (Opponent::Neighbour, game.replay()),
        });
        Replay { rival: rival.map(Box::new), ..self.game.replay() }
    }

    /// The same deal from the start, with a fresh clock. A Challenge goes back to its first round.
    pub fn restarted(&self) -> Self {
        let again = |game: &Game| match game.setup().mode {
            Mode::Challenge { run, .. } => Game::new(Setup::challenge(game.setup().large, run.into())),
            _ => Game::new(game.setup().clone()),
        };
        let mut rival = self.rival.clone();
        match &mut rival {
            Some(Rival::Recorded(_, playback)) => drop(playback.seek(0)),
            Some(Rival::Live(game)) => **game = again(game),
            None => {}
        }
        Self { game: again(&self.game), rival }
    }

    /// Whether two people are playing.
    pub fn is_side_by_side(&self) -> bool {
        matches!(self.rival, Some(Rival::Live(_)))
    }

    pub fn opponent(&self) -> Option<Opponent> {
        self.rival.as_ref().map(|rival| match rival {
            Rival::Recorded(opponent, _) => *opponent,
            Rival::Live(_) => Opponent::Neighbour,
        })
    }

    pub fn game_of(&self, side: Side) -> Option<&Game> {
        match (side, &self.rival) {
            (Side::Player, _) => Some(&self.game),
            (Side::Rival, Some(Rival::Recorded(_, playback))) => Some(playback.game()),
            (Side::Rival, Some(Rival::Live(game))) => Some(game),
            (Side::Rival, None) => None,
        }
    }

    /// The game of a side that a person is playing, while the session lasts.
    pub fn playable(&mut self, side: Side) -> Option<&mut Game> {
        match (self.is_over(), side, &mut self.rival) {
            (false, Side::Player, _) => Some(&mut self.game),
            (false, Side::Rival, Some(Rival::Live(game))) => Some(game),
            _ => None,
        }
    }

    /// Lets time pass on both sides. A recorded rival keeps to the player's clock.
    pub fn advance(&mut self, millis: u64) -> [Vec<Event>; 2] {
        let own = self.playable(Side::Player).map(|game| game.advance(millis));
        let other = match &mut self.rival {
            Some(Rival::Recorded(_, playback)) => {
                self.game.is_started().then(|| playback.seek(self.game.time()))
            }
            _ => self.playable(Side::Rival).map(|game| game.advance(millis)),
        };
        [own, other].map(Option::unwrap_or_default)
    }

    /// Whether play has ended. Beaten by a recording, the player may still finish the board.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
            || matches!(&self.rival, Some(Rival::Live(game)) if game.outcome().is_some())
    }

    /// Who has cleared the board first. A tie goes to the player.
    pub fn winner(&self) -> Option<Side> {
        let cleared = |side: Side| {
            let game = self.game_of(side)?;
            (game.outcome() == Some(Outcome::Won) && !game.is_revealed()).then(|| (game.time(), side))
        };
        let both = [Side::Player, Side::Rival].into_iter().filter_map(cleared);
        both.min_by_key(|&(time, _)| time).map(|(_, side)| side)
    }
}

impl Game {
    /// A whole game by the simulated player, who shuffles out of jams.
    pub fn simulated(setup: Setup, pace: Pace, seed: u64) -> Self {
        let mut game = Game::new(setup);
        let mut player = Player::new(pace, seed);
        game.advance_to(1);
        for turn in 0.. {
            let moved = match player.choose(game.board()) {
                Some((pair, millis)) => {
                    game.advance(millis.into());
                    game.apply(Command::Link(pair)).is_ok()
                }
                None => game.shuffle(seed.wrapping_add(turn)).contains(&Event::Shuffled),
            };
            if !moved || game.outcome().is_some() {
                break;
            }
        }
        game
    }
}
