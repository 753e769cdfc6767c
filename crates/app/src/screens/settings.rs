//! Settings. Each applies at once, and is kept.

use llk_store::{Language, Settings};
use llk_ui::Sheet;

use super::home::link;
use super::{Dialog, Screen, names};
use crate::App;
use crate::view::{Kit, Page, Styled};
use crate::words::{either, language};

const VOLUME_STEP: u8 = 10;

type Field<T> = fn(&mut Settings) -> &mut T;

pub fn page(app: &App, kit: &Kit) -> Sheet {
    let mut page = Page::new(kit, tr!("Settings"), 600.0);
    let mut settings = app.settings.clone();
    let theme =
        if settings.own_pictures { tr!("My pictures") } else { either(app.chosen_theme().name).to_owned() };
    page.setting(
        "theme",
        tr!("Theme"),
        String::new(),
        vec![kit.first(link(kit, "", theme, Screen::Themes))],
        150.0,
    );

    let languages = [(Language::Chinese, "中文"), (Language::English, "English")].map(|(choice, name)| {
        let choose = move |app: &mut App| (app.language, app.settings.language) = (None, Some(choice));
        kit.button("", name, choose).chosen(language() == choice)
    });
    page.setting("language", tr!("Language"), String::new(), languages.into(), 76.0);

    let volumes: [(&str, String, Field<u8>); 2] =
        [("sound", tr!("Sound"), |all| &mut all.effects), ("music", tr!("Music"), |all| &mut all.music)];
    for (icon, name, field) in volumes {
        let volume = *field(&mut settings);
        let steps =
            [volume.checked_sub(VOLUME_STEP), volume.checked_add(VOLUME_STEP).filter(|&more| more <= 100)];
        let stepper = kit
            .stepper(&name, volume.to_string(), steps, move |app, volume| *field(&mut app.settings) = volume);
        page.setting(icon, name, String::new(), stepper, 46.0);
    }

    let switches: [(&str, String, String, Field<bool>); 5] = [
        ("muted", tr!("Mute"), String::new(), |all| &mut all.muted),
        ("glasses", tr!("Large mode"), tr!("Big words, big tiles, no clock"), |all| &mut all.large),
        ("shield", tr!("Guardian"), tr!("Warns when a move leads to a dead end"), |all| &mut all.guardian),
        ("motion", tr!("Less motion"), String::new(), |all| &mut all.reduced_motion),
        ("fullscreen", tr!("Full screen"), String::new(), |all| &mut all.fullscreen),
    ];
    for (icon, name, text, field) in switches {
        let switch = kit.switch(&name, *field(&mut settings), move |app| *field(&mut app.settings) ^= true);
        page.setting(icon, name, text, vec![switch], 76.0);
    }

    let name = settings.name.unwrap_or_default();
    let shown = names::player(&name);
    let change = kit.button("", tr!("Change"), move |app| app.show(Dialog::Name(None, name.clone())));
    page.setting("user", tr!("Name"), shown, vec![change], 76.0);
    let transfer =
        vec![kit.button("", tr!("Export"), App::export), kit.button("", tr!("Import"), App::import)];
    page.setting("export", tr!("My data"), tr!("Everything in one file, for a new computer"), transfer, 76.0);
    page.finish(vec![kit.back()])
}
