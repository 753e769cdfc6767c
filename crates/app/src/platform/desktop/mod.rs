//! Starting the game on a desktop.

mod arguments;
mod event_loop;
mod host;
mod rooms;
mod voices;

use std::cell::RefCell;
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use clap::Parser;
use llk_desktop::{Sight, fit_to_work_area, mend_refresh_rate, read_dead_keys_once};
use llk_engine::MAX_FILE_BYTES;
use llk_play::Setup;
use llk_play::share::read_board;
use llk_store::Store;
use llk_ui::GameWindow;
use rfd::{MessageDialog, MessageLevel};
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::keyboard::NamedKey;
use slint::winit_030::winit::window::Icon;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer, TimerMode};

use super::{keys, touch};
use crate::app::Happening;
use crate::host::{Host, Report};
use crate::words::Language;
use crate::{App, Launch, report};
use arguments::CommandLine;
use host::{Desktop, chosen};
use rooms::Rooms;

const NEEDS: &str = "The game needs a desktop session. On Linux that is X11 or Wayland (DISPLAY or WAYLAND_DISPLAY), \
    with libxkbcommon and one font, and on X11 also libxkbcommon-x11, libX11, libX11-xcb, libXcursor and libXi.\n\
    On Debian or Ubuntu: sudo apt install libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 fonts-dejavu-core";

/// Reads the command line and plays until the window closes.
pub fn run() -> ExitCode {
    let command_line = CommandLine::try_parse().unwrap_or_else(|answer| {
        let level = if answer.use_stderr() { MessageLevel::Error } else { MessageLevel::Info };
        show_on_windows(level, &answer.to_string());
        answer.exit()
    });
    if let Some(printed) = command_line.print_for_packager() {
        return printed.map_or_else(|error| fail(1, &error.to_string()), |()| ExitCode::SUCCESS);
    }
    read_dead_keys_once();
    let arguments = command_line.arguments;
    let host = Rc::new(Desktop::new(Rooms::new(arguments.listen)));
    let mut game = None;
    if let Some(path) = &arguments.file {
        match read_game(path, host.seed()) {
            Ok(setup) => game = Some(setup.untimed()),
            Err(error) => return fail(2, &format!("{}: {error}", path.display())),
        }
    }
    let (language, store) =
        (arguments.lang.as_deref().and_then(Language::with_tag), Store::open(arguments.data_dir));
    store.on_notice(|| event_loop::invoke(|| report(Report::Wake)));
    explain_library_panics();
    let launch = Launch { host: host.clone(), store, language, player: arguments.player, game };
    match play(launch, arguments.room, &host) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if host.has_window() => fail(1, &format!("the desktop has gone away: {error}")),
        Err(error) => {
            // What comes before the last colon is a place in the toolkit's source.
            let error = error.to_string();
            fail(
                1,
                &format!("cannot open a window: {}\n{NEEDS}", error.rsplit(": ").next().unwrap_or(&error)),
            )
        }
    }
}

fn fail(code: u8, cause: &str) -> ExitCode {
    eprintln!("lianliankan: {cause}");
    show_on_windows(MessageLevel::Error, cause);
    ExitCode::from(code)
}

/// The game has no console on Windows, so what it prints there reaches nobody.
fn show_on_windows(level: MessageLevel, text: &str) {
    if cfg!(windows) {
        let title = "Happy Lianliankan 欢乐连连看";
        MessageDialog::new().set_level(level).set_title(title).set_description(text).show();
    }
}

fn read_game(path: &Path, seed: u64) -> Result<Setup, Box<dyn Error>> {
    let bytes = (chosen(path.to_owned()).read)(MAX_FILE_BYTES)?;
    Ok(read_board(&bytes)?.setup(seed)?)
}

