//! Starting the game on a desktop.

mod arguments;
mod host;

use std::cell::OnceCell;
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;
use llk_engine::MAX_FILE_BYTES;
use llk_play::Setup;
use llk_play::share::read_board;
use llk_sound::Speaker;
use llk_store::{Language, Store};
use llk_ui::GameWindow;
use rfd::{MessageDialog, MessageLevel};
use slint::ComponentHandle;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::window::Icon;
use slint::winit_030::{EventResult, WinitWindowAccessor};

use super::Host;
use crate::app::setup_of;
use crate::{App, Launch, post};
use arguments::CommandLine;
use host::{Desktop, chosen};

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
    let arguments = command_line.arguments;
    let host = Desktop::new();
    let mut game = None;
    if let Some(path) = &arguments.file {
        match read_game(path, host.seed()) {
            Ok(setup) => game = Some(setup.untimed()),
            Err(error) => return fail(2, &format!("{}: {error}", path.display())),
        }
    }
    let language = arguments
        .lang
        .map(|lang| if lang.eq_ignore_ascii_case("en") { Language::English } else { Language::Chinese });
    let store = Store::open(arguments.data_dir);
    store.on_notice(|| drop(slint::invoke_from_event_loop(|| post(|_| {}))));
    explain_library_panics();
    let parent = Rc::clone(&host.parent);
    match play(Launch { host: Box::new(host), store, speaker: Speaker::open(), language, game }, &parent) {
        Ok(()) => ExitCode::SUCCESS,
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
    Ok(setup_of(&read_board(&bytes)?, seed)?)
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
    Icon::from_rgba(llk_art::icon("app", SIDE)?.take_demultiplied(), SIDE, SIDE).ok()
}

fn play(launch: Launch, parent: &OnceCell<slint::Weak<GameWindow>>) -> Result<(), slint::PlatformError> {
    slint::BackendSelector::new()
        .with_winit_window_attributes_hook(|attributes| attributes.with_window_icon(window_icon()))
        .select()?;
    slint::set_xdg_app_id("lianliankan")?;
    let window = crate::open(launch)?;
    parent.get_or_init(|| window.as_weak());
    window.window().on_winit_window_event(|window, event| {
        match *event {
            WindowEvent::Focused(false) => post(App::look_away),
            WindowEvent::Occluded(hidden) => post(move |app| app.set_hidden(hidden)),
            WindowEvent::DroppedFile(ref path) => {
                let file = chosen(path.clone());
                post(move |app| app.take_dropped(file));
            }
            // Slint would wait out a whole frame before it drew the answer to a press.
            WindowEvent::MouseInput { .. } | WindowEvent::KeyboardInput { .. } | WindowEvent::Touch(_) => {
                window.with_winit_window(|window| window.request_redraw());
            }
            _ => {}
        }
        EventResult::Propagate
    });
    slint::spawn_local(fit_to_screen(window.clone_strong())).expect("there is an event loop");
    let ended = window.run();
    post(App::close);
    ended
}

/// Shrinks a window that opened larger than the screen of an old computer.
async fn fit_to_screen(window: GameWindow) -> Option<()> {
    let screen = window.window().winit_window().await.ok()?.current_monitor()?.size();
    let size = window.window().size();
    if size.width > screen.width || size.height > screen.height {
        // A tenth is left for the title bar and the task bar.
        let fitting =
            slint::PhysicalSize::new(size.width.min(screen.width), size.height.min(screen.height * 9 / 10));
        window.window().set_size(fitting);
    }
    Some(())
}
