//! Which screen is on show, and the way back from it.

use super::App;
use crate::screens::{Dialog, Layers, Screen};
use crate::table::Prompt;

impl App {
    pub(crate) fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Home)
    }

    /// Where Back leads.
    pub(crate) fn screen_below(&self) -> Screen {
        self.screens.iter().copied().nth_back(1).unwrap_or(Screen::Home)
    }

    /// What the game on show has to ask, unless another dialog is over it.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        let table = self.table.as_ref().filter(|_| self.screen() == Screen::Play && self.dialog.is_none())?;
        table.prompt(self.now)
    }

    pub(crate) fn layers(&self) -> Layers {
        let prompt = self.prompt();
        let covered = prompt.is_some() || self.dialog.is_some();
        Layers { visit: self.openings[0], dialog: self.openings[1], prompt, covered }
    }

    /// Opens a screen. If it is already on the way back, the way is cut there.
    pub(crate) fn go(&mut self, screen: Screen) {
        let same = |other: &Screen| std::mem::discriminant(other) == std::mem::discriminant(&screen);
        self.screens.truncate(self.screens.iter().position(same).unwrap_or(usize::MAX));
        self.screens.push(screen);
        self.arrive();
    }

    /// Shows another page of the same screen, keeping the focus where it is.
    pub(crate) fn turn_to(&mut self, screen: Screen) {
        self.screens.pop();
        self.screens.push(screen);
    }

    /// Closes the dialog, or else the screen.
    pub(crate) fn back(&mut self) {
        if self.dialog.take().is_none() && self.screens.len() > 1 {
            let was_watching = self.screens.pop() == Some(Screen::Watch);
            let opened_from = self.watch.take_if(|_| was_watching).and_then(|watch| watch.opened_from);
            self.arrive();
            self.dialog = opened_from;
        }
    }

    pub(crate) fn show(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.openings[1] += 1;
    }

    /// Puts away whatever is no longer on the way back.
    fn arrive(&mut self) {
        self.dialog = None;
        self.openings[0] += 1;
        if !self.screens.contains(&Screen::Play) {
            self.save_table();
            self.table = None;
        }
        self.watch.take_if(|_| !self.screens.contains(&Screen::Watch));
        self.editor.take_if(|_| !self.screens.contains(&Screen::Editor));
    }
}
