//! Each mode, from the home screen to its result.

use lianliankan::host::Report;
use lianliankan::report;
use llk_play::lesson;
use slint::platform::Key;

use crate::robot::{Robot, name};
use crate::tour::{LAST_MOVE, TRAP, TRAP_MOVE};

#[test]
fn the_lesson_is_played_once_and_leads_to_the_game_that_was_asked_for() {
    let robot = Robot::new(None);
    robot.press_all(&["Relaxed", "Standard"]);
    for step in 0..lesson::STEPS {
        robot.link(&[lesson::step(step).unwrap().1], 0);
        robot.wait(1_000);
    }
    assert_eq!(robot.tiles().len(), 160);
    robot.press_all(&["Pause", "Leave", "More", "Challenge"]);
    assert_eq!(robot.tiles().len(), 64);
}

#[test]
fn a_challenge_can_be_left_between_rounds() {
    let robot = Robot::entered(&["More", "Challenge"]);
    robot.win(0);
    robot.expect(&["Next round"]);
    robot.press_all(&["Leave", "Back", "Continue"]);
    robot.expect(&["Skip"]);
    robot.skip_lesson();
    assert!(robot.sees("Round 2 · Challenge") && !robot.sees("Score: 0"));
    robot.press_all(&["Pause", "Show me"]);
    robot.expect(&["This ends your Challenge run"]);
}

#[test]
fn a_won_level_unlocks_the_next() {
    let robot = Robot::entered(&["Levels", "Level 1 ", "Play"]);
    robot.win(0);
    robot.press("Leave");
    let open: Vec<_> = robot.controls().iter().map(name).filter(|name| name.starts_with("Level ")).collect();
    assert_eq!(open.len(), 2, "{open:?}");
}

#[test]
fn large_mode_has_three_boards_and_no_clock() {
    for (size, tiles) in [("6 × 4", 24), ("8 × 6", 48), ("10 × 8", 80)] {
        let robot = Robot::entered(&["More", "Settings", "Elder", size, "Back", "Back", "Classic", "Normal"]);
        assert!(robot.tiles().len() == tiles && !robot.sees("Time left"));
        robot.press_all(&["Pause", "Leave", "More", "Workshop", "Custom", "Play"]);
        assert!(robot.tiles().len() == 96 && !robot.sees("Time left"));
    }
}

#[test]
fn a_replay_marks_the_slip_and_is_taken_over_with_the_same_pictures() {
    let robot = Robot::new(Some(TRAP));
    robot.link(&[TRAP_MOVE, LAST_MOVE], 2_000);
    robot.key("s");
    robot.link(&robot.solution("edge: closed"), 2_000);
    robot.wait(1_400);
    robot.press_all(&["Replay", "The slip", "Take over"]);
    robot.expect(&["Practice", "4 pairs left"]);

    let robot = Robot::entered(&["Relaxed"]);
    robot.win(1_000);
    robot.press("Replay");
    robot.wait(30_000);
    robot.press("Pause");
    let watched = robot.shown();
    robot.press("Take over");
    assert!(watched.len() < 100 && robot.sees("Practice") && robot.shown() == watched);
}

#[test]
fn two_players_have_a_board_each_and_a_head_start() {
    let robot = Robot::entered(&["Together", "Two players", "Help the mouse"]);
    robot.slide("Head start", 75);
    robot.press_all(&["Play", "Standard", "Skip"]);
    assert!(robot.sees("Ready… 3") && robot.tiles().is_empty());
    robot.key(Key::Space);
    robot.wait(3_000);
    robot.key(Key::Space);
    robot.expect(&["Mouse: 8 pairs left", "Keyboard: 32 pairs left"]);
    assert!(robot.tiles().iter().all(|tile| !tile.is_selected()));
    robot.win(0);
    robot.expect(&["Mouse wins!"]);
}

#[test]
fn a_dark_system_gets_the_night_theme_until_another_is_chosen() {
    let robot = Robot::entered(&["More", "Settings", "Themes"]);
    report(Report::Reshaped { size: [1120, 700], scale: 1.0, dark: true });
    assert!(robot.is_checked("Stars and magic"));
    robot.press("Animals");
    assert!(robot.is_checked("Animals") && !robot.is_checked("Stars and magic"));
}

#[test]
fn going_on_from_a_result_leaves_it_behind() {
    let robot = Robot::entered(&["Play", "Standard"]);
    robot.win(0);
    robot.press_all(&["Next level", "Close", "Home"]);
    assert_eq!(robot.window.get_page(), llk_ui::Page::Home);
}
