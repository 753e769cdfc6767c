//! A whole game without a screen: modes, clock, score, tools, history and replays.
//!
//! Time and seeds are arguments, so a game plays the same on every machine.
//!
//! ```
//! use llk_engine::{BoardFile, Pos};
//! use llk_play::{Game, Mode, Outcome, Setup};
//!
//! let file = BoardFile::parse("A A")?;
//! let mut game = Game::new(Setup::from_file(Mode::File, &file, 0)?);
//! game.pick(Pos::new(1, 1));
//! game.pick(Pos::new(1, 2));
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod campaign;
mod challenge;
mod custom;
pub mod daily;
pub mod editor;
mod game;
mod inquest;
pub mod lesson;
mod mode;
mod progress;
pub mod puzzle;
mod race;
mod record;
mod replay;
pub mod rules;
mod setup;
pub mod share;
mod shelf;
mod viewing;

pub use custom::{Custom, Misfit};
pub use game::{Command, Event, Game, Hint, Outcome, Outlook, Question, Refusal, Tool};
pub use inquest::Inquest;
pub use mode::{Difficulty, Mode};
pub use progress::Progress;
pub use race::{Opponent, Rival, Session, Side};
pub use record::{Help, Summary};
pub use replay::{Playback, Replay, ReplayError, Tenths};
pub use rules::{Rules, Supply};
pub use setup::Setup;
pub use viewing::Viewing;
