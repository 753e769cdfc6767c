//! Plays both forms of every drawn level with the simulated player, writes the move limit, clock and
//! stars into their files, and draws the difficulty curve.
//!
//! `cargo run --release -p llk-play --example calibrate_levels -- docs/images/difficulty.svg`

#![allow(clippy::disallowed_methods, reason = "this program's job is to rewrite files")]

mod chart;
mod limits;
mod measure;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use llk_engine::BoardFile;
use llk_play::campaign::{self, Level};

use limits::TimeLimits;
use measure::Measure;

fn main() -> Result<(), Box<dyn Error>> {
    let chart_path = env::args().nth(1).ok_or("name the chart's file")?;
    println!(
        "    level              form  tiles kinds moves rating shuffles  slow steady quick clock two three"
    );
    let (mut full, mut compact) = (Vec::new(), Vec::new());
    for level in campaign::drawn_levels() {
        let measure = calibrate(level, false)?;
        compact.push(if path(level, true).exists() { calibrate(level, true)? } else { measure.clone() });
        full.push(measure);
    }
    for (form, measures) in [("full", &full), ("compact", &compact)] {
        let two_stars = |(level, measure)| TimeLimits::of(level, measure).stars.two;
        let seconds: u32 = campaign::drawn_levels().zip(measures).map(two_stars).sum();
        println!("The {form} levels last {} minutes at two-star pace.", seconds / 60);
    }
    Ok(fs::write(chart_path, chart::draw(&full, &compact))?)
}

fn folder(compact: bool) -> &'static str {
    if compact { "compact" } else { "full" }
}

fn path(level: Level, compact: bool) -> PathBuf {
    let name = format!("{:03}-{}.txt", level.number(), level.id());
    Path::new(env!("CARGO_MANIFEST_DIR")).join("levels").join(folder(compact)).join(name)
}

/// Lined-up columns would triple what the program has to carry.
fn unpadded(file: &BoardFile) -> String {
    file.to_string()
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n")
        .collect()
}

/// Rewrites one file, and prints its line of the table.
fn calibrate(level: Level, compact: bool) -> io::Result<Measure> {
    let mut file = level.file(compact);
    if file.header.goal.moves.is_some() {
        file.header.goal.moves = Some(limits::move_limit(level, &file));
    }
    let measure = Measure::of(level, &file);
    let TimeLimits { clock, stars } = TimeLimits::of(level, &measure);
    let is_timed = level.world().index() > 0;
    (file.header.clock, file.header.stars) = (is_timed.then_some(clock), is_timed.then_some(stars));
    fs::write(path(level, compact), unpadded(&file))?;

    let (tiles, kinds) = (file.board.tile_count(), file.header.kinds.unwrap_or_default());
    let moves = file.header.goal.moves.map(|moves| moves.to_string()).unwrap_or_default();
    let ([slow, steady, quick], Measure { rating, shuffles, .. }) = (measure.medians(), &measure);
    print!("{:3} {:18} {:7} {tiles:3} {kinds:5} {moves:>5} ", level.number(), level.id(), folder(compact));
    print!("{rating:6.0} {shuffles:8.2} {slow:5.0} {steady:6.0} {quick:5.0} ");
    println!("{clock:5} {:3} {:5}", stars.two, stars.three);
    Ok(measure)
}
