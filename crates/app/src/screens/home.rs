//! The home screen, and the two small menus that belong to it.

use llk_play::{Difficulty, Setup};
use llk_store::Language;
use llk_ui::{Control, Sheet, Tone};

use super::{Dialog, Screen, names};
use crate::App;
use crate::gallery::Figure;
use crate::view::{Kit, Page, Styled};
use crate::words::language;

/// How many unfinished games the More screen lists.
const LISTED_GAMES: usize = 24;

pub fn page(app: &App, kit: &Kit) -> Sheet {
    let (height, compact, portrait) =
        (kit.metrics.height, kit.metrics.is_compact(), kit.metrics.is_portrait());
    let mut page = Page::new(kit, String::new(), if portrait { 440.0 } else { 680.0 });
    let unfinished = app.store.unfinished().into_iter().next();
    let (continue_height, tool_height) = if compact && !portrait { (48.0, 48.0) } else { (62.0, 62.0) };
    let mode_rows = if portrait { 4.0 } else { 2.0 };
    // The logo and the modes share what the other rows leave.
    let spare = height
        - tool_height
        - 66.0
        - mode_rows * 8.0
        - if unfinished.is_some() { continue_height + 10.0 } else { 0.0 };
    let mode_height = (spare * if portrait { 0.72 } else { 0.54 } / mode_rows)
        .clamp(50.0, if portrait { 84.0 } else { 128.0 });
    let logo_height = (spare - mode_height * mode_rows).min(page.room() / 3.0).min(196.0);
    page.figure(Figure::Logo { english: language() == Language::English }, logo_height.max(44.0));

    let mut classic =
        kit.button("classic", tr!("Classic"), |app| app.show(Dialog::Difficulty)).tone(Tone::Yellow);
    match unfinished {
        Some(game) => {
            let button =
                kit.button("play", tr!("Continue"), move |app| app.resume(game.id)).tone(Tone::Yellow);
            page.buttons(vec![kit.first(button.caption(names::mode(&game.mode)))], 200.0, continue_height);
        }
        None => classic = kit.first(classic),
    }
    let modes = vec![
        classic,
        kit.button("levels", tr!("Levels"), App::open_map).tone(Tone::Green),
        kit.button("relaxed", tr!("Relaxed"), |app| {
            app.start(Setup::relaxed(app.settings.large, app.host.seed()))
        })
        .tone(Tone::Blue),
        kit.button("challenge", tr!("Challenge"), |app| {
            app.start(Setup::challenge(app.settings.large, app.host.seed()))
        })
        .tone(Tone::Coral),
        kit.button("daily", tr!("Daily"), |app| app.go(Screen::Daily(app.host.now().date())))
            .tone(Tone::Lilac),
        link(kit, "puzzle", tr!("Puzzles"), Screen::Puzzles).tone(Tone::Coral),
        link(kit, "race", tr!("Race"), Screen::Race).tone(Tone::Blue),
        link(kit, "custom", tr!("More"), Screen::More).tone(Tone::Green),
    ];
    page.buttons(modes, page.room() / (8.0 / mode_rows) - 10.0, mode_height);

    let mut tools = vec![
        Control {
            name: tr!("Large mode").into(),
            ..kit.button("glasses", tr!("Large"), |app| app.settings.large ^= true)
        }
        .chosen(app.settings.large),
        link(kit, "theme", tr!("Themes"), Screen::Themes),
        kit.button("trophy", tr!("Records"), App::open_records),
        link(kit, "settings", tr!("Settings"), Screen::Settings),
        link(kit, "help", tr!("Help"), Screen::Help),
    ];
    tools.extend((!portrait).then(|| link(kit, "about", tr!("About"), Screen::About)));
    tools.push(mute(app, kit));
    page.buttons(tools, 40.0, tool_height);
    page.finish(Vec::new())
}

pub fn link(kit: &Kit, icon: &str, label: String, screen: Screen) -> Control {
    kit.button(icon, label, move |app| app.go(screen))
}

pub fn mute(app: &App, kit: &Kit) -> Control {
    let (icon, label) = if app.settings.muted { ("muted", tr!("Unmute")) } else { ("sound", tr!("Mute")) };
    kit.button(icon, label, |app| app.settings.muted ^= true)
}

pub fn difficulty(app: &App, kit: &Kit) -> Sheet {
    let mut page = Page::new(kit, tr!("Classic"), 480.0);
    page.text(if app.settings.large {
        tr!("Big tiles, and no clock.")
    } else {
        tr!("Clear the board in five minutes.")
    });
    let looks = [("relaxed", Tone::Green), ("classic", Tone::Yellow), ("challenge", Tone::Coral)];
    let choices = Difficulty::ALL.into_iter().zip(looks).map(|(difficulty, (icon, tone))| {
        let start = move |app: &mut App| {
            app.settings.difficulty = difficulty;
            app.start(Setup::classic(difficulty, app.settings.large, app.host.seed()));
        };
        let caption = tr!("{} pictures", difficulty.kinds(app.settings.large));
        let button = kit.button(icon, names::difficulty(difficulty), start).tone(tone).caption(caption);
        if difficulty == app.settings.difficulty { kit.first(button) } else { button }
    });
    page.buttons(choices.collect(), 80.0, 132.0);
    page.finish(vec![kit.back()])
}

pub fn more(app: &App, kit: &Kit) -> Sheet {
    let mut page = Page::new(kit, tr!("More"), 620.0);
    let doors = vec![
        kit.first(link(kit, "custom", tr!("Custom"), Screen::Custom).tone(Tone::Yellow)),
        link(kit, "editor", tr!("Editor"), Screen::MyLevels).tone(Tone::Green),
        kit.button("paste", tr!("Play a code"), App::ask_for_code).tone(Tone::Blue),
        kit.button("folder", tr!("Open a board"), App::choose_board).tone(Tone::Coral),
        kit.button("hand", tr!("Lesson"), |app| app.teach(0)).tone(Tone::Lilac),
        link(kit, "about", tr!("About"), Screen::About),
    ];
    page.buttons(doors, 136.0, 104.0);
    let games = app.store.unfinished().into_iter().take(LISTED_GAMES).map(|game| {
        kit.button(names::mode_icon(&game.mode), names::mode(&game.mode), move |app| app.resume(game.id))
    });
    let games: Vec<Control> = games.collect();
    if !games.is_empty() {
        page.note("hourglass", tr!("Unfinished games"), String::new());
        page.buttons(games, 190.0, 52.0);
    }
    page.finish(vec![kit.back()])
}
