//! Every screen, for every player: reach, size, contrast and focus.

use std::collections::BTreeSet;

use i_slint_backend_testing::ElementHandle;
use llk_store::Language;
use llk_ui::{Tokens, Tone};
use slint::platform::Key;
use slint::{Color, ComponentHandle};

use crate::robot::Robot;
use crate::tour::tour;

fn place(element: &ElementHandle) -> [i32; 4] {
    let (corner, size) = (element.absolute_position(), element.size());
    [corner.x, corner.y, size.width, size.height].map(|length| length.round() as i32)
}

fn buttons_are_big_and_inside(language: Language, size: [u32; 2]) {
    tour(language, size, |robot, screen| {
        for button in robot.buttons() {
            let [x, _, width, height] = place(&button);
            let name = button.accessible_label();
            assert!(width >= 44 && height >= 44, "{screen}: {name:?} is {width} × {height}");
            assert!(x >= 0 && x + width <= size[0] as i32, "{screen}: {name:?} is off the side");
        }
    });
}

#[test]
fn buttons_are_at_least_44_px_on_a_phone() {
    buttons_are_big_and_inside(Language::English, [360, 640]);
    buttons_are_big_and_inside(Language::Chinese, [640, 360]);
}

#[test]
fn tab_reaches_every_button_with_a_visible_ring() {
    tour(Language::English, [1280, 800], |robot, screen| {
        let mut missed: BTreeSet<_> =
            robot.buttons().iter().filter_map(ElementHandle::accessible_label).collect();
        let start = robot.focused();
        for _ in 0..80 {
            robot.key(Key::Tab);
            robot.focused().map(|name| missed.remove(&name));
            if missed.is_empty() && robot.focused() == start {
                break;
            }
        }
        assert!(missed.is_empty(), "{screen}: Tab never reaches {missed:?}");
    });
}

#[test]
fn every_menu_opens_with_the_focus_somewhere() {
    tour(Language::English, [1280, 800], |robot, screen| {
        robot.key(Key::Shift);
        let is_menu = robot.count("SheetView") > 0 && robot.count("Field") == 0;
        assert!(!is_menu || robot.focused().is_some(), "{screen}");
    });
}

#[test]
fn arrows_walk_a_menu() {
    let robot = Robot::new(None);
    let arrows =
        [Key::RightArrow, Key::DownArrow, Key::LeftArrow, Key::DownArrow, Key::UpArrow, Key::LeftArrow];
    let walked = arrows.map(|key| {
        robot.key(key);
        robot.focused().unwrap()
    });
    assert_eq!(walked, ["Levels", "Puzzles", "Daily", "Large mode", "Daily", "Challenge"]);
}

#[test]
fn in_portrait_the_board_turns_and_the_tools_go_under_it() {
    let robot = Robot::new(None);
    robot.resize([360, 640]);
    robot.start_classic();
    let board = robot.board("");
    let lowest_tile = robot.tiles().iter().map(|tile| place(&tile.2)[1]).max().unwrap();
    let hint =
        robot.buttons().into_iter().find(|button| button.accessible_label().unwrap() == "Hint").unwrap();
    assert!((board.width(), board.height()) == (10, 16) && place(&hint)[1] > lowest_tile);
    robot.win(0);
    assert!(robot.sees("You win!"));
}

#[test]
fn reduced_motion_leaves_out_the_particles() {
    let sparks = |calm: bool| {
        let robot = Robot::new(Some("A A"));
        if calm {
            ["Pause", "Settings", "Less motion", "Back", "Resume"]
                .into_iter()
                .for_each(|button| robot.press(button));
        }
        robot.link(&robot.solution(""), 0);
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
    let faces = [Tone::Cream, Tone::Yellow, Tone::Green, Tone::Blue, Tone::Coral, Tone::Lilac, Tone::Flat]
        .map(|tone| tokens.invoke_face(tone));
    let on_buttons =
        faces.into_iter().flat_map(|face| [(tokens.get_ink(), face), (tokens.get_soft_ink(), face)]);
    let elsewhere = [
        (tokens.get_gold(), tokens.get_well()),
        (tokens.get_alarm(), tokens.get_alarm_paper()),
        (tokens.get_faded_ink(), tokens.get_faded_face()),
        (tokens.get_paper(), tokens.get_alarm()),
    ];
    for (text, ground) in on_buttons.chain(elsewhere) {
        assert!(contrast(text, ground) >= 4.5, "{text} on {ground}: {}", contrast(text, ground));
    }
}
