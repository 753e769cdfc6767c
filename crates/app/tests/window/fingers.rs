//! Playing by touch: one finger, two thumbs, and two people.

use lianliankan::window::FingerPhase::{Cancelled, Landed, Lifted, Moved};
use llk_engine::{Drift, Pos};
use llk_play::{PlayerId, SeatId};
use llk_store::Store;
use slint::LogicalPosition;

use crate::robot::Robot;
use crate::tour::adventurer;

const BOARD: &str = "A A B\nC C B\nD D .\nE E .";

fn phone(board: &str) -> Robot {
    Robot::on_phone(Store::in_memory(), Some(board))
}

#[test]
fn a_finger_picks_as_it_lifts_and_links_by_dragging() {
    let robot = phone(BOARD);
    let aim = robot.aim();
    robot.finger(0, Landed, aim(Pos::new(1, 1)));
    assert_eq!(robot.selected(), []);
    robot.finger(0, Lifted, aim(Pos::new(1, 1)));
    assert_eq!(robot.selected(), [Pos::new(1, 1)]);
    robot.tap(aim(Pos::new(1, 2)));
    robot.sweep(&[[aim(Pos::new(1, 3)), aim(Pos::new(2, 3))]]);
    assert_eq!(robot.shown(), ["C", "C", "D", "D", "E", "E"]);
}

#[test]
fn two_thumbs_play_in_the_order_in_which_they_land() {
    let robot = phone(BOARD);
    let aim = robot.aim();
    let [second, third] = [Pos::new(1, 2), Pos::new(2, 1)].map(&aim);
    robot.tap(aim(Pos::new(1, 1)));
    robot.finger(1, Landed, second);
    robot.finger(2, Landed, third);
    robot.finger(2, Moved, LogicalPosition::new(third.x + 6.0, third.y + 6.0));
    robot.finger(2, Lifted, third);
    robot.finger(1, Lifted, second);
    assert_eq!((robot.tiles().len(), robot.selected()), (8, vec![Pos::new(2, 1)]));
}

#[test]
fn a_pinch_or_a_cancelled_touch_picks_nothing() {
    let robot = phone(BOARD);
    let aim = robot.aim();
    let [a, twin, far] = [Pos::new(1, 1), Pos::new(1, 2), Pos::new(4, 2)].map(&aim);
    robot.sweep(&[[a, a], [twin, far]]);
    // The first finger waits for the second, and one stays behind.
    robot.finger(0, Landed, a);
    robot.wait(900);
    robot.finger(1, Landed, far);
    robot.finger(1, Moved, twin);
    robot.finger(1, Lifted, twin);
    robot.finger(0, Lifted, a);
    robot.finger(0, Landed, a);
    robot.finger(0, Cancelled, a);
    assert_eq!((robot.tiles().len(), robot.selected()), (10, vec![]));
}

#[test]
fn a_held_finger_lights_up_the_twins_and_they_stay_lit_when_it_picks() {
    let robot = phone(BOARD);
    let at = robot.aim()(Pos::new(1, 1));
    let lit = || robot.count("TileView") - robot.count("LiveTile");
    robot.finger(0, Landed, at);
    robot.wait(600);
    robot.finger(0, Lifted, at);
    assert_eq!((lit(), robot.selected()), (2, vec![Pos::new(1, 1)]));
    robot.tap(robot.aim()(Pos::new(2, 1)));
    assert_eq!(lit(), 0);
}

#[test]
fn a_button_answers_while_a_thumb_lies_on_the_board_and_not_when_its_touch_is_cancelled() {
    let robot = phone(BOARD);
    let (pause, tile) = (robot.control("Pause").centre(), robot.aim()(Pos::new(1, 1)));
    robot.finger(1, Landed, pause);
    robot.finger(1, Cancelled, pause);
    assert!(!robot.sees("Paused"));
    robot.finger(0, Landed, tile);
    robot.finger(1, Landed, pause);
    robot.finger(1, Lifted, pause);
    robot.finger(0, Lifted, tile);
    robot.wait(500);
    robot.tap(robot.control("Resume").centre());
    assert!(!robot.sees("Paused") && robot.selected().is_empty());
}

#[test]
fn two_people_touch_their_own_boards_at_the_same_time() {
    let robot = Robot::on_phone(adventurer(0), None);
    robot.resize([1024, 768]);
    robot.press_all(&["Together", "Two players", "Play"]);
    robot.wait(3_700);
    let (line, aim) = (robot.solution(""), robot.aim());
    let across = robot.tiles_of(&["Flame"])[0].element.centre().x - aim(Pos::new(1, 1)).x;
    for pos in line[..line.len() - 1].iter().flat_map(|pair| pair.ends()) {
        let (left, right) = (aim(pos), LogicalPosition::new(aim(pos).x + across, aim(pos).y));
        robot.sweep(&[[left, left], [right, right]]);
    }
    assert_eq!([robot.tiles().len(), robot.tiles_of(&["Flame"]).len()], [2, 2]);
    for tile in robot.tiles_of(&["Flame"]) {
        robot.tap(tile.element.centre());
    }
    robot.wait(1_000);
    robot.expect(&["Flame wins!"]);
}

