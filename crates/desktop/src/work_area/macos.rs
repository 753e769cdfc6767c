//! macOS: the screen's `visibleFrame`, which leaves out the menu bar and the Dock.

use objc2_app_kit::NSView;
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::raw_window_handle::RawWindowHandle;
use winit::window::Window;

use crate::area::Area;

#[expect(unsafe_code)]
pub fn work_area(window: &Window) -> Option<Area> {
    let RawWindowHandle::AppKit(handle) = crate::handle(window)? else { return None };
    // SAFETY: winit gives out the handle on the main thread only, and its view lives as long as `window`.
    let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() };
    let screen = view.window()?.screen()?;
    let (whole, visible) = (screen.frame(), screen.visibleFrame());

    // AppKit counts points up from the bottom, and winit pixels down from the top.
    let scale = window.scale_factor();
    let monitor = window.current_monitor()?.position().to_logical::<f64>(scale);
    let left = monitor.x + visible.min().x - whole.min().x;
    let top = monitor.y + whole.max().y - visible.max().y;
    let size = LogicalSize::new(visible.size.width, visible.size.height);
    Some(Area::new(LogicalPosition::new(left, top).to_physical(scale), size.to_physical(scale)))
}
