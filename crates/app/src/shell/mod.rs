//! Joins the app to its window: input and reports go in as data, and the screen comes out.

mod pointers;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use llk_sound::Cue;
use llk_ui::{Art, GameWindow, Words};
use slint::fontique_011::{fontique::Blob, shared_collection};
use slint::{ComponentHandle, Image, LogicalSize, PlatformError, Timer, TimerMode};

use pointers::Pointers;

use crate::app::{self, App, Display, Happening};
use crate::board::Swirl;
use crate::host::{Host, Report};
use crate::screen::{Input, Key};
use crate::window::{FingerPhase, PressGuard, add_fallback_font, focus, pictures};
use crate::words::{names, tr};

/// The game's own font, and then those that it falls back on. `build/fonts.rs` says what each holds.
pub static FONTS: &[&[u8]] = &[
    include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf")),
    #[cfg(not(target_family = "wasm"))]
    include_bytes!(concat!(env!("OUT_DIR"), "/letters.ttf")),
    #[cfg(not(target_family = "wasm"))]
    include_bytes!(concat!(env!("OUT_DIR"), "/rare.ttf")),
];

struct Shell {
    app: App,
    ui: GameWindow,
    display: Display,
    guard: Rc<RefCell<PressGuard>>,
    /// Set for the next moment at which the app has something to do.
    alarm: Timer,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    static QUEUE: RefCell<VecDeque<Happening>> = const { RefCell::new(VecDeque::new()) };
    static POINTERS: RefCell<Option<Rc<Pointers>>> = const { RefCell::new(None) };
    static KEY_PLACE: Cell<Option<char>> = const { Cell::new(None) };
}

/// Tells the game of something that has happened outside it.
pub fn report(report: Report) {
    post(Happening::Report(report));
}

/// Before a key reaches the window, says which letter a Latin keyboard has in its place, if any.
pub fn note_key_place(letter: Option<char>) {
    KEY_PLACE.set(letter);
}

/// Fingers come here and not to Slint, which follows only one. `at` is in logical pixels.
pub fn note_finger(id: u64, phase: FingerPhase, at: [f32; 2]) {
    if let Some(pointers) = POINTERS.with_borrow(Clone::clone) {
        pointers.finger(id, phase, at);
    }
}

/// Two fingers on a touchpad have drawn apart by this factor.
pub fn note_pinch(factor: f32) {
    if let Some(pointers) = POINTERS.with_borrow(Clone::clone) {
        pointers.zoom(factor);
    }
}

/// Changes the app and shows the result. What is posted during an update comes straight after it.
fn post(happening: Happening) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(happening));
    SHELL.with(|shell| {
        let Ok(mut shell) = shell.try_borrow_mut() else { return };
        let Some(Shell { app, ui, display, guard, alarm }) = shell.as_mut() else { return };
        while let Some(happening) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            app.cx.pointing = ui.global::<llk_ui::Input>().get_pointing();
            app::update(app, happening);
            if let Some(view) = display.show(app) {
                guard.borrow_mut().view_changed(app.cx.now, view.caution);
            }
        }
        match app.wake_at.map(|due| Duration::from_millis(due.saturating_sub(app.cx.now).max(1))) {
            Some(wait) => alarm.start(TimerMode::SingleShot, wait, || report(Report::Wake)),
            None => alarm.stop(),
        }
    });
}

/// Makes the game's window, ready to be shown. `shape` is its size in physical pixels and its scale
/// factor, where the platform has settled them already.
pub fn open(app: App, shape: Option<Report>) -> Result<GameWindow, PlatformError> {
    let host = Rc::clone(&app.host);
    let (ui, guard) = (GameWindow::new()?, Rc::default());
    shared_collection().register_fonts(Blob::new(Arc::new(FONTS[0])), None);
    for (place, font) in FONTS.iter().enumerate().skip(1).rev() {
        add_fallback_font(&format!("fallback {place}"), font);
    }
    let [width, height] = app.window_size();
    ui.window().set_size(LogicalSize::new(width, height));
    if app.cx.device.maximized {
        ui.window().set_maximized(true);
    }
    lend(&ui, &app);
    listen_to_buttons(&ui, &host);
    let boards = Rc::default();
    let pointers = Pointers::listen(&ui, Rc::clone(&host), Rc::clone(&guard), Rc::clone(&boards));
    listen_to_presses(&ui, &host, &guard, Rc::clone(&pointers));
    POINTERS.set(Some(pointers));
    let display = Display::new(ui.clone_strong(), boards);
    SHELL.set(Some(Shell { app, ui: ui.clone_strong(), display, guard, alarm: Timer::default() }));
    report(shape.unwrap_or_else(|| shape_of(&ui)));
    let weak = ui.as_weak();
    ui.on_reshaped(move || report(shape_of(&weak.unwrap())));
    Ok(ui)
}

