//! Every event plays its sound.

use llk_engine::{Pair, Pos};
use llk_sound::Cue;

use crate::robot::Robot;
use crate::tour::{LAST_MOVE, TRAP, TRAP_MOVE};

#[track_caller]
fn hears(robot: &Robot, act: impl FnOnce(), expected: &[Cue]) {
    robot.wait(3_100);
    robot.outside.sounds.take();
    act();
    assert_eq!(robot.outside.sounds.take(), expected);
}

#[test]
fn each_event_of_a_game_has_its_own_sound() {
    let robot = &Robot::new(Some(TRAP));
    let walled_in = Pair::new(Pos::new(2, 2), Pos::new(3, 1));
    hears(robot, || robot.click_cell(1, 1), &[Cue::Pick]);
    hears(robot, || robot.click_cell(1, 1), &[Cue::Unpick]);
    hears(robot, || robot.link(&[walled_in], 0), &[Cue::Pick, Cue::Miss]);
    hears(robot, || robot.key("h"), &[Cue::Hint]);
    let (first, second) = (Cue::Link { combo: 1 }, Cue::Link { combo: 2 });
    hears(
        robot,
        || robot.link(&[TRAP_MOVE, LAST_MOVE], 0),
        &[Cue::Pick, first, Cue::Pick, second, Cue::Warning],
    );
    hears(robot, || robot.key("z"), &[Cue::Undo]);
    robot.key("b");
    hears(robot, || robot.link(&[walled_in], 0), &[Cue::Pick, Cue::Bomb]);
    hears(robot, || robot.press("Shuffle"), &[Cue::Tap, Cue::Shuffle]);
    let line = robot.solution("edge: closed");
    robot.link(&line[..1], 0);
    hears(robot, || robot.link(&line[1..], 0), &[Cue::Pick, first, Cue::Win]);
    hears(robot, || robot.press("Once more"), &[Cue::Tap, Cue::Deal]);
}

#[test]
fn the_last_ten_seconds_tick_and_then_the_game_is_lost() {
    let robot = &Robot::entered(&["Classic", "Normal"]);
    robot.link(&robot.solution("")[..1], 0);
    hears(robot, || robot.wait(300_000), &[[Cue::LowTime; 10].as_slice(), &[Cue::Loss]].concat());
}

#[test]
fn a_hidden_window_is_silent() {
    let robot = Robot::new(None);
    let music = |hidden| {
        lianliankan::report(lianliankan::host::Report::Hidden(hidden));
        robot.outside.music.get()
    };
    assert_eq!([music(true), music(false)], [0.0, 0.5]);
}

#[test]
fn each_special_tile_has_a_sound_of_its_own() {
    let link = Cue::Link { combo: 1 };
    for (board, expected) in [
        ("A A B+ice B", vec![Cue::Pick, link, Cue::Thaw]),
        ("A A B+ice2 C C\nD D B . .", vec![Cue::Pick, link, Cue::Crack]),
        ("A A #+crate B B", vec![Cue::Pick, link, Cue::Smash]),
        ("A A #+crate2 B B", vec![Cue::Pick, link, Cue::Knock]),
        ("A+key A B+lock B+lock", vec![Cue::Pick, link, Cue::Unlock]),
        ("A A B+fuse3 B", vec![Cue::Pick, link, Cue::Fuse { moves: 2 }]),
        ("A A B+fuse1 B", vec![Cue::Pick, link, Cue::Fizzle, Cue::Warning]),
        ("A+back A B B", vec![Cue::Flip, link]),
        ("A+gift A B B", vec![Cue::Pick, link, Cue::Gift]),
        ("A+on+B A B", vec![Cue::Pick, link, Cue::Unstack]),
        ("A+lock B+key A B", vec![Cue::Rattle, Cue::Pick]),
    ] {
        let robot = &Robot::new(Some(board));
        hears(robot, || robot.link(&[Pair::new(Pos::new(1, 1), Pos::new(1, 2))], 0), &expected);
    }
}
