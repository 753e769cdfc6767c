//! Sorts the art into what is part of the program, and the pack that a browser fetches later.

use std::fs;
use std::path::Path;

use crate::read;

/// Under `assets`: each SVG in these is found by `pack::file`.
const FOLDERS: [&str; 4] = ["scenery", "worlds", "companions", "keepsakes"];

/// All that Home and level 1 show, by day and in dark mode. Every other file goes in the pack.
const NEEDED_FIRST: [&str; 5] = [
    "themes/animals.txt",
    "scenery/animals.svg",
    "scenery/stars.svg",
    "worlds/animals.svg",
    "worlds/parts.svg",
];

/// SVGs end to end. The program knows where each one lies.
#[derive(Default)]
pub struct Pack {
    pub text: String,
}

impl Pack {
    /// An expression for the `Svg` that holds `svg`, which was made from the file `asset`.
    pub fn place(&mut self, asset: &str, svg: &str) -> String {
        if NEEDED_FIRST.contains(&asset) {
            return format!("Svg::Embedded({svg:?})");
        }
        let start = self.text.len();
        self.text += svg;
        format!("Svg::Packed({start}..{})", self.text.len())
    }

    /// An expression for the slice of every file in [`FOLDERS`].
    pub fn files(&mut self) -> String {
        let mut code = String::new();
        for folder in FOLDERS {
            for name in svg_names(folder) {
                let asset = format!("{folder}/{name}.svg");
                let svg = self.place(&asset, &read(&asset));
                code += &format!("File {{ folder: {folder:?}, name: {name:?}, svg: {svg} }},\n");
            }
        }
        format!("&[{code}]")
    }
}

/// In order, so that the pack is the same on every system.
fn svg_names(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new("assets").join(folder)).into_iter().flatten().flatten();
    let mut names: Vec<String> =
        entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".svg")?.into())).collect();
    names.sort();
    names
}
