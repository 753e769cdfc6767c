//! Many deals of every sort, each proof replayed by the plain reference.

use std::path::Path;

use llk_engine::{Board, BoardFile, Drift, Edge, MAX_KINDS, MAX_SIDE, deal, default_kinds, random};
use rand::RngExt;

use crate::reference::Plain;

const DEALS: u64 = 100_000;

/// Each level's name and file.
#[expect(clippy::disallowed_methods, reason = "only the library must keep away from files")]
fn levels() -> Vec<(String, BoardFile)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../play/levels");
    let entries = std::fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let read = |path: &Path| {
        let text = String::from_utf8(std::fs::read(path).unwrap()).unwrap();
        let file = BoardFile::parse(&text).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        (path.file_name().unwrap().display().to_string(), file)
    };
    paths.iter().map(|path| read(path)).collect()
}

/// Any rectangle under any rules. One in a hundred may be as large as boards get.
fn rectangle(seed: u64) -> (Board, usize) {
    let random = &mut random(!seed);
    let (widest, tallest) = if random.random_ratio(1, 100) { (MAX_SIDE, MAX_SIDE) } else { (20, 12) };
    let width = random.random_range(1..=widest);
    let height = random.random_range(1..=tallest);
    let height = height + width * height % 2;
    let edge = if random.random() { Edge::Open } else { Edge::Closed };
    let drift = Drift::ALL[random.random_range(0..Drift::ALL.len())];
    let kinds = random.random_range(1..=MAX_KINDS.min(width * height / 2));
    (Board::rectangle(width, height, edge, drift).unwrap(), kinds)
}

pub fn run(first: u64) {
    let levels = levels();
    let mut turns = levels.iter().cycle();
    let mut failures = 0;
    for seed in first..first + DEALS {
        let (name, (shape, kinds)) = if seed % 2 == 0 {
            ("a rectangle", rectangle(seed))
        } else {
            let (name, file) = turns.next().expect("there are levels");
            (&name[..], (file.board.clone(), file.header.kinds.unwrap_or_else(|| default_kinds(&file.board))))
        };
        let fault = match deal(&shape, kinds, seed) {
            Ok(dealt) if !dealt.board.has_blanks() && Plain::new(&dealt.board).is_won_by(&dealt.solution) => {
                continue;
            }
            Ok(_) => "the proof does not hold".to_owned(),
            Err(error) => error.to_string(),
        };
        println!("{name}, seed {seed}: {fault}");
        failures += 1;
    }
    println!("{DEALS} deals, half on rectangles and half on {} levels: {failures} failed", levels.len());
    assert_eq!(failures, 0);
}
