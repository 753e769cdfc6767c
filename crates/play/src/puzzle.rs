//! The small fixed boards in `puzzles/`, where most orders fail.

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::include_dir;
use llk_engine::{Board, BoardFile, Cell, DEFAULT_BUDGET, Deal, Pair, Verdict, solve};

use crate::board_folder::BoardFolder;
use crate::{Mode, Rules, Setup};

static FILES: BoardFolder = BoardFolder(include_dir!("$CARGO_MANIFEST_DIR/puzzles"));

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let puzzle = |index| Puzzle { id: FILES.id(index), number: index + 1, file: FILES.parse(index) };
    (0..FILES.len()).map(puzzle).collect()
});

/// An exact board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// What progress is kept by, and its name looked up by. It survives a change of order.
    pub id: &'static str,
    /// Its place among the puzzles, from 1.
    pub number: usize,
    pub file: BoardFile,
}

impl Puzzle {
    /// The board with a winning line, and no clock, shuffle or bomb.
    pub fn setup(&self) -> Setup {
        let board = self.file.board.clone();
        let Verdict::Winnable(solution) = solve(&board, DEFAULT_BUDGET) else {
            panic!("puzzle {} cannot be won", self.id);
        };
        Setup::new(Mode::Puzzle(self.id.to_owned()), Rules::PUZZLE, Deal { board, solution })
    }
}

/// Every puzzle, the easiest first.
pub fn all() -> &'static [Puzzle] {
    &PUZZLES
}

/// The puzzle with this id.
pub fn puzzle(id: &str) -> Option<&'static Puzzle> {
    all().get(FILES.index_of(id)?)
}

/// The puzzle that follows `id`.
pub fn after(id: &str) -> Option<&'static Puzzle> {
    all().get(FILES.index_of(id)? + 1)
}

/// The exact chance that taking uniformly random legal pairs clears `board`. It visits every
/// position that play can reach, so it is for small boards.
pub fn chance_of_luck(board: &Board) -> f64 {
    fn visit(board: &Board, known: &mut HashMap<Vec<Cell>, f64>) -> f64 {
        if board.tile_count() == 0 {
            return 1.0;
        }
        if let Some(&chance) = known.get(board.cells()) {
            return chance;
        }
        let moves = board.moves();
        let after = |&pair: &Pair| {
            let mut next = board.clone();
            next.play(pair).expect("listed pairs link");
            visit(&next, known)
        };
        let chance = moves.iter().map(after).sum::<f64>() / moves.len().max(1) as f64;
        known.insert(board.cells().to_vec(), chance);
        chance
    }
    visit(board, &mut HashMap::new())
}
