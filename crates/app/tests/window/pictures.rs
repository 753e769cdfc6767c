//! What is shown is what was chosen.

use lianliankan::host::Report;
use lianliankan::report;

use crate::outside::file;
use crate::robot::Robot;

pub fn square(color: &str) -> String {
    sized_square(color, 9)
}

fn sized_square(color: &str, side: u32) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"><rect width="{side}" height="{side}" fill="{color}"/></svg>"#
    )
}

fn add_photos(robot: &Robot, files: &[(&str, String)]) {
    robot
        .outside
        .files
        .replace(files.iter().map(|(name, text)| (name.to_string(), text.clone().into_bytes())).collect());
    robot.press("Add a folder");
}

fn photos_on_board(robot: &Robot) -> usize {
    robot.shown().iter().filter(|name| name.starts_with("photo")).count()
}

#[test]
fn photos_become_tiles_a_bad_one_is_named_and_one_is_removed_alone() {
    let robot = Robot::new(Some("1 2 3 3 2 1"));
    robot.press_all(&["Pause", "Settings", "Themes"]);
    let files = [
        ("red.svg", square("red")),
        ("again.svg", sized_square("#fe0101", 90)),
        ("blue.svg", square("blue")),
        ("torn.jpg", "?".into()),
    ];
    add_photos(&robot, &files);
    robot.expect(&["2 new pictures", "1 picture too much like one that is here", "torn.jpg cannot be read"]);
    robot.press_all(&["OK", "Back", "Back", "Resume"]);
    assert_eq!(photos_on_board(&robot), 4);
    robot.press_all(&["Pause", "Settings", "Themes", "Remove photo 1", "Remove", "Back", "Back", "Resume"]);
    assert_eq!(photos_on_board(&robot), 2);
}

#[test]
fn a_cancelled_choice_says_nothing_and_a_dropped_heic_is_named_as_one() {
    let robot = Robot::entered(&["More", "Settings", "Themes", "Add photos"]);
    assert_eq!(robot.window.get_dialog(), llk_ui::Dialog::None);
    report(Report::Dropped(file("IMG_1.HEIC", *b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")));
    robot.wait(1);
    assert!(robot.sees("IMG_1.HEIC is in HEIC format") && !robot.sees("Unicode"));
}

#[test]
fn levels_show_my_pictures_and_keep_a_choice_made_in_one() {
    let robot = Robot::entered(&["More", "Settings", "Themes"]);
    add_photos(&robot, &[("red.svg", square("red"))]);
    robot.press_all(&["OK", "Back", "Back", "Back", "Play", "Standard"]);
    assert!(photos_on_board(&robot) > 0);
    robot.press_all(&["Pause", "Settings", "Themes", "Mahjong", "Back", "Back", "Resume"]);
    let chosen = robot.shown();
    assert!(photos_on_board(&robot) == 0 && !chosen.contains(&"cat".to_owned()));
    robot.press_all(&["Pause", "Restart"]);
    assert_eq!(robot.shown(), chosen);
}

#[test]
fn a_name_that_is_no_picture_is_drawn_as_its_text_and_one_that_is_finds_it() {
    let robot = Robot::new(Some(include_str!("../inputs/own-words.txt")));
    assert_eq!(robot.shown(), ["春", "夏", "夏", "春", "3+4", "apple", "apple", "3+4"]);
    let robot = Robot::new(Some("狗 Cat 🐼 zzz\n狗 Cat 🐼 zzz"));
    assert_eq!(robot.shown()[..4], ["dog", "cat", "panda", "zzz"]);
    let robot = Robot::new(Some("狗 dog dog 狗"));
    assert_eq!(robot.board("").kind_counts()[..2], [2, 2], "two kinds never share a picture");
}

#[test]
fn a_shared_board_is_previewed_with_its_own_pictures() {
    let preview = |board| {
        let robot = Robot::new(Some(board));
        robot.press_all(&["Pause", "Share"]);
        let window = slint::ComponentHandle::global::<llk_ui::Share>;
        let art = slint::ComponentHandle::global::<llk_ui::Art>(&robot.window);
        art.invoke_picture(window(&robot.window).get_board(), 200, 100, 0).to_rgba8().unwrap()
    };
    assert_ne!(preview("🐼 🐼").as_bytes(), preview("🍎 🍎").as_bytes());
}

#[test]
fn share_makes_a_picture_card_that_shows_the_result_only_if_it_is_attached() {
    let robot = Robot::new(Some("A A"));
    robot.win(0);
    robot.press("Share");
    let card = || {
        robot.press("Picture card");
        robot.outside.files.take().remove(0)
    };
    let (name, with_run) = card();
    robot.press("With my run");
    assert!(name == "lianliankan.png" && with_run != card().1);
}
