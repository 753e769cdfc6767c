//! A share code, copied for a friend.

use llk_play::{Run, share};
use llk_ui::{self as ui, Dialog, GameWindow, Setting};
use slint::ComponentHandle;

use super::parts::usual;
use crate::gallery::Print;
use crate::screen::{Action, Context, Input, Screen, View};
use crate::words::tr;

pub struct Share {
    board_code: String,
    /// Only for a run that cleared its board in earnest, and fits in a code.
    run_code: Option<String>,
    with_run: bool,
    /// Whether the code was handed to the clipboard, and whether it arrived.
    offered: bool,
    copied: bool,
    board: Print,
}

impl Share {
    pub fn new(run: Run, cx: &Context) -> Self {
        let board_code = share::encode(&run.setup);
        let finished = run.play().is_ok_and(|game| game.cleared_at().is_some());
        let run_code = finished.then(|| share::encode_run(&run)).filter(|code| *code != board_code);
        let board = cx.preview(&run.setup);
        Self { board_code, with_run: run_code.is_some(), run_code, offered: false, copied: false, board }
    }

    fn text(&self, cx: &Context) -> String {
        let code = self.run_code.as_ref().filter(|_| self.with_run).unwrap_or(&self.board_code);
        format!("{}{code}", cx.link_prefix)
    }
}

impl Screen for Share {
    fn view(&self, _: &Context) -> View {
        View::dialog(Dialog::Share, tr!("share"))
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Set(Setting::WithRun, on) => (self.with_run, self.offered) = (on != 0, false),
            Input::Copied => self.copied = true,
            Input::Confirm => return vec![Action::Back],
            input => return usual(input, cx),
        }
        Vec::new()
    }

    fn settle(&mut self, cx: &Context) -> Vec<Action> {
        if self.offered {
            return Vec::new();
        }
        (self.offered, self.copied) = (true, false);
        vec![Action::Copy(self.text(cx))]
    }

    fn show(&self, ui: &GameWindow, cx: &Context) {
        let view = ui.global::<ui::Share>();
        view.set_board(self.board.number());
        view.set_copied(self.copied);
        view.set_code(self.text(cx).into());
        view.set_has_run(self.run_code.is_some());
        view.set_with_run(self.with_run);
    }
}
