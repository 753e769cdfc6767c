//! Worlds: runs of levels with one scenery and one set of pictures.

use super::{DRAWN_LEVELS, Level, WORLD_LEVELS};

struct Look {
    id: &'static str,
    theme: &'static str,
}

const LOOKS: [Look; (DRAWN_LEVELS / WORLD_LEVELS) as usize] = [
    Look { id: "meadow", theme: "animals" },
    Look { id: "orchard", theme: "food" },
    Look { id: "seaside", theme: "toys" },
    Look { id: "water-town", theme: "characters" },
    Look { id: "lanterns", theme: "mahjong" },
    Look { id: "night", theme: "stars" },
    Look { id: "bamboo", theme: "bamboo" },
    Look { id: "snow", theme: "snow" },
    Look { id: "desert", theme: "desert" },
    Look { id: "reef", theme: "reef" },
    Look { id: "terraces", theme: "terraces" },
    Look { id: "clouds", theme: "clouds" },
];

/// Twelve levels in a row. Past the drawn worlds, their sceneries come round again in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct World(u32);

impl World {
    /// The world at `index`, from 0, if it has any level.
    pub fn at(index: u32) -> Option<World> {
        (index <= Level::LAST.world().index()).then_some(World(index))
    }

    pub(super) fn of(level: Level) -> World {
        World((level.number() - 1) / WORLD_LEVELS)
    }

    /// Its place in the campaign, from 0.
    pub fn index(self) -> u32 {
        self.0
    }

    /// What its name and its scenery are looked up by.
    pub fn id(self) -> &'static str {
        self.look().id
    }

    pub fn theme(self) -> &'static str {
        self.look().theme
    }

    /// Its levels, in the order of play.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = Level> + Clone {
        (1..=WORLD_LEVELS).filter_map(move |place| Level::numbered(self.0 * WORLD_LEVELS + place))
    }

    pub fn is_drawn(self) -> bool {
        self.0 < DRAWN_LEVELS / WORLD_LEVELS
    }

    fn look(self) -> &'static Look {
        &LOOKS[self.0 as usize % LOOKS.len()]
    }
}
