//! Choosing a theme, or one's own pictures.

use std::rc::Rc;

use llk_art::THEMES;
use llk_ui::{Sheet, Tone};

use super::Dialog;
use crate::App;
use crate::gallery::Figure;
use crate::platform::Wanted;
use crate::view::{Kit, Page, Styled};
use crate::words::either;

impl App {
    /// The player's own choice also replaces the theme that a level came with.
    fn choose_pictures(&mut self, theme: Option<&str>) {
        self.settings.own_pictures = theme.is_none();
        self.settings.theme = theme.map(str::to_owned).or(self.settings.theme.take());
        self.table.iter_mut().for_each(|table| table.theme = None);
    }
}

pub fn page(app: &App, kit: &Kit) -> Sheet {
    let mut page = Page::new(kit, tr!("Themes"), 780.0);
    let (current, photos) = (app.chosen_theme().id, app.photos());
    let own = app.settings.own_pictures && !photos.is_empty();
    let cards = THEMES.iter().map(|theme| {
        let preview = kit.gallery.number(Figure::Theme(theme.id, theme.pictures[..3].to_vec()));
        let card = kit.button("", either(theme.name), |app| app.choose_pictures(Some(theme.id)));
        let card = card.picture(preview).chosen(theme.id == current && !own);
        if theme.id == current { kit.first(card) } else { card }
    });
    let mut cards: Vec<_> = cards.collect();
    if !photos.is_empty() {
        let preview = kit.gallery.number(Figure::Theme(current, photos.iter().take(3).cloned().collect()));
        cards.push(
            kit.button("", tr!("My pictures"), |app| app.choose_pictures(None)).picture(preview).chosen(own),
        );
    }
    let narrow = page.room() < 560.0;
    page.buttons(cards, if narrow { 130.0 } else { 180.0 }, if narrow { 124.0 } else { 160.0 });

    let add = |label: String, wanted: Wanted| {
        kit.button("", label, move |app| app.host.choose(wanted, App::import_photos)).tone(Tone::Blue)
    };
    let mut buttons = vec![add(tr!("Add photos"), Wanted::Photos)];
    buttons.extend(app.host.has_folders().then(|| add(tr!("Add a folder"), Wanted::PhotoFolder)));
    let text = if photos.is_empty() {
        tr!("Play with family photos. They never leave this device.")
    } else {
        buttons.push(kit.button("", tr!("Remove all"), confirm_removal).tone(Tone::Coral));
        tr!("{} pictures", photos.len())
    };
    page.setting("photo", tr!("My pictures"), text, buttons, 116.0);
    page.finish(vec![kit.back()])
}

fn confirm_removal(app: &mut App) {
    let remove = |app: &mut App| {
        app.store.clear_photos();
        app.reload_photos();
        app.settings.own_pictures = false;
    };
    let text = tr!("The game's small copies will be removed. Your own files stay as they are.");
    app.show(Dialog::Confirm { title: tr!("Remove all"), text, then: Rc::new(remove) });
}
