//! The state of the whole program, and the one function that changes it.

mod backup;
mod boards;
mod games;
mod input;
mod navigation;
mod notices;
mod photos;
mod surface;
mod tasks;

use std::cell::OnceCell;
use std::rc::Rc;

use llk_art::{Picture, THEMES, Theme};
use llk_play::{Progress, Session};
use llk_sound::{Cue, Speaker};
use llk_store::{Language, Settings, Store};
use llk_ui::Spark;

pub use boards::setup_of;
pub use input::Press;
pub use notices::deal_trouble;
pub use photos::{PHOTO_ENDINGS, is_photo};
use surface::Surface;
pub use tasks::{Assessment, Task};

use crate::Launch;
use crate::board::Fleeting;
use crate::gallery::Gallery;
use crate::platform::Host;
use crate::screens::{Dialog, Editor, Screen, Watch};
use crate::table::Table;
use crate::view::Handlers;
use crate::words::{set_language, system_language};

const NIGHT_THEME: &str = "stars";

pub struct App {
    pub(crate) host: Box<dyn Host>,
    pub(crate) store: Store,
    pub(crate) gallery: Rc<Gallery>,
    speaker: Speaker,
    pub(crate) settings: Settings,
    /// The settings as they were last stored and applied.
    applied: Option<Settings>,
    /// From the command line.
    pub(crate) language: Option<Language>,
    system_language: Language,
    pub(crate) surface: Surface,
    /// The time of the present update, in milliseconds.
    pub(crate) now: u64,

    /// The way back: Home first, and the screen on show last.
    screens: Vec<Screen>,
    pub(crate) dialog: Option<Dialog>,
    /// How many screens, and how many dialogs, have been opened.
    openings: [u32; 2],
    pub(crate) handlers: Handlers,
    /// Asks for the focus to go to the button with this action or, with 0, back to the board.
    pub(crate) refocus: Option<i32>,
    last_click: Option<input::Click>,
    /// Words at the top of the window, and when they go.
    pub(crate) toast: Option<(String, u64)>,
    pub(crate) confetti: Fleeting<Spark>,

    pub(crate) table: Option<Table>,
    /// The game that a new player asked for, which follows the lesson.
    pub(crate) after_lesson: Option<Session>,
    pub(crate) watch: Option<Watch>,
    pub(crate) editor: Option<Editor>,
    pub(crate) assessment: Option<Assessment>,
    photos: OnceCell<Vec<Picture>>,
    /// Work on a file: one thing at a time.
    errand: Option<Task>,
    batch: photos::Batch,
}

impl App {
    pub(crate) fn new(Launch { host, store, speaker, language, game }: Launch) -> Self {
        let settings = store.settings();
        let mut app = Self {
            now: host.millis(),
            surface: Surface::new(settings.window),
            system_language: system_language(),
            gallery: Rc::default(),
            applied: None,
            screens: vec![Screen::Home],
            dialog: None,
            openings: [0; 2],
            handlers: Handlers::default(),
            refocus: None,
            last_click: None,
            toast: None,
            confetti: Fleeting::default(),
            table: None,
            after_lesson: None,
            watch: None,
            editor: None,
            assessment: None,
            photos: OnceCell::new(),
            errand: None,
            batch: photos::Batch::default(),
            host,
            store,
            speaker,
            settings,
            language,
        };
        if let Some(setup) = game {
            app.sit(setup.into(), false);
        }
        app
    }

    /// Lets time catch up, makes the change, and then does whatever follows from the new state.
    pub(crate) fn update(&mut self, change: impl FnOnce(&mut App)) {
        let now = self.host.millis();
        let elapsed = now - std::mem::replace(&mut self.now, now);
        self.toast.take_if(|toast| toast.1 <= now);
        self.confetti.expire(now);
        self.tick_table(elapsed);
        self.tick_watch(elapsed);

        change(self);

        self.settle_surface();
        set_language(self.language.or(self.settings.language).unwrap_or(self.system_language));
        self.settle_table();
        self.settle_watch();
        self.settle_editor();
        self.settle_assessment();
        self.apply_settings();
        self.tell_notices();
    }

    /// Milliseconds until something is due. A still menu has nothing.
    pub(crate) fn next_wake(&self) -> Option<u64> {
        let dues = [
            self.toast.as_ref().map(|toast| toast.1),
            self.confetti.next_expiry(),
            self.surface.settles_at,
            self.table_due(),
            self.watch_due(),
        ];
        dues.into_iter().flatten().min().map(|due| due.saturating_sub(self.now).max(1))
    }

    fn apply_settings(&mut self) {
        if self.applied.as_ref() == Some(&self.settings) {
            return;
        }
        if let Some(before) = self.applied.replace(self.settings.clone()) {
            self.store.save_settings(&self.settings);
            if self.settings.large && !before.large && !self.store.unfinished().is_empty() {
                self.say(tr!("Big tiles and no clock begin with the next new game."));
            }
        }
        self.apply_volumes();
    }

    fn apply_volumes(&self) {
        let audible = !self.settings.muted && !self.surface.hidden;
        let share = |percent: u8| if audible { f32::from(percent) / 100.0 } else { 0.0 };
        self.speaker.set_volumes(share(self.settings.effects), share(self.settings.music));
    }

    /// The window was minimised or its tab hidden, or it is back.
    pub fn set_hidden(&mut self, hidden: bool) {
        self.surface.hidden = hidden;
        self.apply_volumes();
        if hidden {
            self.look_away();
        }
    }

    /// The program is ending: everything is written before this returns.
    pub fn close(&mut self) {
        self.save_table();
        self.remember_size();
        self.apply_settings();
        self.store.flush();
    }

    pub(crate) fn play(&self, cue: Cue) {
        self.speaker.play(cue);
    }

    /// The theme in Settings, or the one that suits the system.
    pub(crate) fn chosen_theme(&self) -> &'static Theme {
        let id = self.settings.theme.as_deref().or(self.surface.dark.then_some(NIGHT_THEME));
        id.and_then(llk_art::theme).unwrap_or(&THEMES[0])
    }

    /// The theme on show: a level and its map bring their own.
    pub(crate) fn theme(&self) -> &'static Theme {
        let asked = match self.screen() {
            Screen::Map(world) => Some(llk_play::campaign::worlds()[world].theme),
            Screen::Play => self.table.as_ref().and_then(|table| table.theme.as_deref()),
            Screen::Watch => self.watch.as_ref().and_then(Watch::theme),
            _ => None,
        };
        self.theme_for(asked)
    }

    /// The theme that a board asks for, if there is such a one, or else the chosen one.
    pub(crate) fn theme_for(&self, asked: Option<&str>) -> &'static Theme {
        asked.and_then(llk_art::theme).unwrap_or_else(|| self.chosen_theme())
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress::from_summaries(self.store.records().iter().map(|record| &record.summary))
    }

    pub(crate) fn announcement(&self) -> String {
        let view = match self.screen() {
            Screen::Play => self.table.as_ref().map(|table| table.view(table.keyboard_side())),
            Screen::Editor => self.editor.as_ref().map(|editor| &editor.view),
            _ => None,
        };
        view.and_then(|view| view.announcement()).unwrap_or_default()
    }
}
