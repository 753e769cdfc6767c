//! Keeps a window clear of task bars, panels and docks.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
mod system;

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::Window;

use crate::area::Area;

/// Shrinks and moves the window until it lies, with its frame, in its monitor's work area.
///
/// Call it at each `RedrawRequested` until it returns true. False means that the window is not on the
/// screen yet, and on X11 it has no frame and no place until then.
///
/// It leaves alone a window that fits or is maximised, and any on Wayland, where the compositor decides.
#[must_use]
pub fn fit_to_work_area(window: &Window) -> bool {
    if window.is_visible() == Some(false) {
        return false;
    }
    if let Some(Placement { corner, inner_size }) = better_placement(window) {
        // The new size comes back as a `Resized` event, since this is never Wayland.
        let _ = window.request_inner_size(inner_size);
        window.set_outer_position(corner);
    }
    true
}

#[derive(Debug, PartialEq, Eq)]
struct Placement {
    /// Of the frame.
    corner: PhysicalPosition<i32>,
    inner_size: PhysicalSize<u32>,
}

fn better_placement(window: &Window) -> Option<Placement> {
    if !crate::is_normal(window) {
        return None;
    }
    // Wayland does not tell a window where it is.
    let frame = Area::new(window.outer_position().ok()?, window.outer_size());
    let monitor = window.current_monitor()?;
    let screen = Area::new(monitor.position(), monitor.size());
    place(frame, window.inner_size(), room(screen, system::work_area(window)))
}

/// On X11 one work area spans all monitors, or only the first, or is not set at all.
fn room(screen: Area, work_area: Option<Area>) -> Area {
    work_area.and_then(|area| area.overlap(screen)).unwrap_or(screen)
}

/// Where a window should go, unless it is inside `room` already.
fn place(frame: Area, inner_size: PhysicalSize<u32>, room: Area) -> Option<Placement> {
    let fitted = frame.fitted_into(room);
    let (before, after) = (frame.size(), fitted.size());
    // The borders and the title bar keep their size, so the inside takes the whole loss.
    let width = inner_size.width.saturating_sub(before.width - after.width);
    let height = inner_size.height.saturating_sub(before.height - after.height);
    let placement = Placement { corner: fitted.corner(), inner_size: PhysicalSize::new(width, height) };
    (fitted != frame && width > 0 && height > 0).then_some(placement)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Places a window that has the frame of Windows at 150%: 11 pixels around, and 45 on top.
    fn place_framed(inside: Area, room: Area) -> Option<Placement> {
        let Area { left, top, right, bottom } = inside;
        let frame = Area { left: left - 11, top: top - 45, right: right + 11, bottom: bottom + 11 };
        place(frame, inside.size(), room)
    }

    fn placement(left: i32, top: i32, width: u32, height: u32) -> Option<Placement> {
        Some(Placement {
            corner: PhysicalPosition::new(left, top),
            inner_size: PhysicalSize::new(width, height),
        })
    }

    /// 1920×1080 at 150%, where the task bar is 72 pixels high.
    const ABOVE_TASK_BAR: Area = Area { left: 0, top: 0, right: 1920, bottom: 1008 };

    #[test]
    fn a_window_that_fits_the_monitor_but_not_the_work_area_shrinks() {
        // 1100×700 at 150%.
        assert_eq!(place_framed(Area::at(49, 83, 1650, 1050), ABOVE_TASK_BAR), placement(38, 0, 1650, 952));
    }

    #[test]
    fn a_window_that_only_hangs_over_moves_and_keeps_its_size() {
        assert_eq!(
            place_framed(Area::at(900, 400, 1200, 900), ABOVE_TASK_BAR),
            placement(698, 52, 1200, 900)
        );
    }

    #[test]
    fn a_window_that_just_fits_is_left_alone() {
        assert_eq!(place_framed(Area::at(11, 45, 1898, 952), ABOVE_TASK_BAR), None);
    }

    #[test]
    fn bars_at_the_top_and_left_of_a_second_monitor_are_avoided() {
        let room = Area::at(-1300, -170, 1300, 738);
        assert_eq!(place_framed(Area::at(-1366, -200, 2000, 600), room), placement(-1300, -170, 1278, 600));
    }

    #[test]
    fn a_window_is_never_shrunk_to_nothing() {
        assert_eq!(place_framed(Area::at(0, 0, 800, 600), Area::at(0, 0, 1920, 56)), None);
        assert_eq!(place_framed(Area::at(0, 0, 800, 600), Area::at(0, 0, 0, 0)), None);
    }

    #[test]
    fn the_room_is_the_part_of_the_work_area_on_this_monitor() {
        let second = Area::at(1920, 0, 1366, 768);
        assert_eq!(room(second, Some(Area::at(0, 30, 3286, 1050))), Area::at(1920, 30, 1366, 738));
        assert_eq!(room(second, Some(ABOVE_TASK_BAR)), second);
        assert_eq!(room(second, None), second);
    }
}
