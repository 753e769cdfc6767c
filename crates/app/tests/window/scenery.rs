//! No scenery is drawn under a board, and that never shows.

use std::cell::Cell;

use lianliankan::words::Language;
use llk_engine::Pos;
use llk_ui::{Area, Mat};
use slint::ComponentHandle;

use crate::robot::{Robot, differing};
use crate::tour::tour;
use crate::zoom::{large, pinch};

/// Compares the window with one that has all its scenery, and returns whether any was left out.
fn check(robot: &Robot, name: &str) -> bool {
    let (mat, _drawn) = (robot.window.global::<Mat>(), robot.picture());
    let (hole, thrifty) = (mat.get_hides(), robot.window.window().take_snapshot().unwrap());
    mat.set_hides(Area::default());
    let whole = robot.window.window().take_snapshot().unwrap();
    mat.set_hides(hole.clone());
    assert_eq!(differing(thrifty.as_slice(), whole.as_slice()), 0, "{name} has a hole at {hole:?}");
    hole.right > hole.left
}

#[test]
fn every_screen_looks_as_if_all_its_scenery_were_drawn() {
    let holes = Cell::new(0);
    tour(Language::ENGLISH, [641, 363], "Standard", |robot, screen| {
        holes.update(|count| count + usize::from(check(robot, screen)));
    });
    assert!(holes.get() > 10);
}

#[test]
fn the_hole_follows_a_board_that_is_zoomed_or_resized() {
    let robot = large();
    robot.wait(10);
    assert!(check(&robot, "at first"));
    let about = robot.aim()(Pos::new(12, 10));
    for reach in [[20.0, 60.0], [150.0, 15.0]] {
        pinch(&robot, about, reach);
        assert!(check(&robot, "pinched"));
    }
    robot.resize([900, 400]);
    assert!(check(&robot, "resized"));
}
