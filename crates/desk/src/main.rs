//! Plays and measures the real window, under an Xvfb of its own, with real clicks and keys.
//!
//! It runs the `lianliankan` that was built with the same profile, so build that first.

mod abuse;
mod desk;
mod game;
mod launch;
mod pace;
mod program;
mod waits;

use clap::{Parser, ValueEnum};

use desk::Desk;

#[derive(Parser)]
struct Arguments {
    /// What to run; all of it if nothing is named
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Win a Classic game from the home screen at 30 picks a second
    Play,
    /// Type a name with an accent
    DeadKeys,
    /// Launch time and memory, beside KShisen
    Launch,
    /// From a press to changed pixels
    Presses,
    /// The cost of a frame with every tile moving
    Frames,
    /// CPU use while nothing moves
    Idle,
    /// How long each screen takes to open
    Screens,
    /// The same for ten players with 10,000 records each
    Family,
    /// How long a resize and a change of theme take
    Changes,
    /// How long each tool takes
    Tools,
    /// Memory over 200 games
    Growth,
    /// 200 kills at random moments
    Kills,
}

fn main() -> anyhow::Result<()> {
    let named = Arguments::parse().parts;
    let desk = &Desk::start()?;
    for part in if named.is_empty() { Part::value_variants() } else { &named } {
        match part {
            Part::Play => abuse::play(desk),
            Part::DeadKeys => abuse::dead_keys(desk),
            Part::Launch => launch::compare(desk),
            Part::Presses => pace::presses(desk),
            Part::Frames => pace::frames(desk),
            Part::Idle => pace::idle(desk),
            Part::Screens => waits::screens(desk),
            Part::Family => waits::family(desk),
            Part::Changes => waits::changes(desk),
            Part::Tools => waits::tools(desk),
            Part::Growth => abuse::growth(desk),
            Part::Kills => abuse::kills(desk),
        }?;
    }
    Ok(())
}

/// The value that `share` of `values` do not exceed.
fn percentile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() as f64 * share).ceil() as usize).clamp(1, sorted.len()) - 1]
}

fn pause(millis: u64) {
    std::thread::sleep(std::time::Duration::from_millis(millis));
}

fn millis_since(start: std::time::Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

/// Asks `probe` every millisecond until it has an answer, for at most 20 seconds.
fn wait_for<T>(what: &str, mut probe: impl FnMut() -> anyhow::Result<Option<T>>) -> anyhow::Result<T> {
    let start = std::time::Instant::now();
    loop {
        if let Some(answer) = probe()? {
            return Ok(answer);
        }
        anyhow::ensure!(start.elapsed().as_secs() < 20, "waited in vain for {what}");
        pause(1);
    }
}
