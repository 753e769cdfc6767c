//! `include_dir!` notices a changed file, but not a new one.

fn main() {
    for folder in ["levels", "puzzles", "daily"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
