//! Choosing a theme, or one's own pictures.

use llk_art::{Face, THEMES, TileLook};
use llk_store::Store;
use llk_ui::{self as ui, Choice, GameWindow, Page, Setting, Verb};
use slint::ComponentHandle;

use super::parts::usual;
use crate::gallery::{Figure, Print};
use crate::host::Wanted;
use crate::screen::{Action, Context, Input, Photo, Screen, View};
use crate::window::fill;
use crate::words::{names, tr};

#[derive(Default)]
pub struct Themes {
    /// One for each theme, then one for the photos if there are any.
    previews: Vec<Print>,
    photos: Vec<Print>,
}

fn choose(row: usize, cx: &Context) -> Action {
    Action::change(&cx.settings, |settings| {
        settings.own_pictures = row == THEMES.len();
        if let Some(theme) = THEMES.get(row) {
            settings.theme = Some(theme.id.to_owned());
            // A choice made in a level is meant for levels.
            settings.level_themes &= cx.asked_theme.is_none_or(|asked| asked.id == theme.id);
        }
    })
}

fn remove(photos: &[Photo]) -> Action {
    let then = Action::RemovePhotos(photos.iter().map(|photo| photo.id).collect());
    Action::confirm(tr!("remove"), tr!("remove-photos-text", count = photos.len()), then)
}

impl Screen for Themes {
    fn view(&self, _: &Context) -> View {
        View::menu(Page::Themes, tr!("themes"))
    }

    fn load(&mut self, _: &Store, cx: &Context) {
        let photos = || cx.photos.iter().map(|photo| photo.picture.clone());
        let themes = THEMES.iter().map(|theme| Figure::Theme(theme.id, theme.pictures[..3].to_vec()));
        let own = (!cx.photos.is_empty()).then(|| Figure::Theme(cx.theme().id, photos().take(3).collect()));
        self.previews = themes.chain(own).map(|figure| cx.gallery.order(figure)).collect();
        self.photos = photos()
            .map(|photo| cx.gallery.order(Figure::Face(Face::Tile(photo, TileLook::Plain))))
            .collect();
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        vec![match input {
            Input::Choose(row) => choose(row, cx),
            Input::Set(Setting::LevelThemes, on) => {
                Action::change(&cx.settings, |all| all.level_themes = on != 0)
            }
            Input::Act { verb: Verb::AddPhotos, .. } => Action::ChooseFiles(Wanted::Photos),
            Input::Act { verb: Verb::AddFolder, .. } => Action::ChooseFiles(Wanted::PhotoFolder),
            Input::Act { verb: Verb::Delete, row } => remove(&cx.photos[row..=row]),
            Input::Act { verb: Verb::DeleteAll, .. } => remove(&cx.photos),
            input => return usual(input, cx),
        }]
    }

    fn show(&self, ui: &GameWindow, cx: &Context) {
        let card = |(row, preview): (usize, &Print)| {
            let (label, chosen) = match THEMES.get(row) {
                Some(theme) => (names::theme(theme), theme.id == cx.theme().id && !cx.uses_photos()),
                None => (tr!("my-pictures"), cx.uses_photos()),
            };
            Choice { label, picture: preview.number(), chosen, main: chosen, ..Choice::default() }
        };
        let photo = |(photo, print): (&Photo, &Print)| Choice {
            name: slint::format!("{} {}", tr!("remove"), names::picture(&photo.picture)),
            picture: print.number(),
            ..Choice::default()
        };
        let view = ui.global::<ui::Themes>();
        fill(view.get_themes(), self.previews.iter().enumerate().map(card));
        fill(view.get_photos(), cx.photos.iter().zip(&self.photos).map(photo));
        view.set_level_themes(cx.settings.level_themes);
        view.set_has_folders(cx.has_folders);
    }
}
