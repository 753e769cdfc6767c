//! One module for each screen. Each describes what to show from the app's state, and says what
//! its buttons do.

mod about;
mod board_options;
mod custom;
mod daily;
mod dialogs;
mod editor;
mod help;
mod home;
mod level_card;
mod map;
mod my_levels;
mod names;
mod play;
mod prompts;
mod puzzles;
mod race;
mod records;
mod result;
mod settings;
mod sharing;
mod themes;
mod watch;

use std::rc::Rc;

use jiff::civil::Date;
use llk_play::campaign::Level;
use llk_play::{Replay, Session};
use llk_store::{GameId, Unfinished};
use llk_ui::{Sheet, Stage};

pub use custom::custom_preview;
pub use editor::Editor;
pub use records::is_new_best;
pub use watch::Watch;

use crate::App;
use crate::table::Prompt;
use crate::view::Kit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Home,
    More,
    Play,
    Watch,
    /// The levels of one world, counted from 0.
    Map(usize),
    Puzzles,
    /// The calendar of the month with this day in it.
    Daily(Date),
    Race,
    Custom,
    MyLevels,
    Editor,
    Records(records::Listing),
    Settings,
    Themes,
    Help,
    About,
}

pub enum Dialog {
    Difficulty,
    /// A new game was asked for, and its mode has an unfinished one.
    Unfinished(Unfinished, Rc<Session>),
    /// Asks before something is thrown away.
    Confirm {
        title: String,
        text: String,
        then: Rc<dyn Fn(&mut App)>,
    },
    Message {
        icon: &'static str,
        title: String,
        text: String,
    },
    Level(&'static Level),
    /// The head start of a race for two.
    Handicap,
    Record(GameId),
    /// The player's name, or the name on one record.
    Name(Option<GameId>, String),
    Share {
        replay: Rc<Replay>,
        with_run: bool,
        text: String,
        copied: bool,
    },
    Paste {
        text: String,
        trouble: Option<String>,
    },
    /// A pasted code with a friend's run in it.
    Invitation(Rc<Replay>),
    EditorOptions,
    EditorFiles,
}

/// Which things lie on top of each other. When this changes, the keyboard focus starts afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layers {
    pub visit: u32,
    pub dialog: u32,
    pub prompt: Option<Prompt>,
    /// Whether a dialog or a prompt lies over the screen.
    pub covered: bool,
}

/// Everything on show: a stage or a page, and a dialog over it.
pub fn describe(app: &App, kit: &Kit) -> (Option<Stage>, Vec<Sheet>) {
    let live = !app.layers().covered;
    let stage = |stage: Option<Stage>| (stage.map(|stage| Stage { live, ..stage }), None);
    let page = |page: Sheet| (None, Some(Sheet { live, ..page }));
    let (stage, page) = match app.screen() {
        Screen::Play => stage(app.table.as_ref().map(|table| play::stage(app, kit, table))),
        Screen::Watch => stage(app.watch.as_ref().map(|watch| watch::stage(kit, watch))),
        Screen::Editor => stage(app.editor.as_ref().map(|editor| editor::stage(app, kit, editor))),
        Screen::Map(world) => stage(Some(map::stage(app, kit, world))),
        Screen::Home => page(home::page(app, kit)),
        Screen::More => page(home::more(app, kit)),
        Screen::Puzzles => page(puzzles::page(app, kit)),
        Screen::Daily(month) => page(daily::page(app, kit, month)),
        Screen::Race => page(race::page(app, kit)),
        Screen::Custom => page(custom::page(app, kit)),
        Screen::MyLevels => page(my_levels::page(app, kit)),
        Screen::Records(listing) => page(records::page(app, kit, listing)),
        Screen::Settings => page(settings::page(app, kit)),
        Screen::Themes => page(themes::page(app, kit)),
        Screen::Help => page(help::page(app, kit)),
        Screen::About => page(about::page(kit)),
    };
    let top = match &app.dialog {
        Some(open) => dialog(app, kit, open),
        None => app
            .prompt()
            .zip(app.table.as_ref())
            .map(|(prompt, table)| prompts::sheet(app, kit, table, prompt)),
    };
    (stage, page.into_iter().chain(top.map(|sheet| Sheet { modal: true, ..sheet })).collect())
}

fn dialog(app: &App, kit: &Kit, dialog: &Dialog) -> Option<Sheet> {
    Some(match dialog {
        Dialog::Difficulty => home::difficulty(app, kit),
        Dialog::Unfinished(old, new) => dialogs::unfinished(kit, old, new),
        Dialog::Confirm { title, text, then } => dialogs::confirm(kit, title, text, then),
        Dialog::Message { icon, title, text } => dialogs::message(kit, icon, title, text),
        Dialog::Level(level) => level_card::sheet(app, kit, level),
        Dialog::Handicap => race::handicap(kit),
        Dialog::Record(id) => records::details(app, kit, *id),
        Dialog::Name(record, name) => dialogs::name(kit, *record, name),
        Dialog::Share { replay, with_run, text, copied } => {
            sharing::share(kit, replay, *with_run, text, *copied)
        }
        Dialog::Paste { text, trouble } => sharing::paste(kit, text, trouble.as_deref()),
        Dialog::Invitation(run) => sharing::invitation(app, kit, run),
        Dialog::EditorOptions => editor::options(kit, app.editor.as_ref()?),
        Dialog::EditorFiles => editor::files(kit, app.editor.as_ref()?),
    })
}
