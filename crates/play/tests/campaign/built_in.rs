//! Every kind of board that the game deals by itself. The benchmark includes this too.

use jiff::ToSpan;
use jiff::civil::Date;
use llk_engine::BoardFile;
use llk_play::campaign::Level;
use llk_play::{Form, Game, Move, Setup, daily};

use crate::proof::{is_dealt_from, proof_wins};

/// A board that can be dealt again and again.
pub enum BuiltIn {
    Level(Level),
    Daily(Date),
    FirstRound,
    /// The Challenge round after this game.
    RoundAfter(Box<Game>),
}

impl BuiltIn {
    pub fn levels(numbers: impl Iterator<Item = u32>) -> Vec<Self> {
        numbers.map_while(Level::numbered).map(BuiltIn::Level).collect()
    }

    pub fn days(first: Date, count: usize) -> Vec<Self> {
        first.series(1.day()).take(count).map(BuiltIn::Daily).collect()
    }

    /// The first rounds of the run that `seed` names.
    pub fn rounds(form: Form, seed: u64, count: usize) -> Vec<Self> {
        let next = |round: &BuiltIn| {
            let mut game = Game::new(round.deal(form, seed));
            for pair in game.setup().proof.clone() {
                game.apply(Move::Link(pair)).expect("a proof is legal");
            }
            Some(BuiltIn::RoundAfter(Box::new(game)))
        };
        std::iter::successors(Some(BuiltIn::FirstRound), next).take(count).collect()
    }

    /// All the work between asking for the board and having it.
    pub fn deal(&self, form: Form, seed: u64) -> Setup {
        match self {
            BuiltIn::Level(level) => level.setup(form, seed),
            BuiltIn::Daily(day) => daily::setup(*day, form),
            BuiltIn::FirstRound => Setup::challenge(form, seed),
            BuiltIn::RoundAfter(game) => game.next_round().expect("the round before was won"),
        }
    }

    /// Panics unless `setup` is this board with all its marks, and the reference agrees with its proof.
    pub fn check(&self, setup: &Setup) {
        let compact = setup.form.is_compact();
        let is_whole = match self {
            BuiltIn::Level(level) => is_dealt_from(setup, &level.file(compact)),
            BuiltIn::Daily(day) => is_dealt_from(setup, &daily::shape(*day, compact)),
            BuiltIn::FirstRound => !setup.board.has_marks(),
            BuiltIn::RoundAfter(_) => setup.board.has_marks(),
        };
        assert!(is_whole && proof_wins(setup), "{:?}\n{}", setup.mode, BoardFile::from(setup.board.clone()));
    }
}
