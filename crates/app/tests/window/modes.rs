//! Each mode, from the home screen to its result.

use llk_engine::Pos;
use slint::ComponentHandle;
use slint::platform::{Key, PointerEventButton, WindowEvent};

use crate::robot::Robot;
use crate::tour::{LAST_MOVE, TRAP, TRAP_MOVE};

fn entered(buttons: &[&str]) -> Robot {
    let robot = Robot::new(None);
    buttons.iter().for_each(|button| robot.press(button));
    robot.skip_lesson();
    robot
}

#[test]
fn the_lesson_is_played_once_and_leads_to_the_game_that_was_asked_for() {
    let robot = Robot::new(None);
    robot.press("Relaxed");
    for step in 0..llk_play::lesson::STEPS {
        robot.link(&[llk_play::lesson::step(step).unwrap().1], 0);
        robot.wait(1_000);
    }
    assert_eq!(robot.tiles().len(), 160);
    ["Pause", "Home", "Challenge"].into_iter().for_each(|button| robot.press(button));
    assert_eq!(robot.tiles().len(), 64);
}

#[test]
fn a_challenge_can_be_left_between_rounds() {
    let robot = entered(&["Challenge"]);
    robot.win(0);
    assert!(robot.sees("Next round"));
    ["Home", "Continue"].into_iter().for_each(|button| robot.press(button));
    assert!(robot.sees("Challenge · round 2") && !robot.sees("Score: 0"));
}

#[test]
fn a_won_level_unlocks_the_next() {
    let robot = entered(&["Levels", "Level 1 ", "Play"]);
    robot.win(0);
    robot.press("Back");
    let open: Vec<_> = robot
        .buttons()
        .iter()
        .filter_map(|button| button.accessible_label())
        .filter(|name| name.starts_with("Level "))
        .collect();
    assert_eq!(open.len(), 2, "{open:?}");
}

#[test]
fn a_past_day_is_played_and_counts_for_the_streak() {
    let robot = entered(&["Daily", "2027-01-18"]);
    robot.link(&llk_play::daily::setup(jiff::civil::date(2027, 1, 18), false).proof, 0);
    robot.wait(1_000);
    robot.press("Calendar");
    assert!(robot.sees("Days in a row: 1"));
}

#[test]
fn large_mode_has_fewer_tiles_and_no_clock() {
    let robot = entered(&["Large mode", "Classic", "Normal"]);
    assert!(robot.tiles().len() == 48 && !robot.sees("Time left"));
    ["Pause", "Home", "More", "Custom", "Play"].into_iter().for_each(|button| robot.press(button));
    assert!(robot.tiles().len() == 96 && !robot.sees("Time left"));
}

#[test]
fn custom_explains_an_odd_size_and_plays_the_nearest() {
    let robot = entered(&["More", "Custom", "Columns: less", "Rows: less"]);
    assert!(robot.sees("77 cells cannot be paired. 12 × 7 can."));
    robot.press("Play the nearest");
    robot.skip_lesson();
    assert_eq!(robot.tiles().len(), 84);
}

#[test]
fn an_opened_file_that_is_faulty_or_unwinnable_says_so() {
    let robot = Robot::new(None);
    robot.press("More");
    for (text, words) in [("A A\nB B C", "Line 2"), ("A B C\nB A C", "A dead end")] {
        robot.outside.files.replace(vec![("board.txt".into(), text.into())]);
        robot.press("Open a board");
        robot.skip_lesson();
        assert!(robot.sees(words), "{words}");
        robot.key(Key::Escape);
    }
}

#[test]
fn a_drawn_level_is_kept_and_played() {
    let robot = entered(&["More", "Editor", "Draw", "Left–right"]);
    let before = robot.tiles().len();
    robot.click_at(robot.aim()(Pos::new(1, 1)), PointerEventButton::Left);
    assert!(robot.tiles().len() == before + 2 && robot.sees("It can be won"));
    robot.press("Keep");
    robot.key("鱼");
    robot.key(Key::Return);
    ["Back", "Draw"].into_iter().for_each(|button| robot.press(button));
    assert_eq!(robot.tiles().len(), before, "a kept drawing is not opened again as a copy");
    ["Back", "Play 鱼"].into_iter().for_each(|button| robot.press(button));
    robot.skip_lesson();
    assert_eq!(robot.tiles().len(), before + 2);
}

#[test]
fn a_replay_marks_the_slip_and_can_be_taken_over() {
    let robot = Robot::new(Some(TRAP));
    robot.link(&[TRAP_MOVE, LAST_MOVE], 2_000);
    robot.key("s");
    robot.link(&robot.solution("edge: closed"), 2_000);
    robot.wait(1_000);
    ["Replay", "The slip", "Take over"].into_iter().for_each(|button| robot.press(button));
    assert!(robot.sees("Practice") && robot.sees("Pairs left: 4"));
}

#[test]
fn a_friend_races_the_run_in_a_code() {
    let sender = Robot::new(Some("A B B A\nC D D C"));
    sender.win(4_000);
    sender.press("Share");
    let friend = Robot::new(None);
    friend.outside.clipboard.replace(format!("来比一比！{} 等你", sender.outside.clipboard.borrow()));
    ["Race", "Friend", "Paste", "Replay", "Back", "Race it"]
        .into_iter()
        .for_each(|button| friend.press(button));
    friend.skip_lesson();
    friend.win(6_000);
    assert!(friend.sees("Your rival was quicker"));
}

#[test]
fn two_players_have_a_board_each_and_a_head_start() {
    let robot = entered(&["Race", "Two players", "Head start for the mouse 75%"]);
    assert!(robot.sees("Ready… 3") && robot.tiles().is_empty());
    robot.wait(3_000);
    robot.key(Key::Space);
    assert!(robot.sees("Mouse: Pairs left: 8") && robot.sees("Keyboard: Pairs left: 32"));
    assert!(robot.tiles().iter().all(|tile| tile.2.accessible_checked() == Some(false)));
    robot.win(0);
    assert!(robot.sees("Mouse wins!"));
}

#[test]
fn a_dark_system_gets_the_night_theme_until_another_is_chosen() {
    let robot = entered(&["Themes"]);
    let chosen = || {
        robot
            .buttons()
            .into_iter()
            .find(|button| button.accessible_checked() == Some(true))?
            .accessible_label()
    };
    lianliankan::post(|app| app.reshape([1120, 700], 1.0, true));
    assert_eq!(chosen().unwrap(), "Stars and magic");
    robot.press("Animals");
    assert_eq!(chosen().unwrap(), "Animals");
}

#[test]
fn a_quick_drag_paints_every_cell_and_a_trial_is_not_saved() {
    let robot = entered(&["More", "Editor", "Draw"]);
    let (before, aim, button) = (robot.tiles().len(), robot.aim(), PointerEventButton::Left);
    let (position, end) = (aim(Pos::new(1, 1)), aim(Pos::new(1, 10)));
    let stroke = [
        WindowEvent::PointerPressed { position, button },
        WindowEvent::PointerMoved { position: end },
        WindowEvent::PointerReleased { position: end, button },
    ];
    stroke.into_iter().for_each(|event| robot.window.window().dispatch_event(event));
    assert_eq!(robot.tiles().len(), before + 10);
    robot.press("Play");
    robot.link(&robot.solution("")[..1], 0);
    ["Pause", "Back", "Back", "Back", "Back"].into_iter().for_each(|button| robot.press(button));
    assert!(robot.sees("Levels") && !robot.sees("Continue"));
}
