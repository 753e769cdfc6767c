//! Placing a top bar, boards and tools in a window of any shape. Sizes are in design pixels.

use llk_ui::{Board, Control, Frame, Pill, PlacedBoard, PlacedControl, PlacedPicture, PlacedPills, Stage};

use super::{Metrics, Styled, model};

/// A board, with its own readings if it shares the screen with another.
pub struct Seat {
    pub pills: Vec<Pill>,
    pub tool: Option<Control>,
    pub board: Board,
}

impl From<Board> for Seat {
    fn from(board: Board) -> Self {
        Self { pills: Vec::new(), tool: None, board }
    }
}

#[derive(Default)]
pub struct StageParts {
    pub pills: Vec<Pill>,
    /// Buttons at the end of the top bar: square without a label, wider with one.
    pub corner: Vec<Control>,
    /// Beside the board, or under it in portrait.
    pub tools: Vec<Control>,
    /// One board, or two of equal size.
    pub seats: Vec<Seat>,
    /// A rival's small board.
    pub aside: Option<Seat>,
}

/// A part of the window that is still free.
#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    gap: f32,
}

impl Area {
    fn take_top(&mut self, height: f32) -> Area {
        let top = Area { height, ..*self };
        (self.y, self.height) = (self.y + height + self.gap, self.height - height - self.gap);
        top
    }

    fn take_bottom(&mut self, height: f32) -> Area {
        self.height -= height + self.gap;
        Area { y: self.y + self.height + self.gap, height, ..*self }
    }

    fn take_right(&mut self, width: f32) -> Area {
        self.width -= width + self.gap;
        Area { x: self.x + self.width + self.gap, width, ..*self }
    }

    /// Cell `index` of a grid that fills the area.
    fn cell(self, [columns, rows]: [usize; 2], index: usize) -> Area {
        let (across, down) =
            ((self.width + self.gap) / columns as f32, (self.height + self.gap) / rows as f32);
        let (x, y) = (self.x + across * (index % columns) as f32, self.y + down * (index / columns) as f32);
        Area { x, y, width: across - self.gap, height: down - self.gap, ..self }
    }

    /// A square of `side` round a point given as shares of the area.
    pub fn around(self, [x, y]: [f32; 2], side: f32) -> Area {
        let (x, y) = (self.x + self.width * x - side / 2.0, self.y + self.height * y - side / 2.0);
        Area { x, y, width: side, height: side, ..self }
    }
}

/// A stage being filled.
pub struct Placing {
    metrics: Metrics,
    /// What the top bar and the tools have left.
    pub free: Area,
    pictures: Vec<PlacedPicture>,
    boards: Vec<PlacedBoard>,
    bars: Vec<PlacedPills>,
    controls: Vec<PlacedControl>,
}

impl StageParts {
    pub fn place(self, metrics: Metrics) -> Placing {
        let compact = metrics.is_compact();
        let (gap, bar) = if compact { (6.0, 44.0) } else { (12.0, 52.0) };
        let mut free = Area {
            x: gap,
            y: gap,
            width: metrics.width - 2.0 * gap,
            height: metrics.height - 2.0 * gap,
            gap,
        };
        let (pictures, boards, bars, controls) = Default::default();
        let mut stage = Placing { metrics, free, pictures, boards, bars, controls };

        let mut top = Area { gap: 6.0, ..free.take_top(bar) };
        let width = |control: &Control| {
            if control.label.is_empty() { bar } else { bar + 14.0 + control.label_ems * 18.0 }
        };
        let corner: Vec<Area> =
            self.corner.iter().rev().map(|control| top.take_right(width(control))).collect();
        stage.pills(top, self.pills);

        let count = self.tools.len();
        let (mut tools, mut grid, mut aside) = (free, [count.max(1), 1], None);
        if metrics.is_portrait() {
            if count > 0 {
                tools = free.take_bottom(if compact { 62.0 } else { 84.0 });
                tools.gap = if count > 6 { 3.0 } else { gap };
            }
            if self.aside.is_some() {
                let mut strip = free.take_top(metrics.height * 0.11);
                let board = strip.take_right(strip.height * 1.7);
                aside = Some((Area { height: bar.min(strip.height), ..strip }, board));
            }
        } else if count > 0 {
            let (tool_width, tool_height) = if compact { (62.0, 44.0) } else { (96.0, 64.0) };
            let crowded = self.aside.is_some() || (tool_height + gap) * count as f32 > free.height + gap;
            grid = if crowded { [2, count.div_ceil(2)] } else { [1, count] };
            tools = free.take_right((tool_width + gap) * grid[0] as f32 - gap);
            if self.aside.is_some() {
                aside = Some((tools.take_top(bar * 0.8), tools.take_top(tools.width * 0.66)));
            }
            let height = tools.height.min((96.0 + gap) * grid[1] as f32 - gap);
            tools = Area { y: tools.y + (tools.height - height) / 2.0, height, ..tools };
        }
        for (index, tool) in self.tools.into_iter().enumerate() {
            let area = tools.cell(grid, index);
            let key = if area.width < 80.0 { Default::default() } else { tool.key.clone() };
            let tool = if area.width < 50.0 { tool.wordless() } else { tool };
            stage.control(area, Control { key, ..tool });
        }
        for (control, area) in self.corner.into_iter().zip(corner.into_iter().rev()) {
            stage.control(area, control);
        }

        let seats = self.seats.len();
        for (index, seat) in self.seats.into_iter().enumerate() {
            let mut area = free.cell(if metrics.is_portrait() { [1, seats] } else { [seats, 1] }, index);
            if !seat.pills.is_empty() {
                let mut top = area.take_top(bar);
                if let Some(tool) = seat.tool {
                    stage.control(top.take_right(width(&tool)), tool);
                }
                stage.pills(top, seat.pills);
            }
            stage.board(area, seat.board);
        }
        if let (Some(seat), Some((bar, area))) = (self.aside, aside) {
            stage.pills(bar, seat.pills);
            stage.board(area, seat.board);
        }
        Placing { free, ..stage }
    }
}

impl Placing {
    fn frame(&self, area: Area) -> Frame {
        let [x, y, width, height] =
            [area.x, area.y, area.width, area.height].map(|size| self.metrics.px(size.max(0.0)));
        Frame { x, y, width, height }
    }

    fn pills(&mut self, area: Area, pills: Vec<Pill>) {
        self.bars.push(PlacedPills { frame: self.frame(area), pills: model(pills) });
    }

    fn board(&mut self, area: Area, board: Board) {
        self.boards.push(PlacedBoard { frame: self.frame(area), board });
    }

    pub fn control(&mut self, area: Area, control: Control) {
        self.controls.push(PlacedControl { frame: self.frame(area), control });
    }

    pub fn picture(&mut self, area: Area, picture: i32) {
        self.pictures.push(PlacedPicture { frame: self.frame(area), picture });
    }

    pub fn finish(self) -> Stage {
        let (pictures, boards, bars, controls) =
            (model(self.pictures), model(self.boards), model(self.bars), model(self.controls));
        Stage { pictures, boards, bars, controls, hidden: false, live: true }
    }
}