/// The libraries that load the system's keyboard and font support panic when it is missing.
fn explain_library_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let loaders = ["xkbcommon-dl", "fontique"];
        if panic.location().is_some_and(|place| loaders.iter().any(|name| place.file().contains(name))) {
            let cause = panic.payload_as_str().unwrap_or_default();
            eprintln!("lianliankan: a system library or font is missing: {cause}\n{NEEDS}");
            std::process::exit(1);
        }
        usual(panic);
        show_on_windows(MessageLevel::Error, &panic.to_string());
    }));
}

/// Slint passes over a window's `icon` that was made from pixels, so this goes straight to winit.
fn window_icon() -> Option<Icon> {
    const SIDE: u32 = 64;
    Icon::from_rgba(llk_art::app_icon(SIDE).take_demultiplied(), SIDE, SIDE).ok()
}

fn play(launch: Launch, room: Option<Option<String>>, desktop: &Desktop) -> Result<(), slint::PlatformError> {
    // The toolkit takes as long to start as the scenery does to draw, so they go side by side.
    let mut app = App::new(launch);
    crate::app::update(&mut app, Happening::Report(Report::Wake));
    mend_refresh_rate();
    slint::BackendSelector::new()
        .with_winit_window_attributes_hook(|attributes| attributes.with_window_icon(window_icon()))
        .select()?;
    slint::set_xdg_app_id("lianliankan")?;
    let ui = crate::open(app, None)?;
    desktop.window.get_or_init(|| ui.as_weak());
    listen(&ui);
    if let Some(link) = room {
        report(link.map_or(Report::RoomWanted, Report::Link));
    }
    event_loop::catch_up();
    let ended = ui.run();
    report(Report::Closing);
    // Guests are told that the room has closed.
    desktop.hang_up();
    ended
}

/// What a space gives after a dead key, such as an apostrophe. Slint would type the space.
fn bare_accent(event: &WindowEvent) -> Option<&str> {
    let WindowEvent::KeyboardInput { event, .. } = event else { return None };
    let is_space = event.logical_key == NamedKey::Space && event.state.is_pressed();
    event.text.as_deref().filter(|&text| is_space && text != " ")
}

fn listen(ui: &GameWindow) {
    let (sight, weak) = (Rc::new(RefCell::new(Sight::default())), ui.as_weak());
    let (noted, was_hidden) = (Rc::clone(&sight), std::cell::Cell::new(false));
    let look = Rc::new(move || {
        let hidden =
            weak.unwrap().window().with_winit_window(|window| sight.borrow().is_out_of_sight(window));
        if let Some(hidden) = hidden.filter(|&hidden| was_hidden.replace(hidden) != hidden) {
            report(Report::Hidden(hidden));
        }
    });
    // Slint draws a frame before the window is on screen, and only macOS keeps it.
    ui.set_blank(!cfg!(target_os = "macos"));
    let (mut fitted, watch, weak) = (false, Timer::default(), ui.as_weak());
    ui.window().on_winit_window_event(move |window, event| {
        weak.unwrap().set_blank(false);
        keys::note_place(event);
        if noted.borrow_mut().note(event) {
            look();
        }
        if let Some(text) = bare_accent(event) {
            window.dispatch_event(slint::platform::WindowEvent::KeyPressed { text: text.into() });
            return EventResult::PreventDefault;
        }
        match event {
            WindowEvent::Focused(true) => watch.stop(),
            WindowEvent::Focused(false) => {
                report(Report::LookedAway);
                // X11 can minimise a window that has no focus without a word.
                let look = Rc::clone(&look);
                watch.start(TimerMode::Repeated, Duration::from_secs(1), move || look());
            }
            WindowEvent::DroppedFile(path) => report(Report::Dropped(chosen(path.clone()))),
            WindowEvent::RedrawRequested if !fitted => {
                fitted = window.with_winit_window(fit_to_work_area) == Some(true)
            }
            // Slint would wait out a whole frame before it drew the answer to a press.
            WindowEvent::MouseInput { .. } | WindowEvent::KeyboardInput { .. } | WindowEvent::Touch(_) => {
                window.with_winit_window(|window| window.request_redraw());
            }
            _ => {}
        }
        touch::take(window, event)
    });
}
