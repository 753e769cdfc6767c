//! The boards that are measured.

use jiff::ToSpan;
use jiff::civil::date;
use llk_play::campaign::{Level, drawn_levels};
use llk_play::{Difficulty, Form, Game, Move, Setup, daily};

const FORMS: [Form; 2] = [Form::Full, Form::Compact];

pub struct BuiltIn {
    pub name: String,
    /// From a seed.
    pub deal: Box<dyn Fn(u64) -> Setup>,
}

impl BuiltIn {
    fn new(name: String, form: Form, deal: impl Fn(u64) -> Setup + 'static) -> Self {
        Self { name: format!("{name}, {form:?}"), deal: Box::new(deal) }
    }
}

#[derive(Clone, Copy)]
pub struct Part {
    pub name: &'static str,
    pub boards: fn() -> Vec<BuiltIn>,
}

pub const PARTS: [Part; 6] = [
    Part { name: "levels", boards: || drawn_levels().map(|it| level(it, Form::Full)).collect() },
    Part { name: "compact", boards: || drawn_levels().map(|it| level(it, Form::Compact)).collect() },
    Part { name: "generated", boards: generated },
    Part { name: "daily", boards: days },
    Part { name: "classic", boards: classic },
    Part { name: "challenge", boards: challenge },
];

fn level(level: Level, form: Form) -> BuiltIn {
    BuiltIn::new(format!("level {}", level.number()), form, move |seed| level.setup(form, seed))
}

/// Fifty levels, spread over all the numbers.
fn generated() -> Vec<BuiltIn> {
    let levels = (1_000..).step_by(19_997).map_while(Level::numbered);
    levels.flat_map(|it| FORMS.map(|form| level(it, form))).collect()
}

/// Every fifth day of a year. Each has one deal, so only the player's seed changes.
fn days() -> Vec<BuiltIn> {
    let days = date(2028, 1, 1).series(5.days()).take_while(|day| day.year() == 2028);
    days.flat_map(|day| {
        FORMS.map(|form| BuiltIn::new(day.to_string(), form, move |_| daily::setup(day, form)))
    })
    .collect()
}

fn classic() -> Vec<BuiltIn> {
    let board = |difficulty, form| {
        BuiltIn::new(format!("{difficulty:?}"), form, move |seed| Setup::classic(difficulty, form, seed))
    };
    Difficulty::ALL.into_iter().flat_map(|difficulty| FORMS.map(|form| board(difficulty, form))).collect()
}

/// Two laps of 16 rounds: the second is all at the largest size.
fn challenge() -> Vec<BuiltIn> {
    let board =
        |number, form| BuiltIn::new(format!("round {number}"), form, move |seed| round(number, form, seed));
    (1..=32).flat_map(|number| FORMS.map(|form| board(number, form))).collect()
}

fn round(number: usize, form: Form, seed: u64) -> Setup {
    (1..number).fold(Setup::challenge(form, seed), |setup, _| {
        let mut game = Game::new(setup.clone());
        for pair in setup.proof {
            game.apply(Move::Link(pair)).expect("a proof is legal");
        }
        game.next_round().expect("a proof wins")
    })
}
