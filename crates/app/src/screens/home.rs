//! The home screen: one big way in.

use llk_play::Request;
use llk_play::campaign::Level;
use llk_store::{Store, Unfinished};
use llk_ui::{self as ui, GameWindow, Page, Verb};
use slint::ComponentHandle;

use super::parts::keepsakes::Companions;
use super::parts::{enter, logo, usual};
use crate::gallery::Print;
use crate::screen::{Action, Context, Input, Screen, View};
use crate::window::fill;
use crate::words::{names, tr};

enum Onward {
    Continue(Unfinished),
    Play(Level),
}

#[derive(Default)]
pub struct Home {
    onward: Option<Onward>,
    daily_waiting: bool,
    logo: Print,
    face: Print,
    companions: Companions,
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
        self.companions = Companions::of(&progress, cx);
        (self.logo, self.face) = (logo(cx), cx.face_of(&cx.player));
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        vec![match (input, &self.onward) {
            (Input::Confirm, Some(Onward::Continue(game))) => Action::Resume(game.id),
            (Input::Confirm, &Some(Onward::Play(level))) if needs_its_card(level) => enter(level, cx),
            (Input::Confirm, &Some(Onward::Play(level))) => Action::Start(Request::Level(level)),
            (Input::Act { verb: Verb::Greet, row }, _) => self.companions.greeting(row),
            (input, _) => return usual(input, cx),
        }]
    }

    fn show(&self, ui: &GameWindow, cx: &Context) {
        let view = ui.global::<ui::Home>();
        let (onward, destination) = match &self.onward {
            Some(Onward::Continue(game)) => (tr!("continue"), names::mode(&game.mode)),
            Some(Onward::Play(level)) => (tr!("play-now"), names::level(*level)),
            None => Default::default(),
        };
        view.set_onward(onward);
        view.set_destination(destination);
        view.set_logo(self.logo.number());
        view.set_player(names::player(&cx.player));
        view.set_face(self.face.number());
        view.set_daily_waiting(self.daily_waiting);
        view.set_occasion(names::occasion(cx.today()));
        fill(view.get_companions(), self.companions.placed());
    }

    fn due(&self, cx: &Context) -> Option<u64> {
        cx.midnight()
    }
}

fn needs_its_card(level: Level) -> bool {
    level.novelty().is_some() || level.is_boss() || !level.file(false).header.goal.is_clear()
}
