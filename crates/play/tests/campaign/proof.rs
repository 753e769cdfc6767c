//! Replays a deal's proof with the engine's plain reference. The benchmark includes this too.

#[path = "../../../engine/tests/engine/reference.rs"]
#[expect(dead_code, reason = "the engine's tests use the rest")]
mod reference;

use llk_engine::{Aim, BoardFile, Cell, Kind, Mark};
use llk_play::Setup;

use reference::Plain;

/// Whether the proof is legal up to a move that reaches the goal, within the move limit.
pub fn proof_wins(setup: &Setup) -> bool {
    let (goal, start) = (setup.rules.goal, Plain::new(&setup.board));
    let count = |game: &Plain, picture: Kind| {
        game.cells.iter().flat_map(|cell| cell.kinds()).filter(|&kind| kind == picture).count()
    };
    let is_reached = |game: &Plain| match goal.aim {
        Aim::Clear => game.tiles().is_empty(),
        Aim::Collect { picture, tiles } => count(&start, picture) - count(game, picture) >= tiles.into(),
        Aim::Thaw => !game.cells.iter().any(|cell| matches!(cell, Cell::Marked(_, Mark::Ice(_)))),
        Aim::Rescue { animals } => animals.iter().all(|animal| count(game, animal) == 0),
    };
    let mut game = start.clone();
    for &pair in setup.proof.iter().take(goal.moves.map_or(usize::MAX, usize::from)) {
        if !game.links(pair) {
            return false;
        }
        game.remove(pair);
        if is_reached(&game) {
            return true;
        }
    }
    false
}

/// Whether `setup` has the goal and the marks of `file`, and so is not the plain board of last resort.
pub fn is_dealt_from(setup: &Setup, file: &BoardFile) -> bool {
    let mut cells = setup.board.cells().iter().zip(file.board.cells());
    setup.rules.goal == file.header.goal && cells.all(|(dealt, &drawn)| dealt.is_marked_like(drawn))
}