#[test]
fn a_board_is_turned_and_never_mirrored() {
    let robot = phone("A B C D\nA B C D\nE E F F");
    assert_eq!(robot.shown().concat(), "EAAEBBFCCFDD");
}

#[test]
fn a_turned_board_drifts_the_way_that_it_says() {
    let grid = "A B C D E F\nG H I I J K\nG H L M J K\nA B C D E F\nN N L M O O\nP P Q Q R R";
    let grid = grid.replace('\n', " S S\n") + " S S";
    for drift in Drift::ALL.into_iter().filter(|&drift| drift != Drift::None) {
        let robot = phone(&format!("drift: {}\n{grid}", drift.name()));
        let is_said = |drift: &Drift| {
            robot.words().contains(&format!("Drift: {} ", lianliankan::words::names::drift(*drift)))
        };
        let said = Drift::ALL.into_iter().find(is_said).unwrap();
        let (before, mut expected) = (robot.tiles(), robot.board(&format!("drift: {}", said.name())));
        let twins: Vec<Pos> = before.iter().filter(|tile| tile.name == "I").map(|tile| tile.pos).collect();
        let pair = llk_engine::Pair::new(twins[0], twins[1]);
        robot.link(&[pair], 0);
        expected.play(pair).unwrap();
        assert_eq!(
            robot.tiles().iter().map(|tile| tile.pos).collect::<Vec<_>>(),
            expected.tiles().map(|(pos, _)| pos).collect::<Vec<_>>(),
            "{drift:?}"
        );
    }
}

#[test]
fn a_pinch_presses_no_button_and_picks_no_tile_beside_one() {
    let robot = Robot::on_phone(adventurer(0), None);
    let (relaxed, above) = (robot.control("Relaxed").centre(), |y| LogicalPosition::new(180.0, y));
    robot.sweep(&[[relaxed, relaxed], [above(200.0), above(90.0)]]);
    robot.sweep(&[[above(200.0), above(90.0)], [relaxed, relaxed]]);
    assert!(robot.tiles().is_empty());

    robot.press_all(&["Classic", "Easy"]);
    robot.wait(1_000);
    let (before, aim, shuffle) = (robot.shown(), robot.aim(), robot.control("Shuffle").centre());
    let [low, high] = [Pos::new(11, 2), Pos::new(8, 2)].map(aim);
    robot.sweep(&[[low, high], [shuffle, shuffle]]);
    robot.sweep(&[[shuffle, shuffle], [low, high]]);
    assert!(robot.shown() == before && robot.selected().is_empty());
}

#[test]
fn a_thumb_that_holds_the_phone_stops_no_tap_or_drag() {
    let robot = phone(BOARD);
    let aim = robot.aim();
    let drag = |from: Pos, to: Pos| robot.sweep(&[[aim(from), aim(to)]]);
    robot.finger(9, Landed, aim(Pos::new(4, 3)));
    // So soon, it is a pinch.
    drag(Pos::new(3, 2), Pos::new(3, 1));
    robot.tap(aim(Pos::new(1, 1)));
    robot.tap(aim(Pos::new(1, 2)));
    robot.wait(2_000);
    drag(Pos::new(2, 2), Pos::new(2, 1));
    robot.finger(9, Lifted, aim(Pos::new(4, 3)));
    assert_eq!(robot.shown().concat(), "BBDDEE");
}

#[test]
fn the_board_answers_a_tap_first_and_the_readings_follow() {
    let robot = phone(BOARD);
    let aim = robot.aim();
    robot.tap(aim(Pos::new(1, 1)));
    robot.wait(100);
    robot.tap(aim(Pos::new(1, 2)));
    assert!(robot.tiles().len() == 8 && robot.sees("Score: 0"));
    robot.wait(50);
    robot.expect(&["Score: 10"]);
}

#[test]
fn the_last_tap_is_kept_however_soon_the_game_is_closed() {
    for (board, unfinished, records) in [("A A", 0, 1), ("A A B B", 1, 0)] {
        let folder = tempfile::tempdir().unwrap();
        let store = || Store::open(Some(folder.path().into()));
        let robot = Robot::on_phone(store(), Some(board));
        for tile in robot.tiles().into_iter().filter(|tile| tile.name == "A") {
            robot.wait(100);
            robot.tap(tile.element.centre());
        }
        robot.quit();
        let (store, player) = (store(), PlayerId::default());
        assert_eq!((store.unfinished(player).len(), store.records().len()), (unfinished, records));
        for game in store.unfinished(player) {
            assert_eq!(store.load_game(game.id).unwrap().game(SeatId::FIRST).log().len(), 1);
        }
    }
}
