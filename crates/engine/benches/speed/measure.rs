//! Boards, clocks and checks that the parts share.

use std::fmt;
use std::hint::black_box;

use cpu_time::ThreadTime;
use llk_engine::{Board, Deal, Drift, Edge, Verdict, deal, solve};

use crate::boards::shuffled;
use crate::reference::Plain;

/// Columns, rows and pictures.
#[derive(Clone, Copy, PartialEq)]
pub struct Size(pub usize, pub usize, pub usize);

impl Size {
    pub fn shape(self, edge: Edge, drift: Drift) -> Board {
        Board::rectangle(self.0, self.1, edge, drift).unwrap()
    }

    pub fn shuffled(self, edge: Edge, drift: Drift, seed: u64) -> Board {
        shuffled(self.0, self.1, self.2, edge, drift, seed)
    }

    pub fn dealt(self, drift: Drift, seed: u64) -> Deal {
        deal(&self.shape(Edge::Open, drift), self.2, seed).unwrap()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{}×{}×{}", self.0, self.1, self.2))
    }
}

/// The result, and the milliseconds of processor time it took, so that other programs count less.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1e3)
}

pub fn against(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}

/// Verdicts and times over many boards.
#[derive(Default)]
pub struct Tally {
    pub won: usize,
    pub lost: usize,
    pub unknown: usize,
    pub times: Vec<f64>,
}

impl Tally {
    pub fn solve(&mut self, board: &Board, budget: u64) -> Verdict {
        let (verdict, time) = timed(|| solve(board, budget));
        self.times.push(time);
        match &verdict {
            Verdict::Winnable(line) => {
                assert!(Plain::new(board).is_won_by(line));
                self.won += 1;
            }
            Verdict::Unwinnable => self.lost += 1,
            Verdict::Unknown => self.unknown += 1,
        }
        verdict
    }

    pub fn mean(&self) -> f64 {
        self.times.iter().sum::<f64>() / self.times.len() as f64
    }

    /// The time that `percent` of the searches kept within.
    pub fn percentile(&mut self, percent: usize) -> f64 {
        self.times.sort_by(f64::total_cmp);
        self.times[(self.times.len() * percent).div_ceil(100) - 1]
    }
}
