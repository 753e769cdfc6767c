//! The first lesson: one line, two lines, three lines, round the outside.

use llk_engine::{BoardFile, Pair, Pos};

use crate::{Mode, Rules, Setup};

/// In each, the pair of `A`s is the one to learn from.
const BOARDS: [&str; 4] = [
    "A . . . A\n. . . . .\n. B C C B",
    "A . . . .\nB C B C .\n. . . . A",
    "edge: closed\nA . . B B\nC C . D D\nE E . . A",
    "A B C B A\nD E C E D\n. . . . .",
];

/// How many steps the lesson has.
pub const STEPS: usize = BOARDS.len();

/// One step's game, and the pair that it teaches.
pub fn step(number: usize) -> Option<(Setup, Pair)> {
    let file = BoardFile::parse(BOARDS.get(number)?).expect("lesson boards are valid");
    let first = file.board.get(Pos::new(1, 1));
    let (twin, _) = file.board.tiles().filter(|&(pos, _)| file.board.get(pos) == first).last()?;
    Some((Setup::unproven(Mode::Lesson(number), Rules::PUZZLE, file.board), Pair::new(Pos::new(1, 1), twin)))
}
