//! Pictures that take long enough to be drawn as jobs, outside the gallery.

use llk_art::{Bitmap, Diagram, ShareCard};
use slint::{Rgb8Pixel, SharedPixelBuffer, SharedString};

/// What fills the window behind a screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Backdrop {
    Scenery(&'static str),
    /// A world's land, with a road through these shares of the window, trodden as far as `walked`.
    Map {
        theme: &'static str,
        stops: Vec<[f32; 2]>,
        walked: usize,
    },
}

impl Backdrop {
    /// Without an alpha channel, which is smaller and is drawn without blending.
    pub fn draw(&self, [width, height]: [u32; 2]) -> SharedPixelBuffer<Rgb8Pixel> {
        let bitmap = match self {
            Backdrop::Scenery(theme) => llk_art::scenery(theme, width, height),
            Backdrop::Map { theme, stops, walked } => {
                llk_art::world_map(theme, stops, *walked, width, height)
            }
        };
        let mut opaque = SharedPixelBuffer::new(bitmap.width(), bitmap.height());
        for (to, from) in opaque.make_mut_slice().iter_mut().zip(bitmap.pixels()) {
            *to = Rgb8Pixel::new(from.red(), from.green(), from.blue());
        }
        opaque
    }
}

/// A game as a picture to send in a chat.
#[derive(Clone, Debug, PartialEq)]
pub struct Postcard {
    pub theme: &'static str,
    pub english: bool,
    pub board: Diagram,
    pub title: SharedString,
    /// The first is large.
    pub lines: Vec<SharedString>,
    pub stars: Option<u8>,
    pub link: Option<String>,
    pub footer: SharedString,
}

impl Postcard {
    pub fn draw(&self, fonts: &[&[u8]]) -> Bitmap {
        let Self { theme, english, board: diagram, title, stars, footer, .. } = self;
        let (lines, link) =
            (&Vec::from_iter(self.lines.iter().map(SharedString::as_str)), self.link.as_deref());
        let card = ShareCard { theme, english: *english, diagram, title, lines, stars: *stars, link, footer };
        llk_art::share_card(&card, fonts)
    }
}
