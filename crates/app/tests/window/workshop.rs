//! Custom games, board files and the editor.

use llk_engine::Pos;
use slint::platform::Key;

use crate::robot::Robot;

fn opened(text: &str) -> Robot {
    let robot = Robot::entered(&["More", "Workshop"]);
    robot.outside.files.replace(vec![("board.txt".into(), text.into())]);
    robot.press("Open a file");
    robot.skip_lesson();
    robot
}

fn levels(robot: &Robot) -> usize {
    robot.words().iter().filter(|words| words.starts_with("Edit ")).count()
}

#[test]
fn custom_explains_an_odd_size_and_plays_the_nearest() {
    let robot = Robot::entered(&["More", "Workshop", "Custom"]);
    robot.slide("Columns", 11);
    robot.slide("Rows", 7);
    robot.expect(&["77 cells cannot be paired. 12 × 7 can."]);
    robot.press_all(&["Play the nearest", "Skip"]);
    assert_eq!(robot.tiles().len(), 84);
}

#[test]
fn the_largest_board_takes_one_tap_and_gets_a_clock_to_match() {
    let robot = Robot::entered(&["More", "Workshop", "Custom", "48 × 48", "Play"]);
    assert!(robot.tiles().len() == 48 * 48 && robot.sees("Time left: 120:00"));
}

#[test]
fn a_file_that_is_faulty_or_unwinnable_says_so() {
    opened("A A\nB B C").expect(&["Line 2"]);
    opened("A B C\nB A C").expect(&["cannot be won as it stands"]);
    opened(include_str!("../inputs/minus-one.txt")).expect(&["Write . for an empty cell, or # for a stone"]);
}

#[test]
fn files_open_as_people_type_them() {
    assert_eq!(opened(include_str!("../inputs/mask.txt")).tiles().len(), 12);
    assert_eq!(opened(include_str!("../inputs/pasted-array.txt")).tiles().len(), 6);
    assert_eq!(
        opened(include_str!("../inputs/no-separators.txt")).shown()[..4],
        ["cat", "dog", "fish", "rabbit"]
    );
}

#[test]
fn a_drawing_keeps_itself_once_however_it_is_left_and_is_gone_when_deleted() {
    let robot = Robot::entered(&["More", "Workshop", "Draw", "Back"]);
    assert_eq!(levels(&robot), 0, "an untouched drawing is no level");
    robot.press_all(&["Draw", "Left–right"]);
    let before = robot.tiles().len();
    robot.click_cell(1, 1);
    assert!(robot.tiles().len() == before + 2 && robot.sees("Can be won"));
    robot.press("Name and rules");
    robot.type_in("Name of the level", "鱼");
    robot.key(Key::Return);
    robot.press_all(&["Back", "Edit 鱼", "Left–right"]);
    robot.click_cell(2, 1);
    robot.press_all(&["Back", "Play 鱼", "Skip"]);
    assert_eq!(robot.tiles().len(), before + 4);
    robot.press_all(&["Pause", "Leave"]);
    assert_eq!(levels(&robot), 1);
    robot.press_all(&["Delete 鱼", "Delete", "Draw"]);
    assert_eq!(robot.tiles().len(), before);
    robot.press("Back");
    assert_eq!(levels(&robot), 0);
}

#[test]
fn a_quick_drag_paints_every_cell_and_a_trial_is_neither_saved_nor_said_to_be() {
    let robot = Robot::entered(&["More", "Workshop", "Draw"]);
    robot.wait(500);
    let (before, aim) = (robot.tiles().len(), robot.aim());
    robot.drag(aim(Pos::new(1, 1)), aim(Pos::new(1, 10)));
    assert_eq!(robot.tiles().len(), before + 10);
    robot.press("Try it");
    robot.link(&robot.solution("")[..1], 0);
    robot.press("Pause");
    assert!(robot.sees("it is not saved") && !robot.sees("Your game is saved"));
    robot.press_all(&["Leave", "Back", "Back", "Back"]);
    assert!(robot.sees("Levels") && !robot.sees("Continue"));
}

#[test]
fn a_level_is_shared_with_its_name_and_is_never_drawn_on_its_side() {
    let author = Robot::entered(&["More", "Workshop", "Draw"]);
    author.resize([360, 640]);
    assert_eq!(author.tiles().last().unwrap().pos, Pos::new(5, 7));
    author.press("Name and rules");
    author.type_in("Name of the level", "小池塘");
    author.press("Share");
    let friend = Robot::entered(&["Together", "Friend"]);
    friend.outside.clipboard.replace(author.outside.clipboard.take());
    friend.press_all(&["Paste", "Skip"]);
    friend.expect(&["小池塘"]);
}

#[test]
fn special_tiles_and_a_goal_are_drawn_in_the_editor_and_played() {
    let robot = Robot::entered(&["More", "Workshop", "Draw", "Name and rules", "Break the ice", "Close"]);
    robot.expect(&["but there is none"]);
    robot.press_all(&["Special", "Ice"]);
    robot.wait(700);
    robot.click_cell(4, 4);
    robot.press("Name and rules");
    robot.slide("Moves", 3);
    robot.press_all(&["Close", "Try it"]);
    robot.expect(&["Ice left to break: 1", "3 moves left"]);
}

#[test]
fn custom_deals_the_special_tiles_that_are_ticked() {
    let robot = Robot::entered(&["More", "Workshop", "Custom", "Gift", "Crate", "Gift", "Play"]);
    assert!(robot.sees("Crate, row") && !robot.sees("with a gift"));
}
