//! From picks and tool buttons to commands.

use llk_engine::{Pair, Pos, reshuffle};

use super::advice::{Hint, Wish};
use super::{Command, Event, Game, Outlook, Refusal, Tool};
use crate::Supply;

/// What the player is in the middle of. Every change of position empties it.
#[derive(Clone, Debug, Default)]
pub(super) struct Hand {
    selected: Option<Pos>,
    armed: bool,
    pub hint: Option<Hint>,
    pub wrong: Option<Pair>,
    /// Asked for while the solver was still at work.
    pub wish: Option<Wish>,
}

impl Game {
    pub fn selected(&self) -> Option<Pos> {
        self.hand.selected
    }

    /// Whether the next two twins picked will be bombed.
    pub fn is_armed(&self) -> bool {
        self.hand.armed
    }

    /// Picks a cell. Empty cells and stones do nothing.
    pub fn pick(&mut self, pos: Pos) -> Vec<Event> {
        if self.outcome.is_some() || self.board().get(pos).kind().is_none() {
            return Vec::new();
        }
        self.started = true;
        self.hand.wish = None;
        self.hand.hint.take_if(|hint| !hint.pair.ends().contains(&pos));
        let Some(first) = self.hand.selected.replace(pos) else { return vec![Event::Picked(pos)] };
        let pair = Pair::new(first, pos);
        if first == pos {
            self.hand.selected = None;
            vec![Event::Released]
        } else if self.board().links(pair) {
            // A bomb is not wasted on a pair that links anyway.
            self.perform(Command::Link(pair))
        } else if self.hand.armed && self.board().are_twins(pair) {
            self.perform(Command::Bomb(pair))
        } else {
            vec![Event::Missed(pair, self.board().obstacle(pair))]
        }
    }

    /// Shows a hint with an empty hand. A selection left in it could pair with the first hinted
    /// tile and lead off the winning line.
    pub(super) fn point_at(&mut self, hint: Hint) {
        self.hand = Hand { hint: Some(hint), ..Hand::default() };
    }

    /// Takes up a bomb, or puts it down again.
    pub fn toggle_bomb(&mut self) -> Vec<Event> {
        if let Err(refusal) = self.price(Tool::Bomb) {
            return vec![Event::Refused(refusal)];
        }
        self.hand.armed = !self.hand.armed && self.outcome.is_none();
        Vec::new()
    }

    /// Whether a shuffle is to be had. A stuck player who has run out may still buy one.
    pub fn can_shuffle(&self) -> bool {
        match self.supply(Tool::Shuffle) {
            Supply::Off => false,
            Supply::Counted(0) => *self.outlook() == Outlook::Lost,
            _ => true,
        }
    }

    /// Rearranges the tiles into a board that is proved winnable.
    pub fn shuffle(&mut self, seed: u64) -> Vec<Event> {
        if !self.can_shuffle() {
            return vec![Event::Refused(Refusal::UsedUp(Tool::Shuffle))];
        }
        match reshuffle(self.board(), seed) {
            Some(deal) => {
                self.perform(Command::Shuffle { board: Box::new(deal.board), proof: deal.solution })
            }
            None => vec![Event::Refused(Refusal::NoSuchShuffle)],
        }
    }

    pub fn undo(&mut self) -> Vec<Event> {
        self.perform(Command::Undo(1))
    }

    pub fn redo(&mut self) -> Vec<Event> {
        self.perform(Command::Redo)
    }

    pub(super) fn perform(&mut self, command: Command) -> Vec<Event> {
        self.apply(command).unwrap_or_else(|refusal| vec![Event::Refused(refusal)])
    }
}
