//! Every picture on screen has a number here, and is drawn when Slint asks for it at a size.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use llk_art::{Bitmap, Diagram, Face, Picture};
use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Icon(String),
    /// An icon for a board that is shown turned.
    TurnedIcon(String),
    Logo {
        english: bool,
    },
    /// So many of three.
    Stars(u8),
    Face(Face),
    Diagram(Diagram),
    Theme(&'static str, Vec<Picture>),
    Trail {
        theme: &'static str,
        stops: Vec<[f32; 2]>,
        walked: usize,
        thickness: f32,
    },
}

impl Figure {
    fn draw(&self, width: u32, height: u32) -> Option<Bitmap> {
        let side = width.min(height);
        match self {
            Figure::Icon(name) => llk_art::icon(name, side),
            Figure::TurnedIcon(name) => llk_art::icon_transposed(name, side),
            Figure::Logo { english } => Some(llk_art::logo(*english, width, height)),
            Figure::Stars(earned) => Some(llk_art::stars(*earned, width, height)),
            Figure::Face(face) => Some(face.draw(side)),
            Figure::Diagram(diagram) => Some(diagram.draw(width, height)),
            Figure::Theme(id, pictures) => Some(llk_art::theme_preview(id, pictures, width, height)),
            Figure::Trail { theme, stops, walked, thickness } => {
                Some(llk_art::trail(theme, stops, *walked, *thickness, width, height))
            }
        }
    }
}

/// A figure's pixels, by the size that was asked for.
type Prints = Vec<([u32; 2], Image)>;

#[derive(Default)]
pub struct Gallery {
    /// Figure `n` is at index `n - 1`; 0 is no picture.
    figures: RefCell<Vec<Figure>>,
    prints: RefCell<HashMap<i32, Prints>>,
    resizing: Cell<bool>,
}

impl Gallery {
    pub fn number(&self, figure: Figure) -> i32 {
        let mut figures = self.figures.borrow_mut();
        let index = figures.iter().position(|known| *known == figure).unwrap_or_else(|| {
            figures.push(figure);
            figures.len() - 1
        });
        index as i32 + 1
    }

    pub fn icon(&self, name: &str) -> i32 {
        if name.is_empty() { 0 } else { self.number(Figure::Icon(name.to_owned())) }
    }

    pub fn picture(&self, number: i32, width: i32, height: i32) -> Image {
        let figures = self.figures.borrow();
        let figure = usize::try_from(number - 1).ok().and_then(|index| figures.get(index));
        let Some(figure) = figure.filter(|_| width > 0 && height > 0) else { return Image::default() };
        let size = [width as u32, height as u32];
        let mut all = self.prints.borrow_mut();
        // Previews come and go with every tap, so only the latest few are worth keeping.
        if matches!(figure, Figure::Diagram(_)) && !all.contains_key(&number) {
            all.retain(|&other, _| {
                other > number - 8 || !matches!(figures[other as usize - 1], Figure::Diagram(_))
            });
        }
        let prints = all.entry(number).or_default();
        let off = |print: &&([u32; 2], Image)| print.0[0].abs_diff(size[0]) + print.0[1].abs_diff(size[1]);
        // While the window is being dragged, a stretched print stands in, so that it never stalls.
        if let Some((_, image)) =
            prints.iter().min_by_key(off).filter(|print| self.resizing.get() || off(print) == 0)
        {
            return image.clone();
        }
        let image = figure.draw(size[0], size[1]).map(|bitmap| image(&bitmap)).unwrap_or_default();
        prints.push((size, image.clone()));
        image
    }

    pub fn set_resizing(&self, resizing: bool) {
        self.resizing.set(resizing);
    }

    /// Frees the pixels. Those on screen stay alive there.
    pub fn forget_prints(&self) {
        self.prints.borrow_mut().clear();
    }
}

pub fn image(bitmap: &Bitmap) -> Image {
    Image::from_rgba8_premultiplied(SharedPixelBuffer::clone_from_slice(
        bitmap.data(),
        bitmap.width(),
        bitmap.height(),
    ))
}

/// Scenery without an alpha channel, which is smaller and is drawn without blending.
pub fn scenery(theme_id: &str, [width, height]: [u32; 2]) -> SharedPixelBuffer<Rgb8Pixel> {
    let bitmap = llk_art::scenery(theme_id, width, height);
    let mut opaque = SharedPixelBuffer::new(bitmap.width(), bitmap.height());
    for (to, from) in opaque.make_mut_slice().iter_mut().zip(bitmap.pixels()) {
        *to = Rgb8Pixel::new(from.red(), from.green(), from.blue());
    }
    opaque
}
