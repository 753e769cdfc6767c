//! Where the arrow keys take the focus.

use llk_ui::{Control, Grid, Sheet, Stage};
use slint::Model;

/// The buttons that can take the focus, in Tab order: each one's action and centre.
#[derive(Default)]
pub struct FocusMap(Vec<(i32, [f32; 2])>);

impl FocusMap {
    /// The buttons of whatever lies on top.
    pub fn new(stage: Option<&Stage>, sheet: Option<&Sheet>) -> Self {
        let mut map = Self::default();
        if let Some(sheet) = sheet {
            let grids = sheet.pinned.iter().chain(sheet.rows.iter()).map(|row| row.grid);
            grids.chain([sheet.footer.clone()]).fold(0, |line, grid| line + map.add_grid(&grid, line));
        } else if let Some(stage) = stage {
            for placed in stage.controls.iter() {
                let frame = placed.frame;
                map.add(&placed.control, [frame.x + frame.width / 2.0, frame.y + frame.height / 2.0]);
            }
        }
        map
    }

    fn add(&mut self, control: &Control, centre: [f32; 2]) {
        self.0.extend((control.action != 0 && !control.disabled).then_some((control.action, centre)));
    }

    /// Lines are set further apart than a sheet is wide, so that Down never skips one.
    fn add_grid(&mut self, grid: &Grid, first_line: usize) -> usize {
        let controls: Vec<Control> = grid.controls.iter().collect();
        let lines = controls.chunks(grid.columns.max(1) as usize);
        for (line, controls) in (first_line..).zip(lines.clone()) {
            for (index, control) in controls.iter().enumerate() {
                let from_middle = index as f32 + 0.5 - controls.len() as f32 / 2.0;
                self.add(control, [from_middle / grid.columns as f32, 3.0 * line as f32]);
            }
        }
        lines.len()
    }

    /// The nearest button that lies one `step` from the action `from`; failing that, the next in
    /// Tab order. `None` if `from` is not here.
    pub fn step(&self, from: i32, step: [i32; 2]) -> Option<i32> {
        let index = self.0.iter().position(|spot| spot.0 == from)?;
        let ([x, y], [right, down]) = (self.0[index].1, step.map(|along| along as f32));
        let ahead = self.0.iter().filter_map(|&(action, [to_x, to_y])| {
            let (along, across) =
                ((to_x - x) * right + (to_y - y) * down, ((to_x - x) * down + (to_y - y) * right).abs());
            (along > across * 0.6).then_some((along + 2.0 * across, action))
        });
        let next = (index + self.0.len()).wrapping_add_signed((step[0] + step[1]) as isize) % self.0.len();
        Some(ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.0[next].0, |nearest| nearest.1))
    }
}
