//! What is on screen as a screen reader is told it: the one source of names, roles and places.
//!
//! Slint hands this tree only to a desktop's accessibility service. The browser's page and the arrow
//! keys need it too, so it is read through Slint's core crate, which is pinned to the same version.

use i_slint_core::accessibility::accessible_descendents;
pub use i_slint_core::accessibility::{AccessibilityAction as Request, AccessibleStringProperty as Property};
use i_slint_core::input::FocusReason;
use i_slint_core::item_tree::ItemWeak;
pub use i_slint_core::items::AccessibleRole as Role;
use i_slint_core::items::ItemRc;
use i_slint_core::window::WindowInner;
use slint::{LogicalPosition, LogicalSize, SharedString, Window};

#[derive(Clone, PartialEq)]
pub struct Element(ItemRc);

/// Remembers an element without keeping it alive.
#[derive(Clone, PartialEq)]
pub struct WeakElement(ItemWeak);

impl WeakElement {
    pub fn upgrade(&self) -> Option<Element> {
        self.0.upgrade().map(Element)
    }
}

impl Element {
    /// The window itself, with everything in it brought up to date.
    pub fn root(window: &Window) -> Self {
        let window = WindowInner::from_pub(window);
        window.ensure_tree_instantiated();
        Self(ItemRc::new_root(window.component()))
    }

    /// What has the keyboard focus.
    pub fn focused(window: &Window) -> Option<Self> {
        WindowInner::from_pub(window).focus_item.borrow().upgrade().map(Self)
    }

    pub fn downgrade(&self) -> WeakElement {
        WeakElement(self.0.downgrade())
    }

    pub fn children(&self) -> impl Iterator<Item = Element> {
        accessible_descendents(&self.0).map(Self)
    }

    /// Everything inside this, in reading order.
    pub fn descendants(&self) -> Vec<Element> {
        self.children().flat_map(|child| [vec![child.clone()], child.descendants()].concat()).collect()
    }

    pub fn role(&self) -> Role {
        self.0.accessible_role()
    }

    /// Empty if it has none.
    pub fn get(&self, property: Property) -> SharedString {
        self.0.accessible_string_property(property).unwrap_or_default()
    }

    /// Whether it can be pressed, moved or typed in now. Tiles are not controls: the cursor reaches those.
    pub fn is_control(&self) -> bool {
        self.get(Property::Enabled) == "true"
    }

    /// False once it has scrolled out of view.
    pub fn is_in_view(&self) -> bool {
        self.0.is_visible()
    }

    /// In the window.
    pub fn corner(&self) -> LogicalPosition {
        let corner = self.0.map_to_window(self.0.geometry().origin);
        LogicalPosition::new(corner.x, corner.y)
    }

    pub fn size(&self) -> LogicalSize {
        let size = self.0.geometry().size;
        LogicalSize::new(size.width, size.height)
    }

    pub fn centre(&self) -> LogicalPosition {
        let (corner, size) = (self.corner(), self.size());
        LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
    }

    /// Gives it the keyboard focus, and scrolls it into view.
    pub fn focus(&self, window: &Window) {
        WindowInner::from_pub(window).set_focus_item(&self.0, true, FocusReason::Programmatic);
    }

    /// Does what a screen reader asks of it.
    pub fn perform(&self, request: &Request) {
        self.0.accessible_action(request);
    }
}
