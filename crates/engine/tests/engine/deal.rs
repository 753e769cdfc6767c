use llk_engine::{Board, BoardFile, Cell, DealError, Drift, Edge, Pair, Pos, deal, default_kinds, reshuffle};
use proptest::prelude::*;

use crate::boards::{any_board, board, seeded};
use crate::reference::Plain;

fn recoloured(board: &Board, tile: Cell) -> Board {
    let cells = board.cells().iter().map(|&cell| match cell {
        Cell::Tile(_) => tile,
        other => other,
    });
    Board::new(board.width().into(), cells.collect(), board.edge(), board.drift()).unwrap()
}

fn places(board: &Board) -> Vec<Pos> {
    board.tiles().map(|(pos, _)| pos).collect()
}

fn touching_twins(board: &Board) -> usize {
    let neighbours =
        |p: Pos| [Pos::new(p.row + 1, p.col), Pos::new(p.row, p.col + 1)].map(|q| Pair::new(p, q));
    board.positions().flat_map(neighbours).filter(|&pair| board.are_twins(pair)).count()
}

#[test]
fn deals_look_shuffled_under_every_drift() {
    for (kinds, uniform) in [(20, 12.9), (40, 5.5)] {
        for drift in Drift::ALL {
            let shape = Board::rectangle(16, 10, Edge::Open, drift).unwrap();
            let total: usize =
                (0..100).map(|seed| touching_twins(&deal(&shape, kinds, seed).unwrap().board)).sum();
            let ratio = total as f64 / 100.0 / uniform;
            assert!((0.6..=1.5).contains(&ratio), "{kinds} pictures, {drift:?}: {ratio}");
        }
    }
}

#[test]
fn a_seed_names_one_board() {
    let shape = Board::rectangle(4, 3, Edge::Open, Drift::Down).unwrap();
    let rows = BoardFile::from(deal(&shape, 5, 42).unwrap().board).rows();
    assert_eq!(rows.concat().join(""), "114113234255");
}

#[test]
fn impossible_requests_are_errors() {
    let shape = Board::rectangle(4, 2, Edge::Open, Drift::None).unwrap();
    assert_eq!(deal(&shape, 5, 0), Err(DealError::Kinds { asked: 5, fewest: 1, most: 4 }));
    assert_eq!(deal(&shape, 0, 0), Err(DealError::Kinds { asked: 0, fewest: 1, most: 4 }));
    assert_eq!(deal(&board("edge: closed\n? # ?"), 1, 0), Err(DealError::NoWin));
    assert_eq!(deal(&board("A B\nB A"), 2, 0), Err(DealError::NoWin));
}

#[test]
fn fixed_pictures_stay_beside_dealt_ones() {
    let shape = board("drift: down\n猫 狗 . 鱼\n狗 # 鱼 猫\n? ? ? ?");
    let dealt = deal(&shape, default_kinds(&shape), 3).unwrap();
    assert_eq!(dealt.board.cells()[..8], shape.cells()[..8]);
    assert!(!dealt.board.has_blanks() && Plain::new(&dealt.board).is_won_by(&dealt.solution));
}

#[test]
fn the_solver_deals_what_random_play_cannot() {
    let shape = board("drift: right\n1 2 1 #\n? # 1 #\n4 # 3 ?\n2 # 4 3\n2 2 1 #\n# ? ? #");
    let dealt = deal(&shape, default_kinds(&shape), 3436).unwrap();
    assert!(!dealt.board.has_blanks() && Plain::new(&dealt.board).is_won_by(&dealt.solution));
}

#[test]
fn a_shuffle_moves_tiles_only_when_their_cells_allow_no_win() {
    let crossed = board("A B .\nB A .");
    assert_eq!(places(&reshuffle(&crossed, 1).unwrap().board), places(&crossed));
    let walled = board("edge: closed\nA # A .");
    let moved = reshuffle(&walled, 1).unwrap();
    assert_eq!(places(&moved.board), [Pos::new(1, 3), Pos::new(1, 4)]);
    assert!(moved.board.is_won_by(&moved.solution));
    assert_eq!(reshuffle(&board("edge: closed\nA # A"), 1), None);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_deal_is_even_and_proven(board in any_board(12), kinds in 1..40usize, seed: u64) {
        let shape = recoloured(&board, Cell::BLANK);
        let kinds = kinds.min(shape.tile_count() / 2);
        let Ok(dealt) = deal(&shape, kinds, seed) else {
            prop_assert!(shape.cells().contains(&Cell::Stone));
            return Ok(());
        };
        prop_assert!(Plain::new(&dealt.board).is_won_by(&dealt.solution));
        prop_assert_eq!(recoloured(&dealt.board, Cell::BLANK), shape);
        let counts: Vec<usize> = dealt.board.kind_counts().into_iter().filter(|&count| count > 0).collect();
        prop_assert_eq!(counts.len(), kinds);
        prop_assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 2);
    }

    #[test]
    fn a_small_shape_is_refused_only_if_it_cannot_be_won(board in any_board(4), seed: u64) {
        let shape = recoloured(&board, Cell::BLANK);
        prop_assert_eq!(deal(&shape, 1, seed).is_ok(), Plain::new(&shape).can_be_won(&mut Default::default()));
    }

    #[test]
    fn shuffles_keep_the_pictures_and_are_proven(board in any_board(10), seed: u64) {
        let open = Board::new(
            board.width().into(),
            board.cells().iter().map(|&cell| if cell == Cell::Stone { Cell::Empty } else { cell }).collect(),
            board.edge(),
            board.drift(),
        ).unwrap();
        prop_assert_eq!(places(&reshuffle(&open, seed).unwrap().board), places(&open));
        if let Some(shuffled) = reshuffle(&board, seed) {
            prop_assert!(Plain::new(&shuffled.board).is_won_by(&shuffled.solution));
            prop_assert_eq!(shuffled.board.kind_counts(), board.kind_counts());
            prop_assert_eq!(
                recoloured(&shuffled.board, Cell::Empty),
                recoloured(&board, Cell::Empty)
            );
        }
    }
}
