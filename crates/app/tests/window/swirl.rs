//! A shuffle of a full board is drawn as one picture.

use llk_ui::Tokens;
use slint::platform::Key;
use slint::{ComponentHandle, Rgba8Pixel};

use crate::robot::{Robot, differing};

/// Milliseconds that the furthest tile flies for.
const FLIGHT: u64 = 420;

fn shuffled(size: [u32; 2]) -> Robot {
    let robot = Robot::new(Some(&"? ? ? ? ? ? ? ? ? ?\n".repeat(6)));
    robot.resize(size);
    robot.wait(700);
    robot.key("s");
    assert!(is_swirling(&robot));
    robot
}

fn is_swirling(robot: &Robot) -> bool {
    !robot.tiles()[0].element.is_in_view()
}

fn pixels(robot: &Robot) -> Vec<Rgba8Pixel> {
    robot.window.window().take_snapshot().unwrap().as_slice().to_vec()
}

/// Where the mat is bare.
fn bare(robot: &Robot) -> Vec<bool> {
    let mat = robot.window.global::<Tokens>().get_mat();
    pixels(robot).iter().map(|pixel| pixel.rgb() == [mat.red(), mat.green(), mat.blue()].into()).collect()
}

#[test]
fn its_last_frame_looks_as_the_tiles_do_at_rest() {
    for size in [[1120, 700], [361, 641]] {
        let robot = shuffled(size);
        robot.wait(FLIGHT / 2);
        let midway = pixels(&robot);
        robot.wait(FLIGHT / 2 - 5);
        let last = pixels(&robot);
        assert!(is_swirling(&robot));
        robot.wait(10);
        assert!(!is_swirling(&robot));
        assert_eq!(differing(&last, &pixels(&robot)), 0);
        assert!(differing(&last, &midway) > last.len() / 10);
    }
}

#[test]
fn whatever_is_done_meanwhile_no_tile_jumps() {
    for keys in [["s", "s", "s"], ["\n", "s", "\n"], ["z", "\n", "y"]] {
        let robot = shuffled([1120, 700]);
        for key in keys {
            robot.wait(130);
            let before = bare(&robot);
            robot.key(key);
            let changed = before.iter().zip(bare(&robot)).filter(|(before, after)| *before != after).count();
            assert!(is_swirling(&robot) && changed < before.len() / 40, "{key:?} of {keys:?}: {changed}");
        }
    }
}

#[test]
fn a_pick_shows_at_once() {
    let robot = shuffled([1120, 700]);
    robot.key(Key::LeftArrow);
    robot.wait(FLIGHT - 12);
    let before = pixels(&robot);
    robot.key(Key::Return);
    let tile_area = robot.tile_side().powi(2) as usize;
    assert!(is_swirling(&robot) && differing(&before, &pixels(&robot)) > tile_area / 4);
}

#[test]
fn the_window_can_be_resized_and_turned_meanwhile() {
    let robot = shuffled([1120, 700]);
    for (size, goes_on) in [([1000, 600], true), ([1300, 900], true), ([360, 640], false)] {
        robot.window.window().set_size(slint::PhysicalSize::new(size[0], size[1]));
        robot.wait(20);
        pixels(&robot);
        assert_eq!(is_swirling(&robot), goes_on);
    }
}
