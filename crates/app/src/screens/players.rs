//! Who is playing?

use llk_store::{Player, Store};
use llk_ui::{self as ui, Choice, GameWindow, Page, Verb};
use slint::ComponentHandle;

use super::parts::usual;
use crate::gallery::Print;
use crate::screen::{Action, Context, Input, Route, Screen, View};
use crate::window::fill;
use crate::words::{names, tr};

#[derive(Default)]
pub struct Players {
    present: Vec<(Player, Print)>,
    removed: Vec<(Player, Print)>,
}

impl Screen for Players {
    fn view(&self, _: &Context) -> View {
        View::menu(Page::Players, tr!("who-is-playing"))
    }

    fn load(&mut self, store: &Store, cx: &Context) {
        let with_faces =
            |players: Vec<Player>| players.into_iter().map(|it| (it.clone(), cx.face_of(&it))).collect();
        (self.present, self.removed) = (with_faces(store.players()), with_faces(store.removed_players()));
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Choose(row) => {
                vec![Action::SwitchPlayer(self.present[row].0.id), Action::Open(Route::Home)]
            }
            Input::Act { verb: Verb::Restore, row } => vec![Action::RestorePlayer(self.removed[row].0.id)],
            input => usual(input, cx),
        }
    }

    fn show(&self, ui: &GameWindow, cx: &Context) {
        let choice = |(player, face): &(Player, Print)| {
            let chosen = player.id == cx.player.id;
            Choice {
                label: names::player(player),
                picture: face.number(),
                chosen,
                main: chosen,
                ..Choice::default()
            }
        };
        let view = ui.global::<ui::Players>();
        fill(view.get_players(), self.present.iter().map(choice));
        fill(view.get_removed(), self.removed.iter().map(choice));
    }
}
