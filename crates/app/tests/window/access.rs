//! Every screen, for every player: reach, size, contrast and focus.

use lianliankan::window::elements::{Element, Role};
use lianliankan::words::Language;
use llk_ui::{Dialog, Page, Tokens, Tone};
use slint::platform::Key;
use slint::{Color, ComponentHandle};

use crate::robot::{Robot, name};
use crate::sizes::{assert_no_blank_stretch, edges};
use crate::tour::tour;

#[test]
fn every_menu_opens_with_the_focus_somewhere_and_tab_reaches_every_control_with_a_ring() {
    tour(Language::ENGLISH, [1280, 800], "Standard", |robot, screen| {
        assert_no_blank_stretch(robot, screen);
        let on_board = matches!(
            robot.window.get_page(),
            Page::Play | Page::Replay | Page::Editor | Page::Live | Page::Screening
        );
        let is_menu = !on_board || robot.window.get_dialog() != Dialog::None;
        assert!(!is_menu || robot.focused().is_some(), "{screen}");
        let (mut missed, start) = (robot.controls(), Element::focused(robot.window.window()));
        for _ in 0..80 {
            robot.key(Key::Tab);
            let focused = Element::focused(robot.window.window());
            if let Some(control) =
                focused.as_ref().filter(|it| it.is_control() && it.role() != Role::TextInput)
            {
                assert_eq!(robot.count("FocusRing"), 1, "{screen}: {}", name(control));
            }
            missed.retain(|control| Some(control) != focused.as_ref());
            if missed.is_empty() && focused == start {
                break;
            }
        }
        assert!(
            missed.is_empty(),
            "{screen}: Tab never reaches {:?}",
            missed.iter().map(name).collect::<Vec<_>>()
        );
    });
}

#[test]
#[should_panic = "did not reach it"]
fn the_robot_cannot_press_a_covered_button() {
    let robot = Robot::entered(&["Levels", "Level 1"]);
    // As if the map had forgotten to switch its buttons off under the dialog.
    robot.window.global::<llk_ui::Stage>().set_live(true);
    robot.press("Home");
}

#[test]
fn arrows_walk_a_menu() {
    let robot = Robot::new(None);
    let arrows = [Key::DownArrow, Key::RightArrow, Key::RightArrow, Key::LeftArrow, Key::UpArrow];
    let walked = arrows.map(|key| {
        robot.key(key);
        robot.focused().unwrap()
    });
    assert_eq!(walked, ["Levels", "Together", "Daily", "Together", "Play"]);
}

#[test]
fn keys_still_work_when_the_focus_has_scrolled_out_of_view() {
    let robot = Robot::entered(&["More", "Help"]);
    robot.resize([360, 640]);
    robot.press("Special");
    let focused = robot.control("Rules");
    focused.focus(robot.window.window());
    (0..8).for_each(|_| robot.scroll(-200.0));
    assert!(!focused.is_in_view());
    robot.key("m");
    assert_eq!(robot.outside.music.get(), 0.0);
    robot.key(Key::Escape);
    assert_eq!(robot.window.get_page(), Page::More);
}

#[test]
fn in_portrait_the_board_turns_and_the_tools_go_under_it() {
    let robot = Robot::entered(&["Classic", "Normal"]);
    robot.resize([360, 640]);
    robot.wait(700);
    let board = robot.board("");
    let lowest_tile = robot.tiles().iter().map(|tile| edges(&tile.element)[3]).max().unwrap();
    assert!((board.width(), board.height()) == (10, 16) && edges(&robot.control("Hint"))[1] > lowest_tile);
    robot.win(0);
    robot.expect(&["You win!"]);
}

#[test]
fn reduced_motion_leaves_out_the_particles() {
    let sparks = |calm: bool| {
        let robot = Robot::new(Some("A A"));
        if calm {
            robot.press_all(&["Pause", "Settings", "Less motion", "Back", "Resume"]);
        }
        robot.link(&robot.solution(""), 0);
        assert!(robot.count("SparkView") <= 3, "particles are made after the frame that answers the move");
        robot.wait(150);
        robot.count("SparkView")
    };
    assert!(sparks(true) <= 3 && sparks(false) > 20);
}

fn contrast(a: Color, b: Color) -> f32 {
    let linear = |byte: u8| match f32::from(byte) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let [a, b] = [a, b].map(|color| {
        0.2126 * linear(color.red()) + 0.7152 * linear(color.green()) + 0.0722 * linear(color.blue()) + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn text_has_a_contrast_of_at_least_four_and_a_half() {
    let robot = Robot::new(None);
    let tokens = robot.window.global::<Tokens>();
    let faces = [Tone::Cream, Tone::Yellow, Tone::Green, Tone::Blue, Tone::Coral, Tone::Lilac]
        .map(|tone| tokens.invoke_face(tone));
    let on_buttons =
        faces.into_iter().flat_map(|face| [(tokens.get_ink(), face), (tokens.get_soft_ink(), face)]);
    let elsewhere = [
        (tokens.get_gold(), tokens.get_well()),
        (tokens.get_soft_ink(), tokens.get_well()),
        (tokens.get_alarm(), tokens.get_alarm_paper()),
        (tokens.get_faded_ink(), tokens.get_faded_face()),
        (tokens.get_paper(), tokens.get_alarm()),
    ];
    for (text, ground) in on_buttons.chain(elsewhere) {
        assert!(contrast(text, ground) >= 4.5, "{text} on {ground}: {}", contrast(text, ground));
    }
}

#[test]
fn a_screen_reader_hears_what_each_key_did() {
    let robot = Robot::new(Some("A A B B"));
    let (enter, right) = (Key::Return.into(), Key::RightArrow.into());
    for (key, heard) in [
        (enter, "Picked: A, row 1, column 1"),
        (right, "A, row 1, column 2"),
        (enter, "Linked. 1 pair left"),
        ('h', "Hint: B, row 1, column 3, and B, row 1, column 4"),
        ('z', "2 pairs left"),
        ('s', "Shuffled (1)"),
    ] {
        robot.key(key);
        assert_eq!(robot.window.get_announcement(), heard);
    }
    let robot = Robot::entered(&["Play", "Standard"]);
    robot.win(0);
    robot.expect(&["3 stars\n"]);
}

#[test]
fn a_screen_reader_hears_of_a_new_page_a_pause_and_a_win() {
    assert_eq!(Robot::entered(&["More", "Settings"]).window.get_announcement(), "Settings");
    let robot = Robot::new(Some("A A B B"));
    robot.press("Pause");
    assert_eq!(robot.window.get_announcement(), "Paused");
    robot.press("Resume");
    robot.win(0);
    let verdict = robot.window.get_dialog_title();
    assert!(!verdict.is_empty() && robot.window.get_announcement() == verdict);
}

#[test]
fn a_screen_reader_hears_each_levels_stars_on_the_map() {
    let robot = Robot::launch(crate::tour::adventurer(1), Language::ENGLISH, None, None);
    robot.press("Levels");
    robot.expect(&["Level 1 · First Steps 3 stars"]);
}
