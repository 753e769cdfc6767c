//! What a tile shows.

use std::sync::Arc;

use crate::pack::Svg;
use crate::photo::Photo;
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
    pub key: &'static str,
    pub emoji: Option<&'static str>,
    pub tint: Tint,
    pub finish: Finish,
    pub svg: Svg,
}

/// How a drawing sits on a tile's face.
pub(crate) enum Finish {
    /// Enlarged to fill the face, with an outline and a shadow.
    Sticker,
    /// Pressed into the face as it was laid out. An outline would clog its fine gaps.
    Ink,
}

/// What a picture is called by. Its names in each language are the interface's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PictureId {
    /// A drawing's key, in ASCII kebab-case and unique over all themes.
    BuiltIn(&'static str),
    /// The number given to [`Picture::from_photo`].
    Photo(usize),
}

impl Picture {
    /// Which picture this is.
    pub fn id(&self) -> PictureId {
        match &self.0 {
            Source::BuiltIn(drawing) => PictureId::BuiltIn(drawing.key),
            Source::Photo(photo) => PictureId::Photo(photo.number),
        }
    }

    /// Whether a player would take the two for one, as with two sizes or qualities of a photo.
    /// A built-in drawing looks only like itself.
    pub fn looks_like(&self, other: &Picture) -> bool {
        match (&self.0, &other.0) {
            (Source::Photo(a), Source::Photo(b)) => a.look.is_like(&b.look),
            _ => self == other,
        }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Source::BuiltIn(a), Source::BuiltIn(b)) => a.key == b.key,
            (Source::Photo(a), Source::Photo(b)) => a.pixels == b.pixels,
            _ => false,
        }
    }
}

impl Eq for Picture {}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.id().fmt(f)
    }
}
