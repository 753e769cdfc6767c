//! Work that is done beside the interface.

use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};

use llk_engine::{Board, BoardFile, DealError, Goal, Verdict, rate_for};
use llk_play::{Custom, Playback, Question, Run, SlipSearch, Ticket};
use slint::{Rgb8Pixel, SharedPixelBuffer};

use super::{Contents, Host, Report};

/// What a screen can have worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    Solve(Box<Question>),
    /// Deals a shape and rates the deal.
    Assess(Box<BoardFile>),
    AssessCustom(Custom),
    /// Finds the moves that provably lost a game.
    FindSlips(Box<Run>),
}

pub enum Answer {
    Verdict(Ticket, Verdict),
    /// A deal and its difficulty.
    Assessed(Result<(Box<Board>, u8), DealError>),
    Slips(Vec<usize>),
    Backdrop(SharedPixelBuffer<Rgb8Pixel>),
    File {
        name: String,
        contents: io::Result<Contents>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(u32);

/// The solver's steps are short enough to run between frames. Other work is a single step.
pub struct Job {
    id: Weak<JobId>,
    step: Box<dyn FnMut() -> Option<Answer> + Send>,
}

impl Job {
    /// A job that has been cancelled ends with nothing to report.
    pub fn step(&mut self) -> ControlFlow<Option<Report>> {
        let Some(id) = self.id.upgrade().map(|id| *id) else { return ControlFlow::Break(None) };
        match (self.step)() {
            Some(answer) => ControlFlow::Break(Some(Report::Done(id, answer))),
            None => ControlFlow::Continue(()),
        }
    }

    /// Every step, to the end.
    pub fn finish(mut self) -> Option<Report> {
        std::iter::repeat_with(|| self.step()).find_map(ControlFlow::break_value).flatten()
    }
}

/// Dropping this cancels the job, and an answer that is already on its way then finds no owner.
pub struct Task(Arc<JobId>);

impl Task {
    /// Has `host` call `step` until it has an answer.
    pub fn start(host: &dyn Host, step: impl FnMut() -> Option<Answer> + Send + 'static) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let id = Arc::new(JobId(COUNT.fetch_add(1, Ordering::Relaxed)));
        host.work(Job { id: Arc::downgrade(&id), step: Box::new(step) });
        Self(id)
    }

    pub fn id(&self) -> JobId {
        *self.0
    }
}

impl Work {
    pub fn start(self, host: &dyn Host) -> Task {
        match self {
            Work::Solve(question) => {
                let mut search = question.search();
                Task::start(host, move || Some(Answer::Verdict(question.ticket, search.step()?)))
            }
            Work::Assess(file) => Task::start(host, move || {
                Some(Answer::Assessed(file.deal(1).map(|dealt| rated(dealt.board, file.header.goal))))
            }),
            Work::AssessCustom(custom) => Task::start(host, move || {
                Some(Answer::Assessed(Ok(rated(custom.setup(1).board, Goal::CLEAR))))
            }),
            Work::FindSlips(run) => {
                let mut search = Playback::new(*run).ok().map(SlipSearch::new);
                Task::start(host, move || {
                    search.as_mut().map_or(Some(Vec::new()), SlipSearch::step).map(Answer::Slips)
                })
            }
        }
    }
}

fn rated(board: Board, goal: Goal) -> (Box<Board>, u8) {
    let difficulty = rate_for(&board, goal.target(&board)).difficulty;
    (Box::new(board), difficulty)
}
