//! My pictures: the player's own photos as tiles.

use std::collections::VecDeque;

use llk_art::{MAX_PHOTO_BYTES, PhotoError, Picture, import_photo};
use llk_engine::MAX_KINDS;

use super::App;
use crate::platform::Chosen;
use crate::screens::Dialog;

pub const PHOTO_ENDINGS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "svg"];

/// Whether a file's name says that it is a picture.
pub fn is_photo(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| PHOTO_ENDINGS.contains(&ending.to_lowercase().as_str()))
}

/// An import under way.
#[derive(Default)]
pub struct Batch {
    waiting: VecDeque<Chosen>,
    running: Option<super::Task>,
    added: usize,
    skipped: Vec<String>,
}

impl App {
    pub(crate) fn photos(&self) -> &[Picture] {
        self.photos.get_or_init(|| {
            let stored = self.store.photos();
            (1..).zip(&stored).filter_map(|(number, jpeg)| Picture::from_photo(jpeg, number).ok()).collect()
        })
    }

    /// The photos, if they are the chosen pictures and the board asks for no `theme` of its own.
    pub(crate) fn own_pictures(&self, theme: Option<&str>) -> &[Picture] {
        if self.settings.own_pictures && theme.is_none() { self.photos() } else { &[] }
    }

    pub(crate) fn reload_photos(&mut self) {
        self.photos.take();
        self.table.iter_mut().for_each(|table| table.pictures = None);
    }

    pub(crate) fn import_photos(&mut self, files: Vec<Chosen>) {
        self.batch.waiting.extend(files);
        if self.batch.running.is_none() {
            self.import_next();
        }
    }

    fn import_next(&mut self) {
        let has_room = self.photos().len() + self.batch.added < MAX_KINDS;
        let Some(Chosen { name, read }) = has_room.then(|| self.batch.waiting.pop_front()).flatten() else {
            return self.end_import();
        };
        self.say(tr!("Adding {}…", name));
        let convert = move || import_photo(&read(MAX_PHOTO_BYTES).map_err(|_| PhotoError::Unreadable)?);
        self.batch.running = Some(self.compute(convert, move |app, converted| {
            match converted {
                Ok(jpeg) => app.batch.added += usize::from(app.store.add_photo(jpeg)),
                Err(PhotoError::TooLarge) => app.batch.skipped.push(tr!("{} is too large.", name)),
                Err(PhotoError::Unreadable) => {
                    app.batch.skipped.push(tr!("{} cannot be read as a picture.", name))
                }
            }
            app.import_next();
        }));
    }

    fn end_import(&mut self) {
        let Batch { waiting, added, mut skipped, .. } = std::mem::take(&mut self.batch);
        self.reload_photos();
        self.settings.own_pictures |= added > 0;
        self.toast = None;
        if !waiting.is_empty() {
            skipped.push(tr!(
                "A board shows at most {} pictures, so the other {} were left out.",
                MAX_KINDS,
                waiting.len()
            ));
        }
        let text = [vec![tr!("New pictures: {}", added)], skipped].concat().join("\n");
        self.show(Dialog::Message { icon: "photo", title: tr!("My pictures"), text });
    }
}
