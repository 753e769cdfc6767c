//! Keeping the lists on screen in step, so that focus and animations survive and only what differs is redrawn.

use std::rc::Rc;

use slint::{Model, ModelRc, VecModel};

/// Makes `shown` hold `rows`, touching only those that differ. A list of a Slint global starts as `[]`.
pub fn fill<T: PartialEq>(shown: impl Model<Data = T>, rows: impl IntoIterator<Item = T>) {
    let mut count = 0;
    for row in rows {
        match shown.row_data(count) {
            None => shown.push_row(row).expect("the list can grow"),
            Some(old) if old != row => shown.set_row_data(count, row),
            Some(_) => {}
        }
        count += 1;
    }
    for spare in (count..shown.row_count()).rev() {
        shown.remove_row(spare).expect("the list can shrink");
    }
}

/// A model whose rows each have a time to go.
pub struct Fleeting<T> {
    rows: Rc<VecModel<T>>,
    ends: Vec<u64>,
    /// Rows that are still to come, each with its start and its end.
    coming: Vec<(T, [u64; 2])>,
}

impl<T> Default for Fleeting<T> {
    fn default() -> Self {
        Self { rows: Rc::default(), ends: Vec::new(), coming: Vec::new() }
    }
}

impl<T: Clone + 'static> Fleeting<T> {
    pub fn model(&self) -> ModelRc<T> {
        self.rows.clone().into()
    }

    /// Ends are rounded up, so that the effects of one move go together.
    pub fn add(&mut self, row: T, end: u64) {
        self.rows.push(row);
        self.ends.push(end.next_multiple_of(250));
    }

    /// The same for a row that is not needed before `start`, and so need not hold up the next frame.
    pub fn add_later(&mut self, row: T, start: u64, end: u64) {
        self.coming.push((row, [start, end]));
    }

    /// When a row next comes or goes.
    pub fn due(&self) -> Option<u64> {
        self.ends.iter().copied().chain(self.coming.iter().map(|(_, [start, _])| *start)).min()
    }

    pub fn advance(&mut self, now: u64) {
        for (row, [start, end]) in std::mem::take(&mut self.coming) {
            if start <= now { self.add(row, end) } else { self.add_later(row, start, end) }
        }
        for index in (0..self.ends.len()).rev() {
            if self.ends[index] <= now {
                self.ends.remove(index);
                self.rows.remove(index);
            }
        }
    }
}
