//! The window's size, and the scenery that fills it.

use slint::Image;

use super::{App, Task};
use crate::gallery;
use crate::view::Metrics;

const FIRST_SIZE: [u32; 2] = [1120, 700];
/// A window that has held its size for this many milliseconds is drawn sharp again.
const SETTLING: u64 = 120;

pub struct Surface {
    /// In physical pixels.
    size: [u32; 2],
    scale: f32,
    /// Whether the system is in dark mode.
    pub dark: bool,
    pub hidden: bool,
    pub settles_at: Option<u64>,
    /// Goes up when every picture should be drawn again.
    pub edition: i32,
    pub scenery: Option<Image>,
    /// The theme and size of the scenery on show or on its way.
    ordered: Option<((&'static str, [u32; 2]), Task)>,
}

impl Surface {
    pub fn new(remembered: Option<[u32; 2]>) -> Self {
        let size = remembered.unwrap_or(FIRST_SIZE).map(|side| side.clamp(320, 8192));
        Self {
            size,
            scale: 1.0,
            dark: false,
            hidden: false,
            settles_at: None,
            edition: 0,
            scenery: None,
            ordered: None,
        }
    }
}

impl App {
    /// In logical pixels.
    pub(crate) fn window_size(&self) -> [f32; 2] {
        self.surface.size.map(|side| side as f32 / self.surface.scale)
    }

    pub(crate) fn metrics(&self) -> Metrics {
        Metrics::new(self.window_size(), self.settings.large)
    }

    /// The window's size in physical pixels, its scale factor, and whether the system is dark.
    pub fn reshape(&mut self, size: [u32; 2], scale: f32, dark: bool) {
        let surface = &mut self.surface;
        surface.dark = dark;
        if size.contains(&0) || (size, scale) == (surface.size, surface.scale) {
            return;
        }
        (surface.size, surface.scale, surface.settles_at) = (size, scale, Some(self.now + SETTLING));
        self.gallery.set_resizing(true);
    }

    pub(super) fn remember_size(&mut self) {
        let size = self.window_size().map(|side| side.round() as u32);
        if !self.settings.fullscreen && size != self.settings.window.unwrap_or(FIRST_SIZE) {
            self.settings.window = Some(size);
        }
    }

    pub(super) fn settle_surface(&mut self) {
        if self.surface.settles_at.take_if(|due| *due <= self.now).is_some() {
            self.gallery.set_resizing(false);
            self.gallery.forget_prints();
            self.surface.edition += 1;
            self.remember_size();
        }
        let wanted = (self.theme().id, self.surface.size);
        let ordered = self.surface.ordered.as_ref().map(|order| order.0);
        if self.surface.settles_at.is_none() && ordered != Some(wanted) {
            let task = self.compute(
                move || gallery::scenery(wanted.0, wanted.1),
                |app, pixels| app.surface.scenery = Some(Image::from_rgb8(pixels)),
            );
            self.surface.ordered = Some((wanted, task));
        }
    }
}
