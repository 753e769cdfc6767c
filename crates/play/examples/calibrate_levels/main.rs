//! Plays every level with the simulated player, writes its clock and stars into its file, and
//! draws the difficulty curve.
//!
//! `cargo run -p llk-play --example calibrate_levels -- docs/images/difficulty.svg`

#![allow(clippy::disallowed_methods, reason = "this program's job is to rewrite files")]

mod chart;
mod measure;

use std::error::Error;
use std::{env, fs};

use llk_play::{StarTimes, campaign};

use measure::Measure;

fn main() -> Result<(), Box<dyn Error>> {
    let chart_path = env::args().nth(1).ok_or("name the chart's file")?;
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/full"))?;
    let mut paths = folder.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let measures: Vec<Measure> = campaign::drawn_levels().map(Measure::of).collect();
    println!("level                tiles kinds rating shuffles  slow steady quick  clock two three");
    for ((level, measure), path) in campaign::drawn_levels().zip(&measures).zip(paths) {
        let (number, id, mut file) = (level.number(), level.id(), level.file(false));
        let [clock, two, three] = measure.limits((number - 1) as f64 / (measures.len() - 1) as f64);
        (file.header.clock, file.header.stars) = (Some(clock), Some(StarTimes { two, three }));
        fs::write(path, file.to_string())?;

        let (tiles, kinds) = (file.board.tile_count(), file.header.kinds.unwrap_or_default());
        let ([slow, steady, quick], Measure { rating, shuffles, .. }) = (measure.medians(), measure);
        print!("{number:2} {id:18} {tiles:4} {kinds:5} {rating:6.0} {shuffles:8.2} ");
        println!("{slow:5.0} {steady:6.0} {quick:5.0} {clock:6} {two:3} {three:5}");
    }
    Ok(fs::write(chart_path, chart::draw(&measures))?)
}
