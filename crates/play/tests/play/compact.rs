use llk_engine::Pace;
use llk_play::{
    BoardSize, Custom, Difficulty, Form, Game, Ghost, Match, ReplayError, Request, Rules, Setup, Style,
    puzzle, share,
};

use crate::support::*;

fn dealt(request: Request, form: Form) -> Setup {
    request.deal(form, 1).unwrap().own().setup().clone()
}

#[test]
fn only_the_standard_style_turns_compact_on_a_small_screen() {
    let forms = |style| [false, true].map(|small_screen| Form::of(style, BoardSize::Big, small_screen));
    assert_eq!(forms(Style::Standard), [Form::Full, Form::Compact]);
    assert_eq!(forms(Style::Child), [Form::Gentle(BoardSize::Small); 2]);
    assert_eq!(forms(Style::Elder), [Form::Gentle(BoardSize::Big); 2]);
}

#[test]
fn forms_are_stored_as_words() {
    let forms = [Form::Full, Form::Compact, Form::Gentle(BoardSize::Small)];
    let stored = r#"["full","compact","small"]"#;
    assert_eq!(serde_json::to_string(&forms).unwrap(), stored);
    assert_eq!(serde_json::from_str::<[Form; 3]>(stored).unwrap(), forms);
}

#[test]
fn compact_games_fit_a_phone_and_keep_their_clock() {
    let others = [Request::Relaxed, Request::Challenge, Request::Computer(Difficulty::Hard, Pace::Slow)];
    for request in Difficulty::ALL.map(Request::Classic).into_iter().chain(others) {
        let [full, compact] = [Form::Full, Form::Compact].map(|form| dealt(request.clone(), form));
        assert_eq!(compact.form, Form::Compact);
        assert!(compact.board.width() <= 8 && compact.board.height() <= 12);
        assert_eq!(compact.rules.clock.is_some(), full.rules.clock.is_some());
    }
}

#[test]
fn a_board_that_was_not_made_for_a_small_screen_stays_full() {
    let full = Setup::classic(Difficulty::Easy, Form::Full, 1);
    let requests = [
        Request::Custom(Custom::default()),
        Request::Puzzle(puzzle::puzzle("doorstep").unwrap()),
        Request::Board(full.clone().into()),
        Request::Ghost(Ghost::Friend, Game::simulated(full, Pace::Quick, 1).run().into()),
    ];
    for request in requests {
        assert_eq!(dealt(request.clone(), Form::Compact), dealt(request, Form::Full));
    }
}

#[test]
fn a_code_carries_the_compact_board_and_its_clock() {
    let compact = Setup::classic(Difficulty::Hard, Form::Compact, 1);
    let shared = share::decode(&share::encode(&compact)).unwrap().setup;
    assert_eq!((shared.board, shared.rules, shared.form), (compact.board, compact.rules, Form::Full));
}

#[test]
fn a_compact_game_cannot_claim_the_full_clock() {
    let compact = Setup::classic(Difficulty::Normal, Form::Compact, 1);
    let forged = Match::solo(Setup { rules: Rules::CLASSIC, ..compact });
    assert_eq!(forged.replay().verify(None).err(), Some(ReplayError::Clock));
}

#[test]
fn the_classic_clock_presses_as_hard_in_both_forms() {
    for difficulty in Difficulty::ALL {
        let share_of_clock = |form| {
            let play =
                |seed| Game::simulated(Setup::classic(difficulty, form, seed).untimed(), Pace::Steady, !seed);
            let tenths: u32 = (500..540).map(|seed| play(seed).time()).sum();
            f64::from(tenths) / f64::from(Setup::classic(difficulty, form, 0).rules.clock.unwrap())
        };
        let ratio = share_of_clock(Form::Compact) / share_of_clock(Form::Full);
        assert!((0.92..1.08).contains(&ratio), "{difficulty:?}: {ratio}");
    }
}
