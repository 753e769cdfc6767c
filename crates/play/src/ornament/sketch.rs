//! A shape while it is being drawn.

use llk_engine::{Board, Cell, Drift, Edge};

/// A cell's place, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub row: usize,
    pub col: usize,
}

impl Spot {
    /// Past the top or the left it wraps round, to a place far outside any sketch.
    fn moved(self, down: isize, right: isize) -> Self {
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }
}

const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Cells that need not make a valid board yet.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    width: usize,
    cells: Vec<Cell>,
}

impl From<&Board> for Sketch {
    fn from(board: &Board) -> Self {
        Self { width: board.width().into(), cells: board.cells().to_vec() }
    }
}

impl Sketch {
    /// Blank tiles wherever `has_tile` says.
    pub fn filled(width: usize, height: usize, has_tile: impl Fn(Spot) -> bool) -> Self {
        let cell = |spot| if has_tile(spot) { Cell::BLANK } else { Cell::Empty };
        Self { width, cells: spots(width, height).map(cell).collect() }
    }

    pub fn into_board(self, edge: Edge, drift: Drift) -> Board {
        Board::new(self.width, self.cells, edge, drift).expect("tiles are drawn and marked in twos")
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn tile_count(&self) -> usize {
        self.cells.iter().flat_map(|cell| cell.kinds()).count()
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        spots(self.width, self.height())
    }

    /// What stands at `spot`; outside the sketch, nothing.
    pub fn get(&self, Spot { row, col }: Spot) -> Cell {
        if row < self.height() && col < self.width { self.cells[row * self.width + col] } else { Cell::Empty }
    }

    pub fn set(&mut self, Spot { row, col }: Spot, cell: Cell) {
        self.cells[row * self.width + col] = cell;
    }

    pub fn is_filled(&self, spot: Spot) -> bool {
        self.get(spot) != Cell::Empty
    }

    /// What stands above, below, left and right of `spot`.
    pub fn beside(&self, spot: Spot) -> impl Iterator<Item = Cell> {
        SIDES.into_iter().map(move |(down, right)| self.get(spot.moved(down, right)))
    }

    /// What stands within `reach` rows and columns of `spot`, itself included.
    pub fn around(&self, spot: Spot, reach: isize) -> impl Iterator<Item = Cell> {
        (-reach..=reach)
            .flat_map(move |down| (-reach..=reach).map(move |right| self.get(spot.moved(down, right))))
    }

    /// Whether `spot` has no gap within so many cells.
    pub fn is_walled(&self, spot: Spot, thickness: isize) -> bool {
        self.around(spot, thickness).all(|cell| cell != Cell::Empty)
    }

    /// Whether stones and crates shut no tile off from the others, even with a closed edge.
    pub fn has_a_way_between_all_tiles(&self) -> bool {
        let mut unvisited = self.clone();
        let mut reached: Vec<Spot> =
            self.spots().find(|&spot| self.get(spot).kind().is_some()).into_iter().collect();
        while let Some(spot) = reached.pop() {
            let is_inside = spot.row < self.height() && spot.col < self.width;
            if is_inside && !matches!(unvisited.get(spot), Cell::Stone | Cell::Crate(_)) {
                unvisited.set(spot, Cell::Stone);
                reached.extend(SIDES.map(|(down, right)| spot.moved(down, right)));
            }
        }
        unvisited.tile_count() == 0
    }
}

fn spots(width: usize, height: usize) -> impl Iterator<Item = Spot> {
    (0..height).flat_map(move |row| (0..width).map(move |col| Spot { row, col }))
}
