//! The engine's speed, as ratios from one run. Every answer is checked by the plain reference.
//!
//! `cargo bench -p llk-engine -- [PART]… [FIRST_SEED]`

mod baseline;
#[path = "../../tests/engine/boards.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod boards;
mod hints;
mod large;
mod marks;
mod measure;
mod players;
#[path = "../../tests/engine/reference.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod reference;
mod rules;
mod soak;
mod solving;

use std::process::ExitCode;

/// The engine was tuned on seeds far below this one.
const FIRST_SEED: u64 = 1 << 40;

/// A name, and what it runs from a first seed.
type Part = (&'static str, fn(u64));

/// All but the last run by default.
const PARTS: [Part; 10] = [
    ("moves", rules::listing),
    ("deal", rules::dealing),
    ("still", solving::still),
    ("shares", solving::shares),
    ("drift", solving::drifting),
    ("hints", hints::run),
    ("large", large::run),
    ("marks", marks::run),
    ("players", players::run),
    ("soak", soak::run),
];

fn main() -> ExitCode {
    let (mut chosen, mut seed) = (Vec::new(), FIRST_SEED);
    for word in std::env::args().skip(1).filter(|word| word != "--bench") {
        if let Some(&part) = PARTS.iter().find(|part| part.0 == word) {
            chosen.push(part);
        } else if let Ok(number) = word.parse() {
            seed = number;
        } else {
            eprintln!("{word} is neither a seed nor a part: {}", PARTS.map(|part| part.0).join(", "));
            return ExitCode::FAILURE;
        }
    }
    if chosen.is_empty() {
        chosen.extend(&PARTS[..PARTS.len() - 1]);
    }
    for (name, run) in chosen {
        println!("\n== {name} ==");
        run(seed);
    }
    ExitCode::SUCCESS
}
