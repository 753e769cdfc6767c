//! Small screens and large mode: nothing is too small to press or read, and nothing is cut off.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use lianliankan::window::elements::{Element, Role};
use lianliankan::words::Language;
use llk_play::campaign::DRAWN_LEVELS;
use llk_ui::Dialog;
use slint::{ComponentHandle, SharedString};

use crate::robot::{PHONE, Robot, name};
use crate::tour::{adventurer, tour};

/// Left, top, right and bottom.
pub fn edges(element: &Element) -> [i32; 4] {
    let (corner, size) = (element.corner(), element.size());
    [corner.x, corner.y, corner.x + size.width, corner.y + size.height].map(|length| length.round() as i32)
}

/// Text that is measured at the wrong width leaves screens of nothing on a page that scrolls.
pub fn assert_no_blank_stretch(robot: &Robot, screen: &str) {
    let mut spans: Vec<_> = robot.all().iter().map(edges).map(|[_, top, _, bottom]| (top, bottom)).collect();
    spans.sort();
    let mut reached = robot.window.window().size().height as i32;
    for (top, bottom) in spans {
        assert!(top - reached < 200, "{screen}: nothing from {reached} to {top}");
        reached = reached.max(bottom);
    }
}

fn control_faults(robot: &Robot) -> Vec<String> {
    let (window, mut faults) = (robot.window.window(), Vec::new());
    let (size, focused) = (window.size(), Element::focused(window));
    for control in &robot.controls() {
        // The focus scrolls it into view, if it is on a page that scrolls.
        control.focus(window);
        let [left, top, right, bottom] = edges(control);
        let least = if control.role() == Role::TextInput { 36 } else { 44 };
        let is_inside =
            left >= 0 && top >= 0 && right <= size.width as i32 && bottom <= size.height as i32 + 1;
        if right - left < 44 || bottom - top < least || !is_inside {
            faults.push(format!("{:?} is at {:?}", name(control), edges(control)));
        }
    }
    robot.window.invoke_scroll_to_top();
    if let Some(focused) = focused {
        focused.focus(window);
    }
    faults
}

fn text_faults(robot: &Robot, style: &str) -> Vec<String> {
    let least = if style == "Elder" { 18.0 } else { 14.0 };
    // Slint's licence asks for its own badge, which has its own small print.
    let own = robot.drawn_texts().into_iter().filter(|drawn| !drawn.text.contains("slint.dev"));
    let faulty = own.filter(|drawn| drawn.is_cut || drawn.size < least);
    faulty.map(|drawn| format!("{:?} at {} px, cut: {}", drawn.text, drawn.size, drawn.is_cut)).collect()
}

/// The picture in the middle of each control that has one. One beside the words gives way to them.
fn pictures_on_controls(robot: &Robot) -> impl Iterator<Item = (SharedString, f32)> {
    let pictures = robot.drawn_pictures();
    robot.controls().into_iter().filter_map(move |control| {
        let [left, top, right, bottom] = edges(&control).map(|edge| edge as f32);
        let on_it = pictures.iter().filter(|([x, y], side)| {
            (x - left.midpoint(right)).abs() < 2.0 && (top..bottom).contains(y) && *side < bottom - top
        });
        Some((name(&control), on_it.map(|(_, side)| side.round()).reduce(f32::max)?))
    })
}

/// The stops of the tour at which no style has been chosen yet.
const BEFORE_THE_CHOICE: [&str; 4] = ["home", "style", "players", "profile"];

/// By screen and name: the size of each text, and the height of each control and of its picture.
type Sizes = BTreeMap<String, f32>;

