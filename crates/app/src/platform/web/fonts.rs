//! Fetching more of the font when text has a character that the game's own words lack.

use std::cell::RefCell;
use std::sync::Arc;

use llk_ui::{GameWindow, Tokens};
use skrifa::{FontRef, MetadataProvider};
use slint::fontique_011::fontique::{Blob, FontInfoOverride, GenericFamily};
use slint::fontique_011::shared_collection;
use slint::{ComponentHandle, Weak};
use wasm_bindgen::closure::Closure;

use super::browser::{self, from_outside, listener};
use crate::FONT;

struct Fonts {
    window: Weak<GameWindow>,
    /// It has every character of those before it.
    latest: Blob<u8>,
    /// The characters that it lacks. While there are any, the next font has been asked for.
    missing: String,
}

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts {
        window: Weak::default(),
        latest: Blob::new(Arc::new(FONT)),
        missing: String::new(),
    });
}

pub fn start(window: &GameWindow) {
    FONTS.with_borrow_mut(|fonts| fonts.window = window.as_weak());
    // What an input method is composing is drawn, but is not yet part of the field's value.
    browser::on_composing(listener(|text: String| provide_for(&text)));
}

/// Sees to it that `text` can be drawn, now or when a font arrives.
pub fn provide_for(text: &str) {
    if text.is_ascii() {
        return;
    }
    FONTS.with_borrow_mut(|Fonts { latest, missing, .. }| {
        let Ok(font) = FontRef::new(latest.data()) else { return };
        let (glyphs, asked) = (font.charmap(), !missing.is_empty());
        for character in text.chars().filter(|character| !character.is_control()) {
            if glyphs.map(character).is_none() && !missing.contains(character) {
                missing.push(character);
            }
        }
        if !asked && !missing.is_empty() {
            browser::fetch_next_font(Closure::once_into_js(|name: String, bytes: Vec<u8>| {
                from_outside(|| take_font(&name, bytes.into()));
            }));
        }
    });
}

fn take_font(name: &str, font: Blob<u8>) {
    let (mut collection, named) =
        (shared_collection(), FontInfoOverride { family_name: Some(name), ..Default::default() });
    let families = collection.register_fonts(font.clone(), Some(named));
    // Slint falls back on this family for a character that the game's own font lacks.
    collection.set_generic_families(GenericFamily::SansSerif, families.iter().map(|family| family.0));
    let (window, missing) = FONTS.with_borrow_mut(|fonts| {
        fonts.latest = font;
        (fonts.window.unwrap(), std::mem::take(&mut fonts.missing))
    });
    provide_for(&missing);
    // Slint has no call to shape text again. It does so when the size changes, and every size follows this.
    let tokens = window.global::<Tokens>();
    let unit = tokens.get_u();
    tokens.set_u(unit + 1.0);
    tokens.set_u(unit);
}
