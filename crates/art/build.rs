//! Compiles the themes and the icons to Rust, with a small SVG for each picture and icon, and makes the pack.

#[path = "build/icons.rs"]
mod icons;
#[path = "build/outline.rs"]
mod outline;
#[path = "build/pack.rs"]
mod pack;
#[path = "build/svg.rs"]
mod svg;
#[path = "build/themes.rs"]
mod themes;

use std::{env, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=assets");
    let mut pack = pack::Pack::default();
    write("themes.rs", &themes::themes(&mut pack));
    write("files.rs", &pack.files());
    write("pack.txt", &pack.text);
    write("look_alikes.rs", &themes::look_alikes());
    write("icons.rs", &icons::compile(&read("icons/icons.svg")));
}

fn read(asset: &str) -> String {
    fs::read_to_string(Path::new("assets").join(asset)).unwrap_or_else(|e| panic!("{asset}: {e}"))
}

fn write(file: &str, code: &str) {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(file), code).expect("OUT_DIR is writable");
}
