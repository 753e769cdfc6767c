//! All that a player has earned: the worlds' pictures, the months' stamps and the medals.

use std::collections::BTreeSet;

use jiff::ToSpan;
use llk_play::campaign;
use llk_play::rewards::{Medal, Rewards};
use llk_store::Store;
use llk_ui::{self as ui, Choice, GameWindow, Icon, Page, Setting, Tone};
use slint::ComponentHandle;

use super::parts::{Illustrated, keepsakes, usual};
use crate::screen::{Action, Context, Input, Route, Screen, View};
use crate::window::fill;
use crate::words::tr;

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Worlds,
    Stamps,
    Medals,
}

const SECTIONS: [Section; 3] = [Section::Worlds, Section::Stamps, Section::Medals];

/// These are on show even with no patch yet, since their boards can still be played.
const LATEST_MONTHS: usize = 6;

struct Keepsake {
    shown: Illustrated,
    is_whole: bool,
    /// What a press on it does.
    action: Action,
}

#[derive(Default)]
pub struct Album {
    section: Section,
    rewards: Rewards,
    keepsakes: Vec<Keepsake>,
}

impl Album {
    fn lay_out(&mut self, cx: &Context) {
        let rewards = &self.rewards;
        let world = |world| {
            let is_whole = !rewards.pieces(world).contains(&false);
            let route = if is_whole { Route::Celebration(world) } else { Route::Map(world.levels().next()) };
            Keepsake {
                shown: keepsakes::jigsaw(world, None, rewards, cx),
                is_whole,
                action: Action::Open(route),
            }
        };
        let month = |month| Keepsake {
            shown: keepsakes::stamp(month, rewards, cx),
            is_whole: !rewards.stamps(month).contains(&false),
            action: Action::Open(Route::Daily(month)),
        };
        let medal = |medal: Medal| {
            let shown = keepsakes::medal(medal, rewards, cx);
            let terms = slint::format!("{}\n{}", tr!(&format!("medal-{}-text", medal.id())), shown.text);
            let action = Action::tell(Icon::Medal, shown.title.clone(), terms);
            Keepsake { shown, is_whole: rewards.has(medal), action }
        };
        let latest = cx.today().first_of_month().series(-1.month()).take(LATEST_MONTHS);
        let months: BTreeSet<_> = latest.chain(rewards.months()).collect();
        self.keepsakes = match self.section {
            Section::Worlds => campaign::drawn_worlds().map(world).collect(),
            Section::Stamps => months.into_iter().rev().map(month).collect(),
            Section::Medals => Medal::ALL.map(medal).into(),
        };
    }
}

impl Screen for Album {
    fn view(&self, _: &Context) -> View {
        View::menu(Page::Album, tr!("album"))
    }

    fn load(&mut self, store: &Store, cx: &Context) {
        self.rewards = cx.rewards(store);
        self.lay_out(cx);
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Set(Setting::View, row) => {
                self.section = SECTIONS[row];
                self.lay_out(cx);
                Vec::new()
            }
            Input::Choose(row) => vec![self.keepsakes[row].action.clone()],
            input => usual(input, cx),
        }
    }

    fn show(&self, ui: &GameWindow, _: &Context) {
        let choice = |Keepsake { shown, is_whole, .. }: &Keepsake| Choice {
            label: shown.title.clone(),
            caption: shown.text.clone(),
            picture: shown.picture.number(),
            tone: if *is_whole { Tone::Yellow } else { Tone::Cream },
            ..Choice::default()
        };
        let view = ui.global::<ui::Album>();
        view.set_section(self.section as i32);
        fill(view.get_keepsakes(), self.keepsakes.iter().map(choice));
    }
}
