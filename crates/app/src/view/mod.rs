//! Describing a screen for Slint.

mod display;
mod focus;
mod kit;
mod metrics;
mod page;
mod reuse;
mod stage;

pub use display::Display;
pub use kit::{Handlers, Kit, Styled};
pub use metrics::Metrics;
pub use page::Page;
pub use reuse::reuse_model;
use slint::{ModelRc, VecModel};
pub use stage::{Seat, StageParts};

pub fn model<T: Clone + 'static>(items: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(items.into_iter().collect::<VecModel<T>>())
}
