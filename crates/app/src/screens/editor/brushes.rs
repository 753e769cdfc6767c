//! The brushes for special tiles.

use llk_art::TileLook;
use llk_engine::{Cell, Layers};
use llk_play::editor::Brush;
use llk_play::lesson::Topic;
use llk_ui::{Choice, Icon, Range};

use crate::board::Faces;
use crate::gallery::{Figure, Print};
use crate::screen::Context;
use crate::words::{names, tr};

/// The longest fuse on offer. A file may hold longer ones.
const LONGEST_FUSE: i32 = 60;

pub struct Brushes {
    /// The place of the one that was chosen last.
    pub row: usize,
    fuse: u16,
    samples: Vec<Print>,
}

impl Default for Brushes {
    fn default() -> Self {
        Self { row: 0, fuse: 10, samples: Vec::new() }
    }
}

impl Brushes {
    /// Each with the key of its name.
    fn all(&self) -> [(Brush, &'static str); 11] {
        [
            (Brush::Ice(Layers::One), "ice"),
            (Brush::Ice(Layers::Two), "thick-ice"),
            (Brush::Crate(Layers::One), "crate"),
            (Brush::Crate(Layers::Two), "thick-crate"),
            (Brush::Lock, "lock"),
            (Brush::Key, "key"),
            (Brush::Fuse(self.fuse), "fuse"),
            (Brush::FaceDown, "face-down"),
            (Brush::Gift, "gift"),
            (Brush::Stack, "stack"),
            (Brush::TallStack, "tall-stack"),
        ]
    }

    pub fn chosen(&self) -> Brush {
        self.all()[self.row].0
    }

    /// Whoever sets a fuse's length means to paint fuses.
    pub fn set_fuse(&mut self, moves: u16) {
        self.fuse = moves;
        self.row = self.all().iter().position(|(brush, _)| *brush == Brush::Fuse(moves)).unwrap_or(self.row);
    }

    pub fn icon(&self) -> Icon {
        match self.chosen() {
            Brush::Key => Icon::Key,
            brush => Topic::of_cell(brush.over(Cell::Empty)).map_or(Icon::Sparkle, names::topic_icon),
        }
    }

    pub fn draw_samples(&mut self, faces: &Faces, cx: &Context) {
        let sample =
            |(brush, _): (Brush, _)| Figure::Face(faces.face(brush.over(Cell::Empty), TileLook::Plain));
        self.samples = self.all().map(|brush| cx.gallery.order(sample(brush))).into();
    }

    pub fn choices(&self, in_hand: Brush) -> impl Iterator<Item = Choice> {
        self.all().into_iter().zip(&self.samples).map(move |((brush, key), sample)| Choice {
            label: tr!(&format!("feature-{key}")),
            picture: sample.number(),
            chosen: brush == in_hand,
            ..Choice::default()
        })
    }

    pub fn fuse_range(&self) -> Range {
        Range {
            value: self.fuse.into(),
            least: 1,
            most: LONGEST_FUSE,
            shown: tr!("move-count", count = self.fuse),
        }
    }
}
