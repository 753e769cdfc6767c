//! What the app holds, and keeping the player's settings in step with the store.

use std::rc::Rc;

use llk_play::{GameId, Match, PlayerId, Setup};
use llk_store::{Device, Player, Store};

use super::backup::Backup;
use super::inbox::{Inbox, read_photos};
use super::overlay::Overlay;
use super::saving::Saving;
use super::scenery::{FIRST_SIZE, Scenery};
use super::stack::Stack;
use crate::host::Host;
use crate::screen::{Action, Context, Route};
use crate::screens::{self, Entrance, Play};
use crate::window::Metrics;
use crate::words::{Language, set_language, tidy_name};

/// All that the game starts with.
pub struct Launch {
    pub host: Rc<dyn Host>,
    pub store: Store,
    /// Overrides the setting, until the player changes that.
    pub language: Option<Language>,
    /// The name of the player to choose, or to make.
    pub player: Option<String>,
    /// A game to go straight into.
    pub game: Option<Setup>,
}

/// How far the link in the address has come.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    Opened,
    Storing,
    /// There is none, or nothing more to do about it.
    Settled,
}

pub struct App {
    pub(crate) host: Rc<dyn Host>,
    pub(super) store: Store,
    pub(crate) cx: Context,
    pub(super) stack: Stack,
    pub(super) scenery: Scenery,
    pub(super) overlay: Overlay,
    pub(super) inbox: Inbox,
    /// Actions on the focus and the scrolling, which wait for the screen to be shown.
    pub(super) for_display: Vec<Action>,
    /// When something is next due. A still menu has nothing.
    pub(crate) wake_at: Option<u64>,
    pub(super) asked_language: Option<Language>,
    pub(super) hidden: bool,
    pub(super) unopened_link: Option<String>,
    pub(super) link: Link,
    pub(super) backup: Backup,
    pub(super) saving: Saving,
    /// Whether the host has a socket, or serves a room.
    pub(super) is_dialled: bool,
    /// What waits for a browser to fetch the rest of the screens.
    pub(super) postponed: Option<Action>,
    /// From when advice is to be considered, at the next moment of rest.
    pub(super) advice_due: Option<u64>,
}

impl App {
    pub fn new(Launch { host, store, language, player, game }: Launch) -> Self {
        let (device, players) = (store.device(), store.players());
        let named = player.map(|name| player_named(&name, &store, host.seed()));
        let (asks_who, scenery) = (players.len() > 1 && named.is_none(), Scenery::new(device.window));
        let cx = Context {
            player: players[0].clone(),
            settings: Default::default(),
            photos: Vec::new(),
            asked_theme: None,
            in_game: false,
            gallery: Rc::default(),
            metrics: Metrics::new(scenery.logical_size(), false),
            dark: false,
            pointing: false,
            saving: true,
            has_folders: host.has_folders(),
            has_keyboard: !host.is_touch_only(),
            voices: Vec::new(),
            can_vibrate: host.can_vibrate(),
            link_prefix: host.link_prefix(),
            own_server: host.own_server(),
            now: host.millis(),
            local_time: host.now(),
            seed: host.seed(),
            device,
        };
        let mut app = Self {
            host,
            store,
            cx,
            stack: Stack::default(),
            scenery,
            overlay: Overlay::default(),
            inbox: Inbox::default(),
            for_display: Vec::new(),
            wake_at: None,
            asked_language: language,
            hidden: false,
            unopened_link: None,
            link: Link::Settled,
            backup: Backup::default(),
            saving: Saving::default(),
            is_dialled: false,
            postponed: None,
            advice_due: None,
        };
        app.read_player(named.unwrap_or(app.cx.device.player));
        super::advice::after_launch(&mut app);
        // The records are read while the family chooses who plays.
        #[cfg(not(target_family = "wasm"))]
        if asks_who {
            app.store.read_records_ahead();
        }
        let routes = [Route::Home].into_iter().chain((asks_who && game.is_none()).then_some(Route::Players));
        for screen in routes.filter_map(|route| screens::open(route, &app.cx)) {
            app.stack.push(screen, &app.cx);
        }
        if let Some(setup) = game {
            let game = super::games::with_earlier_help(Match::solo(setup), &app.store, &app.cx);
            let screen = Play::new(GameId(app.cx.seed), game, Entrance::Direct, None, &app.cx);
            app.stack.push(Box::new(screen), &app.cx);
        }
        app
    }

    /// In logical pixels.
    pub fn window_size(&self) -> [f32; 2] {
        self.scenery.logical_size()
    }

    /// Makes this player the present one or, if they are gone, the first; and reads their settings.
    pub(super) fn read_player(&mut self, id: PlayerId) {
        let players = self.store.players();
        self.cx.player = players.iter().find(|player| player.id == id).unwrap_or(&players[0]).clone();
        self.cx.settings = self.store.settings(self.cx.player.id);
        self.set_device(Device { player: self.cx.player.id, ..self.cx.device.clone() });
        self.apply_settings();
    }

    pub(super) fn apply_settings(&mut self) {
        let chosen = self.cx.settings.language.as_deref().and_then(Language::with_tag);
        set_language(self.asked_language.or(chosen).unwrap_or_else(Language::of_system));
        if self.cx.settings.own_pictures && self.cx.photos.is_empty() && self.host.has_every_screen() {
            read_photos(&self.store, &mut self.cx);
        }
        self.stack.outdate();
    }

    pub(super) fn set_device(&mut self, device: Device) {
        if device != self.cx.device {
            self.store.save_device(&device);
            self.cx.device = device;
        }
        self.apply_volumes();
    }

    pub(super) fn apply_volumes(&self) {
        let Device { effects, music, muted, .. } = self.cx.device;
        let share = |percent: u8| if muted || self.hidden { 0.0 } else { f32::from(percent) / 100.0 };
        self.host.set_volumes(share(effects), share(music));
    }

    /// A size that the window has only while maximised or full screen is not its own.
    pub(super) fn remember_size(&mut self) {
        let mut device = self.cx.device.clone();
        if !device.fullscreen {
            let size = self.window_size().map(|side| side.round() as u32);
            device.maximized = self.host.is_maximized();
            if !device.maximized && size != device.window.unwrap_or(FIRST_SIZE) {
                device.window = Some(size);
            }
            self.set_device(device);
        }
    }
}

/// A first player who has neither a name nor anything stored takes the name, so that nothing asks who is playing.
fn player_named(name: &str, store: &Store, seed: u64) -> PlayerId {
    let name = tidy_name(name.trim());
    if let Some(player) = store.player_named(&name) {
        return player.id;
    }
    let is_unused = |first: &Player| {
        first.name.is_empty() && store.records().is_empty() && store.unfinished(first.id).is_empty()
    };
    let players = store.players();
    let player = match &players[..] {
        [first] if is_unused(first) => Player { name, ..first.clone() },
        _ => {
            let face = crate::words::names::FACES[players.len() % crate::words::names::FACES.len()];
            Player { id: PlayerId(seed), name, face: face.into() }
        }
    };
    store.save_player(&player);
    player.id
}
