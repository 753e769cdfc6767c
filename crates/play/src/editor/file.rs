//! From a drawing to its board file.

use llk_engine::{Aim, Board, BoardFile, DealError, Goal, InvalidBoard, deal_for};

use super::faults::check_marks;
use super::goal::fill_cages;
use super::{Draft, DraftAim, DraftError};

impl Draft {
    /// The board file, if nothing is plainly wrong with it. Whether it can be won is for the dealer to say.
    pub fn to_file(&self) -> Result<BoardFile, DraftError> {
        match self.cells().iter().flat_map(|cell| cell.kinds()).count() {
            0 => return Err(DraftError::NoTiles),
            tiles if tiles % 2 == 1 => return Err(DraftError::OddTiles(tiles)),
            _ => {}
        }
        let (mut cells, mut names) = (self.canvas.paired_cells(), self.names.clone());
        let named_animals = self.named_animals(&cells);
        let has_cages = self.aim() == DraftAim::Rescue && named_animals.is_none();
        if has_cages {
            fill_cages(&mut cells, &mut names);
        }
        let board = match Board::new(self.width(), cells, self.edge, self.drift) {
            Err(InvalidBoard::LockWithoutKey) => return Err(DraftError::LockWithoutKey),
            board => board.expect("a canvas is within the limits, and its pictures are paired"),
        };
        let aim = match named_animals {
            Some(animals) => Aim::Rescue { animals },
            None if has_cages => Aim::rescue(&board),
            None => self.opened.goal.aim,
        };
        let goal = Goal { aim, moves: self.moves() };
        goal.check(&board)?;
        check_marks(&board, aim)?;

        let mut header = self.opened.clone();
        header.goal = goal;
        header.title = Some(self.title.trim().to_owned()).filter(|title| !title.is_empty());
        header.title_zh = self.title_zh().map(str::to_owned);
        header.clock = self.clock.filter(|&seconds| seconds > 0);
        header.kinds =
            (board.has_blanks() || header.kinds.is_some()).then(|| nearest_kinds(&board, goal, self.kinds));
        Ok(BoardFile { header, board, names })
    }
}

fn nearest_kinds(board: &Board, goal: Goal, wanted: usize) -> usize {
    // Asked for no pictures, the dealer answers at once with how many would fit.
    match deal_for(board, 0, goal, 0) {
        Err(DealError::Kinds { fewest, most, .. }) => wanted.min(most).max(fewest),
        _ => wanted,
    }
}
