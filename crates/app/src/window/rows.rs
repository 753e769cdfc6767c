//! Keeping the lists on screen in step, so that focus and animations survive and only what differs is redrawn.

use std::rc::Rc;

use slint::{Model, ModelRc, VecModel};

/// Makes `shown` hold `rows`, touching only those that differ.
pub fn sync<T: Clone + PartialEq + 'static>(shown: &VecModel<T>, rows: Vec<T>) {
    while shown.row_count() > rows.len() {
        shown.remove(shown.row_count() - 1);
    }
    for (index, row) in rows.into_iter().enumerate() {
        match shown.row_data(index) {
            None => shown.push(row),
            Some(old) if old != row => shown.set_row_data(index, row),
            Some(_) => {}
        }
    }
}

/// The model on show, now holding `rows`: `view.set_rows(synced(view.get_rows(), rows))`.
pub fn synced<T: Clone + PartialEq + 'static>(shown: ModelRc<T>, rows: Vec<T>) -> ModelRc<T> {
    match shown.as_any().downcast_ref::<VecModel<T>>() {
        Some(model) => sync(model, rows),
        None => return ModelRc::new(VecModel::from(rows)),
    }
    shown
}

/// A model whose rows each have a time to go.
pub struct Fleeting<T> {
    rows: Rc<VecModel<T>>,
    ends: Vec<u64>,
}

impl<T> Default for Fleeting<T> {
    fn default() -> Self {
        Self { rows: Rc::default(), ends: Vec::new() }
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

    pub fn next_expiry(&self) -> Option<u64> {
        self.ends.iter().copied().min()
    }

    pub fn expire(&mut self, now: u64) {
        for index in (0..self.ends.len()).rev() {
            if self.ends[index] <= now {
                self.ends.remove(index);
                self.rows.remove(index);
            }
        }
    }
}
