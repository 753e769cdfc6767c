//! A press does what the player meant.

use lianliankan::note_key_place;
use lianliankan::window::elements::Property;
use llk_engine::Pos;
use llk_ui::Dialog;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use crate::robot::Robot;

const LEFT: PointerEventButton = PointerEventButton::Left;

/// Presses on and on, first at `place` and then on the main button once it is there.
fn keeps_tapping(robot: &Robot, place: LogicalPosition, main: &str, gap: u64) {
    for _ in 0..12 {
        robot.wait(gap);
        let shown = robot.window.get_dialog() == Dialog::Outcome;
        robot.click_at(if shown { robot.control(main).centre() } else { place }, LEFT);
    }
    assert_eq!(robot.window.get_dialog(), Dialog::Outcome);
    robot.wait(1_200);
    robot.press(main);
    assert_eq!(robot.window.get_dialog(), Dialog::None);
}

#[test]
fn taps_that_go_on_past_the_last_pair_never_answer_the_result() {
    for gap in [150, 600] {
        let robot = Robot::new(Some(include_str!("../inputs/last-pair-under-a-button.txt")));
        let place = robot.aim()(Pos::new(8, 11));
        robot.link(&robot.solution(""), 0);
        keeps_tapping(&robot, place, "Once more", gap);
    }
}

#[test]
fn slow_taps_leave_time_to_see_the_result_and_then_count() {
    let robot = Robot::new(Some("A A"));
    robot.link(&robot.solution(""), 0);
    let dialogs = [(); 4].map(|()| {
        robot.wait(1_000);
        robot.click_at(robot.control("Once more").centre(), LEFT);
        robot.window.get_dialog()
    });
    assert_eq!(dialogs, [Dialog::Outcome, Dialog::Outcome, Dialog::Outcome, Dialog::None]);
}

#[test]
fn a_slow_double_click_never_gives_up_a_game() {
    let robot = Robot::entered(&["Classic", "Hard"]);
    robot.link(&robot.solution("")[..1], 0);
    robot.press_all(&["Pause", "Leave", "Classic"]);
    let hard = robot.control("Hard").centre();
    robot.wait(1_000);
    robot.click_at(hard, LEFT);
    robot.wait(700);
    let slipped = LogicalPosition::new(hard.x - 40.0, hard.y);
    let new_game = robot.control("New game");
    assert!((slipped.x - new_game.centre().x).abs() < new_game.size().width / 2.0);
    robot.click_at(slipped, LEFT);
    robot.press("Continue");
    assert_eq!(robot.tiles().len(), 158);
}

#[test]
fn taps_that_go_on_past_the_end_of_time_never_answer_the_result() {
    let robot = Robot::entered(&["Classic", "Normal"]);
    robot.link(&robot.solution("")[..1], 0);
    let place = robot.aim()(Pos::new(5, 8));
    robot.wait(298_500);
    keeps_tapping(&robot, place, "Finish without the clock", 500);
}

#[test]
fn the_keys_of_whoever_loses_a_race_for_two_never_answer_the_result() {
    let robot = Robot::entered(&["Together", "Two players", "Play"]);
    robot.wait(3_000);
    robot.link(&robot.solution(""), 0);
    for key in [Key::Space, Key::RightArrow, Key::DownArrow, Key::Return].repeat(5) {
        robot.wait(400);
        robot.key(key);
    }
    robot.expect(&["Mouse wins!"]);
}

#[test]
fn a_double_tap_on_shuffle_pays_once() {
    let taps: [fn(&Robot); 2] =
        [|robot| robot.click_at(robot.control("Shuffle").centre(), LEFT), |robot| robot.key("s")];
    for tap in taps {
        let robot = Robot::entered(&["More", "Challenge"]);
        for left in ["2", "1"] {
            robot.wait(1_100);
            tap(&robot);
            robot.wait(700);
            tap(&robot);
            assert_eq!(robot.control("Shuffle").get(Property::Value), left);
        }
    }
}

#[test]
fn a_double_tap_on_undo_goes_back_twice() {
    let robot = Robot::new(Some("A A B B C C"));
    robot.link(&robot.solution("")[..2], 0);
    (0..2).for_each(|_| robot.click_at(robot.control("Undo").centre(), LEFT));
    assert_eq!(robot.tiles().len(), 6);
}

#[test]
fn a_double_click_on_a_tile_selects_it() {
    let robot = Robot::new(Some("A B B A"));
    robot.click_cell(1, 1);
    robot.wait(150);
    robot.click_cell(1, 1);
    assert!(robot.tiles()[0].is_selected());
}

#[test]
fn a_double_click_does_not_answer_the_question_that_it_brings_up() {
    let robot = Robot::entered(&["Relaxed"]);
    robot.link(&robot.solution("")[..1], 0);
    robot.press_all(&["Pause", "Leave", "Relaxed"]);
    let new_game = robot.control("New game");
    let bottom = new_game.corner().y + new_game.size().height;
    robot.press("Close");
    let over_both = LogicalPosition::new(robot.control("Together").corner().x + 12.0, bottom - 10.0);
    robot.wait(500);
    (0..2).for_each(|_| robot.click_at(over_both, LEFT));
    assert_eq!((robot.window.get_page(), robot.window.get_dialog()), (llk_ui::Page::Together, Dialog::None));
}

#[test]
fn letter_keys_go_by_their_place_under_a_layout_without_latin_letters() {
    let robot = Robot::new(Some("A A B B"));
    robot.link(&robot.solution("")[..1], 0);
    robot.window.window().dispatch_event(WindowEvent::KeyPressed { text: Key::Control.into() });
    note_key_place(Some('z'));
    robot.key("я");
    robot.window.window().dispatch_event(WindowEvent::KeyReleased { text: Key::Control.into() });
    assert_eq!(robot.tiles().len(), 4);
    // A Latin layout keeps its own letters wherever they are.
    note_key_place(Some('p'));
    robot.key("y");
    assert_eq!(robot.tiles().len(), 2);
    robot.key("з");
    robot.expect(&["Paused"]);
}

#[test]
fn the_cursor_goes_when_the_player_goes_back_to_the_mouse() {
    let robot = Robot::new(Some("A B B A"));
    let before = robot.count("Picture");
    robot.key(Key::RightArrow);
    assert_eq!(robot.count("Picture"), before + 1);
    robot.click_cell(1, 4);
    assert_eq!(robot.count("Picture"), before);
}
