//! Imports picture files, and says which look alike: `cargo run -p llk-art --example photo -- FILE…`.

use std::{env, error::Error, fs};

use llk_art::{Picture, import_photo};

fn main() -> Result<(), Box<dyn Error>> {
    let mut earlier: Vec<(String, Picture)> = Vec::new();
    for path in env::args().skip(1) {
        let stored = import_photo(&fs::read(&path)?).map_err(|error| format!("{path}: {error}"))?;
        let picture = Picture::from_photo(&stored, earlier.len() + 1)?;
        let twins = earlier.iter().filter(|(_, other)| other.looks_like(&picture));
        let twins: Vec<_> = twins.map(|(path, _)| path).collect();
        println!("{path}: kept in {} bytes, looks like {twins:?}", stored.len());
        earlier.push((path, picture));
    }
    Ok(())
}
