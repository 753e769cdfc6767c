//! Fetching more of the font when text has a character that the game's own words lack.
//!
//! Slint turns to its fallback fonts only for such a character. The last of them is therefore a
//! bell, which rings when it is read. That catches all text, even what an input method is composing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use llk_ui::{GameWindow, Tokens};
use slint::fontique_011::fontique::{Blob, FamilyId, FontInfoOverride, GenericFamily};
use slint::fontique_011::shared_collection;
use slint::{ComponentHandle, Weak};
use wasm_bindgen::closure::Closure;

use super::{browser, from_outside};
use crate::FONT;

/// The embedded font again, which asks for the next one the first time that it is read.
struct Bell {
    armed: AtomicBool,
    window: Weak<GameWindow>,
}

impl AsRef<[u8]> for Bell {
    fn as_ref(&self) -> &[u8] {
        if self.armed.swap(false, Ordering::Relaxed) {
            let window = self.window.clone();
            browser::fetch_next_font(Closure::once_into_js(move |name: String, bytes: Vec<u8>| {
                from_outside(|| take_font(&window.unwrap(), &name, bytes));
            }));
        }
        FONT
    }
}

pub fn fetch_when_needed(window: &GameWindow) {
    hang_bell(window, "");
}

/// Makes the family called `fetched`, and then a new bell, the fallback fonts.
fn hang_bell(window: &GameWindow, fetched: &str) {
    let bell = Arc::new(Bell { armed: AtomicBool::new(false), window: window.as_weak() });
    let family = register(&format!("bell after {fetched}"), Blob::new(bell.clone()));
    bell.armed.store(true, Ordering::Relaxed);
    let mut fonts = shared_collection();
    let families = fonts.family_id(fetched).into_iter().chain(family);
    fonts.set_generic_families(GenericFamily::SansSerif, families);
}

fn take_font(window: &GameWindow, name: &str, bytes: Vec<u8>) {
    register(name, bytes.into());
    hang_bell(window, name);
    // Slint shapes text again only when something about it changes, and every font size follows this.
    let tokens = window.global::<Tokens>();
    let unit = tokens.get_u();
    tokens.set_u(unit + 1.0);
    tokens.set_u(unit);
}

fn register(name: &str, font: Blob<u8>) -> Option<FamilyId> {
    let named = FontInfoOverride { family_name: Some(name), ..Default::default() };
    shared_collection().register_fonts(font, Some(named)).first().map(|family| family.0)
}
