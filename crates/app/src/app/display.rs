//! Putting the app's state in the window.

use std::cell::RefCell;
use std::rc::Rc;

use llk_ui::{Art, Dialog, GameWindow, Lens, Page, Spot, Stage, Tokens, Words};
use slint::{Color, ComponentHandle};

use super::state::App;
use crate::screen::{Action, View};
use crate::window::elements::Element;
use crate::window::{Boards, FINGER, focus, pictures};
use crate::words::{brief, language};

pub struct Display {
    ui: GameWindow,
    boards: Rc<RefCell<Boards>>,
    /// The screen on top, its page and its dialog.
    top: Option<(u32, Option<Page>, Dialog)>,
    fullscreen: bool,
}

impl Display {
    pub fn new(ui: GameWindow, boards: Rc<RefCell<Boards>>) -> Self {
        Self { ui, boards, top: None, fullscreen: false }
    }

    /// Returns the view if another page or dialog has come on top.
    pub fn show(&mut self, app: &mut App) -> Option<View> {
        let (ui, view) = (&self.ui, app.stack.view(&app.cx));
        let top = Some((app.stack.get(app.stack.top()).serial, view.page, view.dialog));
        let before = std::mem::replace(&mut self.top, top);
        let changed = before != top;
        if changed {
            // The focus leaves first, so that a text field switches the input method off before it goes.
            ui.invoke_take_focus();
        }
        show_surroundings(ui, app, &view);
        for index in app.stack.visible(&app.cx) {
            app.stack.get(index).screen.show(ui, &app.cx);
        }
        // A grid whose model has grown panics if it is measured before its new cells are made.
        Element::root(ui.window());
        if std::mem::replace(&mut self.fullscreen, app.cx.device.fullscreen) != self.fullscreen {
            app.host.set_fullscreen(ui.window(), self.fullscreen);
        }
        let has_board = ui.get_shows_board();
        let on_board = has_board && view.dialog == Dialog::None;
        ui.global::<Stage>().set_has_board(on_board);
        let page = app.stack.get(app.stack.page_index(&app.cx)).serial;
        if has_board && self.boards.borrow_mut().belong_to(page) {
            self.place_boards_again();
        }
        if changed && !on_board {
            ui.invoke_scroll_to_top();
            focus::go_to_main(ui);
        }
        for action in app.for_display.drain(..) {
            match action {
                Action::LookAt(spots) => self.look_at(&spots),
                _ if changed => {}
                Action::MoveFocus(step) => focus::step(ui, step),
                Action::FocusMain => focus::go_to_main(ui),
                Action::Scroll { pages } => ui.invoke_scroll(0.85 * pages as f32),
                _ => ui.invoke_take_focus(),
            }
        }
        if focus::is_lost(ui) {
            ui.invoke_take_focus();
            if !on_board {
                focus::go_to_main(ui);
            }
        }
        // A browser has no threads, and the first screen does not know its size yet.
        if changed && before.is_some() && !cfg!(target_family = "wasm") {
            app.cx.gallery.prepare(|| pictures::ask_now(ui));
            pictures::ask_again(ui);
        }
        changed.then_some(view)
    }

    fn look_at(&self, spots: &[Spot; 2]) {
        if let Some(lens) = self.boards.borrow_mut().lens(None).filter(|lens| lens.is_zoomed()) {
            lens.bring_into_view(spots);
            self.place_boards_again();
        }
    }

    fn place_boards_again(&self) {
        let lens = self.ui.global::<Lens>();
        lens.set_edition(lens.get_edition() + 1);
    }
}

fn show_surroundings(ui: &GameWindow, app: &App, view: &View) {
    let (cx, tokens) = (&app.cx, ui.global::<Tokens>());
    let palette = llk_art::palette(cx.theme().id);
    let color = |[red, green, blue]: [u8; 3]| Color::from_rgb_u8(red, green, blue);
    tokens.set_sky(color(palette.sky));
    tokens.set_mat(color(palette.mat));
    tokens.set_accent(color(palette.accent));
    tokens.set_u(cx.metrics.unit);
    tokens.set_base(cx.metrics.base);
    tokens.set_least(cx.metrics.least_text);
    tokens.set_finger(FINGER);
    tokens.set_narrow(cx.metrics.is_narrow);
    tokens.set_low(cx.metrics.is_low);
    tokens.set_width(cx.metrics.width);
    tokens.set_height(cx.metrics.height);
    tokens.set_portrait(cx.metrics.is_portrait());
    tokens.set_calm(cx.settings.reduced_motion);
    ui.global::<Art>().set_edition(app.scenery.edition);
    ui.global::<Words>().set_language(language().place() as i32);
    ui.global::<Stage>().set_live(view.dialog == Dialog::None);
    ui.set_scenery(app.scenery.image.clone());
    ui.set_page(view.page.unwrap_or_default());
    ui.set_page_title(view.page_title.clone());
    ui.set_dialog(view.dialog);
    ui.set_dialog_title(view.dialog_title.clone());
    ui.set_brief_dialog_title(brief(&view.dialog_title));
    // A game's own pause and result have their own ways out.
    let is_games_own = app.stack.get(app.stack.top()).screen.game().is_some();
    ui.set_dialog_closable(view.dialog != Dialog::None && !is_games_own);
    ui.set_toast(app.overlay.words.clone());
    ui.set_confetti(app.overlay.confetti.model());
    // A screen reader is told of a new page or dialog by its title.
    let said = [&view.dialog_title, &app.stack.get(app.stack.top()).screen.announcement(), &view.page_title];
    ui.set_announcement(said.into_iter().find(|words| !words.is_empty()).cloned().unwrap_or_default());
}
