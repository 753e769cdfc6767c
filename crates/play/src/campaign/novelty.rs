//! The things that the campaign brings in, one at a time.

use llk_engine::{BoardFile, Cell, Drift, Edge, Layers, Mark};

use super::Level;

/// Something that a player has to be shown once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Novelty {
    /// The board has gaps that paths may cross.
    Shape,
    Stones,
    ClosedEdge,
    Drift(Drift),
    Ice,
    /// Ice of two layers.
    ThickIce,
    Crate,
    /// A crate of two layers.
    ThickCrate,
    /// Locks, and their keys.
    Lock,
    Fuse,
    /// Tiles that lie face down.
    Back,
    Gift,
    /// A stack of two.
    Stack,
    /// A stack of three.
    TallStack,
    /// The goal of collecting one picture.
    Collect,
    /// The goal of breaking all the ice.
    Thaw,
    /// The goal of freeing the caged animals.
    Rescue,
    MoveLimit,
}

/// The level that brings each in. It is written out so that asking reads no file; a test holds it to them.
const FIRST_MET: [(u32, Novelty); 15] = [
    (2, Novelty::Shape),
    (7, Novelty::Stones),
    (14, Novelty::Drift(Drift::Down)),
    (18, Novelty::Drift(Drift::Up)),
    (26, Novelty::Drift(Drift::Left)),
    (28, Novelty::Drift(Drift::Right)),
    (31, Novelty::ClosedEdge),
    (38, Novelty::Drift(Drift::GatherHorizontal)),
    (41, Novelty::Drift(Drift::SplitHorizontal)),
    (44, Novelty::Drift(Drift::SplitVertical)),
    (50, Novelty::Drift(Drift::GatherVertical)),
    (52, Novelty::Drift(Drift::ShearHorizontal)),
    (55, Novelty::Drift(Drift::ShearVertical)),
    (62, Novelty::Drift(Drift::Inward)),
    (65, Novelty::Drift(Drift::Outward)),
];

impl Novelty {
    pub(super) fn first_met_in(level: Level) -> Option<Novelty> {
        FIRST_MET.iter().find(|&&(number, _)| number == level.number()).map(|&(_, novelty)| novelty)
    }

    /// All that sets `file` apart from clearing a still, open rectangle of plain tiles, each thing once.
    pub fn all_in(file: &BoardFile) -> Vec<Novelty> {
        let board = &file.board;
        let rules = [
            (board.edge() == Edge::Closed).then_some(Novelty::ClosedEdge),
            (board.drift() != Drift::None).then_some(Novelty::Drift(board.drift())),
        ];
        let mut found = Vec::new();
        for novelty in board.cells().iter().map(|&cell| Novelty::of_cell(cell)).chain(rules).flatten() {
            if !found.contains(&novelty) {
                found.push(novelty);
            }
        }
        found
    }

    fn of_cell(cell: Cell) -> Option<Novelty> {
        Some(match cell {
            Cell::Tile(_) => return None,
            Cell::Empty => Novelty::Shape,
            Cell::Stone => Novelty::Stones,
            Cell::Crate(Layers::One) => Novelty::Crate,
            Cell::Crate(Layers::Two) => Novelty::ThickCrate,
            Cell::Marked(_, Mark::Ice(Layers::One)) => Novelty::Ice,
            Cell::Marked(_, Mark::Ice(Layers::Two)) => Novelty::ThickIce,
            Cell::Marked(_, Mark::Lock | Mark::Key) => Novelty::Lock,
            Cell::Marked(_, Mark::Fuse(_)) => Novelty::Fuse,
            Cell::Marked(_, Mark::Back) => Novelty::Back,
            Cell::Marked(_, Mark::Gift) => Novelty::Gift,
            Cell::Marked(_, Mark::On(_)) => Novelty::Stack,
            Cell::Marked(_, Mark::OnTwo(..)) => Novelty::TallStack,
        })
    }
}
