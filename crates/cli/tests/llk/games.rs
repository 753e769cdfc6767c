use jiff::Timestamp;
use jiff::tz::TimeZone;
use llk_play::{Command, Difficulty, Game, Mode, Setup, share};
use llk_store::{GameId, Store};
use serde_json::{Value, json};

use crate::support::{Desk, llk};

fn won_game(mode: Mode) -> Game {
    let mut game = Game::new(Setup { mode, ..Setup::classic(Difficulty::Easy, true, 1) });
    game.apply(Command::Hint).unwrap();
    for pair in game.setup().proof.clone() {
        game.advance(2_600);
        game.apply(Command::Link(pair)).unwrap();
    }
    game
}

/// A desk whose `data` folder has one finished game for each mode.
fn desk_with_records(modes: &[Mode]) -> Desk {
    let desk = Desk::with(&[]);
    let store = Store::open(Some(desk.0.path().join("data")));
    for (id, mode) in (1..).zip(modes) {
        let game = won_game(mode.clone());
        let now = Timestamp::from_second(id as i64).unwrap().to_zoned(TimeZone::UTC);
        store.finish_game(GameId(id), game.replay(), game.summary().unwrap(), "奶奶\u{1b}[2J", &now);
    }
    desk
}

#[test]
fn records_lists_each_finished_game_with_a_replay_that_verifies() {
    let desk = desk_with_records(&[
        Mode::Classic(Difficulty::Hard),
        Mode::Challenge { run: 1, round: 3 },
        Mode::Level("pond".into()),
        Mode::Daily(jiff::civil::date(2027, 1, 2)),
        Mode::File,
    ]);
    let lines = desk.run("records --data-dir data --json").lines();
    let expected = [
        ("classic", "difficulty", json!("hard")),
        ("challenge", "round", json!(3)),
        ("level", "level", json!("pond")),
        ("daily", "daily", json!("2027-01-02")),
        ("file", "date", json!("1970-01-01")),
    ];
    assert_eq!(lines.len(), expected.len());
    for (line, (mode, key, detail)) in lines.iter().zip(expected) {
        assert!(line["mode"] == mode && line[key] == detail && line["name"] == "奶奶\u{1b}[2J", "{line}");
        assert!(line["won"] == true && line["seconds"] == 62.4 && line["help"]["hints"] == 1, "{line}");
        let replay = std::fs::read_to_string(line["replay"].as_str().unwrap()).unwrap();
        let verified = llk("verify - --json", &replay).json();
        assert!(verified["valid"] == true && verified["won"] == true && verified["score"] == line["score"]);
    }
    let text = desk.run("records --data-dir data").stdout;
    assert!(
        ["challenge round 3", "1:02.4", "奶奶\\u001b[2J"].iter().all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn records_copes_with_missing_and_damaged_data() {
    let desk = desk_with_records(&[Mode::File]);
    let none = desk.run("records --data-dir nowhere --json");
    assert_eq!((none.code, none.stdout.as_str(), desk.0.path().join("nowhere").exists()), (0, "", false));
    desk.run("records --data-dir data/records/1.json").assert_refused("not a folder");
    std::fs::write(desk.0.path().join("data/records/1.json"), "{").unwrap();
    let damaged = desk.run("records --data-dir data --json");
    assert_eq!((damaged.code, damaged.lines().len()), (0, 1));
    assert!(damaged.stderr.contains("records/1.json is damaged"));
}

#[test]
fn a_replay_that_breaks_the_rules_is_not_valid() {
    let record = desk_with_records(&[Mode::File]);
    let path = record.run("records --data-dir data --json").json()["replay"].clone();
    let honest = std::fs::read_to_string(path.as_str().unwrap()).unwrap();
    let forged = |pointer: &str, value: Value| {
        let mut document: Value = serde_json::from_str(&honest).unwrap();
        *document.pointer_mut(pointer).unwrap() = value;
        document.to_string()
    };
    let desk = Desk::with(&[
        ("honest", &honest),
        ("score", &forged("/score", json!(9999))),
        ("move", &forged("/commands/1/1/link", json!([[1, 1], [1, 1]]))),
        ("cut", &honest[..honest.len() / 2]),
    ]);
    let ran = desk.run("verify score honest move --json");
    let lines = ran.lines();
    assert_eq!(
        (ran.code, lines.iter().map(|line| line["valid"] == true).collect()),
        (1, vec![false, true, false])
    );
    assert!(lines[0]["reason"].as_str().unwrap().contains("9999"));
    assert!(desk.run("verify move").stdout.starts_with("not valid: command 2 is against the rules"));
    assert_eq!(desk.run("verify cut score").code, 2);
}

#[test]
fn verify_reads_a_code_with_a_run() {
    let game = won_game(Mode::File);
    let line = llk("verify - --json", &format!("Beat this! {}", share::encode_run(&game.replay()))).json();
    assert!(line["valid"] == true && line["won"] == true && line["score"] == game.score());
    llk("verify -", &share::encode(game.setup())).assert_refused("no run");
    llk("verify -", "A A").assert_refused("neither a replay file nor a share code");
}
