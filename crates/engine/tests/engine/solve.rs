use llk_engine::{DEFAULT_BUDGET, Drift, Verdict, solve};
use proptest::prelude::*;

use crate::boards::{any_board, seeded};
use crate::reference::Plain;

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn small_boards_match_exhaustive_search(board in any_board(5)) {
        for board in [board.with_rules(board.edge(), Drift::None), board] {
            match solve(&board, DEFAULT_BUDGET) {
                Verdict::Winnable(line) => prop_assert!(Plain::new(&board).is_won_by(&line)),
                Verdict::Unwinnable => prop_assert!(!Plain::new(&board).can_be_won(&mut Default::default())),
                Verdict::Unknown => prop_assert!(false, "undecided"),
            }
        }
    }
}
