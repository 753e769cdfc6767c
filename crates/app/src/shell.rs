//! Joins the app to its window: input goes in through [`post`], and the screen comes out.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use llk_play::Setup;
use llk_sound::Speaker;
use llk_store::{Language, Store};
use llk_ui::{Art, GameWindow, Input, Touch};
use slint::fontique_011::{fontique::Blob, shared_collection};
use slint::{ComponentHandle, LogicalSize, PlatformError, Timer, TimerMode};

use crate::App;
use crate::app::Press;
use crate::platform::Host;
use crate::view::Display;

/// Droid Sans Fallback, cut down by the build script.
pub static FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf"));

/// All that the game starts with.
pub struct Launch {
    pub host: Box<dyn Host>,
    pub store: Store,
    pub speaker: Speaker,
    /// Overrides the setting, until the player changes that.
    pub language: Option<Language>,
    /// A game to go straight into.
    pub game: Option<Setup>,
}

struct Shell {
    app: App,
    display: Display,
    /// The only timer: it is set for the next moment at which the app has something to do.
    alarm: Timer,
}

type Change = Box<dyn FnOnce(&mut App)>;

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    static CHANGES: RefCell<VecDeque<Change>> = const { RefCell::new(VecDeque::new()) };
}

/// Changes the app and shows the result. A change posted from inside another runs straight after it.
pub fn post(change: impl FnOnce(&mut App) + 'static) {
    CHANGES.with_borrow_mut(|changes| changes.push_back(Box::new(change)));
    run_changes();
}

fn run_changes() {
    SHELL.with(|shell| {
        let Ok(mut shell) = shell.try_borrow_mut() else { return };
        let Some(Shell { app, display, alarm }) = shell.as_mut() else { return };
        while let Some(change) = CHANGES.with_borrow_mut(VecDeque::pop_front) {
            app.update(change);
            display.show(app);
        }
        match app.next_wake() {
            Some(wait) => alarm.start(TimerMode::SingleShot, Duration::from_millis(wait), || post(|_| {})),
            None => alarm.stop(),
        }
    });
}

/// Makes the game's window, ready to be shown.
pub fn open(launch: Launch) -> Result<GameWindow, PlatformError> {
    let app = App::new(launch);
    let window = GameWindow::new()?;
    shared_collection().register_fonts(Blob::new(Arc::new(FONT)), None);
    let [width, height] = app.window_size();
    window.window().set_size(LogicalSize::new(width, height));
    let gallery = Rc::clone(&app.gallery);
    window.global::<Art>().on_picture(move |number, width, height, _| gallery.picture(number, width, height));
    listen(&window);
    let display = Display::new(window.clone_strong(), &app.gallery);
    SHELL.set(Some(Shell { app, display, alarm: Timer::default() }));
    window.invoke_reshaped();
    Ok(window)
}

fn listen(window: &GameWindow) {
    let input = window.global::<Input>();
    input.on_act(|action| post(move |app| app.act(action)));
    input.on_click(|action, x, y| post(move |app| app.click(action, [x, y])));
    input.on_typed(|text| post(move |app| app.type_text(text.into())));
    input.on_seek(|fraction| post(move |app| app.scrub(fraction)));
    let last = Cell::new(None);
    input.on_touch(move |board, touch, column, row| {
        let repeated = last.replace(Some((board, touch, column, row))) == Some((board, touch, column, row));
        if !(repeated && matches!(touch, Touch::Move | Touch::Drag)) {
            post(move |app| app.touch(board as usize, touch, [column, row]));
        }
    });
    let weak = window.as_weak();
    input.on_key(move |text, control, shift, repeat| {
        let Some(press) = Press::read(&text, control, shift) else { return false };
        if repeat && !press.repeats() {
            return true;
        }
        let focused = weak.unwrap().global::<Input>().get_focused();
        post(move |app| app.press(press, focused));
        true
    });
    let weak = window.as_weak();
    window.on_reshaped(move || {
        let window = weak.unwrap();
        let (size, scale, dark) = (window.window().size(), window.window().scale_factor(), window.get_dark());
        post(move |app| app.reshape([size.width, size.height], scale, dark));
    });
}
