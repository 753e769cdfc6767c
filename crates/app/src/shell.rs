//! Joins the app to its window: input and reports go in as data, and the screen comes out.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use llk_sound::Cue;
use llk_ui::{Art, GameWindow, Touch, Words};
use slint::fontique_011::{fontique::Blob, shared_collection};
use slint::{ComponentHandle, LogicalSize, PlatformError, Timer, TimerMode};

use crate::app::{self, App, Display, Happening, Launch};
use crate::host::{Host, Report};
use crate::screen::{Input, Key};
use crate::window::{PressGuard, focus};
use crate::words::tr;

/// Droid Sans Fallback, cut down by the build script.
pub static FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf"));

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
pub fn open(launch: Launch, shape: Option<Report>) -> Result<GameWindow, PlatformError> {
    let (host, app) = (Rc::clone(&launch.host), App::new(launch));
    let (ui, guard) = (GameWindow::new()?, Rc::default());
    shared_collection().register_fonts(Blob::new(Arc::new(FONT)), None);
    let [width, height] = app.window_size();
    ui.window().set_size(LogicalSize::new(width, height));
    if app.cx.device.maximized {
        ui.window().set_maximized(true);
    }
    lend(&ui, &app);
    listen_to_buttons(&ui, &host);
    listen_to_presses(&ui, &host, &guard);
    let display = Display::new(ui.clone_strong());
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
    let (pictures, icons) = (Rc::clone(&app.cx.gallery), Rc::clone(&app.cx.gallery));
    ui.global::<Art>().on_picture(move |number, width, height, _| pictures.picture(number, width, height));
    ui.global::<Art>().on_icon(move |icon, size, _| icons.icon(icon, size));
    ui.global::<Words>().on_lookup(|key, _| tr!(&key));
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
    input.on_seek(|fraction| send(Input::Seek(fraction)));
    let weak = ui.as_weak();
    input.on_scrolled(move || focus::keep_in_view(&weak.unwrap()));
}

fn listen_to_presses(ui: &GameWindow, host: &Rc<dyn Host>, guard: &Rc<RefCell<PressGuard>>) {
    let (input, shared) = (ui.global::<llk_ui::Input>(), || (Rc::clone(host), Rc::clone(guard)));
    let (host, guard) = shared();
    input.on_pointer_press(move |x, y, repeatable| {
        guard.borrow_mut().admit_pointer(host.millis(), [x, y], repeatable)
    });
    let (host, guard) = shared();
    input.on_key_press(move || guard.borrow_mut().admit_key(host.millis()));
    let (host, guard) = shared();
    input.on_key(move |text, control, shift, repeat| {
        let key = text.chars().next().and_then(|typed| Key::read(typed, KEY_PLACE.get(), control, shift));
        let Some(key) = key else { return false };
        // The keys that play are part of a run of presses. The others always mean what they say.
        let meant = !matches!(key, Key::Enter | Key::Arrow(_)) || guard.borrow_mut().admit_key(host.millis());
        if meant && (key.repeats() || !repeat) {
            send(Input::Key(key));
        }
        true
    });
    let last = Cell::new(None);
    input.on_touch(move |board, touch, column, row| {
        let repeated = last.replace(Some((board, touch, column, row))) == Some((board, touch, column, row));
        if let Ok(board) = usize::try_from(board)
            && !(repeated && matches!(touch, Touch::Move | Touch::Drag))
        {
            send(Input::Touch { board, touch, place: [column, row] });
        }
    });
}
