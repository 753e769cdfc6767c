use llk_engine::{Board, Cell, DEFAULT_BUDGET, Drift, Edge, HINT_BUDGET, Search, Verdict, deal, solve};
use proptest::prelude::*;

use crate::boards::{any_board, board, seeded, shuffled};
use crate::reference::Plain;

/// Checks the verdict against every order of play, and tells whether the board can be won.
pub fn check(board: &Board) -> bool {
    let plain = Plain::new(board);
    match solve(board, DEFAULT_BUDGET) {
        Verdict::Winnable(line) => {
            assert!(plain.is_won_by(&line), "{board:?}");
            true
        }
        Verdict::Unwinnable => {
            assert!(!plain.can_be_won(&mut Default::default()), "{board:?}");
            false
        }
        Verdict::Unknown => panic!("undecided: {board:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn small_boards_with_stones_match_exhaustive_search(board in any_board(5)) {
        check(&board.with_rules(board.edge(), Drift::None));
        check(&board);
    }
}

#[test]
fn full_boards_match_exhaustive_search_under_every_drift() {
    for drift in Drift::ALL {
        let boards = (0..90).map(|seed| shuffled(6, 4, 4 + seed as usize % 9, Edge::Closed, drift, seed));
        let won = boards.filter(check).count();
        assert!((1..90).contains(&won), "{drift:?} must meet both answers: {won} won");
    }
}

#[test]
fn still_boards_with_four_six_and_eight_copies_match_exhaustive_search() {
    for (width, height, kinds) in [(6, 6, 9), (9, 8, 12), (18, 1, 3), (16, 1, 2)] {
        let won = (0..250)
            .filter(|&seed| check(&shuffled(width, height, kinds, Edge::Closed, Drift::None, seed)))
            .count();
        assert!((1..250).contains(&won), "{width}×{height} must meet both answers: {won} won");
    }
}

/// These are too large to exhaust. Turned over, a board is searched in quite another order, so a
/// wrong proof of a loss would meet a win that the reference has checked.
#[test]
fn hard_still_boards_get_the_same_verdict_turned_over() {
    let mut won = 0;
    for seed in 0..400 {
        let board = shuffled(16, 10, 40, Edge::Open, Drift::None, seed);
        let cells = board.cells().iter().rev().copied().collect();
        let turned = Board::new(16, cells, Edge::Open, Drift::None).unwrap();
        let [one, other] = [board, turned].map(|board| match solve(&board, DEFAULT_BUDGET) {
            Verdict::Winnable(line) => Plain::new(&board).is_won_by(&line).then_some(true),
            Verdict::Unwinnable => Some(false),
            Verdict::Unknown => None,
        });
        assert!(one.is_some() && one == other, "seed {seed}");
        won += usize::from(one == Some(true));
    }
    assert!((180..=235).contains(&won), "about 52% can be won, not {won} of 400");
}

#[test]
fn dealt_boards_are_won_without_their_proof() {
    for drift in Drift::ALL {
        for (width, height, kinds) in [(18, 8, 36), (16, 10, 20), (48, 48, 1)] {
            let shape = Board::rectangle(width, height, Edge::Open, drift).unwrap();
            let board = deal(&shape, kinds, 5).unwrap().board;
            let verdict = solve(&board, HINT_BUDGET);
            assert!(
                matches!(verdict, Verdict::Winnable(line) if board.is_won_by(&line)),
                "{drift:?} {kinds}"
            );
        }
    }
}

#[test]
fn an_empty_board_is_already_won() {
    for drift in [Drift::None, Drift::Down] {
        let empty = Board::new(2, vec![Cell::Empty; 4], Edge::Open, drift).unwrap();
        assert_eq!(solve(&empty, HINT_BUDGET), Verdict::Winnable(Vec::new()));
    }
}

#[test]
fn an_odd_tile_behind_stones_loses_however_many_games_there_are() {
    let half = "? ? ? ? ? ? ? ? ? ? ?";
    let walled = board(&format!("drift: left\nedge: closed\n{}", format!("{half} # {half}\n").repeat(9)));
    assert_eq!(solve(&walled, 100), Verdict::Unwinnable);
}

#[test]
fn a_spent_budget_is_no_answer() {
    for drift in [Drift::None, Drift::Down] {
        assert_eq!(solve(&shuffled(16, 10, 20, Edge::Open, drift, 1), 1), Verdict::Unknown);
    }
}

/// No search of this board ends early.
fn stubborn(side: usize, drift: Drift) -> Board {
    deal(&Board::rectangle(side, side, Edge::Closed, drift).unwrap(), 64, 1).unwrap().board
}

#[test]
fn a_search_takes_a_step_for_each_thousand_nodes_and_keeps_its_verdict() {
    let board = stubborn(48, Drift::Inward);
    let mut search = Search::new(&board, 20_000);
    let pauses = std::iter::from_fn(|| search.step().is_none().then_some(())).count();
    assert!((17..=20).contains(&pauses), "{pauses}");
    assert_eq!(std::thread::spawn(move || search.step()).join().unwrap(), Some(Verdict::Unknown));
}

#[test]
fn a_hint_keeps_within_its_memory() {
    let drifting = [48, 16].map(|side| stubborn(side, Drift::Inward));
    let still = (0..6).map(|seed| shuffled(24, 16, 64, Edge::Open, Drift::None, seed));
    let small = (0..40).map(|seed| shuffled(14, 8, 40, Edge::Open, Drift::Down, seed));
    let vast = shuffled(48, 48, 1, Edge::Open, Drift::Down, 0);
    let mut spent = 0;
    for board in drifting.into_iter().chain(still).chain(small).chain([vast]) {
        let used = allocation_counter::measure(|| {
            spent += usize::from(solve(&board, HINT_BUDGET) == Verdict::Unknown)
        });
        assert!(used.bytes_max < 4 << 20, "{} bytes", used.bytes_max);
    }
    assert!(spent >= 3, "some searches must use the whole budget");
}

#[test]
fn the_same_board_gets_the_same_line_everywhere() {
    let fingerprint = |drift| {
        let shape = Board::rectangle(16, 10, Edge::Closed, drift).unwrap();
        let Verdict::Winnable(line) = solve(&deal(&shape, 40, 3).unwrap().board, DEFAULT_BUDGET) else {
            return 0;
        };
        line.iter()
            .fold(0u32, |sum, pair| sum.wrapping_mul(31).wrapping_add((pair.from.row * pair.to.col).into()))
    };
    assert_eq!([Drift::None, Drift::Left].map(fingerprint), [3166363999, 3433273697]);
}
