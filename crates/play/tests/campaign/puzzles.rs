use std::collections::HashSet;

use llk_engine::{BoardFile, Cell, Drift, Edge};
use llk_play::puzzle::{self, chance_of_luck};
use llk_play::{Mode, Progress, Rules};

use crate::support::won;

#[test]
fn the_chance_of_luck_matches_boards_worked_out_on_paper() {
    let chance = |text| chance_of_luck(&BoardFile::parse(text).unwrap().board);
    assert_eq!(chance("A A B B"), 1.0);
    assert_eq!(chance("A B\nB A"), 0.0);
    // Two pairs link. The top one leaves crossed twins, and the left one opens the way.
    assert_eq!(chance("edge: closed\nA A #\nA B #\nB A #"), 0.5);
}

#[test]
fn luck_wins_ever_more_rarely_from_a_half_to_under_two_percent() {
    let chances: Vec<f64> = puzzle::all().iter().map(|puzzle| chance_of_luck(&puzzle.file.board)).collect();
    assert_eq!(chances.len(), 36);
    assert!(chances.is_sorted_by(|easier, harder| easier > harder), "{chances:?}");
    assert!((0.45..0.55).contains(&chances[0]) && chances[35] < 0.02, "{chances:?}");
}

#[test]
fn every_puzzle_is_solved_by_picking_its_proof() {
    let (mut next, mut records) = (puzzle::all().first(), Vec::new());
    while let Some(puzzle) = next {
        assert!(!Progress::from_records(records.iter()).is_solved(puzzle.id));
        let setup = puzzle.setup();
        assert_eq!((&setup.mode, setup.rules), (&Mode::Puzzle(puzzle.id.to_owned()), Rules::PUZZLE));
        records.push(won(setup, 60_000));
        assert!(Progress::from_records(records.iter()).is_solved(puzzle.id));
        assert_eq!(puzzle.number, records.len());
        next = puzzle::after(puzzle.id);
    }
    assert_eq!(records.len(), 36);
}

#[test]
fn puzzles_are_small_and_varied() {
    let boards = || puzzle::all().iter().map(|puzzle| &puzzle.file.board);
    assert!(
        boards().all(|board| !board.has_blanks() && board.tile_count() <= 32 && board.moves().len() >= 3)
    );
    let outlines: HashSet<Vec<_>> =
        boards().map(|board| board.tiles().map(|(pos, _)| pos).collect()).collect();
    assert_eq!(outlines.len(), 36);
    assert!(boards().filter(|board| board.cells().contains(&Cell::Stone)).count() >= 10);
    assert!(boards().filter(|board| board.edge() == Edge::Closed).count() >= 10);
    assert!(boards().filter(|board| board.drift() != Drift::None).count() >= 10);
    assert_eq!(puzzle::all().iter().map(|puzzle| puzzle.id).collect::<HashSet<_>>().len(), 36);
}
