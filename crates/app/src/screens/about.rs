//! The version, the licences and the credits.

use llk_store::Language;
use llk_ui::{Extra, Sheet};

use crate::gallery::Figure;
use crate::view::{Kit, Page};
use crate::words::language;

pub fn page(kit: &Kit) -> Sheet {
    let mut page = Page::new(kit, tr!("About"), 560.0);
    page.figure(Figure::Logo { english: language() == Language::English }, 100.0);
    page.text(tr!("Version {}. Free, offline, and every deal can be won.", env!("CARGO_PKG_VERSION")));
    let credits = [
        ("shield", tr!("The game"), tr!("Free software, under the MIT or the Apache 2.0 licence.")),
        (
            "tile",
            tr!("Pictures"),
            tr!(
                "Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0. Outlined and set on tiles."
            ),
        ),
        ("language", tr!("Font"), tr!("Droid Sans Fallback, by Google, under the Apache 2.0 licence.")),
        ("settings", tr!("Interface"), tr!("Made with Slint, under its royalty-free licence.")),
    ];
    for (icon, title, text) in credits {
        page.note(icon, title, text).sunken = true;
    }
    page.extra(Extra::AboutSlint, "");
    page.finish(vec![kit.first(kit.back())])
}
