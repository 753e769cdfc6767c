//! Having Slint ask for its pictures at another time than it would.

use std::ops::ControlFlow;

use i_slint_core::items::{ImageItem, ItemRc};
use i_slint_core::window::WindowInner;
use llk_ui::{Art, GameWindow};
use slint::ComponentHandle;

/// For all that are in view. Slint would ask for each only as it draws it.
pub fn ask_now(ui: &GameWindow) {
    ItemRc::new_root(WindowInner::from_pub(ui.window()).component()).visit_descendants(|item| {
        if let Some(image) = item.downcast::<ImageItem>().filter(|_| item.is_visible()) {
            image.as_pin_ref().source();
        }
        ControlFlow::<()>::Continue(())
    });
}

/// For those that were not ready.
pub fn ask_again(ui: &GameWindow) {
    let art = ui.global::<Art>();
    art.set_delivered(art.get_delivered() + 1);
}
