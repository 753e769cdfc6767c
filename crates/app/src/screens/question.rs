//! A question or a message.

use llk_ui::{self as ui, Choice, Dialog, GameWindow, Icon};
use slint::ComponentHandle;

use super::parts::usual;
use crate::screen::{Action, Context, Input, Question, Reply, Screen, View};
use crate::window::fill;

pub struct Asking(pub Question);

impl Screen for Asking {
    fn view(&self, _: &Context) -> View {
        let dialog = if self.0.icon == Icon::None { Dialog::Cards } else { Dialog::Question };
        View { caution: self.0.caution, ..View::dialog(dialog, self.0.title.clone()) }
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Choose(row) => [vec![Action::Back], self.0.replies[row].actions.clone()].concat(),
            input => usual(input, cx),
        }
    }

    fn show(&self, ui: &GameWindow, _: &Context) {
        let Question { icon, text, replies, main, .. } = &self.0;
        let choice = |(row, reply): (usize, &Reply)| {
            let Reply { label, caption, icon, tone, .. } = reply.clone();
            Choice { label, caption, icon, tone, main: row == *main, ..Choice::default() }
        };
        let view = ui.global::<ui::Question>();
        view.set_icon(*icon);
        view.set_text(text.clone());
        fill(view.get_answers(), replies.iter().enumerate().map(choice));
    }
}
