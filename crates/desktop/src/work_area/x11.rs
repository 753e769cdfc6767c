//! X11: the window manager's `_NET_WORKAREA`.

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use crate::area::Area;

pub fn work_area(_: &Window) -> Option<Area> {
    // Borrowing winit's connection would take unsafe code, and a second one is quick to open.
    let (server, screen) = x11rb::connect(None).ok()?;
    let root = server.setup().roots.get(screen)?.root;
    let numbers = |name: &str| -> Option<Vec<u32>> {
        let atom = server.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom;
        let property = server.get_property(false, root, atom, AtomEnum::CARDINAL, 0, 1024).ok()?;
        Some(property.reply().ok()?.value32()?.collect())
    };
    let desktop = numbers("_NET_CURRENT_DESKTOP").and_then(|list| list.first().copied()).unwrap_or(0);
    of_desktop(&numbers("_NET_WORKAREA")?, desktop as usize)
}

/// The property holds four numbers for each virtual desktop. Some window managers give only one set.
fn of_desktop(numbers: &[u32], desktop: usize) -> Option<Area> {
    let (areas, _) = numbers.as_chunks();
    let &[left, top, width, height] = areas.get(desktop).or(areas.first())?;
    let corner = PhysicalPosition::new(left.cast_signed(), top.cast_signed());
    Some(Area::new(corner, PhysicalSize::new(width, height)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_desktop_has_its_own_area() {
        let numbers = [0, 0, 1920, 1008, 64, 30, 1856, 1050];
        assert_eq!(of_desktop(&numbers, 1), Some(Area::at(64, 30, 1856, 1050)));
        assert_eq!(of_desktop(&numbers, 2), Some(Area::at(0, 0, 1920, 1008)));
        assert_eq!(of_desktop(&numbers[..3], 0), None);
    }
}
