//! The clocks, file pickers and clipboard of a browser.

use std::io;

use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, Zoned};
use llk_art::MAX_PHOTO_BYTES;
use llk_engine::MAX_FILE_BYTES;
use llk_store::MAX_EXPORT_BYTES;
use wasm_bindgen::JsValue;

use super::browser::{self, Picked, listener};
use super::jobs;
use crate::app::PHOTO_ENDINGS;
use crate::platform::{Chosen, Host, Job, Wanted};
use crate::screens::Dialog;
use crate::{App, post};

pub struct Web;

impl Host for Web {
    fn millis(&self) -> u64 {
        browser::millis() as u64
    }

    fn now(&self) -> Zoned {
        let offset = Offset::from_seconds(browser::seconds_ahead_of_utc()).unwrap_or(Offset::UTC);
        let instant = Timestamp::from_millisecond(browser::unix_millis() as i64).unwrap_or_default();
        instant.to_zoned(TimeZone::fixed(offset))
    }

    fn seed(&self) -> u64 {
        browser::seed()
    }

    fn work(&self, job: Job) {
        jobs::add(job);
    }

    fn choose(&self, wanted: Wanted, then: fn(&mut App, Vec<Chosen>)) {
        let (accept, many, limit) = match wanted {
            Wanted::Board => (String::new(), false, MAX_FILE_BYTES),
            Wanted::Backup => (String::new(), false, MAX_EXPORT_BYTES),
            Wanted::Photos | Wanted::PhotoFolder => {
                (format!(".{}", PHOTO_ENDINGS.join(",.")), true, MAX_PHOTO_BYTES)
            }
        };
        let then =
            move |app: &mut App, files: Vec<Picked>| then(app, files.into_iter().map(Chosen::from).collect());
        browser::choose(&accept, many, limit, listener(then));
    }

    fn has_folders(&self) -> bool {
        false
    }

    fn save(&self, name: &str, bytes: Vec<u8>, then: fn(&mut App, io::Result<()>)) {
        browser::save(name, &bytes);
        post(move |app| then(app, Ok(())));
    }

    /// A browser answers later, so a refusal takes the claim back.
    fn copy(&self, text: &str) -> bool {
        let take_back = |app: &mut App, _: JsValue| {
            if let Some(Dialog::Share { copied, .. }) = &mut app.dialog {
                *copied = false;
            }
        };
        browser::copy(text, &tr!("Copy this code"), listener(take_back));
        true
    }

    fn paste(&self, then: fn(&mut App, String)) {
        browser::paste(&tr!("The code that a friend sent"), listener(then));
    }

    fn invitation(&self, code: String) -> String {
        browser::link(&code)
    }
}