fn inspect(language: Language, size: [u32; 2], style: &str) -> Sizes {
    let (faults, sizes) = (RefCell::new(BTreeSet::new()), RefCell::new(Sizes::new()));
    tour(language, size, style, |robot, screen| {
        assert_no_blank_stretch(robot, screen);
        let style = if BEFORE_THE_CHOICE.contains(&screen) { "Standard" } else { style };
        let found = [control_faults(robot), text_faults(robot, style)].concat();
        faults.borrow_mut().extend(found.into_iter().map(|fault| format!("{screen}: {fault}")));
        let texts = robot.drawn_texts().into_iter().map(|it| (format!("{screen}: {:?}", it.text), it.size));
        let controls =
            robot.controls().into_iter().map(|it| (format!("{screen}: [{}]", name(&it)), it.size().height));
        let pictures =
            pictures_on_controls(robot).map(|(name, side)| (format!("{screen}: on [{name}]"), side));
        sizes.borrow_mut().extend(texts.chain(controls).chain(pictures));
    });
    let faults = Vec::from_iter(faults.take());
    assert!(faults.is_empty(), "{size:?}, {style}:\n{}", faults.join("\n"));
    sizes.take()
}

fn fits_in_both_modes_and_large_mode_shrinks_nothing(language: Language, size: [u32; 2]) {
    let [standard, large] = ["Standard", "Elder"].map(|style| inspect(language, size, style));
    let shared: Vec<_> =
        standard.iter().filter_map(|(what, size)| Some((what, size, large.get(what)?))).collect();
    assert!(shared.len() > 400);
    let shrunk: Vec<_> = shared.into_iter().filter(|(_, standard, large)| large < standard).collect();
    assert!(shrunk.is_empty(), "{shrunk:#?}");
}

#[test]
fn all_fits_a_phone_in_english() {
    fits_in_both_modes_and_large_mode_shrinks_nothing(Language::ENGLISH, PHONE);
}

#[test]
fn all_fits_a_phone_in_chinese_and_large_mode() {
    inspect(Language::CHINESE, PHONE, "Elder");
}

#[test]
fn all_fits_a_phone_in_large_mode_in_every_other_language() {
    let others = Language::all().filter(|it| ![Language::ENGLISH, Language::CHINESE].contains(it));
    let walk = |language: Language| {
        let walker = std::thread::Builder::new().name(language.tag().into());
        walker.spawn(move || inspect(language, PHONE, "Elder")).unwrap()
    };
    let walks: Vec<_> = others.map(walk).collect();
    assert_eq!(walks.into_iter().filter_map(|walk| walk.join().err()).count(), 0);
}

#[test]
fn all_fits_a_phone_on_its_side() {
    fits_in_both_modes_and_large_mode_shrinks_nothing(Language::CHINESE, [640, 360]);
}

#[test]
fn all_fits_the_lowest_phone() {
    inspect(Language::ENGLISH, [740, 340], "Elder");
}

#[test]
fn large_mode_never_shrinks_a_boards_tiles() {
    let robot = Robot::new(Some(&"A A B B C C D D\n".repeat(12)));
    let sides = |style| {
        robot.press_all(&["Pause", "Settings", style, "Back", "Resume"]);
        [PHONE, [640, 360], [768, 1024], [700, 500], [1120, 700]].map(|size| {
            robot.resize(size);
            robot.tile_side()
        })
    };
    assert_eq!(sides("Standard"), sides("Elder"));
}

/// The game on screen has tiles of 40 px, says which it is, and has no text that is cut off.
#[track_caller]
fn assert_fit_for_fingers(robot: &Robot, style: &str, title: &str) {
    robot.skip_lesson();
    robot.wait(3_100);
    assert!(robot.tile_side() >= 40.0, "{title}, {style}: {} px", robot.tile_side());
    assert!(robot.drawn_texts().iter().any(|it| it.text.starts_with(title)), "{title} is not in view");
    assert_eq!(text_faults(robot, style), [""; 0], "{title}");
}

