//! Work that is done beside the interface.

use std::ops::ControlFlow;
use std::sync::Arc;

use llk_engine::{BoardFile, DealError, rate};

use super::App;
use crate::platform::Reply;
use crate::screens::{self, Screen};

/// Dropping this cancels the work, and a result already on its way is thrown away.
pub struct Task {
    _wanted: Arc<()>,
}

/// Whether a shape can be dealt, and how hard it is.
pub struct Assessment {
    file: BoardFile,
    /// `None` until it is known.
    pub difficulty: Option<Result<u8, DealError>>,
    _task: Task,
}

impl App {
    /// Calls `step` until it has a result, and gives that to `then`.
    #[must_use]
    pub(crate) fn spawn<T: Send + 'static>(
        &self,
        mut step: impl FnMut() -> Option<T> + Send + 'static,
        then: impl FnOnce(&mut App, T) + Send + 'static,
    ) -> Task {
        let task = Arc::new(());
        let (wanted, mut then) = (Arc::downgrade(&task), Some(then));
        self.host.work(Box::new(move || {
            if wanted.strong_count() == 0 {
                return ControlFlow::Break(None);
            }
            let Some(result) = step() else { return ControlFlow::Continue(()) };
            let (wanted, then) = (wanted.clone(), then.take());
            let reply: Reply = Box::new(move |app| {
                if let Some(then) = then.filter(|_| wanted.strong_count() > 0) {
                    then(app, result);
                }
            });
            ControlFlow::Break(Some(reply))
        }));
        Task { _wanted: task }
    }

    /// [`spawn`](Self::spawn) for work of one step.
    #[must_use]
    pub(crate) fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut App, T) + Send + 'static,
    ) -> Task {
        let mut work = Some(work);
        self.spawn(move || work.take().map(|work| work()), then)
    }

    /// Keeps the assessment in step with the board being designed.
    pub(super) fn settle_assessment(&mut self) {
        let wanted = match self.screen() {
            Screen::Custom => Some(BoardFile::from(screens::custom_preview(&self.settings.custom))),
            Screen::Editor => self.editor.as_ref().and_then(|editor| editor.draft.to_file().ok()),
            _ => None,
        };
        if wanted.as_ref() == self.assessment.as_ref().map(|assessment| &assessment.file) {
            return;
        }
        self.assessment = wanted.map(|file| {
            let shape = file.clone();
            let task = self.compute(
                move || shape.deal(0).map(|deal| rate(&deal.board).difficulty),
                |app, difficulty| {
                    app.assessment.iter_mut().for_each(|known| known.difficulty = Some(difficulty))
                },
            );
            Assessment { file, difficulty: None, _task: task }
        });
    }
}
