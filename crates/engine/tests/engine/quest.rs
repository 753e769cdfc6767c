//! Goals on the textbook rules, sharing no code with the engine.

use std::collections::HashSet;

use llk_engine::{Aim, Board, Cell, Goal, Kind, Mark, Pair};

use crate::reference::Plain;

/// A game with a goal, as far as it has been played.
#[derive(Clone)]
pub struct Quest {
    goal: Goal,
    game: Plain,
    /// The picture of each pair that has gone.
    taken: Vec<Kind>,
}

impl Quest {
    pub fn new(board: &Board, goal: Goal) -> Self {
        Self { goal, game: Plain::new(board), taken: Vec::new() }
    }

    fn is_won(&self) -> bool {
        let mut cells = self.game.cells.iter();
        match self.goal.aim {
            Aim::Clear => self.game.tiles().is_empty(),
            Aim::Collect { picture, tiles } => {
                2 * self.taken.iter().filter(|&&kind| kind == picture).count() >= tiles.into()
            }
            Aim::Thaw => !cells.any(|cell| matches!(cell, Cell::Marked(_, Mark::Ice(_)))),
            Aim::Rescue { animals } => {
                !cells.flat_map(|cell| cell.kinds()).any(|kind| animals.contains(kind))
            }
        }
    }

    pub fn after(&self, pair: Pair) -> Option<Self> {
        let has_a_move = self.goal.moves.is_none_or(|moves| self.taken.len() < moves.into());
        if !has_a_move || !self.game.links(pair) {
            return None;
        }
        let mut next = self.clone();
        next.taken
            .extend(self.game.cells[self.game.index((pair.from.row.into(), pair.from.col.into()))].kind());
        next.game.remove(pair);
        Some(next)
    }

    /// After how many of its moves `line` has won, if it does.
    pub fn moves_to_win(&self, line: &[Pair]) -> Option<usize> {
        if self.is_won() {
            return Some(0);
        }
        let (&first, rest) = line.split_first()?;
        Some(1 + self.after(first)?.moves_to_win(rest)?)
    }

    /// Tries every order of play.
    pub fn can_be_won(&self, lost: &mut HashSet<Plain>) -> bool {
        self.is_won()
            || lost.insert(self.game.clone())
                && self
                    .game
                    .moves()
                    .into_iter()
                    .filter_map(|pair| self.after(pair))
                    .any(|next| next.can_be_won(lost))
    }
}
