//! Random clicks, keys, resizes and focus changes on the real screens.

use std::collections::HashMap;

use lianliankan::{App, post};
use llk_engine::{Random, random};
use llk_store::{Language, Store};
use rand::RngExt;
use rand::seq::IndexedRandom;
use slint::platform::{Key, PointerEventButton};
use slint::{ComponentHandle, LogicalPosition};

use crate::robot::Robot;
use crate::tour::TRAP;

fn meddle(robot: &Robot, random: &mut Random) {
    let keys = [
        Key::Return,
        Key::Space,
        Key::Tab,
        Key::Escape,
        Key::F1,
        Key::LeftArrow,
        Key::RightArrow,
        Key::UpArrow,
        Key::DownArrow,
    ];
    match random.random_range(0..100) {
        0 => robot.resize([random.random_range(320..900), random.random_range(320..900)]),
        1 => post(App::look_away),
        2 => [true, false].into_iter().for_each(|hidden| post(move |app| app.set_hidden(hidden))),
        3 => robot.patient.set(random.random_ratio(3, 4)),
        4 => drop(robot.outside.files.replace(vec![("board.txt".into(), TRAP.into())])),
        5..10 => robot.wait(random.random_range(0..9_000)),
        10..24 => robot.key(*keys.choose(random).unwrap()),
        24..36 => robot.key(*['h', 's', 'b', 'z', 'y', 'p', 'r', 'l', '好'].choose(random).unwrap()),
        36..52 => robot
            .buttons()
            .choose(random)
            .into_iter()
            .for_each(|button| button.invoke_accessible_default_action()),
        52..64 => {
            let tiles = robot.tiles();
            let twins = tiles
                .choose(random)
                .into_iter()
                .flat_map(|first| tiles.iter().filter(|tile| tile.0 == first.0));
            twins.take(6).for_each(|tile| tile.2.invoke_accessible_default_action());
        }
        _ => {
            let size = robot.window.window().size();
            let [x, y] = [size.width, size.height].map(|side| random.random_range(0..side) as f32);
            let button =
                if random.random_ratio(1, 8) { PointerEventButton::Right } else { PointerEventButton::Left };
            robot.click_at(LogicalPosition::new(x, y), button);
        }
    }
}

/// The screen is not stuck if Home can be reached from it.
fn go_home(robot: &Robot) {
    let [back, home, skip, levels, help] =
        ["Back", "Home", "Skip", "Levels", "Help"].map(|name| lianliankan::translate(name).to_owned());
    for _ in 0..30 {
        robot.wait(1_000);
        let names: Vec<String> =
            robot.buttons().iter().filter_map(|button| button.accessible_label()).map(String::from).collect();
        if names.contains(&levels) && names.contains(&help) {
            return;
        }
        match [&home, &back, &skip].into_iter().find(|way| names.contains(way)) {
            Some(way) => robot.press(way),
            None => robot.key(Key::Escape),
        }
    }
    panic!(
        "stuck among {:?}",
        robot.all().iter().map(|element| element.accessible_label()).collect::<Vec<_>>()
    );
}

/// `LLK_MONKEY_INPUTS=100000` makes this the long run in the docs.
#[test]
fn no_input_breaks_or_sticks_the_screens() {
    let inputs = std::env::var("LLK_MONKEY_INPUTS").map_or(3_000, |count| count.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let open = || Store::open(Some(folder.path().into()));
    let (robot, random) = (Robot::launch(open(), Language::English, None), &mut random(2027));
    for count in 1..=inputs {
        meddle(&robot, random);
        if count % 25 == 0 {
            robot.picture();
            let mut counts: HashMap<String, usize> = HashMap::new();
            robot.tiles().into_iter().for_each(|tile| *counts.entry(tile.0).or_default() += 1);
            counts.retain(|name, count| *count % 2 == 1 && name != lianliankan::translate("Stone"));
            assert!(
                counts.is_empty() || robot.sees(lianliankan::translate("Erase")),
                "after {count} inputs: {counts:?}"
            );
        }
        if count % 250 == 0 {
            go_home(&robot);
        }
    }
    post(App::close);
    let store = open();
    assert!(store.unfinished().iter().all(|game| store.load_game(game.id).is_some()));
    assert!(store.records().iter().all(|record| store.replay(record.id).unwrap().verify().is_ok()));
    assert!(!store.unfinished().is_empty() && store.take_notices().is_empty());
}
