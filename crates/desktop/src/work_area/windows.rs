//! Windows: the monitor's `rcWork`.

use windows_sys::Win32::Foundation::RECT;
use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITORINFO};
use winit::platform::windows::MonitorHandleExtWindows;
use winit::window::Window;

use crate::area::Area;

#[expect(unsafe_code)]
pub fn work_area(window: &Window) -> Option<Area> {
    let monitor = window.current_monitor()?.hmonitor();
    let empty = RECT { left: 0, top: 0, right: 0, bottom: 0 };
    let mut info =
        MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, rcMonitor: empty, rcWork: empty, dwFlags: 0 };
    // SAFETY: `info` is as large as `cbSize` says. A monitor that has gone only makes the call fail.
    let found = unsafe { GetMonitorInfoW(monitor, &mut info) } != 0;
    let RECT { left, top, right, bottom } = info.rcWork;
    found.then_some(Area { left, top, right, bottom })
}
