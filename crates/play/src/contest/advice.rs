//! Commands that rest on the solver. A match offers a [`Question`], and is given the answer when there is one.

use llk_engine::{Board, Lead, Pair, Search, Target, Verdict, easiest_pair_for};

use super::{Hand, Hint, Match, SeatId};
use crate::{Event, Mode, Move, Outlook, Refusal, Supply, Tool};

/// Names a position, so that a late answer cannot land on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    restarts: u64,
    seat: SeatId,
    serial: u64,
}

/// A position that the solver should look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub ticket: Ticket,
    pub board: Board,
    pub target: Target,
    pub lead: Option<Lead>,
    pub budget: u64,
}

impl Question {
    /// The search whose verdict answers it.
    pub fn search(&self) -> Search {
        Search::for_target(&self.board, self.target, self.lead.clone(), self.budget)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Advice {
    Hint,
    Rewind,
    ShowMove,
    /// With none left, it can be bought only in a position that is proved lost.
    Shuffle {
        seed: u64,
    },
}

impl Match {
    /// The position that most needs solving, if any does. Whoever is waiting comes first.
    pub fn question(&self) -> Option<Question> {
        let open = self.people().filter_map(|seat| Some((seat, self.game(seat).unsolved()?)));
        let (seat, open) = open.min_by_key(|(seat, open)| (!self.hand(*seat).is_waiting(), open.budget))?;
        let ticket = Ticket { restarts: self.restarts, seat, serial: open.serial };
        (!self.is_over()).then(|| Question {
            ticket,
            board: open.board.clone(),
            target: open.target,
            lead: open.lead(),
            budget: open.budget,
        })
    }

    /// Takes the solver's answer to a question of this match, however old.
    pub fn answer(&mut self, ticket: Ticket, verdict: Verdict) -> Vec<(SeatId, Event)> {
        let Ticket { restarts, seat, serial } = ticket;
        if restarts != self.restarts {
            return Vec::new();
        }
        let was_lost = *self.game(seat).outlook() == Outlook::Lost;
        self.live(seat).learn(serial, verdict);
        if self.is_over() {
            return Vec::new();
        }
        let outlook = self.game(seat).outlook();
        let (doomed, settled) = (!was_lost && *outlook == Outlook::Lost, *outlook != Outlook::Unknown);
        let mut events = Vec::new();
        for seat in self.seats_at(self.seats[seat.0].board) {
            events.extend(doomed.then_some((seat, Event::Doomed)));
            let hand = &mut self.hands[seat.0];
            // A hint that was only a guess gives way as soon as more is known.
            if settled && hand.hint.take_if(|hint| !hint.safe).is_some() {
                hand.waiting = Some(Advice::Hint);
            }
            if let Some(advice) = hand.waiting.take() {
                let done = self.advise(seat, advice);
                events.extend(self.conclude(seat, done));
            }
        }
        events
    }

    /// A pair to point out for free to someone who is learning, or has been looking for a long time.
    /// There is none where a clock, a rival or a puzzle makes finding it the point.
    pub fn nudge(&self, learning: bool) -> Option<Pair> {
        let game = self.game(SeatId::FIRST);
        let at_leisure = game.clock().is_none() && !matches!(game.setup().mode, Mode::Puzzle(_));
        (self.seats.len() == 1 && (learning || at_leisure)).then(|| game.easiest_safe_pair())?
    }

    pub(super) fn advise(&mut self, seat: SeatId, advice: Advice) -> Result<Vec<Event>, Refusal> {
        let game = self.game(seat);
        let (outlook, searching) = (game.outlook(), game.unsolved().is_some());
        let must_wait = match advice {
            Advice::Hint => *outlook == Outlook::Pending,
            Advice::Rewind => searching,
            Advice::ShowMove => searching && *outlook != Outlook::Lost,
            Advice::Shuffle { .. } => {
                *outlook == Outlook::Pending && game.supply(Tool::Shuffle) == Supply::Counted(0)
            }
        };
        if must_wait {
            self.hands[seat.0].waiting = Some(advice);
            return Ok(Vec::new());
        }
        match advice {
            Advice::Shuffle { seed } => game.price(Tool::Shuffle).and_then(|_| self.shuffle(seat, seed)),
            Advice::Rewind => self.rewind(seat),
            _ if *outlook == Outlook::Lost => Ok(vec![Event::NoWayToWin]),
            Advice::Hint => self.show_hint(seat, game.easiest_safe_pair()),
            Advice::ShowMove => self.reveal(seat, game.easiest_safe_pair().ok_or(Refusal::NoWinKnown)?),
        }
    }

    fn show_hint(&mut self, seat: SeatId, winning_move: Option<Pair>) -> Result<Vec<Event>, Refusal> {
        let game = self.game(seat);
        let pair = winning_move
            .or_else(|| easiest_pair_for(game.board(), game.target()))
            .ok_or(Refusal::NoWinKnown)?;
        if !game.is_hint_paid() {
            self.make(seat, Move::Hint)?;
        }
        // A selection left in the hand could pair with the first hinted tile and lead off the winning line.
        self.hands[seat.0] =
            Hand { hint: Some(Hint { pair, safe: winning_move.is_some() }), ..Hand::default() };
        Ok(vec![Event::Hinted])
    }

    fn reveal(&mut self, seat: SeatId, pair: Pair) -> Result<Vec<Event>, Refusal> {
        if !self.game(seat).is_revealed() {
            self.make(seat, Move::Reveal)?;
        }
        self.make(seat, Move::Link(pair))
    }

    fn rewind(&mut self, seat: SeatId) -> Result<Vec<Event>, Refusal> {
        let (steps, wrong_pair) = self.game(seat).turning_point().ok_or(Refusal::NoWinKnown)?;
        let events = self.make(seat, Move::Undo(steps))?;
        self.hands[seat.0].wrong_pair = wrong_pair;
        Ok(events)
    }
}
