//! One level: its number, its id and its board file.

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::include_dir;
use llk_engine::BoardFile;

use super::{DRAWN_LEVELS, Novelty, WORLD_LEVELS, World, released};
use crate::board_folder::BoardFolder;
use crate::setup::rules_of;
use crate::{Form, Mode, Rules, RulesVersion, Setup, endless};

const ENDLESS_PREFIX: &str = "endless-";

static FULL: BoardFolder = BoardFolder(include_dir!("$CARGO_MANIFEST_DIR/levels/full"));
/// Only for the levels whose full form is too big.
static COMPACT: BoardFolder = BoardFolder(include_dir!("$CARGO_MANIFEST_DIR/levels/compact"));

/// Progress looks up the id of every record. This reads the files' names only.
static DRAWN_BY_ID: LazyLock<HashMap<&str, Level>> =
    LazyLock::new(|| (0..FULL.len()).map(|index| FULL.id(index)).zip(super::drawn_levels()).collect());

/// A level of the campaign. Its file is read, or made, only when it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u32);

impl Level {
    pub const FIRST: Level = Level(1);
    pub const LAST: Level = Level(1_000_000);

    pub fn numbered(number: u32) -> Option<Level> {
        (Self::FIRST.0..=Self::LAST.0).contains(&number).then_some(Level(number))
    }

    /// The level whose [`id`](Self::id) this is.
    pub fn with_id(id: &str) -> Option<Level> {
        match id.strip_prefix(ENDLESS_PREFIX) {
            // `endless-7` and `endless-0145` hold a number, but are no level's id.
            Some(number) => Level::numbered(number.parse().ok()?).filter(|level| level.id() == id),
            None => DRAWN_BY_ID.get(id).copied(),
        }
    }

    /// Its place in the whole campaign, from 1.
    pub fn number(self) -> u32 {
        self.0
    }

    /// What records know it by. A drawn level's name is looked up by it too.
    pub fn id(self) -> String {
        if self.is_drawn() { FULL.id(self.index()).to_owned() } else { format!("{ENDLESS_PREFIX}{}", self.0) }
    }

    /// The level that a win of this one unlocks.
    pub fn next(self) -> Option<Level> {
        Level::numbered(self.0 + 1)
    }

    pub fn previous(self) -> Option<Level> {
        Level::numbered(self.0 - 1)
    }

    pub fn is_drawn(self) -> bool {
        self.0 <= DRAWN_LEVELS
    }

    /// Whether it is the last of its world.
    pub fn is_boss(self) -> bool {
        self.0.is_multiple_of(WORLD_LEVELS)
    }

    pub fn world(self) -> World {
        World::of(self)
    }

    /// Its shape, pictures, goal, clock, tools and stars.
    pub fn file(self, compact: bool) -> BoardFile {
        if !self.is_drawn() {
            return endless::file(self.0, compact);
        }
        let redrawn = compact.then(|| COMPACT.index_of(FULL.id(self.index()))).flatten();
        redrawn.map_or_else(|| FULL.parse(self.index()), |index| COMPACT.parse(index))
    }

    /// A fresh deal of this level. A gentle form has no clock.
    pub fn setup(self, form: Form, seed: u64) -> Setup {
        let setup = Setup::built_in(Mode::Level(self.id()), &self.file(form.is_compact()), seed);
        let theme = Some(self.world().theme().to_owned());
        Setup { theme, ..setup }.in_form(form)
    }

    /// What this level has that no earlier one had.
    pub fn novelty(self) -> Option<Novelty> {
        Novelty::first_met_in(self)
    }

    /// The rules of a game of this level that was begun in `form` under `version`.
    pub(crate) fn rules(self, form: Form, version: RulesVersion) -> Rules {
        // The first release had no timed compact form.
        let is_released = version == RulesVersion::V1 && form != Form::Compact;
        let released = released::rules(self).filter(|_| is_released);
        released.unwrap_or_else(|| rules_of(&self.file(form.is_compact()).header))
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize - 1
    }
}
