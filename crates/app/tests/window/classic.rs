//! Whole games, and the faults that other games of this kind have shipped.

use lianliankan::host::Report;
use lianliankan::report;
use llk_engine::{Pair, Pos};
use slint::platform::{Key, PointerEventButton};

use crate::robot::Robot;

fn started() -> Robot {
    let robot = Robot::entered(&["Classic", "Normal"]);
    robot.link(&robot.solution("")[..1], 0);
    robot
}

#[test]
fn a_classic_game_is_won_with_the_mouse_and_its_clock_then_stops() {
    let robot = Robot::entered(&["Classic", "Normal"]);
    robot.wait(20_000);
    assert!(robot.sees("Time left: 5:00") && robot.tiles().len() == 160);
    robot.win(1_000);
    assert!(robot.sees("You win!") && robot.sees("Time left: 3:41"));
    robot.wait(600_000);
    assert!(robot.sees("You win!") && robot.sees("Time left: 3:41"));
    robot.press("Play again");
    assert!(robot.sees("Time left: 5:00") && robot.tiles().len() == 160);
}

#[test]
fn a_classic_game_is_lost_on_time_and_offers_a_way_on() {
    let robot = started();
    robot.wait(302_000);
    assert!(robot.sees("Time's up") && robot.sees("Play again") && robot.sees("Finish without the clock"));
    robot.press("Leave");
    assert!(robot.sees("Levels") && !robot.sees("Continue"));
}

#[test]
fn a_file_is_won_with_the_keyboard_from_the_top_left() {
    let robot = Robot::new(Some("A . A\nB # B"));
    let (left, right, down, up) = (Key::LeftArrow, Key::RightArrow, Key::DownArrow, Key::UpArrow);
    for key in [up, left, Key::Return, right, right, right, Key::Space, down, down, Key::Return, left, left] {
        robot.key(key);
    }
    assert!(robot.sees("row 2, column 1") && robot.sees("1 pair left"));
    robot.key(Key::Return);
    robot.wait(1_000);
    assert!(robot.sees("You win!"));
}

#[test]
fn clicks_during_falling_tiles_are_never_dropped() {
    let robot = Robot::new(Some(&format!("drift: down\n{}", "? ? ? ? ? ? ? ? ? ?\n".repeat(8))));
    robot.patient.set(false);
    robot.link(&robot.solution("drift: down"), 0);
    robot.wait(1_000);
    assert!(robot.sees("You win!") && robot.tiles().is_empty());
}

#[test]
fn pausing_hides_the_board_and_stops_the_clock_however_it_comes_about() {
    let ways: [fn(&Robot); 4] = [
        |robot| robot.key("p"),
        |robot| robot.key(Key::Escape),
        |_| report(Report::LookedAway),
        |_| report(Report::Hidden(true)),
    ];
    let robot = started();
    for (turn, pause) in (1..).zip(ways) {
        robot.wait(10_000);
        pause(&robot);
        robot.wait(500_000);
        assert!(robot.sees("Paused") && robot.tiles().is_empty());
        robot.key(Key::Return);
        robot.expect(&[&format!("Time left: 4:{}0", 6 - turn)]);
        assert_eq!(robot.tiles().len(), 158);
    }
}

#[test]
fn a_restart_asks_first_and_gives_the_same_deal_with_a_fresh_clock() {
    let robot = Robot::entered(&["Classic", "Normal"]);
    let deal = robot.board("");
    robot.link(&robot.solution("")[..5], 4_000);
    robot.press_all(&["Pause", "Restart", "Cancel", "Resume"]);
    assert_eq!(robot.tiles().len(), 150);
    robot.press_all(&["Pause", "Restart", "Restart"]);
    robot.wait(5_000);
    assert!(robot.board("") == deal && robot.sees("Time left: 5:00") && robot.sees("Score: 0"));
}

#[test]
fn a_miss_moves_the_selection_and_an_empty_cell_changes_nothing() {
    let robot = Robot::new(Some("A B . B A"));
    let selected = || {
        robot.tiles().into_iter().filter(|tile| tile.is_selected()).map(|tile| tile.pos).collect::<Vec<_>>()
    };
    robot.link(&[Pair::new(Pos::new(1, 1), Pos::new(1, 2))], 0);
    robot.click_at(robot.aim()(Pos::new(1, 3)), PointerEventButton::Left);
    assert_eq!((selected(), robot.tiles().len()), (vec![Pos::new(1, 2)], 4));
    robot.wait(500);
    robot.click_at(robot.aim()(Pos::new(1, 2)), PointerEventButton::Left);
    assert_eq!(selected(), []);
}

#[test]
fn no_two_kinds_share_a_picture_even_past_a_themes_own() {
    let robot = Robot::new(Some(&format!("kinds: 64\n{}", "? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\n".repeat(8))));
    assert_eq!(robot.board("").kind_counts()[..64], [2; 64]);
}

#[test]
fn effects_leave_nothing_behind_and_a_still_screen_asks_for_no_frames() {
    let robot = Robot::new(Some("A A B B"));
    let effects = || ["SparkView", "BeamView", "ComboMeter"].map(|name| robot.count(name));
    robot.link(&[Pair::new(Pos::new(1, 1), Pos::new(1, 2))], 0);
    assert!(effects().iter().all(|&count| count > 0));
    robot.key("p");
    robot.wait(4_000);
    robot.picture();
    assert_eq!(effects(), [0, 0, 0]);
    assert!(!slint::ComponentHandle::window(&robot.window).has_active_animations());
    assert_eq!(slint::platform::duration_until_next_timer_update(), None);
}

#[test]
fn a_board_of_any_shape_is_played_in_a_window_of_any_shape() {
    let (column, row) = (include_str!("../inputs/one-column.txt"), "A A B B");
    let longest = "? ".repeat(48);
    for board in [column, row, &longest, &longest.replace(' ', "\n")] {
        for size in [[1120, 700], [360, 640], [320, 2000], [2000, 320]] {
            let robot = Robot::new(Some(board));
            robot.resize(size);
            robot.win(200);
            robot.picture();
            robot.expect(&["You win!"]);
        }
    }
}

#[test]
fn dragging_from_a_tile_to_its_twin_links_them_and_to_another_does_nothing() {
    let robot = Robot::new(Some("A B . A\n. B . ."));
    let aim = robot.aim();
    robot.drag(aim(Pos::new(1, 1)), aim(Pos::new(1, 2)));
    assert_eq!(
        robot.tiles().iter().map(|tile| tile.is_selected()).collect::<Vec<_>>(),
        [true, false, false, false]
    );
    robot.drag(aim(Pos::new(1, 2)), aim(Pos::new(2, 2)));
    assert_eq!(robot.shown(), ["A", "A"]);
}

#[test]
fn a_message_under_a_dialog_keeps_no_timer_running() {
    let robot = Robot::new(Some("edge: closed\nA B B A"));
    robot.click_cell(1, 1);
    robot.click_cell(1, 4);
    robot.expect(&["Something is in the way"]);
    robot.press_all(&["Pause", "Share"]);
    robot.wait(4_000);
    assert_eq!(slint::platform::duration_until_next_timer_update(), None);
}

#[test]
fn help_in_a_game_offers_no_lesson_to_replace_it() {
    let robot = Robot::new(None);
    robot.key(Key::F1);
    robot.expect(&["Lesson"]);
    let robot = started();
    robot.key(Key::F1);
    assert!(robot.sees("Round the outside") && !robot.sees("Lesson"));
}
