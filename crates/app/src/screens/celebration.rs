//! A finished world: its whole picture, and who has come to stay. The last one has the ending.

use llk_play::campaign::{self, World};
use llk_sound::Cue;
use llk_store::Store;
use llk_ui::{self as ui, GameWindow, Page, Verb};
use slint::ComponentHandle;

use super::parts::keepsakes::{self, Companions};
use super::parts::usual;
use crate::gallery::Print;
use crate::screen::{Action, Context, Input, Screen, View};
use crate::window::{Caution, fill};
use crate::words::{names, tr};

pub struct Celebration {
    world: World,
    picture: Print,
    companions: Companions,
    cheered: bool,
}

impl Celebration {
    pub fn new(world: World) -> Self {
        Self { world, picture: Print::default(), companions: Companions::default(), cheered: false }
    }

    fn is_ending(&self) -> bool {
        campaign::drawn_worlds().next_back() == Some(self.world)
    }
}

impl Screen for Celebration {
    fn view(&self, _: &Context) -> View {
        View { caution: Caution::Unasked, ..View::full(Page::Celebration) }
    }

    fn load(&mut self, store: &Store, cx: &Context) {
        self.picture = keepsakes::jigsaw(self.world, None, &cx.rewards(store), cx).picture;
        self.companions = if self.is_ending() {
            Companions::of(&cx.progress(store), cx)
        } else {
            Companions::one(self.world, cx)
        };
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Confirm => vec![Action::Back],
            Input::Act { verb: Verb::Greet, row } => vec![self.companions.greeting(row)],
            input => usual(input, cx),
        }
    }

    fn settle(&mut self, _: &Context) -> Vec<Action> {
        if std::mem::replace(&mut self.cheered, true) {
            return Vec::new();
        }
        vec![Action::Sound(if self.is_ending() { Cue::Ending } else { Cue::Fanfare }), Action::Celebrate]
    }

    fn show(&self, ui: &GameWindow, _: &Context) {
        let (world, companion) = (names::world(self.world), names::companion(self.world));
        let (title, text, onward) = if self.is_ending() {
            (tr!("the-ending"), tr!("ending-text"), tr!("on-without-end"))
        } else {
            let text = tr!("world-finished-text", companion = companion.as_str());
            (tr!("world-finished", world = world.as_str()), text, tr!("onwards"))
        };
        let view = ui.global::<ui::Celebration>();
        view.set_title(title);
        view.set_text(text);
        view.set_onward(onward);
        view.set_picture(self.picture.number());
        fill(view.get_companions(), self.companions.placed());
    }

    fn theme(&self) -> Option<&str> {
        Some(self.world.theme())
    }
}
