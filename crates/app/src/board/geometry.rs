//! From a board's cells to places on screen, and back.

use llk_engine::{Path, Pos};
use llk_ui::Spot;

use crate::window::focus::Step;

/// How far outside the last cell's centre a path runs round the ring, in cells.
const RING_REACH: f32 = 0.72;
/// A path stops this far short of a tile's centre, so that the picture stays in view.
const TILE_REACH: f32 = 0.36;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Geometry {
    /// The board's own width and height.
    pub size: [u8; 2],
    /// Whether rows are shown as columns.
    pub turned: bool,
}

impl Geometry {
    fn turn<T>(self, [a, b]: [T; 2]) -> [T; 2] {
        if self.turned { [b, a] } else { [a, b] }
    }

    /// Columns and rows, as shown.
    pub fn shown_size(self) -> [u8; 2] {
        self.turn(self.size)
    }

    /// The column and row of `pos`, as shown.
    pub fn shown(self, pos: Pos) -> [u8; 2] {
        self.turn([pos.col, pos.row])
    }

    /// The cell that is shown at a column and row.
    pub fn pos(self, shown: [i32; 2]) -> Option<Pos> {
        let [col, row] = self.turn(shown);
        let pos = Pos::new(u8::try_from(row).ok()?, u8::try_from(col).ok()?);
        ((1..=self.size[0]).contains(&pos.col) && (1..=self.size[1]).contains(&pos.row)).then_some(pos)
    }

    /// The cell one `step` away as shown, or the nearest on the board.
    pub fn step(self, pos: Pos, step: Step) -> Pos {
        let [right, down] = self.turn([step.right, step.down]);
        let along = |at: u8, by: i32, last: u8| (i32::from(at) + by).clamp(1, i32::from(last.max(1))) as u8;
        Pos::new(along(pos.row, down, self.size[1]), along(pos.col, right, self.size[0]))
    }

    /// The centre of a cell. The ring is drawn narrower than a cell.
    pub fn spot(self, pos: Pos) -> Spot {
        let ([column, row], [columns, rows]) = (self.shown(pos), self.shown_size());
        let near = |at: u8, last: u8| f32::from(at).clamp(1.0 - RING_REACH, f32::from(last) + RING_REACH);
        Spot { x: near(column, columns), y: near(row, rows) }
    }

    /// The ends and corners of a path.
    pub fn corners(self, path: &Path) -> Vec<Spot> {
        let mut spots: Vec<Spot> = path.points().iter().map(|&pos| self.spot(pos)).collect();
        let last = spots.len() - 1;
        for (end, next) in [(0, 1), (last, last - 1)] {
            let towards = |from: f32, to: f32| from + (to - from).clamp(-TILE_REACH, TILE_REACH);
            spots[end] =
                Spot { x: towards(spots[end].x, spots[next].x), y: towards(spots[end].y, spots[next].y) };
        }
        spots
    }

    /// The straight lines of a path.
    pub fn lines(self, path: &Path) -> Vec<[Spot; 2]> {
        self.corners(path).windows(2).map(|line| [line[0].clone(), line[1].clone()]).collect()
    }
}
