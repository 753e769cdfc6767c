//! What the game needs from a desktop that winit does not give. `examples/window.rs` shows what it learns.

mod area;
#[cfg(target_os = "linux")]
mod compose;
#[cfg(all(windows, target_pointer_width = "64"))]
mod refresh_rate;
mod sight;
mod work_area;

use winit::dpi::LogicalSize;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

pub use sight::Sight;
pub use work_area::fit_to_work_area;

/// Makes winit see 60 Hz where Windows reports 0 or 1 Hz, which mean "the hardware's default".
///
/// Slint divides by the rate, so 0 would crash it and 1 would give one frame a second.
/// Call this before the first window opens. It acts on 64-bit Windows only.
pub fn mend_refresh_rate() {
    #[cfg(all(windows, target_pointer_width = "64"))]
    refresh_rate::mend();
}

/// Saves X11 from reading its table of dead keys twice. Call this before any thread starts. It acts on Linux only.
pub fn read_dead_keys_once() {
    #[cfg(target_os = "linux")]
    compose::leave_to_xkbcommon();
}

/// Whether a file dropped on the window arrives. On Wayland, winit does not pass it on.
pub fn takes_dropped_files(window: &Window) -> bool {
    !matches!(handle(window), Some(RawWindowHandle::Wayland(_)))
}

/// The size to open with next time: none while the window is maximised, full screen or minimised.
pub fn normal_size(window: &Window) -> Option<LogicalSize<f32>> {
    is_normal(window).then(|| window.inner_size().to_logical(window.scale_factor()))
}

fn is_normal(window: &Window) -> bool {
    !window.is_maximized() && window.fullscreen().is_none() && window.is_minimized() != Some(true)
}

fn handle(window: &Window) -> Option<RawWindowHandle> {
    Some(window.window_handle().ok()?.as_raw())
}
