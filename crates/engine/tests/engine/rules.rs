use llk_engine::{Board, Cell, Drift, Edge, IllegalMove, Mark, Obstacle, Pair, Pos};
use proptest::prelude::*;
use serde_json::{Value, from_value};

use crate::boards::{any_board, board, marked_board, seeded};
use crate::reference::Plain;

fn case_file(case: &Value, key: &str, rows: &str) -> llk_engine::BoardFile {
    let rows: Vec<String> = from_value(case[rows].clone()).unwrap();
    llk_engine::BoardFile::parse(&format!("{key}: {}\n{}", case[key].as_str().unwrap(), rows.join("\n")))
        .unwrap()
}

fn pair(from: [u8; 2], to: [u8; 2]) -> Pair {
    Pair::new(from.into(), to.into())
}

#[test]
fn worked_links() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../cases/links.json")).unwrap() {
        let board = case_file(&case, "edge", "rows").board;
        let mut found: Vec<_> =
            board.moves().into_iter().map(|p| (p, board.path(p).unwrap().lines())).collect();
        let read = |m: &Value| {
            let ends = pair(from_value(m["from"].clone()).unwrap(), from_value(m["to"].clone()).unwrap());
            (ends, m["lines"].as_u64().unwrap() as usize)
        };
        let mut expected: Vec<_> = case["moves"].as_array().unwrap().iter().map(read).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{}", case["name"]);
    }
}

#[test]
fn worked_drifts() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../cases/drifts.json")).unwrap() {
        let mut file = case_file(&case, "drift", "rows");
        file.board.remove(from_value(case["remove"].clone()).unwrap(), |_| {}).unwrap();
        assert_eq!(file.rows(), case_file(&case, "drift", "after").rows(), "{}", case["drift"]);
    }
}

#[test]
fn illegal_moves_change_nothing() {
    let start = board("A B .\nB A #");
    let mut played = start.clone();
    for (ends, fault) in [
        (pair([1, 1], [1, 1]), IllegalMove::NotTwins),
        (pair([1, 1], [1, 2]), IllegalMove::NotTwins),
        (pair([1, 3], [0, 0]), IllegalMove::NotTwins),
        (pair([1, 1], [255, 255]), IllegalMove::NotTwins),
        (pair([1, 1], [2, 2]), IllegalMove::NoPath),
    ] {
        assert_eq!(played.play(ends), Err(fault));
    }
    assert_eq!(played, start);
}

#[test]
fn the_largest_board_has_its_whole_ring() {
    let board = Board::rectangle(48, 48, Edge::Open, Drift::None).unwrap();
    let path = board.path(pair([1, 48], [48, 48])).unwrap();
    assert_eq!(path.points(), [[1, 48], [1, 49], [48, 49], [48, 48]].map(Pos::from));
    assert!(Board::rectangle(49, 2, Edge::Open, Drift::None).is_err());
}

#[test]
fn obstacles_name_the_tile_in_the_way_or_the_extra_turn() {
    let blocked = board("edge: closed\nA B A B").obstacle(pair([1, 1], [1, 3]));
    assert!(matches!(blocked, Some(Obstacle::Blocked { by, .. }) if by == [Pos::new(1, 2)]));
    let winding = board("edge: closed\nA . # #\n# . . #\n# # . #\n# # A #").obstacle(pair([1, 1], [4, 3]));
    assert!(matches!(winding, Some(Obstacle::OneTurnTooMany(route)) if route.lines() == 4));
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn whole_games_match_the_reference(mut board in prop_oneof![any_board(9), marked_board(9)], choice: usize) {
        let mut plain = Plain::new(&board);
        loop {
            let (mut moves, mut expected) = (board.moves(), plain.moves());
            moves.sort();
            expected.sort();
            prop_assert_eq!(&moves, &expected);
            prop_assert_eq!(board.is_jammed(), moves.is_empty() && board.tile_count() > 0);
            for &pair in &moves {
                let path = board.path(pair).unwrap();
                prop_assert_eq!(Some((path.lines(), path.steps())), plain.best_path(pair));
                prop_assert!(path.crossed().iter().all(|&pos| board.get(pos) == Cell::Empty));
            }
            let Some(&pair) = moves.get(choice % moves.len().max(1)) else { break };
            board.play(pair).unwrap();
            plain.remove(pair);
            prop_assert_eq!(&Plain::new(&board), &plain);
            prop_assert_eq!(&board.with_rules(board.edge(), board.drift()), &board, "the counts are kept up");
        }
    }

    #[test]
    fn twins_have_a_path_or_an_obstacle(board in prop_oneof![any_board(7), marked_board(7)]) {
        let pairs = board.tiles().flat_map(|(a, _)| board.tiles().map(move |(b, _)| Pair::new(a, b)));
        for pair in pairs.filter(|&pair| board.are_twins(pair)) {
            match board.obstacle(pair) {
                None => prop_assert!(board.links(pair)),
                Some(Obstacle::Blocked { route, by }) => prop_assert!(route.lines() <= 3 && !by.is_empty()),
                Some(Obstacle::Frozen(at)) => prop_assert!(matches!(board.get(at).mark(), Some(Mark::Ice(_)))),
                Some(Obstacle::Locked { at, keys }) => {
                    prop_assert!(board.get(at).mark() == Some(Mark::Lock) && !keys.is_empty());
                }
                Some(Obstacle::BurntOut(_)) => prop_assert!(false, "no fuse is dealt at 0"),
                Some(Obstacle::OneTurnTooMany(route)) => {
                    prop_assert_eq!(route.lines(), 4);
                    prop_assert!(route.crossed().iter().all(|&pos| board.get(pos) == Cell::Empty));
                }
            }
        }
    }

    #[test]
    fn stored_boards_come_back_the_same(board in prop_oneof![any_board(9), marked_board(9)]) {
        prop_assert_eq!(serde_json::from_str::<Board>(&serde_json::to_string(&board).unwrap()).unwrap(), board);
    }
}
