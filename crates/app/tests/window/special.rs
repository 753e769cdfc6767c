//! Special tiles, as a player sees and hears of them.

use std::collections::BTreeSet;

use llk_engine::{Pair, Pos};
use slint::{ComponentHandle, Model};

use crate::robot::Robot;
use crate::tour::SPECIAL;

fn pair(from: [u8; 2], to: [u8; 2]) -> Pair {
    Pair::new(Pos::from(from), Pos::from(to))
}

#[test]
fn each_mark_has_its_name_and_a_board_with_all_of_them_is_played_out() {
    let robot = Robot::new(Some(SPECIAL));
    robot.expect(&[
        "cat under ice",
        "dog under thick ice",
        "Crate, row",
        "Crate with iron bands",
        "panda with a lock",
        "rabbit with a key",
        "lion with 12 moves on its fuse",
        "Face-down tile",
        "frog with a gift",
        "fox on a stack of 2",
        "pig on a stack of 3",
    ]);
    robot.press_all(&["Pause", "Show me", "Show me"]);
    robot.wait(12_000);
    robot.expect(&["That is the solution"]);
}

#[test]
fn a_frozen_or_locked_tile_says_why_until_it_is_freed() {
    let robot = Robot::new(Some("A A B+ice B\nC+key C D+lock D"));
    for (column, row, why) in [(3, 1, "Frozen!"), (3, 2, "Locked!")] {
        robot.click_cell(row, column);
        robot.expect(&[why]);
        assert!(robot.tiles().iter().all(|tile| !tile.is_selected()));
    }
    robot.link(&[pair([1, 1], [1, 2]), pair([2, 1], [2, 2])], 0);
    assert_eq!(robot.shown(), ["B", "B", "D", "D"]);
}

#[test]
fn a_face_down_tile_shows_only_while_it_is_picked_or_has_just_missed() {
    let robot = Robot::new(Some("A+back B+back B A"));
    let down = "Face-down tile";
    assert_eq!(robot.shown(), [down, down, "B", "A"]);
    robot.click_cell(1, 1);
    assert_eq!(robot.shown(), ["A", down, "B", "A"]);
    robot.click_cell(1, 3);
    robot.wait(300);
    assert_eq!(robot.shown(), ["A", down, "B", "A"]);
    robot.wait(1_000);
    assert_eq!(robot.shown(), [down, down, "B", "A"]);

    // Lighting up B marks the one that can be seen, and no other.
    let before = robot.count("Picture");
    robot.click_at(robot.aim()(Pos::new(1, 3)), slint::platform::PointerEventButton::Right);
    assert_eq!(robot.count("Picture"), before + 1);
}

#[test]
fn a_gift_says_what_it_gave_and_a_burnt_fuse_is_a_dead_end() {
    let robot = Robot::new(Some("A+gift A B B C+fuse2 C"));
    robot.link(&[pair([1, 1], [1, 2])], 0);
    robot.expect(&["A gift: a bomb!", "C with 1 move on its fuse"]);
    robot.link(&[pair([1, 3], [1, 4]), pair([1, 5], [1, 6])], 0);
    robot.expect(&["A fuse has run out"]);
    robot.press("Rewind");
    assert_eq!(robot.tiles().len(), 4);
}

#[test]
fn each_special_tile_has_an_animation_of_its_own() {
    let sparks = |board: &str| {
        let robot = Robot::new(Some(board));
        robot.link(&[pair([1, 1], [1, 2])], 0);
        robot.wait(120);
        let shown = robot.window.global::<llk_ui::Play>().get_boards().row_data(0).unwrap();
        let flight = |spark: llk_ui::Spark| (spark.icon as u8, spark.life, spark.flips);
        shown.sparks.iter().map(flight).collect::<BTreeSet<_>>()
    };
    let boards = [
        "A A B B",
        "A A B+ice B",
        "A A #+crate B B",
        "A+key A B+lock B",
        "A A B+fuse3 B",
        "A A B+fuse1 B",
        "A+back A B B",
        "A+gift A B B",
        "A+on+B A B",
    ];
    assert_eq!(BTreeSet::from(boards.map(sparks)).len(), boards.len());
}
