use jiff::civil::date;
use llk_engine::{BoardFile, Goal};
use llk_play::campaign::DRAWN_LEVELS;
use llk_play::{Form, Mode, Setup};

use crate::built_in::BuiltIn;
use crate::proof::proof_wins;

#[test]
fn every_kind_of_board_deals_with_a_proof_that_the_reference_accepts() {
    for form in [Form::Full, Form::Compact] {
        let groups = [
            BuiltIn::levels(1..=DRAWN_LEVELS),
            BuiltIn::levels((145..).step_by(1_667)),
            BuiltIn::days(date(2030, 1, 1), 365),
            BuiltIn::rounds(form, 0, 28),
        ];
        for (board, seed) in groups.iter().flatten().zip(0..) {
            board.check(&board.deal(form, seed));
        }
    }
}

#[test]
fn a_proof_that_is_illegal_short_or_too_slow_is_not_accepted() {
    let file = BoardFile::parse("goal: collect 2 A\nmoves: 2\nedge: closed\nA B B A ? ?").unwrap();
    let setup = Setup::from_file(Mode::File, &file, 0).unwrap();
    assert!(proof_wins(&setup));
    assert!(!proof_wins(&Setup { proof: setup.proof[1..].to_vec(), ..setup.clone() }));
    assert!(!proof_wins(&Setup { proof: setup.proof[..1].to_vec(), ..setup.clone() }));
    let mut hurried = setup;
    hurried.rules.goal = Goal { moves: Some(1), ..file.header.goal };
    assert!(!proof_wins(&hurried));
}
