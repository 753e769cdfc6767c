//! The calendar of daily boards.

use jiff::ToSpan;
use jiff::civil::Date;
use llk_play::{Form, Progress, Request, daily};
use llk_store::Store;
use llk_ui::{self as ui, Day, GameWindow, Page};
use slint::ComponentHandle;

use super::parts::usual;
use crate::gallery::Print;
use crate::screen::{Action, Context, Input, Screen, View};
use crate::window::fill;
use crate::words::tr;

pub struct Daily {
    /// The first day of the month on show.
    month: Date,
    progress: Progress,
    /// Today's board, and the date that was today when it was drawn.
    shape: Option<(Date, Print)>,
}

impl Daily {
    pub fn new(day: Date) -> Self {
        Self { month: day.first_of_month(), progress: Progress::default(), shape: None }
    }

    fn days(&self) -> impl Iterator<Item = Date> {
        self.month.series(1.day()).take(self.month.days_in_month() as usize)
    }
}

impl Screen for Daily {
    fn view(&self, _: &Context) -> View {
        View::menu(Page::Daily, tr!("daily"))
    }

    fn load(&mut self, store: &Store, cx: &Context) {
        let today = cx.today();
        if self.shape.as_ref().is_some_and(|(day, _)| *day != today) {
            self.month = today.first_of_month();
        }
        self.progress = cx.progress(store);
        self.shape = Some((today, cx.diagram(&daily::setup(today, Form::Full).board, false, None)));
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Turn(by) => {
                self.month = self.month.saturating_add(by.months()).min(cx.today().first_of_month());
                Vec::new()
            }
            Input::Choose(row) => {
                self.days().nth(row).map(Request::Daily).map(Action::Start).into_iter().collect()
            }
            Input::Confirm => vec![Action::Start(Request::Daily(cx.today()))],
            input => usual(input, cx),
        }
    }

    fn show(&self, ui: &GameWindow, cx: &Context) {
        let today = cx.today();
        let day = |day: Date| Day {
            number: day.day().into(),
            name: day.to_string().into(),
            done: self.progress.is_day_done(day),
            today: day == today,
            open: day <= today,
        };
        let view = ui.global::<ui::Daily>();
        view.set_month(tr!("month", year = self.month.year(), month = self.month.month()));
        fill(view.get_weekdays(), (1..=7).map(|day| tr!("weekday", day = day)));
        view.set_offset(self.month.weekday().to_monday_zero_offset().into());
        fill(view.get_days(), self.days().map(day));
        view.set_has_next(self.month < today.first_of_month());
        view.set_streak(tr!("streak", count = self.progress.streak(today)));
        let shape = tr!(&format!("daily-{}", daily::shape_id(today)));
        view.set_shape_name(tr!("todays-shape", shape = shape.as_str()));
        view.set_shape(self.shape.as_ref().map_or(0, |(_, print)| print.number()));
    }

    fn due(&self, cx: &Context) -> Option<u64> {
        cx.midnight()
    }
}
