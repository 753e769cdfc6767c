//! A new screen's pictures, which a second core draws while the first sets the text.

use std::sync::{Arc, OnceLock};

use llk_art::Bitmap;

use super::Figure;

/// It is drawn by whichever thread comes to it first.
struct Drawing {
    figure: Figure,
    size: [u32; 2],
    bitmap: OnceLock<Option<Bitmap>>,
}

impl Drawing {
    fn bitmap(&self) -> &Option<Bitmap> {
        self.bitmap.get_or_init(|| self.figure.draw(self.size[0], self.size[1]))
    }
}

#[derive(Default)]
pub struct Batch(Vec<Arc<Drawing>>);

impl Batch {
    fn find(&self, figure: &Figure, size: [u32; 2]) -> Option<usize> {
        self.0.iter().position(|drawing| drawing.size == size && drawing.figure == *figure)
    }

    pub fn add(&mut self, figure: &Figure, size: [u32; 2]) {
        if self.find(figure, size).is_none() {
            // The thread starts from the far end, and the first frame does not wait for slow pictures.
            let place = if figure.is_slow() {
                self.0.partition_point(|it| it.figure.is_slow())
            } else {
                self.0.len()
            };
            self.0.insert(place, Arc::new(Drawing { figure: figure.clone(), size, bitmap: OnceLock::new() }));
        }
    }

    pub fn start(&self) {
        let drawings: Vec<_> = self.0.iter().rev().map(Arc::downgrade).collect();
        if !drawings.is_empty() {
            std::thread::spawn(move || {
                for drawing in drawings.iter().filter_map(std::sync::Weak::upgrade) {
                    drawing.bitmap();
                }
            });
        }
    }

    /// Draws the figure, unless the thread has done so.
    pub fn draw(&mut self, figure: &Figure, size: [u32; 2]) -> Option<Bitmap> {
        match self.find(figure, size) {
            Some(place) => self.0.remove(place).bitmap().clone(),
            None => figure.draw(size[0], size[1]),
        }
    }
}
