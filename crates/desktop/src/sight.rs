//! Whether anyone can see the window.

use winit::event::WindowEvent;
use winit::window::Window;

/// Gathers the signs that a window is minimised or covered, which differ on every desktop.
///
/// | desktop | sign |
/// |---|---|
/// | macOS | `Occluded` |
/// | Windows | `Resized`, after which the window says that it is minimised |
/// | X11 | `Occluded` when covered. Minimising only takes the focus, if the window had it |
/// | Wayland | None, so a window that lost the focus counts as out of sight |
#[derive(Clone, Copy, Debug, Default)]
pub struct Sight {
    covered: bool,
    /// Not the same as having no focus: with only a touch screen, Wayland never gives it.
    lost_focus: bool,
}

impl Sight {
    /// Takes in any event of the window, and tells whether to ask [`Self::is_out_of_sight`] again.
    pub fn note(&mut self, event: &WindowEvent) -> bool {
        match *event {
            WindowEvent::Occluded(covered) => self.covered = covered,
            WindowEvent::Focused(focused) => self.lost_focus = !focused,
            WindowEvent::Resized(_) => {}
            _ => return false,
        }
        true
    }

    /// X11 may minimise a window with no event, so also ask now and then while it is without focus.
    pub fn is_out_of_sight(self, window: &Window) -> bool {
        self.is_hidden(window.is_minimized())
    }

    fn is_hidden(self, minimised: Option<bool>) -> bool {
        self.covered || minimised.unwrap_or(self.lost_focus)
    }
}

#[cfg(test)]
mod tests {
    use winit::dpi::PhysicalSize;
    use winit::event::WindowEvent::{CloseRequested, Focused, Occluded, Resized};

    use super::*;

    fn after(events: &[WindowEvent]) -> Sight {
        let mut sight = Sight::default();
        for event in events {
            assert!(sight.note(event), "{event:?} is a sign");
        }
        sight
    }

    #[test]
    fn a_minimised_window_is_hidden_without_being_occluded() {
        assert!(after(&[Resized(PhysicalSize::new(0, 0))]).is_hidden(Some(true)));
    }

    #[test]
    fn a_covered_window_is_hidden_until_it_is_uncovered() {
        assert!(after(&[Occluded(true), Focused(false)]).is_hidden(Some(false)));
        assert!(!after(&[Occluded(true), Occluded(false)]).is_hidden(Some(false)));
    }

    #[test]
    fn lost_focus_counts_only_where_minimising_cannot_be_seen() {
        assert!(after(&[Focused(false)]).is_hidden(None));
        assert!(!after(&[Focused(false)]).is_hidden(Some(false)));
        assert!(!after(&[Focused(false), Focused(true)]).is_hidden(None));
    }

    #[test]
    fn a_window_that_never_had_the_focus_is_in_sight() {
        assert!(!after(&[Resized(PhysicalSize::new(800, 600))]).is_hidden(None));
    }

    #[test]
    fn other_events_are_no_reason_to_ask() {
        assert!(!Sight::default().note(&CloseRequested));
    }
}
