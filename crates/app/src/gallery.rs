//! Pictures for the screen, each drawn when Slint asks for it at a size.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicUsize, Ordering};

use i_slint_core::graphics::{ImageCacheKey, ImageInner, SharedImageBuffer};
use llk_art::{Bitmap, Diagram, Face, Picture, ShareCard};
use llk_ui::Icon;
use slint::{Image, Rgb8Pixel, SharedPixelBuffer, SharedString};

/// How many sizes of one picture are kept.
const SIZES: usize = 6;
/// How many slow pictures are drawn between two frames.
const AT_ONCE: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Icon(Icon),
    Logo {
        english: bool,
    },
    /// So many of three.
    Stars(u8),
    Face(Face),
    /// As wide as it is asked for.
    WideFace(Face),
    Sticker(Picture),
    Diagram(Diagram),
    Theme(&'static str, Vec<Picture>),
    /// A world's picture, with the pieces that are in place.
    Jigsaw {
        theme: &'static str,
        pieces: [bool; 12],
        newest: Option<usize>,
    },
    /// A month's stamp, with the days that are filled in.
    Stamp {
        month: u8,
        days: Vec<bool>,
    },
    Medal {
        id: &'static str,
        earned: bool,
    },
    /// That of the world with this theme.
    Companion(&'static str),
    /// That of this link.
    QrCode(String),
}

fn drawing_of(icon: Icon) -> Option<llk_art::Icon> {
    Some(llk_art::icon_from!(Icon, icon, { Icon::None => return None, }))
}

impl Figure {
    /// Whether it holds a whole landscape, so that a page of them would keep the player waiting.
    fn is_slow(&self) -> bool {
        matches!(self, Figure::Theme(..) | Figure::Jigsaw { newest: None, .. } | Figure::Stamp { .. })
    }

    #[cfg(any(target_family = "wasm", test))]
    fn selected(&self) -> Option<Self> {
        match self {
            Figure::Face(face) => face.selected().map(Figure::Face),
            Figure::WideFace(face) => face.selected().map(Figure::WideFace),
            _ => None,
        }
    }

    fn draw(&self, width: u32, height: u32) -> Option<Bitmap> {
        let side = width.min(height);
        Some(match self {
            Figure::Icon(icon) => llk_art::icon(drawing_of(*icon)?, side),
            Figure::Logo { english } => llk_art::logo(*english, width, height),
            Figure::Stars(earned) => llk_art::stars(*earned, width, height),
            Figure::Face(face) => face.draw(side),
            Figure::WideFace(face) => face.draw_wide(width, height),
            Figure::Sticker(picture) => llk_art::sticker(picture, side),
            Figure::Diagram(diagram) => diagram.draw(width, height),
            Figure::Theme(id, pictures) => llk_art::theme_preview(id, pictures, width, height),
            Figure::Jigsaw { theme, pieces, newest } => {
                let width = width.min(height * 4 / 3);
                llk_art::world_picture(theme, *pieces, *newest, width, width * 3 / 4)
            }
            Figure::Stamp { month, days } => llk_art::month_picture(*month, days, width, height),
            Figure::Medal { id, earned } => llk_art::medal(id, *earned, side),
            Figure::Companion(theme) => llk_art::companion(theme, side),
            Figure::QrCode(link) => llk_art::qr_code(link, side)?,
        })
    }
}

struct Entry {
    number: i32,
    figure: Figure,
    drawn: RefCell<Vec<([u32; 2], Image)>>,
    /// A tile as it will look when it is picked, once that has been drawn ahead.
    selected: RefCell<Print>,
}

impl Entry {
    fn draw(&self, size: [u32; 2]) -> Image {
        let image = self.figure.draw(size[0], size[1]).map(image).unwrap_or_default();
        let mut drawn = self.drawn.borrow_mut();
        if drawn.len() == SIZES {
            drawn.remove(0);
        }
        drawn.push((size, image.clone()));
        image
    }
}

/// A picture that a screen has ordered. Its pixels go when the last copy of this does.
#[derive(Clone, Default)]
pub struct Print(Option<Rc<Entry>>);

impl Print {
    /// What Slint asks for it by. The default print is 0, which is no picture.
    pub fn number(&self) -> i32 {
        self.0.as_ref().map_or(0, |entry| entry.number)
    }
}

#[derive(Default)]
pub struct Gallery {
    ordered: RefCell<HashMap<i32, Weak<Entry>>>,
    last_number: Cell<i32>,
    /// By the icon's place in its enum.
    icons: RefCell<HashMap<usize, Print>>,
    /// Slow pictures that have been asked for, each with its size. They are drawn between frames.
    waiting: RefCell<Vec<(Weak<Entry>, [u32; 2])>>,
    /// While the window is being dragged or a board zoomed, a stretched picture stands in, so that it never stalls.
    pub resizing: Cell<bool>,
}

impl Gallery {
    /// A figure that is on order already is shared, pixels and all.
    pub fn order(&self, figure: Figure) -> Print {
        let mut ordered = self.ordered.borrow_mut();
        ordered.retain(|_, entry| entry.strong_count() > 0);
        let known = ordered.values().filter_map(Weak::upgrade).find(|entry| entry.figure == figure);
        Print(Some(known.unwrap_or_else(|| {
            self.last_number.update(|number| number + 1);
            let (drawn, selected) = Default::default();
            let entry = Rc::new(Entry { number: self.last_number.get(), figure, drawn, selected });
            ordered.insert(entry.number, Rc::downgrade(&entry));
            entry
        })))
    }

    pub fn icon(&self, icon: Icon, size: i32) -> Image {
        let order = || self.order(Figure::Icon(icon));
        let number = self.icons.borrow_mut().entry(icon as usize).or_insert_with(order).number();
        self.picture(number, size, size).unwrap_or_default()
    }

    /// `None` if it has to wait for [`draw_waiting`](Self::draw_waiting).
    pub fn picture(&self, number: i32, width: i32, height: i32) -> Option<Image> {
        let entry = self.ordered.borrow().get(&number).and_then(Weak::upgrade);
        let Some(entry) = entry.filter(|_| width > 0 && height > 0) else { return Some(Image::default()) };
        let size = [width as u32, height as u32];
        let off = |other: [u32; 2]| other[0].abs_diff(size[0]) + other[1].abs_diff(size[1]);
        let nearest = entry.drawn.borrow().iter().min_by_key(|(other, _)| off(*other)).cloned();
        match nearest {
            Some((other, image)) if other == size || self.resizing.get() => Some(image),
            _ if entry.figure.is_slow() => {
                self.waiting.borrow_mut().push((Rc::downgrade(&entry), size));
                None
            }
            _ => Some(entry.draw(size)),
        }
    }

    /// Draws the first few that wait. The others must be asked for again.
    pub fn draw_waiting(&self) {
        for (entry, size) in self.waiting.take().into_iter().take(AT_ONCE) {
            if let Some(entry) = entry.upgrade() {
                entry.draw(size);
            }
        }
    }

    /// Draws one tile as it will look when it is picked, so that no tap waits for that. False if all are ready.
    #[cfg(any(target_family = "wasm", test))]
    pub fn draw_ahead(&self) -> bool {
        let entries: Vec<_> = self.ordered.borrow().values().filter_map(Weak::upgrade).collect();
        let unready = entries.iter().filter(|entry| entry.selected.borrow().0.is_none()).find_map(|entry| {
            let (size, _) = *entry.drawn.borrow().last()?;
            Some((entry, entry.figure.selected()?, size))
        });
        let Some((entry, figure, [width, height])) = unready else { return false };
        let print = self.order(figure);
        self.picture(print.number(), width as i32, height as i32);
        entry.selected.replace(print);
        true
    }

    /// Frees all pixels but those on screen, which stay alive there.
    pub fn forget_pixels(&self) {
        for entry in self.ordered.borrow().values().filter_map(Weak::upgrade) {
            entry.drawn.take();
            entry.selected.take();
        }
    }
}

fn image(bitmap: Bitmap) -> Image {
    let (width, height) = (bitmap.width(), bitmap.height());
    if cfg!(target_family = "wasm") {
        // With a key of its own, all that show a picture share one texture. Otherwise each would upload another.
        // Slint's own keys are addresses, so these count down from where no data lies.
        static NEXT_KEY: AtomicUsize = AtomicUsize::new(usize::MAX);
        let pixels = SharedPixelBuffer::clone_from_slice(bitmap.data(), width, height);
        Image::from(ImageInner::EmbeddedImage {
            cache_key: ImageCacheKey::EmbeddedData(NEXT_KEY.fetch_sub(1, Ordering::Relaxed)),
            buffer: SharedImageBuffer::RGBA8Premultiplied(pixels),
        })
    } else {
        // The software renderer copies the opaque pixels of this format, where it blends all of the other.
        Image::from_rgba8(SharedPixelBuffer::clone_from_slice(&bitmap.take_demultiplied(), width, height))
    }
}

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

#[cfg(test)]
mod tests {
    use llk_art::{Marker, Sign, TileLook};

    use super::*;

    #[test]
    fn each_tile_on_show_is_drawn_ahead_once_at_its_size() {
        let gallery = Gallery::default();
        let tile = |look| Figure::Face(Face::Plain(1, look).with(Sign::Key));
        let sizes = |print: Print| Vec::from_iter(print.0.unwrap().drawn.borrow().iter().map(|it| it.0));
        let shown =
            [tile(TileLook::Plain), Figure::Face(Face::Marker(Marker::Stone))].map(|it| gallery.order(it));
        assert!(!gallery.draw_ahead(), "no size is known yet");
        for size in [40, 56] {
            gallery.forget_pixels();
            shown.iter().for_each(|print| drop(gallery.picture(print.number(), size, size)));
            assert_eq!([gallery.draw_ahead(), gallery.draw_ahead()], [true, false]);
            assert_eq!(sizes(gallery.order(tile(TileLook::Selected))), [[size as u32; 2]]);
        }
    }
}
