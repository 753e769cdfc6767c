//! Starting the game in a browser. `web/` holds the page around it.

mod browser;
mod fonts;
mod host;
mod jobs;

use std::ops::ControlFlow;
use std::process::ExitCode;

use i_slint_backend_winit::Backend;
use llk_sound::Speaker;
use llk_store::Store;
use slint::platform::WindowEvent;
use slint::{ComponentHandle, LogicalSize, PlatformError};
use wasm_bindgen::JsValue;

use crate::{App, Launch, post};
use browser::{Picked, listener};
use host::Web;

/// Opens the game in the page's canvas, and returns to the browser's event loop.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| browser::crash(&panic.to_string())));
    match play() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            browser::crash(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn play() -> Result<(), PlatformError> {
    let backend = Backend::builder().with_spawn_event_loop(true).build()?;
    slint::platform::set_platform(Box::new(backend)).map_err(PlatformError::SetPlatformError)?;
    let (host, store, speaker) = (Box::new(Web), Store::browser(), Speaker::open());
    let window = crate::open(Launch { host, store, speaker, language: None, game: None })?;
    fonts::fetch_when_needed(&window);
    fit_canvas(window.window());
    listen();
    // Jobs take turns, so this one follows the scenery.
    jobs::add(Box::new(|| ControlFlow::Break(Some(Box::new(|_| browser::reveal())))));
    window.show()?;
    slint::run_event_loop()
}

/// The canvas's size is known already, so nothing need be drawn at another size first.
fn fit_canvas(window: &slint::Window) {
    let (size, scale_factor) = (browser::canvas_size(), browser::pixel_ratio());
    window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
    window.set_size(LogicalSize::new(size[0], size[1]));
    let (size, dark) = (window.size(), browser::is_dark());
    post(move |app| {
        app.reshape([size.width, size.height], scale_factor, dark);
        app.surface.settles_at = Some(app.now);
    });
}

fn listen() {
    browser::on_hidden(listener(|app, hidden: bool| {
        app.set_hidden(hidden);
        // A phone ends a hidden page without another word.
        if hidden {
            app.close();
        }
    }));
    browser::on_blur(listener(|app, _: JsValue| app.look_away()));
    browser::on_fullscreen(listener(|app, full: bool| app.settings.fullscreen = full));
    browser::on_link(listener(|app, fragment: String| {
        app.look_away();
        app.play_code(&fragment);
    }));
    let limit = llk_art::MAX_PHOTO_BYTES.max(llk_engine::MAX_FILE_BYTES);
    browser::on_drop(limit, listener(|app, file: Picked| app.take_dropped(file.into())));
}

/// Does something from outside Slint's event loop, which would otherwise sleep through new timers.
fn from_outside(act: impl FnOnce()) {
    slint::platform::update_timers_and_animations();
    act();
    slint::invoke_from_event_loop(|| {}).expect("the event loop lasts as long as the page");
}

/// [`post`], for what the browser reports.
fn tell(change: impl FnOnce(&mut App) + 'static) {
    from_outside(|| post(change));
}
