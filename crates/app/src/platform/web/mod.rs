//! Starting the game in a browser. `web/` holds the page around it.

mod browser;
mod chores;
mod files;
mod fonts;
mod host;
mod jobs;
mod languages;
mod later;
mod mirror;
mod phone;
mod rooms;
mod store;

use std::process::ExitCode;
use std::rc::Rc;

use i_slint_backend_winit::Backend;
use llk_ui::GameWindow;
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::event::{Touch, TouchPhase, WindowEvent};
use slint::{ComponentHandle, LogicalSize, PlatformError};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::{keys, touch};
use crate::gallery::Gallery;
use crate::host::Report;
use crate::{Launch, report};
use browser::listener;
use host::Web;

/// Opens the game in the page's canvas, and returns to the browser's event loop.
pub fn run() -> ExitCode {
    if jobs::is_worker() {
        jobs::serve();
        return ExitCode::SUCCESS;
    }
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
    later::fetch_art();
    languages::start();
    let launch =
        Launch { host: Rc::new(Web::new()), store: store::open(), language: None, player: None, game: None };
    // The canvas's size is known already, so nothing need be drawn at another size first.
    let (size, scale) = (LogicalSize::new(browser::width(), browser::height()), browser::pixel_ratio());
    let pixels = size.to_physical(scale);
    let shape = Report::Reshaped { size: [pixels.width, pixels.height], scale, dark: browser::is_dark() };
    let app = crate::App::new(launch);
    let gallery = Rc::clone(&app.cx.gallery);
    let ui = crate::open(app, Some(shape))?;
    ui.window().dispatch_event(slint::platform::WindowEvent::ScaleFactorChanged { scale_factor: scale });
    ui.window().set_size(size);
    fonts::start(&ui);
    later::fetch_screens();
    mirror::start(&ui);
    listen(&ui, gallery);
    // Timers keep their order, so this follows the job that draws the scenery.
    browser::after(Closure::once_into_js(later::reveal), 0);
    ui.show()?;
    slint::run_event_loop()
}

fn listen(ui: &GameWindow, gallery: Rc<Gallery>) {
    ui.window().on_winit_window_event(move |window, event| {
        keys::note_place(event);
        if let WindowEvent::Touch(touch) = event {
            chores::note_touch(touch);
        }
        match event {
            WindowEvent::RedrawRequested => {
                mirror::outdate();
                chores::draw_ahead(&gallery);
            }
            // Slint would let 16 ms go by before it asked for the frame that answers a press.
            WindowEvent::Touch(Touch { phase: TouchPhase::Started | TouchPhase::Ended, .. })
            | WindowEvent::MouseInput { .. }
            | WindowEvent::KeyboardInput { .. } => {
                window.with_winit_window(|window| window.request_redraw());
            }
            _ => {}
        }
        touch::take(window, event)
    });
    browser::on_hidden(listener(|hidden: bool| {
        report(Report::Hidden(hidden));
        // A phone ends a hidden page without another word.
        if hidden {
            report(Report::Closing);
        }
    }));
    browser::on_blur(listener(|_: JsValue| report(Report::LookedAway)));
    browser::on_fullscreen(listener(|full| report(Report::Fullscreen(full))));
    let on_link = listener(|fragment| {
        report(Report::LookedAway);
        report(Report::Link(fragment));
    });
    phone::follow_history(listener(|_: JsValue| report(Report::Back)), on_link);
    browser::on_drop(listener(|dropped| files::take(dropped, None)));
}
