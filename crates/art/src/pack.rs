//! The art that Home and level 1 do without. A desktop embeds it, and a browser fetches it later.
//!
//! Until it has come, whatever needs it is left out of the picture, and the page is told, so that
//! it can cover the game. Nothing that is made from an [`Svg`] may therefore be cached in this crate.

use std::ops::Range;

/// Where the text of one SVG is.
pub(crate) enum Svg {
    Embedded(&'static str),
    Packed(Range<usize>),
}

impl Svg {
    /// `None` only in a browser that is still fetching the pack.
    pub fn text(&self) -> Option<&'static str> {
        match self {
            Svg::Embedded(text) => Some(text),
            Svg::Packed(place) => Some(&contents()?[place.clone()]),
        }
    }
}

/// `assets/FOLDER/NAME.svg`.
struct File {
    folder: &'static str,
    name: &'static str,
    svg: Svg,
}

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// `assets/FOLDER/NAME.svg`, if there is such a file. `build/pack.rs` lists the folders.
pub(crate) fn file(folder: &str, name: &str) -> Option<&'static Svg> {
    FILES.iter().find(|file| file.folder == folder && file.name == name).map(|file| &file.svg)
}

#[cfg(not(target_family = "wasm"))]
fn contents() -> Option<&'static str> {
    Some(include_str!(concat!(env!("OUT_DIR"), "/pack.txt")))
}

#[cfg(target_family = "wasm")]
use fetched::contents;
#[cfg(target_family = "wasm")]
pub use fetched::{on_pack_missed, supply_pack};

#[cfg(target_family = "wasm")]
mod fetched {
    use std::sync::OnceLock;

    static PACK: OnceLock<String> = OnceLock::new();
    static ON_MISSED: OnceLock<fn()> = OnceLock::new();

    /// Has `tell` called whenever a picture is drawn incomplete for want of the pack.
    pub fn on_pack_missed(tell: fn()) {
        ON_MISSED.get_or_init(|| tell);
    }

    /// Takes the fetched `pack.txt`. It must be the one that this build wrote.
    pub fn supply_pack(text: String) {
        PACK.get_or_init(|| text);
    }

    pub fn contents() -> Option<&'static str> {
        if let (None, Some(tell)) = (PACK.get(), ON_MISSED.get()) {
            tell();
        }
        PACK.get().map(String::as_str)
    }
}
