//! Rectangles on the desktop, in physical pixels.

use winit::dpi::{PhysicalPosition, PhysicalSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn new(corner: PhysicalPosition<i32>, size: PhysicalSize<u32>) -> Self {
        Self {
            left: corner.x,
            top: corner.y,
            right: corner.x.saturating_add_unsigned(size.width),
            bottom: corner.y.saturating_add_unsigned(size.height),
        }
    }

    pub fn corner(self) -> PhysicalPosition<i32> {
        PhysicalPosition::new(self.left, self.top)
    }

    pub fn size(self) -> PhysicalSize<u32> {
        PhysicalSize::new(self.right.abs_diff(self.left), self.bottom.abs_diff(self.top))
    }

    /// The part that lies in both, if there is one.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    /// Shrunk and moved no more than it takes to lie inside `room`.
    pub fn fitted_into(self, room: Self) -> Self {
        let width = self.size().width.min(room.size().width);
        let height = self.size().height.min(room.size().height);
        let left = self.left.min(room.right.saturating_sub_unsigned(width)).max(room.left);
        let top = self.top.min(room.bottom.saturating_sub_unsigned(height)).max(room.top);
        Self::new(PhysicalPosition::new(left, top), PhysicalSize::new(width, height))
    }
}

#[cfg(test)]
impl Area {
    pub fn at(left: i32, top: i32, width: u32, height: u32) -> Self {
        Self::new(PhysicalPosition::new(left, top), PhysicalSize::new(width, height))
    }
}
