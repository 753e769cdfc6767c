//! What a tile shows.

use std::sync::Arc;

use image::DynamicImage;

use crate::tint::Tint;

/// A built-in drawing or a player's photo. Cheap to clone; equal when they show the same.
#[derive(Clone)]
pub struct Picture(pub(crate) Source);

#[derive(Clone)]
pub(crate) enum Source {
    BuiltIn(&'static Drawing),
    Photo(Arc<Photo>),
}

pub(crate) struct Drawing {
    pub name: [&'static str; 2],
    pub tint: Tint,
    pub finish: Finish,
    pub svg: &'static str,
}

/// How a drawing sits on a tile's face.
pub(crate) enum Finish {
    /// Enlarged to fill the face, with an outline and a shadow.
    Sticker,
    /// Pressed into the face as it was laid out. An outline would clog its fine gaps.
    Ink,
}

pub(crate) struct Photo {
    pub name: [String; 2],
    /// An opaque square.
    pub pixels: DynamicImage,
}

impl Picture {
    /// What a screen reader says, in English and in Chinese.
    pub fn name(&self) -> [&str; 2] {
        match &self.0 {
            Source::BuiltIn(drawing) => drawing.name,
            Source::Photo(photo) => photo.name.each_ref().map(String::as_str),
        }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Source::BuiltIn(a), Source::BuiltIn(b)) => a.svg == b.svg,
            (Source::Photo(a), Source::Photo(b)) => a.pixels == b.pixels,
            _ => false,
        }
    }
}

impl Eq for Picture {}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Picture").field(&self.name()[0]).finish()
    }
}