#[test]
fn every_mode_has_tiles_of_40_px_on_a_phone() {
    let ways: [(&[&str], &str); 7] = [
        (&["Classic", "Hard"], "Classic"),
        (&["Relaxed"], "Relaxed"),
        (&["Daily", "Play today"], "1-19"),
        (&["Together", "Hare"], "Race"),
        (&["Together", "Two players", "Play"], "Star"),
        (&["More", "Challenge"], "Round 1"),
        (&["More", "Workshop", "Custom", "Play"], "Custom"),
    ];
    for style in ["Child", "Standard", "Elder"] {
        for (way, title) in ways {
            let robot = Robot::on_phone(adventurer(0), None);
            robot.press_all(&["More", "Settings", style]);
            if style == "Elder" {
                robot.press("10 × 8");
            }
            robot.press_all(&["Back", "Back"]);
            robot.press_all(way);
            assert_fit_for_fingers(&robot, style, title);
        }
    }
}

#[test]
fn every_level_has_tiles_of_40_px_on_a_phone_in_large_mode() {
    let robot = Robot::on_phone(adventurer(DRAWN_LEVELS - 1), None);
    robot.patient.set(false);
    robot.press_all(&["More", "Settings", "Elder", "Back", "Back", "Levels"]);
    for number in (1..=DRAWN_LEVELS).rev() {
        let title = format!("Level {number}");
        robot.press(&format!("{title} "));
        assert_eq!(text_faults(&robot, "Elder"), [""; 0], "the card of {title}");
        robot.press("Play");
        assert_fit_for_fingers(&robot, "Elder", &title);
        robot.press_all(&["Pause", "Leave"]);
        if number % 12 == 1 && number > 1 {
            robot.press("Previous world");
        }
    }
}

#[test]
fn every_puzzle_has_tiles_of_40_px_on_a_phone() {
    let robot = Robot::on_phone(adventurer(0), None);
    robot.press_all(&["More", "Puzzles"]);
    for number in 1..=llk_play::puzzle::all().len() {
        if number % 6 == 1 && number > 1 {
            robot.press("Next page");
        }
        robot.press(&format!("Puzzle {number}"));
        assert_fit_for_fingers(&robot, "Standard", "Puzzle");
        robot.press_all(&["Pause", "Leave"]);
    }
}

#[test]
fn large_mode_gets_the_compact_level_with_larger_tiles() {
    let tile_side = |style| {
        let robot = Robot::launch(adventurer(71), Language::ENGLISH, None, None);
        robot.press_all(&["More", "Settings", style, "Back", "Back", "Play"]);
        if robot.window.get_dialog() == Dialog::Level {
            robot.press("Play");
        }
        robot.tile_side()
    };
    assert!(tile_side("Elder") > tile_side("Standard"));
}

#[test]
fn on_a_phone_the_full_board_is_one_tap_away_and_is_ranked_apart() {
    let robot = Robot::on_phone(adventurer(0), None);
    robot.press_all(&["Classic", "Easy"]);
    assert!(robot.tiles().len() == 96 && robot.sees("Time left: 3:00"));
    robot.win(0);
    robot.press("Play again");
    robot.wait(1_000);
    robot.press_all(&["16×10", "8×12"]);
    assert!(robot.tiles().len() == 160 && robot.sees("Time left: 5:00") && robot.sees("Pinch to"));
    robot.link(&robot.solution("")[..1], 0);
    assert!(!robot.sees("8×12"), "a game that has begun is never thrown away");
    robot.win(0);
    robot.press_all(&["Leave", "Relaxed"]);
    assert_eq!(robot.tiles().len(), 160);
    robot.wait(1_000);
    robot.press("8×12");
    assert_eq!(robot.tiles().len(), 96);
    robot.press_all(&["Pause", "Leave", "More", "Records", "Classic"]);
    assert_eq!(robot.controls().iter().filter(|row| name(row).starts_with("1. ")).count(), 2);
}

#[test]
fn the_level_stays_in_view_through_a_combo_and_a_message() {
    let robot = Robot::on_phone(adventurer(0), None);
    robot.press_all(&["Classic", "Normal"]);
    let shows = |start: &str| robot.drawn_texts().iter().any(|it| it.text.starts_with(start) && !it.is_cut);
    robot.link(&robot.solution("")[..3], 0);
    assert!(shows("Classic · ") && robot.sees("×3"));
    robot.press("Bomb");
    assert!(shows("Classic") && shows("Pick any two") && shows("3:00"));
}
