//! Evening out a race for two.

use llk_play::{HeadStart, Request, SeatId};
use llk_ui::{self as ui, Choice, Dialog, GameWindow, Icon, Range, Setting};
use slint::ComponentHandle;

use super::parts::usual;
use crate::screen::{Action, Context, Input, Screen, View};
use crate::window::fill;
use crate::words::tr;

/// Whom each choice helps.
const HELPED: [Option<SeatId>; 3] = [Some(SeatId::FIRST), None, Some(SeatId(1))];

pub struct HeadStartChoice {
    helped: Option<SeatId>,
    percent: usize,
}

impl Default for HeadStartChoice {
    fn default() -> Self {
        Self { helped: None, percent: 25 }
    }
}

impl Screen for HeadStartChoice {
    fn view(&self, _: &Context) -> View {
        View::dialog(Dialog::HeadStart, tr!("two-players"))
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Set(Setting::HeadStart, row) => self.helped = HELPED[row],
            Input::Set(Setting::Percent, percent) => self.percent = percent,
            Input::Confirm => {
                let head_start = self.helped.map(|seat| HeadStart { seat, percent: self.percent });
                return vec![Action::Back, Action::Start(Request::SideBySide(head_start))];
            }
            input => return usual(input, cx),
        }
        Vec::new()
    }

    fn show(&self, ui: &GameWindow, _: &Context) {
        let looks = [
            (tr!("help-mouse"), Icon::Mouse),
            (tr!("even-race"), Icon::Race),
            (tr!("help-keyboard"), Icon::Keyboard),
        ];
        let choice = |(helped, (label, icon))| Choice {
            label,
            icon,
            chosen: self.helped == helped,
            ..Choice::default()
        };
        let view = ui.global::<ui::HeadStart>();
        fill(view.get_sides(), HELPED.into_iter().zip(looks).map(choice));
        view.set_uneven(self.helped.is_some());
        view.set_percent(Range {
            value: self.percent as i32,
            least: 25,
            most: 75,
            shown: slint::format!("{}%", self.percent),
        });
    }
}
