//! The player's own pictures.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Store;
use crate::backend::fingerprint;
use crate::document::Document;
use crate::id::Folder;
use crate::shelf::Turn;

const PHOTOS: Folder = Folder("photos");

/// A picture's bytes, stored as Base64.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Jpeg(pub Vec<u8>);

impl Serialize for Jpeg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Jpeg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map(Self).map_err(Error::custom)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct PhotoFile {
    /// The picture's place in the list.
    order: u32,
    jpeg: Jpeg,
}

impl Document for PhotoFile {
    const FORMAT: &'static str = "llk-photo";
    const VERSION: u64 = 1;
}

impl Store {
    /// The player's pictures, in the order in which they were added.
    pub fn photos(&self) -> Vec<Vec<u8>> {
        let mut photos = self.shelf.all::<PhotoFile>(PHOTOS);
        photos.sort_by_key(|(_, photo)| photo.order);
        photos.into_iter().map(|(_, photo)| photo.jpeg.0).collect()
    }

    /// Adds a picture at the end; `false` if the identical one is there.
    pub fn add_photo(&self, jpeg: Vec<u8>) -> bool {
        self.add_photos(vec![Jpeg(jpeg)]) == 1
    }

    /// Removes every picture.
    pub fn clear_photos(&self) {
        self.shelf.gather(|| {
            for id in self.shelf.ids(PHOTOS) {
                self.shelf.remove::<PhotoFile>(&PHOTOS.name(id), Turn::Ordinary);
            }
        });
    }

    /// Adds those that are new, and counts them.
    pub(crate) fn add_photos(&self, mut jpegs: Vec<Jpeg>) -> usize {
        let ours = self.shelf.all::<PhotoFile>(PHOTOS);
        let mut order = ours.iter().map(|(_, photo)| photo.order).max().unwrap_or(0);
        let mut present: HashSet<Jpeg> = ours.into_iter().map(|(_, photo)| photo.jpeg).collect();
        jpegs.retain(|jpeg| present.insert(jpeg.clone()));
        let count = jpegs.len();
        for jpeg in jpegs {
            order = order.saturating_add(1);
            // Named by content, so two windows that add pictures at once cannot clash.
            self.shelf.put(&PHOTOS.name(fingerprint(&jpeg)), Turn::Ordinary, PhotoFile { order, jpeg });
        }
        count
    }
}
