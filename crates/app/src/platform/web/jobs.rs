//! A page has one thread, so jobs take turns in short slices between frames.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::ControlFlow;

use wasm_bindgen::closure::Closure;

use super::browser::{self, from_outside};
use crate::host::Job;
use crate::report;

/// Milliseconds of work after which input and drawing get their turn.
const SLICE: f64 = 6.0;

thread_local! {
    /// `None` while no slice is running or due.
    static JOBS: RefCell<Option<VecDeque<Job>>> = const { RefCell::new(None) };
}

pub fn add(job: Job) {
    JOBS.with_borrow_mut(|jobs| {
        jobs.get_or_insert_with(|| {
            order_slice();
            VecDeque::new()
        })
        .push_back(job);
    });
}

fn order_slice() {
    browser::after(Closure::once_into_js(run_slice), 0);
}

fn run_slice() {
    let end = browser::millis() + SLICE;
    while let Some(mut job) = JOBS.with_borrow_mut(|jobs| jobs.as_mut()?.pop_front()) {
        match job.step() {
            ControlFlow::Continue(()) => add(job),
            ControlFlow::Break(Some(done)) => from_outside(|| report(done)),
            ControlFlow::Break(None) => {}
        }
        if browser::millis() >= end {
            return order_slice();
        }
    }
    JOBS.set(None);
}
