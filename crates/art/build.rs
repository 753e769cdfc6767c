//! Compiles the themes and the icons to Rust, with a small SVG for each picture and icon.

#[path = "build/icons.rs"]
mod icons;
#[path = "build/outline.rs"]
mod outline;
#[path = "build/svg.rs"]
mod svg;
#[path = "build/themes.rs"]
mod themes;

use std::{env, fs, path::Path};

fn main() {
    write("themes.rs", &themes::themes());
    write("look_alikes.rs", &themes::look_alikes());
    write("icons.rs", &icons::compile(&read("icons/icons.svg")));
}

fn read(asset: &str) -> String {
    println!("cargo::rerun-if-changed=assets/{asset}");
    fs::read_to_string(Path::new("assets").join(asset)).unwrap_or_else(|e| panic!("{asset}: {e}"))
}

fn write(file: &str, code: &str) {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(file), code).expect("OUT_DIR is writable");
}
