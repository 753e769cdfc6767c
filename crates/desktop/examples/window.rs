//! Opens an empty window that is too large for most screens, and prints what becomes of it.
//!
//! Minimise it, cover it and maximise it to try a desktop: `cargo run -p llk-desktop --example window`.

use std::time::Duration;

use llk_desktop::{Sight, fit_to_work_area, mend_refresh_rate, normal_size, takes_dropped_files};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::error::EventLoopError;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

#[derive(Default)]
struct Example {
    window: Option<Window>,
    fitted: bool,
    sight: Sight,
    printed: String,
}

impl Example {
    fn print_changes(&mut self) {
        let Some(window) = &self.window else { return };
        let size = normal_size(window).map(|size| format!("{:.0}x{:.0}", size.width, size.height));
        let hidden = self.sight.is_out_of_sight(window);
        let state = format!("out of sight: {hidden}, normal size: {}", size.as_deref().unwrap_or("none"));
        if state != self.printed {
            println!("{state}");
            self.printed = state;
        }
    }
}

impl ApplicationHandler for Example {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes = Window::default_attributes().with_inner_size(LogicalSize::new(1100, 1400));
        // Shown only once it has its size, as Slint does.
        let window = event_loop.create_window(attributes.with_visible(false)).expect("a window opens");
        window.set_visible(true);
        let rate = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        println!("takes dropped files: {}, millihertz: {rate:?}", takes_dropped_files(&window));
        self.window = Some(window);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if matches!(cause, StartCause::Init | StartCause::ResumeTimeReached { .. }) {
            self.print_changes();
            event_loop.set_control_flow(ControlFlow::wait_duration(Duration::from_secs(1)));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &self.window else { return };
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested if !self.fitted => self.fitted = fit_to_work_area(window),
            _ if self.sight.note(&event) => self.print_changes(),
            _ => {}
        }
    }
}

fn main() -> Result<(), EventLoopError> {
    mend_refresh_rate();
    EventLoop::new()?.run_app(&mut Example::default())
}
