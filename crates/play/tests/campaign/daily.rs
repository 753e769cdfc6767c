use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use llk_engine::{BoardFile, Drift};
use llk_play::{Form, Mode, Rules, daily};

use crate::support::{GENTLE, is_at_rest};

fn days(count: usize) -> Vec<Date> {
    date(2027, 1, 1).series(1.day()).take(count).collect()
}

/// If this fails, two versions of the game disagree about a day's board.
#[test]
fn dates_are_pinned_to_boards() {
    let page = |day: Date| format!("{day}\n{}", BoardFile::from(daily::setup(day, Form::Full).board));
    let pages = [date(1999, 12, 31), date(2027, 1, 2), date(2028, 2, 29)].map(page).join("\n");
    assert!(pages.lines().eq(include_str!("daily.txt").lines()), "the boards are now:\n{pages}");
}

#[test]
fn any_date_has_a_proved_board_of_its_own() {
    let mut boards = HashSet::new();
    for day in days(731).into_iter().chain([Date::MIN, Date::MAX]) {
        let setup = daily::setup(day, Form::Full);
        assert_eq!(setup.mode, Mode::Daily(day));
        assert!(setup.board.is_won_by(&setup.proof), "{day}");
        assert!(boards.insert(setup.board), "{day}");
    }
}

#[test]
fn shape_and_drift_change_through_the_week_and_from_week_to_week() {
    let shapes: Vec<_> = days(60).into_iter().map(|day| daily::shape(day).board).collect();
    for eight_days in shapes.windows(8) {
        assert_eq!(eight_days.iter().map(|shape| shape.cells()).collect::<HashSet<_>>().len(), 8);
        assert_eq!(eight_days.iter().map(|shape| shape.drift()).collect::<HashSet<_>>().len(), 8);
    }
    assert_eq!(shapes.iter().map(|shape| shape.drift()).collect::<HashSet<_>>(), Drift::ALL.into());
    assert!(shapes.iter().all(is_at_rest));
}

#[test]
fn the_clock_is_generous_and_large_mode_has_none() {
    for day in days(30) {
        let (setup, large) = (daily::setup(day, Form::Full), daily::setup(day, GENTLE));
        assert!(setup.rules.clock.unwrap() as usize >= 4 * setup.board.tile_count());
        assert_eq!(large.rules, Rules { clock: None, ..Rules::CLASSIC });
        assert_eq!(large.board, setup.board);
    }
}
