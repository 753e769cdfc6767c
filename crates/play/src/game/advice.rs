//! Help that rests on the solver: hints, the guardian, rewind and "Show me".
//!
//! The game never searches. It offers a [`Question`], and is given the answer when there is one.

use llk_engine::{Pair, Verdict, easiest_pair};

use super::{Command, Event, Game, Outlook, Question, Refusal};

/// A pair on show until the player acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub pair: Pair,
    /// Whether it is a move of a winning line.
    pub safe: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    Hint,
    Rewind,
    ShowMove,
}

impl Game {
    pub fn outlook(&self) -> &Outlook {
        &self.history.now().outlook
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hand.hint
    }

    /// After a rewind, the pair that went wrong.
    pub fn wrong_pair(&self) -> Option<Pair> {
        self.hand.wrong
    }

    /// Whether the player is waiting for the solver.
    pub fn is_waiting(&self) -> bool {
        self.hand.wish.is_some()
    }

    /// The position that most needs solving, if any does.
    pub fn question(&self) -> Option<Question> {
        self.history.question()
    }

    /// Takes the solver's answer to a question, however old.
    pub fn answer(&mut self, ticket: u64, verdict: Verdict) -> Vec<Event> {
        let was_lost = *self.outlook() == Outlook::Lost;
        self.history.answer(ticket, verdict);
        let doomed = !was_lost && *self.outlook() == Outlook::Lost && self.outcome.is_none();
        // A hint that was only a guess gives way as soon as more is known.
        if *self.outlook() != Outlook::Unknown && self.hand.hint.take_if(|hint| !hint.safe).is_some() {
            self.hand.wish = Some(Wish::Hint);
        }
        let granted = self.hand.wish.take().map(|wish| self.grant(wish)).unwrap_or_default();
        doomed.then_some(Event::Doomed).into_iter().chain(granted).collect()
    }

    /// Shows a move of a winning line, now or as soon as the solver has answered.
    pub fn ask_hint(&mut self) -> Vec<Event> {
        self.grant(Wish::Hint)
    }

    /// Whether [`rewind`](Self::rewind) has somewhere to go.
    pub fn can_rewind(&self) -> bool {
        let may_find_one = self.can_undo() && self.question().is_some();
        self.history.turning_point().is_some() || may_find_one
    }

    /// Returns to the latest position known to be winnable.
    pub fn rewind(&mut self) -> Vec<Event> {
        self.grant(Wish::Rewind)
    }

    /// Plays the next move of a winning line. The game then sets no record.
    pub fn show_move(&mut self) -> Vec<Event> {
        self.grant(Wish::ShowMove)
    }

    /// The index of the command that provably turned a winnable game into a lost one.
    pub(crate) fn fatal_move(&self) -> Option<usize> {
        let (_, step) = self.history.turning_point()?;
        (step.outlook == Outlook::Lost).then_some(step.made_by)
    }

    fn grant(&mut self, wish: Wish) -> Vec<Event> {
        if self.outcome.is_some() {
            return vec![Event::Refused(Refusal::Over)];
        }
        let winning_move = match (wish, self.outlook()) {
            (Wish::Rewind, _) if self.question().is_none() => return self.go_to_turning_point(),
            (Wish::Rewind, _) | (_, Outlook::Pending) => return self.wait_for(wish),
            (Wish::ShowMove, Outlook::Unknown) if self.question().is_some() => return self.wait_for(wish),
            (_, Outlook::Lost) => return vec![Event::NoWayToWin],
            (_, Outlook::Winnable(line)) => line.first().copied(),
            (_, Outlook::Unknown) => None,
        };
        match (wish, winning_move) {
            (Wish::ShowMove, Some(pair)) => self.reveal(pair),
            (Wish::ShowMove, None) => vec![Event::Refused(Refusal::NoWinKnown)],
            _ => self.show_hint(winning_move),
        }
    }

    fn wait_for(&mut self, wish: Wish) -> Vec<Event> {
        self.hand.wish = Some(wish);
        Vec::new()
    }

    fn show_hint(&mut self, winning_move: Option<Pair>) -> Vec<Event> {
        let Some(pair) = winning_move.or_else(|| easiest_pair(self.board())) else { return Vec::new() };
        if !self.history.now().hint_paid
            && let Err(refusal) = self.apply(Command::Hint)
        {
            return vec![Event::Refused(refusal)];
        }
        self.point_at(Hint { pair, safe: winning_move.is_some() });
        vec![Event::Hinted]
    }

    fn reveal(&mut self, pair: Pair) -> Vec<Event> {
        if !self.revealed {
            self.perform(Command::Reveal);
        }
        self.perform(Command::Link(pair))
    }

    fn go_to_turning_point(&mut self) -> Vec<Event> {
        let Some((steps, step)) = self.history.turning_point() else {
            return vec![Event::Refused(Refusal::NoWinKnown)];
        };
        let wrong = step.cleared.map(|(pair, _)| pair);
        let events = self.perform(Command::Undo(steps as u32));
        self.hand.wrong = wrong;
        events
    }
}
