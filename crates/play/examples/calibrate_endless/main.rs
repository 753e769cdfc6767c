//! Fits the weights in `src/tempo` to the simulated player, and checks the clocks and stars that the
//! weights now in use give to other levels.
//!
//! `cargo run -p llk-play --example calibrate_endless -- fit`, or `check FIRST_LEVEL`

mod check;
mod fit;
mod sample;

use std::error::Error;

use llk_play::{endless, tempo};

use fit::Sample;
use sample::{quantile, steady_seconds};

/// The levels that the weights are fitted to, in both forms.
const FITTED: std::ops::Range<u32> = 145..1045;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [command] if command == "fit" => print_weights(),
        [command, first] if command == "check" => check::run(first.parse()?),
        _ => return Err("say `fit`, or `check` and a level's number".into()),
    }
    Ok(())
}

fn print_weights() {
    let files: Vec<_> =
        FITTED.flat_map(|number| [false, true].map(|compact| endless::file(number, compact))).collect();

    // Pictures vary more widely here than in the levels, since the formula is also used to choose them.
    let per_pair = files.iter().zip((12..30).cycle()).map(|(file, per_hundred)| {
        let (mut file, tiles) = (file.clone(), file.board.tile_count());
        let kinds = tiles * per_hundred / 100;
        (file.header.kinds, file.header.goal) = (Some(kinds), Default::default());
        let measured = quantile(&steady_seconds(&file, 11), 0.5) / (tiles / 2) as f64;
        Sample { terms: tempo::terms(&file.board, kinds), measured }
    });
    let weights = fit::weights(&per_pair.collect::<Vec<_>>());
    println!("WEIGHTS {weights:.4?}");

    let (mut middle, mut slow) = (Vec::new(), Vec::new());
    for mut file in files {
        file.header.goal.moves = None;
        // Games with a goal differ more from each other, and are shorter.
        let games = if file.header.goal.is_clear() { 21 } else { 61 };
        let terms = tempo::terms(&file.board, file.header.kinds.expect("levels name their pictures"));
        let to_clear = tempo::weighted(terms, weights) * (file.board.tile_count() / 2) as f64;
        let (terms, seconds) =
            (tempo::goal_terms(&file.board, file.header.goal.aim), steady_seconds(&file, games));
        middle.push(Sample { terms, measured: quantile(&seconds, 0.5) / to_clear });
        slow.push(Sample { terms, measured: quantile(&seconds, 0.9) / to_clear });
    }
    println!("MIDDLE {:.4?}\nSLOW {:.4?}", fit::weights(&middle), fit::weights(&slow));
}
