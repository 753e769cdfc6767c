//! The built-in sets of pictures, compiled from `assets/themes`.

use crate::pack::Svg;
use crate::picture::{Drawing, Finish, Picture, PictureId, Source};
use crate::tint;

/// A set of pictures that belong together.
#[derive(Debug)]
pub struct Theme {
    /// The name used in settings and level files.
    pub id: &'static str,
    /// The best loved come first and are easy to tell apart, so an easy board takes a prefix.
    pub pictures: &'static [Picture],
    /// The index in [`THEMES`] of the theme that fills up a board with more kinds than this has.
    lender: usize,
}

/// The themes of the twelve worlds in their order, then the quiet table.
pub static THEMES: [Theme; 13] = include!(concat!(env!("OUT_DIR"), "/themes.rs"));

/// The theme with this id.
pub fn theme(id: &str) -> Option<&'static Theme> {
    THEMES.iter().find(|theme| theme.id == id)
}

/// The built-in picture with this key.
pub fn picture(key: &str) -> Option<&'static Picture> {
    built_in().find(|picture| matches!(picture.id(), PictureId::BuiltIn(own) if own == key))
}

/// The built-in picture of this emoji, typed with or without variation selectors.
pub fn picture_of_emoji(text: &str) -> Option<&'static Picture> {
    fn bare(emoji: &str) -> impl Iterator<Item = char> {
        emoji.chars().filter(|sign| !matches!(sign, '\u{fe0e}' | '\u{fe0f}'))
    }
    built_in().find(|picture| match picture.0 {
        Source::BuiltIn(Drawing { emoji: Some(emoji), .. }) => bare(emoji).eq(bare(text)),
        _ => false,
    })
}

fn built_in() -> impl Iterator<Item = &'static Picture> {
    THEMES.iter().flat_map(|theme| theme.pictures)
}

/// `count` different pictures, for any `count` up to 64: the player's `own`, then the theme's,
/// then those of another theme that look like none of these.
pub fn pictures_for(theme: &Theme, own: &[Picture], count: usize) -> Vec<Picture> {
    let mut chosen = Vec::new();
    for picture in [own, theme.pictures, THEMES[theme.lender].pictures].into_iter().flatten() {
        if chosen.len() < count && !chosen.iter().any(|taken| picture.looks_like(taken)) {
            chosen.push(picture.clone());
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::likeness::{DISTINCT, Glance};

    /// Pairs that are easily confused, built and drawn as a theme's pictures are.
    static LOOK_ALIKES: &[Picture] = include!(concat!(env!("OUT_DIR"), "/look_alikes.rs"));

    #[test]
    fn the_measure_flags_known_look_alikes() {
        for pair in LOOK_ALIKES.chunks(2) {
            let distance = Glance::at(&pair[0]).distance(&Glance::at(&pair[1]));
            println!("{pair:?}: {distance:.1}");
            assert!(distance < DISTINCT, "{pair:?} pass at {distance:.1}");
        }
    }

    #[test]
    fn the_measure_flags_a_pair_that_only_colour_blind_players_confuse() {
        let [green, orange] = ["green-disc", "orange-disc"]
            .map(PictureId::BuiltIn)
            .map(|id| Glance::at(LOOK_ALIKES.iter().find(|picture| picture.id() == id).unwrap()));
        let [typical, protan, ..] = green.distances(&orange);
        assert!(typical > DISTINCT && protan < DISTINCT, "{typical} {protan}");
    }
}
