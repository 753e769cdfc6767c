//! A walk through every screen and dialog.

use lianliankan::translate;
use llk_engine::{Drift, Pace, Pair, Pos};
use llk_play::{Game, campaign};
use llk_store::{GameId, Language, Store};
use slint::platform::Key;

use crate::robot::Robot;

/// Winnable, but not after [`TRAP_MOVE`]; [`LAST_MOVE`] then jams it.
pub const TRAP: &str = "edge: closed\nA A # C\nA B # C\nB A # #\n# # # #";
pub const TRAP_MOVE: Pair = Pair::new(Pos::new(1, 1), Pos::new(1, 2));
pub const LAST_MOVE: Pair = Pair::new(Pos::new(1, 4), Pos::new(2, 4));

/// Calls `look` with a name at each stop.
pub fn tour(language: Language, size: [u32; 2], look: impl Fn(&Robot, &str)) {
    let robot = &Robot::launch(Store::in_memory(), language, None);
    robot.resize(size);
    let visit = |presses: &[&str], name: &str| {
        presses.iter().for_each(|button| robot.press(button));
        robot.wait(700);
        look(robot, name);
    };
    let escape = |times: usize| (0..times).for_each(|_| robot.key(Key::Escape));
    let open = |name: &str, text: &str| {
        robot.outside.files.replace(vec![(name.to_owned(), text.into())]);
        robot.press("Open a board");
    };

    visit(&[], "home");
    visit(&["Classic"], "difficulty");
    visit(&["Normal"], "lesson");
    robot.press("Skip");
    let line = robot.solution("");
    robot.link(&line[..12], 3_400);
    robot.link(&line[12..16], 900);
    robot.wait(150);
    look(robot, "game");
    robot.key("h");
    visit(&[], "hint");
    visit(&["Pause"], "pause");
    visit(&["Restart"], "confirm");
    escape(1);
    visit(&["Home"], "continue");
    visit(&["Classic", "Normal"], "unfinished");
    robot.press("Continue");
    robot.link(&line[16..], 1_000);
    robot.wait(600);
    visit(&[], "win");
    "小明".chars().for_each(|typed| robot.key(typed));
    visit(&["Share"], "share");
    visit(&["OK", "Replay"], "replay");
    escape(1);
    robot.press("Play again");
    robot.link(&robot.solution("")[..30], 2_000);
    robot.wait(300_000);
    visit(&[], "time-up");
    visit(&["Home", "Records"], "records");
    visit(&["Progress"], "progress");
    visit(&["Best", "1. "], "record");
    visit(&["Rename"], "name");
    escape(2);

    visit(&["Levels"], "map");
    robot.key(Key::Return);
    visit(&[], "level-card");
    visit(&["Play"], "level");
    robot.win(1_000);
    visit(&[], "level-won");
    robot.press("Next level");
    escape(1);
    visit(&[], "map-later");
    visit(&["Next world"; 4], "map-locked");
    escape(1);
    for (button, name) in [
        ("Daily", "daily"),
        ("Puzzles", "puzzles"),
        ("Themes", "themes"),
        ("Settings", "settings"),
        ("Help", "help"),
    ] {
        visit(&[button], name);
        escape(1);
    }

    visit(&["Race"], "race");
    visit(&["Two players"], "handicap");
    robot.press("Even race");
    robot.wait(3_000);
    visit(&[], "two-players");
    visit(&["Pause", "Back", "Hare"], "race-start");
    robot.link(&robot.solution("")[..9], 3_000);
    visit(&[], "race-computer");
    visit(&["Pause", "Back", "Friend"], "paste");
    visit(&["Paste"], "invitation");
    escape(2);

    visit(&["More"], "more");
    visit(&["About"], "about");
    escape(1);
    visit(&["Custom"], "custom");
    escape(1);
    visit(&["Editor", "Draw"], "editor");
    visit(&["Rules"], "editor-rules");
    visit(&["OK", "Keep"], "editor-keep");
    robot.press("Keep in My levels");
    robot.wait(6_000);
    visit(&["Back"], "my-levels");
    escape(1);
    open("odd.txt", "A B A\nB C .");
    visit(&[], "bad-file");
    robot.press("OK");
    open("trap.txt", TRAP);
    robot.link(&[Pair::new(Pos::new(2, 2), Pos::new(3, 1))], 100);
    robot.wait(300);
    look(robot, "why-not");
    robot.wait(2_000);
    robot.link(&[TRAP_MOVE], 100);
    robot.key("h");
    visit(&[], "dead-end");
    robot.press("Play on");
    robot.link(&[LAST_MOVE], 100);
    robot.wait(500);
    visit(&[], "jam");
    visit(&["Rewind"], "rewound");
    ["Pause", "Back", "Back"].into_iter().for_each(|button| robot.press(button));

    robot.press("Large mode");
    robot.wait(9_000);
    visit(&[], "large-home");
    for (button, name) in [("Daily", "large-daily"), ("Records", "large-records")] {
        visit(&[button], name);
        escape(1);
    }
    robot.press("Themes");
    robot.press(llk_art::THEMES[4].name[usize::from(translate("Back") != "Back")]);
    escape(1);
    visit(&["Relaxed"], "large-game");

    let robot = &Robot::launch(before_first_drift(), language, None);
    robot.resize(size);
    robot.press("Levels");
    robot.key(Key::Return);
    robot.wait(700);
    look(robot, "level-novelty");
}

/// A store in which every level before the first drifting one is won.
fn before_first_drift() -> Store {
    let (store, now) = (Store::in_memory(), jiff::Timestamp::UNIX_EPOCH.to_zoned(jiff::tz::TimeZone::UTC));
    for level in campaign::levels().take_while(|level| level.file.board.drift() == Drift::None) {
        let game = Game::simulated(level.setup(true, 1), Pace::Quick, 1);
        store.finish_game(GameId(level.number as u64), game.replay(), game.summary().unwrap(), "", &now);
    }
    store
}
