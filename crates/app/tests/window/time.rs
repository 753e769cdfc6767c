//! The clock and the calendar.

use std::fs;

use llk_engine::{Pair, Pos};
use llk_play::{Form, daily};

use crate::robot::Robot;

const HOUR: u64 = 3_600_000;

#[test]
fn a_sleep_of_any_kind_is_a_pause() {
    let sleeps: [fn(&Robot); 2] =
        [|robot| robot.outside.stopped.set(30_000), |robot| robot.outside.suspended.set(30_000)];
    for sleep in sleeps {
        let robot = Robot::entered(&["Classic", "Normal"]);
        robot.link(&robot.solution("")[..1], 0);
        robot.wait(10_500);
        sleep(&robot);
        robot.wait(2_000);
        robot.expect(&["Paused", "Time left: 4:50"]);
    }
}

#[test]
fn the_clock_runs_whenever_the_board_can_be_seen_even_in_a_jam() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(
        folder.path().join("games/0000000000000001.json"),
        include_str!("../inputs/save-before-a-jam.json"),
    )
    .unwrap();
    let robot = Robot::in_folder(folder.path(), None);
    robot.press("Continue");
    robot.link(&[Pair::new(Pos::new(1, 1), Pos::new(1, 2))], 0);
    robot.expect(&["No moves left"]);
    robot.key("b");
    robot.wait(20_500);
    assert!(robot.tiles().len() == 4 && robot.sees("Time left: 4:40"));
}

fn win_daily(robot: &Robot, day: i8) {
    robot.skip_lesson();
    robot.link(&daily::setup(jiff::civil::date(2027, 1, day), Form::Full).proof, 0);
    robot.wait(1_400);
    robot.press("Calendar");
}

#[test]
fn todays_board_changes_at_midnight() {
    let robot = Robot::entered(&["Daily"]);
    assert!(robot.controls().iter().all(|control| !crate::robot::name(control).starts_with("2027-01-20")));
    robot.outside.suspended.set(15 * HOUR);
    robot.press("Play today's");
    robot.skip_lesson();
    robot.expect(&["1-20 · Daily"]);

    let robot = Robot::entered(&["Daily"]);
    i_slint_backend_testing::mock_elapsed_time(std::time::Duration::from_millis(15 * HOUR + 5));
    robot.control("2027-01-20");
}

#[test]
fn a_day_filled_in_later_is_done_but_is_no_streak() {
    let robot = Robot::entered(&["Daily", "2027-01-18"]);
    win_daily(&robot, 18);
    assert!(robot.is_checked("2027-01-18") && robot.sees("Start a streak today"));
    robot.press("Play today's");
    win_daily(&robot, 19);
    robot.expect(&["1 day in a row"]);
}
