//! Boards with small tiles: zooming and panning by fingers, the mouse and keys.

use lianliankan::window::elements::{Element, Role};
use llk_engine::{Pair, Pos};
use llk_store::Store;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use crate::robot::{Robot, name};
use crate::sizes::edges;

/// Its only tiles are in two corners, and in the middle among stones.
pub fn large() -> Robot {
    let mut rows = vec![vec!["#"; 20]; 24];
    (rows[0][0], rows[0][19], rows[23][0], rows[23][1]) = ("A", "A", "B", "B");
    (rows[11][9], rows[11][10]) = ("C", "C");
    let lines: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
    Robot::on_phone(Store::in_memory(), Some(&lines.join("\n")))
}

const MIDDLE: Pair = Pair::new(Pos::new(12, 10), Pos::new(12, 11));

fn moved(from: LogicalPosition, [right, down]: [f32; 2]) -> LogicalPosition {
    LogicalPosition::new(from.x + right, from.y + down)
}

fn is_near(a: LogicalPosition, b: LogicalPosition) -> bool {
    (a.x - b.x).hypot(a.y - b.y) < 4.0
}

fn is_in_view(robot: &Robot, pos: Pos) -> bool {
    let is_board = |element: &Element| element.role() == Role::Groupbox && name(element) == "Board";
    let [left, top, right, bottom] = edges(&robot.all().into_iter().find(is_board).unwrap());
    let tile = edges(&robot.tiles().into_iter().find(|tile| tile.pos == pos).unwrap().element);
    tile[0] >= left && tile[1] >= top && tile[2] <= right && tile[3] <= bottom
}

pub fn pinch(robot: &Robot, about: LogicalPosition, [before, after]: [f32; 2]) {
    robot.sweep(&[-1.0, 1.0].map(|side| [before, after].map(|reach| moved(about, [side * reach, 0.0]))));
}

#[test]
fn a_pinch_zooms_about_the_fingers_a_drag_pans_and_taps_land() {
    let robot = large();
    let (small, about) = (robot.tile_side(), robot.aim()(MIDDLE.from));
    pinch(&robot, about, [20.0, 60.0]);
    assert!((robot.tile_side() / small - 3.0).abs() < 0.2 && is_near(robot.aim()(MIDDLE.from), about));
    robot.sweep(&[[about, moved(about, [-70.0, 50.0])]]);
    assert!(is_near(robot.aim()(MIDDLE.from), moved(about, [-70.0, 50.0])) && robot.selected().is_empty());
    for pos in MIDDLE.ends() {
        robot.tap(robot.aim()(pos));
    }
    robot.wait(50);
    robot.expect(&["2 pairs left"]);
    pinch(&robot, about, [150.0, 15.0]);
    assert!(robot.tile_side() == small && is_near(robot.aim()(MIDDLE.from), about));
}

#[test]
fn a_zoomed_board_is_drawn_afresh_at_its_new_size() {
    let robot = large();
    robot.picture();
    (0..9).for_each(|_| robot.key("+"));
    let stretched = robot.picture();
    robot.wait(200);
    // Stretching repeats pixels.
    let edges = |picture: &[slint::Rgba8Pixel]| picture.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(edges(robot.picture().as_slice()) > edges(stretched.as_slice()) * 3 / 2);
}

#[test]
fn the_wheel_zooms_and_the_mouse_then_drags_or_clicks() {
    let robot = large();
    let (small, position) = (robot.tile_side(), robot.aim()(MIDDLE.from));
    robot.window.window().dispatch_event(WindowEvent::PointerScrolled {
        position,
        delta_x: 0.0,
        delta_y: 360.0,
    });
    assert!(robot.tile_side() > 2.0 * small && is_near(robot.aim()(MIDDLE.from), position));
    let to = moved(position, [60.0, -40.0]);
    robot.drag(position, to);
    assert!(is_near(robot.aim()(MIDDLE.from), to) && robot.selected().is_empty());
    robot.click_at(to, PointerEventButton::Left);
    assert_eq!(robot.selected(), [MIDDLE.from]);
}

#[test]
fn keys_zoom_and_pan_and_the_view_follows_the_cursor() {
    let robot = large();
    let small = robot.tile_side();
    (0..5).for_each(|_| robot.key("+"));
    let (zoomed, before) = (robot.tile_side(), robot.aim()(MIDDLE.from));
    robot.window.window().dispatch_event(WindowEvent::KeyPressed { text: Key::Shift.into() });
    robot.key(Key::RightArrow);
    robot.window.window().dispatch_event(WindowEvent::KeyReleased { text: Key::Shift.into() });
    assert!(is_near(robot.aim()(MIDDLE.from), moved(before, [-2.0 * zoomed, 0.0])));
    assert!(!is_in_view(&robot, Pos::new(1, 2)));
    robot.key(Key::RightArrow);
    assert!(is_in_view(&robot, Pos::new(1, 2)) && robot.tile_side() == zoomed);
    robot.key("-");
    assert!(robot.tile_side() < zoomed);
    robot.key("0");
    assert_eq!(robot.tile_side(), small);
}

#[test]
fn a_hint_brings_its_pair_into_view() {
    let robot = large();
    robot.link(&[MIDDLE], 0);
    for _ in 0..2 {
        (0..9).for_each(|_| robot.key("+"));
        robot.key("h");
        let said = robot.window.get_announcement();
        let hinted: Vec<Pos> = robot
            .tiles()
            .iter()
            .filter(|tile| said.contains(name(&tile.element).as_str()))
            .map(|tile| tile.pos)
            .collect();
        assert!(hinted.len() == 2 && hinted.iter().all(|&pos| is_in_view(&robot, pos)), "{said}");
        robot.link(&[Pair::new(hinted[0], hinted[1])], 0);
    }
}

#[test]
fn the_zoom_outlasts_a_pause_but_not_the_game_and_big_tiles_have_none() {
    let robot = large();
    let small = robot.tile_side();
    robot.key("+");
    robot.press_all(&["Pause", "Settings", "Back", "Resume"]);
    assert!(robot.tile_side() > small);
    robot.press_all(&["Pause", "Restart"]);
    assert_eq!(robot.tile_side(), small);

    let robot = Robot::on_phone(Store::in_memory(), Some("A A\nB B"));
    let whole = robot.tile_side();
    robot.key("+");
    assert_eq!(robot.tile_side(), whole);
}

#[test]
fn in_the_editor_one_finger_paints_and_two_only_zoom() {
    let robot = Robot::on_phone(Store::in_memory(), None);
    robot.press_all(&["More", "Workshop", "Draw", "Name and rules"]);
    robot.slide("Columns", 14);
    robot.press("Close");
    robot.wait(700);
    let (count, small, aim) = (robot.tiles().len(), robot.tile_side(), robot.aim());
    robot.sweep(&[[aim(Pos::new(2, 2)), aim(Pos::new(2, 5))]]);
    assert_eq!(robot.tiles().len(), count + 4);
    pinch(&robot, aim(Pos::new(8, 6)), [25.0, 60.0]);
    assert!(robot.tiles().len() == count + 4 && robot.tile_side() > 2.0 * small);
}
