//! Nothing is lost: saves, records, settings and moving to another computer.

use lianliankan::{App, post};
use llk_store::{Language, Store};
use slint::platform::{Key, PointerEventButton};

use crate::robot::Robot;

fn quit(robot: Robot) {
    post(App::close);
    drop(robot);
}

#[test]
fn enter_continues_the_board_clock_score_and_history() {
    let folder = tempfile::tempdir().unwrap();
    let robot = Robot::in_folder(folder.path());
    robot.start_classic();
    robot.link(&robot.solution("")[..4], 4_000);
    let board = robot.board("");
    quit(robot);

    let robot = Robot::in_folder(folder.path());
    robot.key(Key::Return);
    assert!(robot.board("") == board && robot.sees("Score: 40") && robot.sees("Time left: 4:46"));
    (0..4).for_each(|_| robot.key("z"));
    assert_eq!(robot.tiles().len(), 160);
    quit(robot);
    assert_eq!(Store::open(Some(folder.path().into())).unfinished().len(), 1);
}

#[test]
fn a_new_game_asks_before_giving_one_up_and_other_modes_keep_theirs() {
    let robot = Robot::new(None);
    robot.start_classic();
    robot.link(&robot.solution("")[..1], 0);
    ["Pause", "Home", "Relaxed"].into_iter().for_each(|button| robot.press(button));
    robot.link(&robot.solution("")[..2], 0);
    ["Pause", "Home", "Classic", "Easy", "Continue"].into_iter().for_each(|button| robot.press(button));
    assert_eq!(robot.tiles().len(), 158);
    ["Pause", "Home", "Classic", "Easy", "New game", "Pause", "Home", "Continue"]
        .into_iter()
        .for_each(|button| robot.press(button));
    assert_eq!(robot.tiles().len(), 156);
}

#[test]
fn a_file_from_the_command_line_leaves_the_unfinished_one_alone() {
    let folder = tempfile::tempdir().unwrap();
    for board in ["A A B B", "A A B B C C"] {
        let robot = Robot::launch(Store::open(Some(folder.path().into())), Language::English, Some(board));
        robot.link(&robot.solution("")[..1], 0);
        quit(robot);
    }
    assert_eq!(Store::open(Some(folder.path().into())).unfinished().len(), 2);
}

#[test]
fn the_name_is_asked_once_and_may_be_chinese() {
    let folder = tempfile::tempdir().unwrap();
    let robot = Robot::launch(Store::open(Some(folder.path().into())), Language::English, Some("A A"));
    robot.win(0);
    "王 小梓".chars().for_each(|typed| robot.key(typed));
    robot.key(Key::Return);
    robot.win(0);
    assert!(robot.sees("You win!") && !robot.sees("Your name"));
    quit(robot);
    let records = Store::open(Some(folder.path().into())).records();
    assert_eq!(records.iter().map(|record| record.name.as_str()).collect::<Vec<_>>(), ["王 小梓"; 2]);
}

#[test]
fn settings_and_the_windows_size_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let robot = Robot::in_folder(folder.path());
    robot.resize([800, 600]);
    ["Large mode", "Themes", "Mahjong", "Back", "Settings", "Music: less", "中文"]
        .into_iter()
        .for_each(|button| robot.press(button));
    assert!(robot.sees("设置"));
    quit(robot);
    let kept = Store::open(Some(folder.path().into())).settings();
    let expected = (true, Some("mahjong"), 40, Some(Language::Chinese), Some([800, 600]));
    assert_eq!((kept.large, kept.theme.as_deref(), kept.music, kept.language, kept.window), expected);
}

#[test]
fn damage_and_a_folder_that_cannot_be_written_are_told_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.json");
    std::fs::write(&file, "{ half a fi").unwrap();
    assert!(Robot::in_folder(folder.path()).sees("settings.json is damaged"));

    std::fs::write(&file, "").unwrap();
    let robot =
        Robot::launch(Store::open(Some(file.join("inside a file"))), Language::English, Some("A A B B"));
    robot.link(&robot.solution("")[..1], 0);
    post(App::close);
    assert!(robot.sees("You can play on"));
    robot.win(0);
    assert!(robot.sees("You win!"));
}

#[test]
fn an_export_brings_the_records_to_another_computer() {
    let old = Robot::new(Some("A A"));
    old.win(0);
    ["Home", "Settings", "Export"].into_iter().for_each(|button| old.press(button));
    old.wait(100);
    let new = Robot::new(None);
    new.outside.files.replace(old.outside.files.take());
    ["Settings", "Import"].into_iter().for_each(|button| new.press(button));
    new.wait(100);
    assert!(new.sees("Records: 1."));
}

#[test]
fn photos_become_tiles_and_a_bad_one_is_named() {
    let square = |color: &str| {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="{color}"/></svg>"#
        )
    };
    let robot = Robot::new(Some("A B C C B A"));
    let files = [
        ("red.svg", square("red")),
        ("again.svg", square("red")),
        ("blue.svg", square("blue")),
        ("torn.jpg", "?".into()),
    ];
    robot.outside.files.replace(files.map(|(name, text)| (name.to_owned(), text.into_bytes())).into());
    ["Pause", "Themes", "Add a folder"].into_iter().for_each(|button| robot.press(button));
    assert!(robot.sees("New pictures: 2") && robot.sees("torn.jpg cannot be read"));
    ["OK", "Back", "Resume"].into_iter().for_each(|button| robot.press(button));
    assert_eq!(robot.tiles().iter().filter(|tile| tile.0.starts_with("photo")).count(), 4);
}

#[test]
fn a_double_click_does_not_answer_the_question_that_it_brings_up() {
    let robot = Robot::new(None);
    robot.press("Relaxed");
    robot.skip_lesson();
    robot.link(&robot.solution("")[..1], 0);
    ["Pause", "Home", "Relaxed"].into_iter().for_each(|button| robot.press(button));
    robot.wait(500);
    let button =
        robot.buttons().into_iter().find(|button| button.accessible_label().unwrap() == "New game").unwrap();
    let corner = button.absolute_position();
    let over_both = slint::LogicalPosition::new(corner.x + 40.0, corner.y + 20.0);
    robot.press("Cancel");
    (0..2).for_each(|_| robot.click_at(over_both, PointerEventButton::Left));
    assert!(robot.sees("An unfinished game"));
    robot.wait(600);
    robot.click_at(over_both, PointerEventButton::Left);
    assert_eq!(robot.tiles().len(), 160);
}
