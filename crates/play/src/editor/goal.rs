//! Choosing a drawing's goal and its move limit.

use llk_engine::{Aim, Cell, Goal, Kind, MAX_KINDS, Mark, Pictures};

use super::Draft;

/// Who sits in the cages of a drawing that names no animal. An emoji reads the same in every language.
const ANIMAL: &str = "🐰";

/// What wins a drawn level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DraftAim {
    #[default]
    Clear,
    /// So many tiles of the picture that the opened file asked for, or else of the first.
    Collect {
        tiles: u16,
    },
    Thaw,
    /// The locked tiles are the cages, unless the opened file named other animals.
    Rescue,
}

impl Draft {
    pub fn aim(&self) -> DraftAim {
        match self.opened.goal.aim {
            Aim::Clear => DraftAim::Clear,
            Aim::Collect { tiles, .. } => DraftAim::Collect { tiles },
            Aim::Thaw => DraftAim::Thaw,
            Aim::Rescue { .. } => DraftAim::Rescue,
        }
    }

    /// Tiles go in pairs, so a number to collect is rounded down to whole pairs, and is at least one.
    pub fn set_aim(&mut self, aim: DraftAim) {
        let goal = &mut self.opened.goal;
        goal.aim = match aim {
            DraftAim::Clear => Aim::Clear,
            DraftAim::Collect { tiles } => {
                let picture = if let Aim::Collect { picture, .. } = goal.aim { picture } else { Kind(0) };
                Aim::Collect { picture, tiles: (tiles / 2).max(1) * 2 }
            }
            DraftAim::Thaw => Aim::Thaw,
            DraftAim::Rescue if matches!(goal.aim, Aim::Rescue { .. }) => goal.aim,
            // They are read off the cells when the file is made.
            DraftAim::Rescue => Aim::Rescue { animals: Pictures::default() },
        };
    }

    /// The animals that the opened file named apart from its locks, as far as `cells` still show them.
    pub(super) fn named_animals(&self, cells: &[Cell]) -> Option<Pictures> {
        let Aim::Rescue { animals } = self.opened.goal.aim else { return None };
        let kinds = cells.iter().flat_map(|cell| cell.kinds());
        let shown: Pictures = kinds.filter(|&kind| animals.contains(kind)).collect();
        (!shown.is_empty()).then_some(shown)
    }

    /// The move limit. Clearing a board has none, but the limit comes back with the next other aim.
    pub fn moves(&self) -> Option<u16> {
        self.opened.goal.moves.filter(|_| self.aim() != DraftAim::Clear)
    }

    pub fn set_moves(&mut self, moves: Option<u16>) {
        self.opened.goal.moves = moves.map(|moves| moves.clamp(1, Goal::MOST_MOVES));
    }
}

/// Puts an animal behind every lock, unless a fixed picture is behind one already.
pub(super) fn fill_cages(cells: &mut [Cell], names: &mut Vec<String>) {
    const EMPTY_CAGE: Cell = Cell::Marked(Kind::BLANK, Mark::Lock);
    let is_taken = |cell: &Cell| cell.mark() == Some(Mark::Lock) && *cell != EMPTY_CAGE;
    let cages = cells.iter().filter(|&&cell| cell == EMPTY_CAGE).count();
    if cages == 0 || cells.iter().any(is_taken) {
        return;
    }
    let Some(animal) = animal(cells, names) else { return };
    for cell in cells.iter_mut().filter(|cell| **cell == EMPTY_CAGE) {
        *cell = Cell::Marked(animal, Mark::Lock);
    }
    // An odd animal needs a twin outside, and not one that holds the key to its own twin's cage.
    let mut twin = (cages % 2 == 1).then_some(animal);
    let (plain, special): (Vec<_>, Vec<_>) = cells.iter_mut().rev().partition(|cell| !cell.is_special());
    // The blanks were even in number, so one is left.
    for cell in plain.into_iter().chain(special) {
        *cell = cell.repainted(|kind| twin.take_if(|_| kind == Kind::BLANK).unwrap_or(kind));
    }
}

/// The picture for the cages, added to `names` if it can be named. `None` if there is no room for one more.
fn animal(cells: &[Cell], names: &mut Vec<String>) -> Option<Kind> {
    if let Some(known) = names.iter().take(MAX_KINDS).position(|name| name == ANIMAL) {
        return Some(Kind(known as u8));
    }
    let fixed = cells.iter().flat_map(|cell| cell.kinds()).filter(|&kind| kind != Kind::BLANK);
    let spare = fixed.map(|kind| kind.index() + 1).fold(names.len(), usize::max);
    if spare >= MAX_KINDS {
        return None;
    }
    if spare == names.len() {
        names.push(ANIMAL.to_owned());
    }
    Some(Kind(spare as u8))
}
