//! A shuffle as one picture for each frame. Slint spends longer on keeping track of many moving tiles
//! than on their pixels, and then blends those one by one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use llk_ui::{self as ui, Spot};
use slint::{Color, Image, Model, ModelRc, ModelTracker, Rgb8Pixel, SharedPixelBuffer};

use super::cutout::Cutout;
use crate::gallery::Gallery;

/// Where one tile is at any time, as `TileView` would animate it. Times are in milliseconds.
#[derive(Clone)]
pub struct Flight {
    picture: i32,
    from: Spot,
    to: Spot,
    start: u64,
    end: u64,
}

impl Flight {
    pub fn at_rest(tile: &ui::Tile) -> Self {
        Self { picture: tile.picture, from: tile.at.clone(), to: tile.at.clone(), start: 0, end: 0 }
    }

    /// A tile with a new place sets off from wherever it has got to.
    pub fn follow(&mut self, tile: &ui::Tile, now: u64) {
        self.picture = tile.picture;
        if self.to != tile.at {
            (self.from, self.to) = (self.place(now), tile.at.clone());
            self.start = now + tile.wait as u64;
            self.end = self.start + tile.travel as u64;
        }
    }

    fn place(&self, now: u64) -> Spot {
        let Self { from, to, start, end, .. } = self;
        let time = if now < *end { now.saturating_sub(*start) as f32 / (end - start) as f32 } else { 1.0 };
        let across = 1.0 - (1.0 - time).powi(2);
        let down = if time < 0.5 { 2.0 * time * time } else { 2.0 * across - 1.0 };
        Spot { x: from.x + (to.x - from.x) * across, y: from.y + (to.y - from.y) * down }
    }
}

/// What is kept from frame to frame, for one size of cell.
struct Easel {
    cell: usize,
    /// By picture.
    cutouts: HashMap<i32, Option<Cutout>>,
    /// Slint holds the latest while the next is drawn.
    sheets: [SharedPixelBuffer<Rgb8Pixel>; 2],
}

pub struct Swirl {
    gallery: Rc<Gallery>,
    /// Columns and rows, as shown.
    size: [u8; 2],
    flights: Vec<Flight>,
    start: u64,
    pub end: u64,
    easel: RefCell<Option<Easel>>,
}

impl Swirl {
    /// A browser has a GPU, and would have to send it every frame.
    pub const IS_WORTHWHILE: bool = !cfg!(target_family = "wasm");

    /// It takes over from an `earlier` one of the same size.
    pub fn new(
        gallery: &Rc<Gallery>,
        size: [u8; 2],
        flights: &[Flight],
        earlier: Option<&Self>,
        now: u64,
    ) -> Self {
        Self {
            gallery: Rc::clone(gallery),
            size,
            flights: flights.to_vec(),
            start: now,
            end: flights.iter().map(|flight| flight.end).fold(now, u64::max),
            easel: earlier.and_then(|earlier| earlier.easel.take()).into(),
        }
    }

    /// Answers `Art.swirl`.
    pub fn frame(swirl: ModelRc<i64>, age: i64, cell: i32, mat: Color) -> Image {
        let mat = Rgb8Pixel::new(mat.red(), mat.green(), mat.blue());
        let draw = |swirl: &Self| Image::from_rgb8(swirl.draw(swirl.start + age as u64, cell as usize, mat));
        swirl.as_any().downcast_ref().filter(|_| cell > 0).map(draw).unwrap_or_default()
    }

    fn draw(&self, now: u64, cell: usize, mat: Rgb8Pixel) -> SharedPixelBuffer<Rgb8Pixel> {
        let [width, height] = self.size.map(|cells| usize::from(cells) * cell);
        let mut easel = self.easel.borrow_mut();
        easel.take_if(|easel| easel.cell != cell);
        let Easel { cutouts, sheets, .. } = easel.get_or_insert_with(|| Easel {
            cell,
            cutouts: HashMap::new(),
            sheets: std::array::from_fn(|_| SharedPixelBuffer::new(width as u32, height as u32)),
        });
        sheets.swap(0, 1);
        let (sheet, bare) = (sheets[0].make_mut_slice(), vec![mat; width]);
        for line in sheet.chunks_mut(width) {
            line.copy_from_slice(&bare);
        }
        for flight in &self.flights {
            let cutout = cutouts.entry(flight.picture).or_insert_with(|| {
                let tile = self.gallery.exact_picture(flight.picture, [cell as u32; 2])?;
                Some(Cutout::new(&tile.to_rgba8()?, width))
            });
            let Spot { x, y } = flight.place(now);
            let [left, top] = [x, y].map(|place| ((place - 1.0) * cell as f32).round() as usize);
            if let Some(cutout) = cutout {
                cutout.paste(&mut sheet[top * width + left..]);
            }
        }
        sheets[0].clone()
    }
}

/// To Slint it is one row, its life, by which it finds its way back to [`Swirl::frame`].
impl Model for Swirl {
    type Data = i64;

    fn row_count(&self) -> usize {
        1
    }

    fn row_data(&self, row: usize) -> Option<i64> {
        (row == 0).then_some((self.end - self.start) as i64)
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }

    fn as_any(&self) -> &dyn std::any::Any {
        self
    }
}
