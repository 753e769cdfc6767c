//! The simulated player asks for a hint before every move, at once, and then plays its own pair.
//!
//! That is the hardest case: it keeps leaving the known win, and allows no time for the longer search.

use std::fmt;

use cpu_time::ThreadTime;
use llk_engine::{Pace, Player};
use llk_play::{Command, Match, Outlook, Rules, SeatId, Setup};

use crate::parts::BuiltIn;

const SEAT: SeatId = SeatId::FIRST;

#[derive(Default)]
pub struct Tally {
    /// The processor time of each hint, in milliseconds.
    times: Vec<f64>,
    unknown: usize,
}

impl Tally {
    pub fn of(board: &BuiltIn, positions: usize, first_seed: u64) -> Self {
        let (mut tally, mut seed) = (Self::default(), first_seed);
        while tally.times.len() < positions {
            tally.play((board.deal)(seed), !seed);
            seed = seed.wrapping_add(1);
        }
        tally
    }

    /// Plays until the game is won or proved lost.
    fn play(&mut self, setup: Setup, seed: u64) {
        let rules = Rules { goal: setup.rules.goal, ..Rules::RELAXED };
        let mut solo = Match::solo(Setup { rules, ..setup });
        let mut player = Player::new(Pace::Steady, seed).aiming_at(solo.game(SEAT).target());
        while !solo.is_over() {
            let start = ThreadTime::now();
            solo.apply(SEAT, 0, Command::Hint);
            while let Some(question) = solo.question().filter(|_| solo.hand(SEAT).is_waiting()) {
                solo.answer(question.ticket, question.search().finish());
            }
            self.times.push(start.elapsed().as_secs_f64() * 1e3);
            let game = solo.game(SEAT);
            match game.outlook() {
                Outlook::Winnable(line) => assert!(game.target().is_reached_by(game.board(), line)),
                Outlook::Lost => return,
                Outlook::Unknown | Outlook::Pending => self.unknown += 1,
            }
            let (pair, _) = player.choose(game.board()).expect("a jam is a proved loss");
            let [from, to] = pair.ends().map(|pos| game.tile_at(pos).unwrap().id);
            solo.apply(SEAT, 0, Command::Link(from, to));
        }
    }

    pub fn add(&mut self, other: Tally) {
        self.times.extend(other.times);
        self.unknown += other.unknown;
    }

    pub fn unknown_percent(&self) -> f64 {
        100.0 * self.unknown as f64 / self.times.len() as f64
    }

    /// The time that `percent` of the hints kept within.
    fn within(&self, percent: usize) -> f64 {
        let mut times = self.times.clone();
        times.sort_by(f64::total_cmp);
        times[(times.len() * percent).div_ceil(100) - 1]
    }

    pub fn meets_target(&self) -> bool {
        self.within(99) <= 100.0 && self.unknown_percent() < 1.0
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{:6} hints, 99% within {:5.1} ms, worst {:5.1} ms, {:5.2}% unknown  {}",
            self.times.len(),
            self.within(99),
            self.within(100),
            self.unknown_percent(),
            if self.meets_target() { "met" } else { "MISSED" }
        )
    }
}
