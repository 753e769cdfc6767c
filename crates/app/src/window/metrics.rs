//! How large things are in this window.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    /// One design pixel, in logical pixels. It grows with the window and in large mode, and is never
    /// less than 1.
    pub unit: f32,
    /// In logical pixels.
    pub width: f32,
    pub height: f32,
}

impl Metrics {
    pub fn new([width, height]: [f32; 2], large: bool) -> Self {
        let [across, down] = if height > width { [460.0, 800.0] } else { [1120.0, 700.0] };
        let zoom = (width / across).min(height / down).max(1.0);
        let unit = if large { (zoom * 1.25).min(width.min(height) / 320.0).max(1.0) } else { zoom };
        Self { unit, width, height }
    }

    pub fn is_portrait(self) -> bool {
        self.height > self.width * 1.1
    }

    /// Whether this is a phone, either way up.
    pub fn is_small(self) -> bool {
        self.width.min(self.height) < 500.0
    }

    /// Whether a board of this size is shown with its rows as columns. One that is nearly square
    /// would gain little, and its shape would no longer read.
    pub fn turns(self, width: u8, height: u8) -> bool {
        self.is_portrait() && u32::from(width) * 4 >= u32::from(height) * 5
    }
}
