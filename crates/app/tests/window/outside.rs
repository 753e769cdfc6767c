//! The world outside the game, as a test arranges it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use i_slint_backend_testing::get_mocked_time;
use lianliankan::host::{Chosen, Host, Job, Report, Wanted};
use lianliankan::report;
use llk_sound::Cue;

#[derive(Default)]
pub struct Outside {
    pub touch_only: Cell<bool>,
    pub jobs: RefCell<VecDeque<Job>>,
    pub seeds: Cell<u64>,
    /// Milliseconds that the steady clock has gained on the window's timers, and the calendar on both.
    pub stopped: Cell<u64>,
    pub suspended: Cell<u64>,
    /// When the game was started, on the window's timers.
    pub launched: Cell<u64>,
    pub sounds: RefCell<Vec<Cue>>,
    pub music: Cell<f32>,
    pub clipboard: RefCell<String>,
    /// What the next file dialog returns, and what the last one saved.
    pub files: RefCell<Vec<(String, Vec<u8>)>>,
    pub link_forgotten: Cell<bool>,
    pub maximized: Cell<bool>,
}

pub fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Chosen {
    let bytes = bytes.into();
    Chosen {
        name: name.into(),
        read: Box::new(move |limit| Ok(bytes[..bytes.len().min(limit + 1)].to_vec())),
    }
}

impl Host for Outside {
    fn millis(&self) -> u64 {
        get_mocked_time() + self.stopped.get()
    }

    fn now(&self) -> jiff::Zoned {
        let morning =
            jiff::civil::date(2027, 1, 19).at(9, 0, 0, 0).to_zoned(jiff::tz::TimeZone::UTC).unwrap();
        &morning + Duration::from_millis(self.millis() + self.suspended.get() - self.launched.get())
    }

    fn seed(&self) -> u64 {
        self.seeds.replace(self.seeds.get() + 1)
    }

    fn play(&self, cue: Cue) {
        self.sounds.borrow_mut().push(cue);
    }

    fn set_volumes(&self, _: f32, music: f32) {
        self.music.set(music);
    }

    fn work(&self, job: Job) {
        self.jobs.borrow_mut().push_back(job);
    }

    fn choose(&self, wanted: Wanted) {
        report(Report::Chosen(
            wanted,
            self.files.take().into_iter().map(|(name, bytes)| file(&name, bytes)).collect(),
        ));
    }

    fn save(&self, name: &str, bytes: Vec<u8>) {
        self.files.replace(vec![(name.to_owned(), bytes)]);
        report(Report::Saved(Ok(())));
    }

    fn send_picture(&self, name: &str, picture: llk_art::Bitmap) {
        self.save(name, picture.encode_png().unwrap());
    }

    fn fonts(&self) -> Vec<&'static [u8]> {
        vec![lianliankan::FONT]
    }

    fn is_touch_only(&self) -> bool {
        self.touch_only.get()
    }

    fn copy(&self, text: &str) {
        self.clipboard.replace(text.to_owned());
        report(Report::Copied);
    }

    fn paste(&self) {
        let text = self.clipboard.borrow().clone();
        report(Report::Pasted(text));
    }

    fn forget_link(&self) {
        self.link_forgotten.set(true);
    }

    fn is_maximized(&self) -> bool {
        self.maximized.get()
    }
}
