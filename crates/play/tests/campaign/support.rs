use llk_engine::{Board, Cell, Kind, Pair};
use llk_play::{Game, Setup, Summary};

/// Wins by picking the tiles of the proof, taking `millis` for each pair.
pub fn won(setup: Setup, millis: u64) -> Summary {
    let mut game = Game::new(setup.clone());
    for [from, to] in setup.proof.into_iter().map(Pair::ends) {
        game.pick(from);
        game.advance(millis);
        game.pick(to);
    }
    let summary = game.summary().expect("the proof ends the game");
    assert!(summary.won, "{:?}", setup.mode);
    summary
}

/// Whether the shape's drift leaves it as it is, so that the first move does not collapse it.
pub fn is_at_rest(shape: &Board) -> bool {
    // Drift only follows a removal, so fill two gaps with twins and remove those.
    let gaps: Vec<_> = shape.positions().filter(|&pos| shape.get(pos) == Cell::Empty).take(2).collect();
    let [first, second] = gaps[..] else { return gaps.is_empty() };
    let mut cells = shape.cells().to_vec();
    gaps.iter().for_each(|&pos| cells[shape.index(pos)] = Cell::Tile(Kind(0)));
    let mut board = Board::new(shape.width().into(), cells, shape.edge(), shape.drift()).unwrap();
    board.remove(Pair::new(first, second), |_| {}).unwrap();
    board.cells() == shape.cells()
}

#[test]
fn a_tile_in_the_air_is_not_at_rest() {
    let at_rest = |text| is_at_rest(&llk_engine::BoardFile::parse(text).unwrap().board);
    assert!(at_rest("drift: up\n? ?\n. ."));
    assert!(!at_rest("drift: down\n? ?\n. ."));
}