fn shape_of(ui: &GameWindow) -> Report {
    let size = ui.window().size();
    Report::Reshaped {
        size: [size.width, size.height],
        scale: ui.window().scale_factor(),
        dark: ui.get_dark(),
    }
}

fn lend(ui: &GameWindow, app: &App) {
    let (gallery, weak, turn) = (Rc::clone(&app.cx.gallery), ui.as_weak(), Rc::new(Timer::default()));
    let stand_in = move || {
        // Reading this has Slint ask again when it changes.
        weak.unwrap().global::<Art>().get_delivered();
        let (gallery, weak) = (Rc::clone(&gallery), weak.clone());
        turn.start(TimerMode::SingleShot, Duration::from_millis(1), move || {
            gallery.draw_waiting();
            pictures::ask_again(&weak.unwrap());
        });
        Image::default()
    };
    let (gallery, or_else) = (Rc::clone(&app.cx.gallery), stand_in.clone());
    ui.global::<Art>().on_picture(move |number, width, height, _| {
        gallery.picture(number, width, height).unwrap_or_else(&or_else)
    });
    let gallery = Rc::clone(&app.cx.gallery);
    ui.global::<Art>().on_icon(move |icon, size, _| gallery.icon(icon, size).unwrap_or_else(&stand_in));
    if Swirl::IS_WORTHWHILE {
        ui.global::<Art>().on_swirl(Swirl::frame);
    }
    ui.global::<Words>().on_lookup(|key, _| tr!(&key));
    ui.global::<Words>().on_cell(|what, column, row, _| names::cell(&what, [column, row]));
}

fn send(input: Input) {
    post(Happening::Input(input));
}

fn listen_to_buttons(ui: &GameWindow, host: &Rc<dyn Host>) {
    let (input, index) = (ui.global::<llk_ui::Input>(), |number: i32| number.max(0) as usize);
    let tapper = || {
        let host = Rc::clone(host);
        move |input| {
            host.play(Cue::Tap);
            send(input);
        }
    };
    let [open, confirm, choose, turn, tool, act, set] = std::array::from_fn(|_| tapper());
    input.on_open(move |door| open(Input::Open(door)));
    input.on_confirm(move || confirm(Input::Confirm));
    input.on_choose(move |row| choose(Input::Choose(index(row))));
    input.on_turn(move |by| turn(Input::Turn(by)));
    input.on_tool(move |which, seat| tool(Input::Tool { tool: which, seat: index(seat) }));
    input.on_act(move |verb, row| act(Input::Act { verb, row: index(row) }));
    input.on_set(move |setting, value| set(Input::Set(setting, index(value))));
    input.on_typed(|text| send(Input::Typed(text.into())));
    input.on_titled(|text| send(Input::Titled(text.into())));
    input.on_seek(|fraction| send(Input::Seek(fraction)));
    let weak = ui.as_weak();
    input.on_scrolled(move || focus::keep_in_view(&weak.unwrap()));
}

fn listen_to_presses(
    ui: &GameWindow,
    host: &Rc<dyn Host>,
    guard: &Rc<RefCell<PressGuard>>,
    pointers: Rc<Pointers>,
) {
    let (input, shared) = (ui.global::<llk_ui::Input>(), || (Rc::clone(host), Rc::clone(guard)));
    let (host, guard) = shared();
    input.on_pointer_press(move |x, y, repeatable| {
        guard.borrow_mut().admit_pointer(host.millis(), [x, y], repeatable)
    });
    let (host, guard) = shared();
    input.on_key_press(move || guard.borrow_mut().admit_key(host.millis()));
    let (host, guard) = shared();
    input.on_key(move |text, control, shift, repeat| {
        let Some(typed) = text.chars().next() else { return false };
        if pointers.key(typed, shift) {
            return true;
        }
        let Some(key) = Key::read(typed, KEY_PLACE.get(), control, shift) else { return false };
        // The keys that play are part of a run of presses. The others always mean what they say.
        let meant = !matches!(key, Key::Enter | Key::Arrow(_)) || guard.borrow_mut().admit_key(host.millis());
        if meant && (key.repeats() || !repeat) {
            send(Input::Key(key));
        }
        true
    });
}
