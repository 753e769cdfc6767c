use llk_engine::{BoardFile, Pair};
use llk_play::campaign::Level;

use crate::support::{dealt_board, llk};

#[test]
fn a_level_is_printed_as_a_shape_that_deals() {
    for number in [1, 144, 1_000_000].into_iter().chain(145..=156) {
        for (option, compact) in [("", false), ("--compact", true)] {
            let text = llk(&format!("level {number} {option}"), "").stdout;
            assert_eq!(llk(&format!("level {number} {option} --json"), "").json()["text"], text);
            let file = BoardFile::parse(&text).unwrap();
            let level = Level::numbered(number).unwrap().file(compact);
            assert_eq!((&file.board, &file.header), (&level.board, &level.header));

            let line = llk("deal --shape - --seed 3 --json", &text).json();
            let solution: Vec<Pair> = serde_json::from_value(line["solution"].clone()).unwrap();
            assert_eq!(solution, level.deal(3).unwrap().solution);
            assert_eq!(dealt_board(&line).tile_count(), level.board.tile_count());
        }
    }
}

#[test]
fn a_number_that_is_no_level_is_refused() {
    for number in ["0", "1000001", "-1", "kitten", "99999999999"] {
        llk(&format!("level {number}"), "").assert_refused("levels are numbered 1 to 1000000");
    }
}
