//! Dealing the game's own shapes, which must never fail.

use llk_engine::{Board, BoardFile, Cell, Goal, Header};

use crate::{Mode, Setup};

impl Setup {
    /// A game on one of the game's own shapes. The dealer searches at random, so it could miss every
    /// win of a shape with obstacles. The same outline in plain tiles is then dealt, which cannot fail.
    pub(crate) fn built_in(mode: Mode, file: &BoardFile, seed: u64) -> Self {
        Setup::from_file(mode.clone(), file, seed)
            .or_else(|_| Setup::from_file(mode, &plain(file), seed))
            .expect("of plain tiles, the two closest always link")
    }
}

fn plain(file: &BoardFile) -> BoardFile {
    let shape = &file.board;
    let blank = |cell: &Cell| if *cell == Cell::Empty { Cell::Empty } else { Cell::BLANK };
    let mut cells: Vec<Cell> = shape.cells().iter().map(blank).collect();
    let filled: Vec<usize> = (0..cells.len()).filter(|&index| cells[index] == Cell::BLANK).collect();
    if filled.len() % 2 == 1 {
        cells[filled[0]] = Cell::Empty;
    }
    let kinds = file.header.kinds.map(|kinds| kinds.min(filled.len() / 2));
    BoardFile {
        header: Header { kinds, goal: Goal::CLEAR, ..file.header.clone() },
        board: Board::new(shape.width().into(), cells, shape.edge(), shape.drift())
            .expect("the count is even"),
        names: Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_that_cannot_be_won_is_dealt_in_plain_tiles() {
        let file = BoardFile::parse("edge: closed\ngoal: ice\nclock: 60\n?+ice # ?+ice").unwrap();
        assert!(file.deal(0).is_err());
        let setup = Setup::built_in(Mode::File, &file, 0);
        assert!(setup.board.is_won_by(&setup.proof));
        assert_eq!((setup.board.tile_count(), setup.rules.clock), (2, Some(60)));
        assert!(setup.rules.goal.is_clear());
    }
}
