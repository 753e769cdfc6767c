//! The things that the campaign brings in, one at a time.

use llk_engine::{Aim, BoardFile, Cell, Drift, Edge, Layers, Mark};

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
const FIRST_MET: [(u32, Novelty); 29] = [
    (2, Novelty::Shape),
    (4, Novelty::Gift),
    (7, Novelty::Stones),
    (9, Novelty::Collect),
    (11, Novelty::Crate),
    (14, Novelty::Drift(Drift::Down)),
    (17, Novelty::Ice),
    (20, Novelty::Thaw),
    (26, Novelty::Drift(Drift::Left)),
    (30, Novelty::Lock),
    (35, Novelty::Rescue),
    (41, Novelty::Drift(Drift::SplitHorizontal)),
    (47, Novelty::Stack),
    (49, Novelty::Back),
    (55, Novelty::Fuse),
    (61, Novelty::MoveLimit),
    (67, Novelty::Drift(Drift::Up)),
    (73, Novelty::ClosedEdge),
    (79, Novelty::Drift(Drift::GatherHorizontal)),
    (85, Novelty::ThickIce),
    (91, Novelty::Drift(Drift::Right)),
    (97, Novelty::ThickCrate),
    (103, Novelty::TallStack),
    (109, Novelty::Drift(Drift::GatherVertical)),
    (115, Novelty::Drift(Drift::Inward)),
    (121, Novelty::Drift(Drift::ShearHorizontal)),
    (127, Novelty::Drift(Drift::SplitVertical)),
    (133, Novelty::Drift(Drift::ShearVertical)),
    (139, Novelty::Drift(Drift::Outward)),
];

impl Novelty {
    pub(super) fn first_met_in(level: Level) -> Option<Novelty> {
        FIRST_MET.iter().find(|&&(number, _)| number == level.number()).map(|&(_, novelty)| novelty)
    }

    /// All that sets `file` apart from clearing a still, open rectangle of plain tiles, each thing once.
    pub fn all_in(file: &BoardFile) -> Vec<Novelty> {
        let (board, goal) = (&file.board, file.header.goal);
        let rules = [
            (board.edge() == Edge::Closed).then_some(Novelty::ClosedEdge),
            (board.drift() != Drift::None).then_some(Novelty::Drift(board.drift())),
            Novelty::of_aim(goal.aim),
            goal.moves.map(|_| Novelty::MoveLimit),
        ];
        let mut found = Vec::new();
        for novelty in board.cells().iter().map(|&cell| Novelty::of_cell(cell)).chain(rules).flatten() {
            if !found.contains(&novelty) {
                found.push(novelty);
            }
        }
        found
    }

    fn of_aim(aim: Aim) -> Option<Novelty> {
        match aim {
            Aim::Clear => None,
            Aim::Collect { .. } => Some(Novelty::Collect),
            Aim::Thaw => Some(Novelty::Thaw),
            Aim::Rescue { .. } => Some(Novelty::Rescue),
        }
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
