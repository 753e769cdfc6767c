//! The levels in `levels/`, in six worlds.

use std::sync::LazyLock;

use include_dir::include_dir;
use llk_engine::{Board, BoardFile, Cell, Drift, Edge};

use crate::board_folder::BoardFolder;
use crate::{Form, Mode, Setup};

/// How many levels a world has.
pub const WORLD_LEVELS: usize = 12;

pub(crate) static FILES: BoardFolder = BoardFolder(include_dir!("$CARGO_MANIFEST_DIR/levels"));

static WORLDS: [World; 6] = [
    World::new::<0>("meadow", "animals"),
    World::new::<1>("orchard", "food"),
    World::new::<2>("seaside", "toys"),
    World::new::<3>("water-town", "characters"),
    World::new::<4>("lanterns", "mahjong"),
    World::new::<5>("night", "stars"),
];

/// A run of levels with one scenery and one set of pictures.
#[derive(Debug)]
pub struct World {
    /// What its name is looked up by.
    pub id: &'static str,
    pub theme: &'static str,
    /// Parsed when first looked at.
    pub levels: LazyLock<Vec<Level>>,
}

impl World {
    const fn new<const INDEX: usize>(id: &'static str, theme: &'static str) -> Self {
        let levels = || {
            let level = |index| Level { id: FILES.id(index), number: index + 1, file: FILES.parse(index) };
            (0..FILES.len()).skip(INDEX * WORLD_LEVELS).take(WORLD_LEVELS).map(level).collect()
        };
        Self { id, theme, levels: LazyLock::new(levels) }
    }
}

/// A shape with its pictures, clock, tools and stars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What progress is kept by, and its name looked up by. It survives a change of order.
    pub id: &'static str,
    /// Its place in the whole campaign, from 1.
    pub number: usize,
    pub file: BoardFile,
}

/// Something that a player has to be shown once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Novelty {
    /// The board has gaps that paths may cross.
    Shape,
    Stones,
    ClosedEdge,
    Drift(Drift),
}

impl Novelty {
    /// All that sets `board` apart from a still, open rectangle.
    pub fn all_on(board: &Board) -> impl Iterator<Item = Novelty> + use<> {
        let features = [
            (Novelty::Shape, board.cells().contains(&Cell::Empty)),
            (Novelty::Stones, board.cells().contains(&Cell::Stone)),
            (Novelty::ClosedEdge, board.edge() == Edge::Closed),
            (Novelty::Drift(board.drift()), board.drift() != Drift::None),
        ];
        features.into_iter().filter_map(|(novelty, present)| present.then_some(novelty))
    }
}

impl Level {
    /// Where its world comes in [`worlds`].
    pub fn world_index(&self) -> usize {
        (self.number - 1) / WORLD_LEVELS
    }

    pub fn world(&self) -> &'static World {
        &WORLDS[self.world_index()]
    }

    /// A fresh deal of this level. A gentle form has no clock.
    pub fn setup(&self, form: Form, seed: u64) -> Setup {
        let setup = Setup::from_file(Mode::Level(self.id.to_owned()), &self.file, seed);
        let theme = Some(self.world().theme.to_owned());
        Setup { theme, ..setup.expect("every level can be dealt") }.in_form(form)
    }

    /// What this level has that no earlier one had.
    pub fn novelty(&self) -> Option<Novelty> {
        let earlier = || levels().take(self.number - 1).flat_map(|level| Novelty::all_on(&level.file.board));
        Novelty::all_on(&self.file.board).find(|&novelty| earlier().all(|known| known != novelty))
    }
}

/// The worlds in the order of play.
pub fn worlds() -> &'static [World] {
    &WORLDS
}

/// Every level in the order of play.
pub fn levels() -> impl Iterator<Item = &'static Level> {
    WORLDS.iter().flat_map(|world| world.levels.iter())
}

/// The level with this id.
pub fn level(id: &str) -> Option<&'static Level> {
    at(FILES.index_of(id)?)
}

/// The level that a win of `id` unlocks.
pub fn after(id: &str) -> Option<&'static Level> {
    at(FILES.index_of(id)? + 1)
}

/// Parses that level's world and no other.
pub(crate) fn at(index: usize) -> Option<&'static Level> {
    WORLDS.get(index / WORLD_LEVELS)?.levels.get(index % WORLD_LEVELS)
}
