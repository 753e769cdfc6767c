//! The calendar of daily boards.

use jiff::ToSpan;
use jiff::civil::Date;
use llk_play::daily;
use llk_ui::{Control, Sheet, Tone};

use super::Screen;
use crate::App;
use crate::view::{Kit, Page, Styled};

pub fn page(app: &App, kit: &Kit, month: Date) -> Sheet {
    let (today, first, progress) = (app.host.now().date(), month.first_of_month(), app.progress());
    let mut page = Page::new(kit, tr!("Daily"), 500.0);
    let months =
        [first.checked_sub(1.month()).ok(), first.checked_add(1.month()).ok().filter(|&next| next <= today)];
    let mut stepper =
        kit.stepper(&tr!("Month"), tr!("{} / {}", first.year(), first.month()), months, |app, month| {
            app.turn_to(Screen::Daily(month))
        });
    (stepper[0].picture, stepper[2].picture) = (kit.gallery.icon("back"), kit.gallery.icon("next"));
    page.setting("challenge", tr!("Days in a row: {}", progress.streak(today)), String::new(), stepper, 84.0);

    let weekdays = [tr!("Mon"), tr!("Tue"), tr!("Wed"), tr!("Thu"), tr!("Fri"), tr!("Sat"), tr!("Sun")];
    let width = page.room() / 7.0 - 10.0;
    page.buttons(weekdays.map(|name| kit.plain(name)).into(), width, 28.0);
    let play = |day: Date| move |app: &mut App| app.start(daily::setup(day, app.settings.large));
    let mut days = vec![Control::default(); first.weekday().to_monday_zero_offset() as usize];
    days.extend(first.series(1.day()).take(first.days_in_month() as usize).map(|day| {
        let button = kit.button("", day.day().to_string(), play(day)).tone(if day == today {
            Tone::Yellow
        } else {
            Tone::Cream
        });
        Control {
            name: day.to_string().into(),
            ..button.chosen(progress.is_day_done(day)).disabled(day > today)
        }
    }));
    days.resize(days.len().next_multiple_of(7), Control::default());
    page.buttons(days, width, 46.0);
    page.finish(vec![kit.back(), kit.primary("play", tr!("Play today's"), play(today))])
}
