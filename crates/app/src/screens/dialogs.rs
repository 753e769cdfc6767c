//! Small questions and messages.

use std::rc::Rc;

use llk_play::Session;
use llk_store::{GameId, Unfinished};
use llk_ui::{Sheet, Tone};

use super::{Dialog, names};
use crate::App;
use crate::view::{Kit, Page, Styled};

const NAME_LENGTH: usize = 20;

pub fn unfinished(kit: &Kit, old: &Unfinished, new: &Rc<Session>) -> Sheet {
    let mut page = Page::new(kit, tr!("An unfinished game"), 440.0);
    page.headline(names::mode(&old.mode), tr!("Carry on with it, or give it up and start a new one?"));
    let (id, new) = (old.id, Rc::clone(new));
    let choices = vec![
        kit.primary("play", tr!("Continue"), move |app| app.resume(id)),
        kit.button("restart", tr!("New game"), move |app| app.start_instead(id, Session::clone(&new)))
            .tone(Tone::Coral),
    ];
    page.buttons(choices, 120.0, 104.0);
    page.finish(vec![kit.cancel()])
}

pub fn confirm(kit: &Kit, title: &str, text: &str, then: &Rc<dyn Fn(&mut App)>) -> Sheet {
    let mut page = Page::new(kit, title.to_owned(), 400.0);
    page.emblem("warning");
    page.text(text.to_owned());
    let then = Rc::clone(then);
    let agree = kit.button("check", title, move |app| {
        app.dialog = None;
        then(app);
    });
    page.finish(vec![kit.first(kit.cancel()), agree.tone(Tone::Coral)])
}

pub fn message(kit: &Kit, icon: &str, title: &str, text: &str) -> Sheet {
    let mut page = Page::new(kit, title.to_owned(), 480.0);
    page.emblem(icon);
    page.text(text.to_owned());
    page.finish(vec![kit.primary("check", tr!("OK"), App::back)])
}

/// A typed name on one line, cut to what a record has room for.
pub fn tidy_name(typed: &str) -> String {
    typed.chars().filter(|c| !c.is_control()).take(NAME_LENGTH).collect()
}

pub fn name(kit: &Kit, record: Option<GameId>, name: &str) -> Sheet {
    let mut page = Page::new(kit, tr!("Name"), 400.0);
    let typed =
        move |app: &mut App, typed: String| app.dialog = Some(Dialog::Name(record, tidy_name(&typed)));
    page.field("user", tr!("Your name, for the records"), name, typed);
    let name = name.trim().to_owned();
    let keep = move |app: &mut App| {
        match record {
            Some(id) => app.store.name_record(id, &name),
            None => app.settings.name = Some(name.clone()),
        }
        app.back();
    };
    page.finish(vec![kit.cancel(), kit.primary("check", tr!("OK"), keep).after_field()])
}
