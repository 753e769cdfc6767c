//! How large things are in this window.

/// The window in design pixels, which grow with the window and in large mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    /// One design pixel, in logical pixels. Never less than 1, so a 44 wide control is at least 44 px.
    pub unit: f32,
    pub width: f32,
    pub height: f32,
}

impl Metrics {
    pub fn new([width, height]: [f32; 2], large: bool) -> Self {
        let [across, down] = if height > width { [460.0, 800.0] } else { [1120.0, 700.0] };
        let zoom = (width / across).min(height / down).max(1.0);
        let unit = if large { (zoom * 1.25).min(width.min(height) / 320.0).max(1.0) } else { zoom };
        Self { unit, width: width / unit, height: height / unit }
    }

    pub fn is_portrait(self) -> bool {
        self.height > self.width * 1.1
    }

    /// A phone, either way up.
    pub fn is_compact(self) -> bool {
        self.width.min(self.height) < 480.0
    }

    /// Whether a board of this size is shown with its rows as columns. One that is nearly square
    /// would gain little, and its shape would no longer read.
    pub fn turns(self, [width, height]: [u8; 2]) -> bool {
        self.is_portrait() && u32::from(width) * 4 >= u32::from(height) * 5
    }

    /// Whole logical pixels.
    pub fn px(self, design: f32) -> f32 {
        (design * self.unit).round()
    }
}
