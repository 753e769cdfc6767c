//! The home screen: one big way in.

use llk_play::Request;
use llk_play::campaign::Level;
use llk_store::{Store, Unfinished};
use llk_ui::{self as ui, GameWindow, Page, Tone};
use slint::ComponentHandle;

use super::parts::{STYLES, logo, usual};
use crate::gallery::Print;
use crate::screen::{Action, Context, Input, Question, Reply, Route, Screen, View};
use crate::words::{names, tr};

enum Onward {
    Continue(Unfinished),
    Play(&'static Level),
}

#[derive(Default)]
pub struct Home {
    onward: Option<Onward>,
    daily_waiting: bool,
    logo: Print,
    face: Print,
}

impl Screen for Home {
    fn view(&self, _: &Context) -> View {
        View::full(Page::Home)
    }

    fn load(&mut self, store: &Store, cx: &Context) {
        let progress = cx.progress(store);
        let unfinished = store.unfinished(cx.player.id).into_iter().next();
        self.onward =
            Some(unfinished.map_or_else(|| Onward::Play(progress.current_level()), Onward::Continue));
        self.daily_waiting = !progress.is_day_done(cx.today());
        (self.logo, self.face) = (logo(cx), cx.face_of(&cx.player));
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        vec![match (input, &self.onward) {
            (Input::Confirm, Some(Onward::Continue(game))) => Action::Resume(game.id),
            (Input::Confirm, Some(Onward::Play(level))) if cx.settings.style.is_none() => {
                ask_style(level, cx)
            }
            (Input::Confirm, Some(Onward::Play(level))) if level.novelty().is_some() => {
                Action::Open(Route::LevelCard(level))
            }
            (Input::Confirm, Some(Onward::Play(level))) => Action::Start(Request::Level(level)),
            (input, _) => return usual(input, cx),
        }]
    }

    fn show(&self, ui: &GameWindow, cx: &Context) {
        let view = ui.global::<ui::Home>();
        let (onward, destination) = match &self.onward {
            Some(Onward::Continue(game)) => (tr!("continue"), names::mode(&game.mode)),
            Some(Onward::Play(level)) => (tr!("play-now"), names::level(level)),
            None => Default::default(),
        };
        view.set_onward(onward);
        view.set_destination(destination);
        view.set_logo(self.logo.number());
        view.set_player(names::player(&cx.player));
        view.set_face(self.face.number());
        view.set_daily_waiting(self.daily_waiting);
    }

    fn due(&self, cx: &Context) -> Option<u64> {
        cx.midnight().filter(|_| !self.daily_waiting)
    }
}

/// A new player's one question, answered by picture.
fn ask_style(level: &'static Level, cx: &Context) -> Action {
    let reply = |(style, tone)| {
        let (label, caption, icon) = names::style(style);
        let choose = Action::change(&cx.settings, |settings| settings.style = Some(style));
        Reply { caption, ..Reply::new(icon, label, tone, vec![choose, Action::Start(Request::Level(level))]) }
    };
    let replies = STYLES.into_iter().zip([Tone::Green, Tone::Yellow, Tone::Blue]).map(reply).collect();
    Action::ask(Question {
        title: tr!("who-is-playing"),
        text: tr!("style-text"),
        replies,
        main: 1,
        ..Question::default()
    })
}
