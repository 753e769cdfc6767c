//! How quickly the game's own boards are dealt. The plain reference replays every deal's proof.
//!
//! `cargo bench -p llk-play --bench deals -- [SEED]`

#[path = "../tests/campaign/built_in.rs"]
mod built_in;
#[path = "../tests/campaign/proof.rs"]
mod proof;

use std::num::ParseIntError;

use cpu_time::ThreadTime;
use jiff::civil::date;
use llk_play::Form;
use llk_play::campaign::{DRAWN_LEVELS, Level};

use built_in::BuiltIn;

/// The boards were tuned on seeds and levels far from those that this one names.
const SEED: u64 = (1 << 40) + 777_777;
const FRAME_MILLIS: f64 = 16.0;
const GENERATED: u32 = 10_000;

/// Boards that are reported together.
struct Group {
    name: &'static str,
    boards: Vec<BuiltIn>,
    /// How often each is dealt.
    deals: u64,
}

fn groups(form: Form, seed: u64) -> [Group; 4] {
    let choices = u64::from(Level::LAST.number() - DRAWN_LEVELS - GENERATED);
    let first = DRAWN_LEVELS + 1 + (seed % choices) as u32;
    let runs = (seed..seed + 50).flat_map(|run| BuiltIn::rounds(form, run, 40));
    [
        Group { name: "drawn levels", boards: BuiltIn::levels(1..=DRAWN_LEVELS), deals: 20 },
        Group { name: "daily boards", boards: BuiltIn::days(date(2020, 1, 1), 29_220), deals: 1 },
        Group { name: "Challenge", boards: runs.collect(), deals: 1 },
        Group { name: "generated", boards: BuiltIn::levels(first..first + GENERATED), deals: 1 },
    ]
}

fn main() -> Result<(), ParseIntError> {
    // Cargo passes `--bench` to every benchmark.
    let chosen = std::env::args().skip(1).find(|argument| argument != "--bench");
    let seed = chosen.map_or(Ok(SEED), |word| word.parse::<u32>().map(u64::from))?;
    for form in [Form::Full, Form::Compact] {
        for group in groups(form, seed) {
            report(&group, form, seed);
        }
    }
    Ok(())
}

fn report(group: &Group, form: Form, seed: u64) {
    let mut times = Vec::new();
    for (board, seed) in (0..group.deals).flat_map(|_| &group.boards).zip(seed..) {
        // Processor time, so that other programs count less.
        let start = ThreadTime::now();
        let setup = board.deal(form, seed);
        times.push(start.elapsed().as_secs_f64() * 1e3);
        board.check(&setup);
    }
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    let verdict = if worst < FRAME_MILLIS { "met" } else { "MISSED" };
    print!("{:13} {:8} {:6} deals: ", group.name, format!("{form:?}"), times.len());
    println!("median {median:.2} ms, worst {worst:.1} ms (a frame: {verdict})");
}
