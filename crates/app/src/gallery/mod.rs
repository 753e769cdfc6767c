//! Pictures for the screen, each drawn when Slint asks for it at a size.

mod batch;
mod figure;
mod large;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicUsize, Ordering};

use i_slint_core::graphics::{ImageCacheKey, ImageInner, SharedImageBuffer};
use llk_art::Bitmap;
use llk_ui::Icon;
use slint::{Image, SharedPixelBuffer};

use batch::Batch;
pub use figure::Figure;
pub use large::{Backdrop, Postcard};

/// How many sizes of one picture are kept.
const SIZES: usize = 6;
/// How many slow pictures are drawn between two frames.
const AT_ONCE: usize = 2;

struct Entry {
    number: i32,
    figure: Figure,
    drawn: RefCell<Vec<([u32; 2], Image)>>,
    /// A tile as it will look when it is picked, once that has been drawn ahead.
    selected: RefCell<Print>,
}

impl Entry {
    fn draw(&self, size: [u32; 2], batch: &mut Batch) -> Image {
        let image = batch.draw(&self.figure, size).map(image).unwrap_or_default();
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
    batch: RefCell<Batch>,
    /// Whether what is asked for only goes into the batch.
    batching: Cell<bool>,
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

    pub fn icon(&self, icon: Icon, size: i32) -> Option<Image> {
        let order = || self.order(Figure::Icon(icon));
        let number = self.icons.borrow_mut().entry(icon as usize).or_insert_with(order).number();
        self.picture(number, size, size)
    }

    /// `None` if it must be asked for again, after [`draw_waiting`](Self::draw_waiting) or [`prepare`](Self::prepare).
    pub fn picture(&self, number: i32, width: i32, height: i32) -> Option<Image> {
        let entry = self.ordered.borrow().get(&number).and_then(Weak::upgrade);
        let Some(entry) = entry.filter(|_| width > 0 && height > 0) else { return Some(Image::default()) };
        let size = [width as u32, height as u32];
        let off = |other: [u32; 2]| other[0].abs_diff(size[0]) + other[1].abs_diff(size[1]);
        let nearest = entry.drawn.borrow().iter().min_by_key(|(other, _)| off(*other)).cloned();
        match nearest {
            Some((other, image)) if other == size || self.resizing.get() => Some(image),
            _ if self.batching.get() => {
                self.batch.borrow_mut().add(&entry.figure, size);
                None
            }
            _ if entry.figure.is_slow() => {
                self.waiting.borrow_mut().push((Rc::downgrade(&entry), size));
                None
            }
            _ => Some(entry.draw(size, &mut self.batch.borrow_mut())),
        }
    }

    /// At once, and never stretched.
    pub fn exact_picture(&self, number: i32, size: [u32; 2]) -> Option<Image> {
        let entry = self.ordered.borrow().get(&number)?.upgrade()?;
        let known = entry.drawn.borrow().iter().find(|(other, _)| *other == size).cloned();
        Some(known.map_or_else(|| entry.draw(size, &mut self.batch.borrow_mut()), |(_, image)| image))
    }

    /// Has another thread start on the pictures that `ask` asks for.
    pub fn prepare(&self, ask: impl FnOnce()) {
        self.batch.take();
        self.batching.set(true);
        ask();
        self.batching.set(false);
        self.batch.borrow().start();
    }

    /// Draws the first few that wait. The others must be asked for again.
    pub fn draw_waiting(&self) {
        for (entry, size) in self.waiting.take().into_iter().take(AT_ONCE) {
            if let Some(entry) = entry.upgrade() {
                entry.draw(size, &mut self.batch.borrow_mut());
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
        self.batch.take();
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

#[cfg(test)]
mod tests {
    use llk_art::{Face, Marker, Sign, TileLook};

    use super::*;

    #[test]
    fn a_prepared_picture_is_the_one_that_would_be_drawn() {
        let [prepared, plain] = [Gallery::default(), Gallery::default()];
        let wanted = [(Icon::Hint, 30), (Icon::Bomb, 30), (Icon::Hint, 44), (Icon::Hint, 30)];
        prepared.prepare(|| assert!(wanted.iter().all(|&(icon, size)| prepared.icon(icon, size).is_none())));
        for (icon, size) in wanted {
            let [one, other] = [&prepared, &plain].map(|it| it.icon(icon, size).unwrap().to_rgba8().unwrap());
            assert_eq!((one.width(), one.as_bytes()), (size as u32, other.as_bytes()));
        }
    }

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
