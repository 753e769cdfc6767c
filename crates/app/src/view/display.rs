//! Putting the app's state in the window.

use std::rc::Rc;

use llk_ui::{Art, GameWindow, Input, Sheet, Stage, Tokens};
use slint::{Color, ComponentHandle, Model, VecModel};

use super::focus::FocusMap;
use super::{Kit, reuse_model};
use crate::App;
use crate::gallery::Gallery;
use crate::screens::{self, Layers};

pub struct Display {
    window: GameWindow,
    stages: Rc<VecModel<Stage>>,
    sheets: Rc<VecModel<Sheet>>,
    layers: Option<Layers>,
    fullscreen: bool,
}

impl Display {
    pub fn new(window: GameWindow, gallery: &Gallery) -> Self {
        let (stages, sheets) = (Rc::new(VecModel::default()), Rc::new(VecModel::default()));
        window.set_stages(stages.clone().into());
        window.set_sheets(sheets.clone().into());
        let art = window.global::<Art>();
        art.set_star(gallery.icon("star"));
        art.set_no_star(gallery.icon("star-empty"));
        art.set_tick(gallery.icon("check"));
        Self { window, stages, sheets, layers: None, fullscreen: false }
    }

    pub fn show(&mut self, app: &mut App) {
        self.show_surroundings(app);
        self.make_way(app);
        let kit = Kit { gallery: &app.gallery, metrics: app.metrics(), handlers: Default::default() };
        let (stage, sheets) = screens::describe(app, &kit);
        app.handlers = kit.handlers.take();
        app.handlers.focus_map = FocusMap::new(stage.as_ref(), sheets.last());
        reuse_model(&self.stages, stage);
        reuse_model(&self.sheets, sheets);
    }

    /// Takes down what a new screen or dialog replaces, so that it starts with its own focus.
    fn make_way(&mut self, app: &mut App) {
        let layers = app.layers();
        let old = self.layers.replace(layers);
        // The focus leaves first, so that a text field switches the input method off before it goes.
        let wanted = app.refocus.take();
        self.window.global::<Input>().set_wanted(wanted.unwrap_or(0));
        if wanted == Some(0) || old != Some(layers) {
            self.window.invoke_take_focus();
        }
        if old.is_none_or(|old| old.visit != layers.visit) {
            self.stages.clear();
            self.sheets.clear();
            app.gallery.forget_prints();
        } else if old != Some(layers) {
            let keeps_page = layers.covered && self.sheets.row_data(0).is_some_and(|sheet| !sheet.modal);
            reuse_model(&self.sheets, self.sheets.row_data(0).filter(|_| keeps_page));
        }
    }

    fn show_surroundings(&mut self, app: &App) {
        let (window, tokens) = (&self.window, self.window.global::<Tokens>());
        let palette = llk_art::palette(app.theme().id);
        let color = |[red, green, blue]: [u8; 3]| Color::from_rgb_u8(red, green, blue);
        tokens.set_sky(color(palette.sky));
        tokens.set_mat(color(palette.mat));
        tokens.set_accent(color(palette.accent));
        tokens.set_u(app.metrics().unit);
        tokens.set_calm(app.settings.reduced_motion);
        window.global::<Art>().set_edition(app.surface.edition);
        window.set_caption(tr!("Happy Lianliankan").into());
        window.set_toast(app.toast.as_ref().map_or("", |toast| &toast.0).into());
        window.set_announcement(app.announcement().into());
        window.set_confetti(app.confetti.model());
        if let Some(scenery) = &app.surface.scenery {
            window.set_scenery(scenery.clone());
        }
        if self.fullscreen != app.settings.fullscreen {
            self.fullscreen = app.settings.fullscreen;
            window.window().set_fullscreen(self.fullscreen);
        }
    }
}
