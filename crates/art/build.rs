//! Compiles the text files in `assets/themes` to Rust, with a small SVG for each picture.

#[path = "build/outline.rs"]
mod outline;
#[path = "build/svg.rs"]
mod svg;

use std::{env, fs, path::Path};

use twemoji_assets::svg::SvgTwemojiAsset;

const FOLDER: &str = "assets/themes";
const THEMES: [&str; 6] = ["animals", "food", "toys", "characters", "mahjong", "stars"];

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    write("themes.rs", &format!("[{}]", THEMES.map(theme).join(",")));
    write("look_alikes.rs", &pictures("look-alikes"));
}

fn read(file: &str) -> String {
    fs::read_to_string(Path::new(FOLDER).join(file)).unwrap_or_else(|e| panic!("{file}: {e}"))
}

fn write(file: &str, code: &str) {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(file), code).expect("OUT_DIR is writable");
}

fn theme(id: &str) -> String {
    let text = read(&format!("{id}.txt"));
    let value = |key: &str| {
        let value = text.lines().find_map(|line| line.strip_prefix(key));
        value.unwrap_or_else(|| panic!("{id}.txt has no `{key}` line")).trim()
    };
    let name = [value("english:"), value("chinese:")];
    let lender = THEMES.iter().position(|&other| other == value("borrows:"));
    let lender = lender.unwrap_or_else(|| panic!("{id}.txt borrows from an unknown theme"));
    let pictures = pictures(id);
    format!("Theme {{ id: {id:?}, name: {name:?}, lender: {lender}, pictures: {pictures} }}")
}

/// A slice of the pictures on the file's `art | tint | English | Chinese` lines.
fn pictures(id: &str) -> String {
    let text = read(&format!("{id}.txt"));
    let rows = text.lines().filter(|line| line.contains('|'));
    let pictures: String = rows
        .map(|row| {
            let cells: Vec<_> = row.split('|').map(str::trim).collect();
            let [art, tint, english, chinese] = cells[..] else {
                panic!("{id}.txt: `{row}` is not `art | tint | English | Chinese`");
            };
            let (finish, svg) = artwork(art);
            let tint = tint.to_uppercase();
            format!(
                "Picture(Source::BuiltIn(&Drawing {{ name: [{english:?}, {chinese:?}], \
                 tint: tint::{tint}, finish: Finish::{finish}, svg: {svg:?} }})),\n"
            )
        })
        .collect();
    format!("&[{pictures}]")
}

/// The finish and SVG of `faces.svg#id`, of a character and its colour, or of an emoji.
fn artwork(art: &str) -> (&'static str, String) {
    if let Some((character, colour)) = art.split_once(' ') {
        let text = format!(
            r#"<svg viewBox="0 0 100 100"><text x="50" y="50" font-size="91"
               stroke-width="5.5" fill="{colour}">{character}</text></svg>"#
        );
        ("Ink", svg::compact(&text, None))
    } else if let Some((file, id)) = art.split_once('#') {
        ("Ink", svg::compact(&read(file), Some(id)))
    } else {
        let emoji = SvgTwemojiAsset::from_emoji(art);
        let emoji = emoji.unwrap_or_else(|| panic!("Twemoji has no {art}"));
        ("Sticker", svg::compact(emoji, None))
    }
}
