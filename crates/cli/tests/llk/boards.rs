use llk_engine::BoardFile;
use llk_play::share;
use serde_json::json;

use crate::support::{Desk, dealt_board, llk, solution_wins};

const CROSSED: &str = "A B\nB A";

#[test]
fn moves_lists_each_pair_once_with_its_path() {
    let moves = json!([{"from": [1, 1], "to": [1, 3], "path": [[1, 1], [0, 1], [0, 3], [1, 3]]}]);
    assert_eq!(llk("moves - --json", "猫 # 猫\n# # #").json(), json!({"file": "-", "moves": moves}));
    assert_eq!(llk("moves -", "猫 . 猫").stdout, "1 move\n猫  [1,1] [1,3]\n");
    assert_eq!(llk("moves - --json", CROSSED).json()["moves"], json!([]));
}

#[test]
fn a_grid_of_0_and_1_is_a_shape_to_deal_and_a_position_to_ask_about() {
    let mask = "1 1 0\n0 1 1";
    let rows = llk("deal --shape - --kinds 2 --json", mask).json()["rows"].to_string();
    assert_eq!([r#""1""#, r#""2""#].map(|picture| rows.matches(picture).count()), [2, 2]);
    assert_eq!(llk("solve - --json", mask).json()["verdict"], "winnable");
    assert_eq!(llk("moves -", "1 0 1").stdout, "1 move\n1  [1,1] [1,3]\n");
}

#[test]
fn solve_answers_with_exit_code_0_whatever_the_verdict() {
    let board = llk("deal --size 8x6 --drift down --seed 1", "").stdout;
    let won = llk("solve - --json", &board).json();
    assert!(won["verdict"] == "winnable" && solution_wins(&won, &BoardFile::parse(&board).unwrap().board));
    assert_eq!(llk("solve - --json", CROSSED).json(), json!({"file": "-", "verdict": "unwinnable"}));
    assert_eq!(llk("solve - --json --budget 0", &board).json(), json!({"file": "-", "verdict": "unknown"}));
    assert!(llk("solve -", &board).stdout.starts_with("winnable in 24 moves\n"));
}

#[test]
fn rate_tells_easy_from_hard_and_averages_a_shape() {
    let [easy, jammed] = ["A A", CROSSED].map(|board| llk("rate - --json", board).json());
    assert!(easy["jam_rate"] == 0.0 && jammed["jam_rate"] == 1.0);
    assert!(easy["difficulty"].as_u64() < jammed["difficulty"].as_u64());
    let desk = Desk::with(&[("shape", &"? ? ? ?\n".repeat(4))]);
    let open_pairs = |seed| {
        let board = desk.run(&format!("code shape --seed {seed}")).stdout;
        llk("rate - --json", &board).json()["mean_open_pairs"].as_f64().unwrap()
    };
    let shape = desk.run("rate shape --json").json();
    let mean = (0..8).map(open_pairs).sum::<f64>() / 8.0;
    assert!(shape["deals"] == 8 && (shape["mean_open_pairs"].as_f64().unwrap() - mean).abs() < 1e-9);
}

#[test]
fn every_command_reads_a_code_in_place_of_a_board() {
    let board = "clock: 90\ndrift: left\nA B . A\nB # C C";
    let code = llk("code -", board).stdout;
    assert_eq!(share::decode(&code).unwrap().setup.rules.clock, Some(90));
    let message = format!("试试这个：\n> {}\n> {}", &code[..9], &code[9..]);
    for command in ["moves", "solve", "rate", "code"] {
        let line = format!("{command} - --json");
        assert_eq!(llk(&line, &message).json(), llk(&line, board).json());
        llk(&line, &code[..15]).assert_refused("cut short");
    }
}

#[test]
fn a_shape_is_dealt_for_a_code_but_not_for_moves_or_a_solution() {
    let shape = "? ? ? ?\n? ? ? ?";
    let line = llk("code - --json", shape).json();
    let dealt = llk(&format!("deal --shape - --seed {}", line["seed"]), shape).stdout;
    let coded = share::decode(line["code"].as_str().unwrap()).unwrap().setup.board;
    assert_eq!(BoardFile::from(coded).rows(), BoardFile::parse(&dealt).unwrap().rows());
    assert_eq!(llk(&format!("code - --json --seed {}", line["seed"]), shape).json(), line);
    for command in ["moves -", "solve -"] {
        llk(command, shape).assert_refused(&format!("llk deal --shape FILE | llk {command}"));
    }
}

#[test]
fn every_command_takes_marks() {
    let shape = "drift: down\n?+ICE ? ?+on+? ?+key\n? #+crate2 ?+fuse4 ?+lock\n?+back ?+gift ? ?";
    let dealt = llk("deal --shape - --kinds 4 --seed 3 --json", shape).json();
    let marks =
        |row: usize, col: usize| dealt["rows"][row][col].as_str().unwrap().replace(char::is_numeric, "");
    assert_eq!([marks(0, 0), marks(0, 2), marks(1, 1)], ["+ice", "+on+", "#+crate"]);
    let board = dealt_board(&dealt);
    assert!(solution_wins(&dealt, &board));
    let text = llk("deal --shape - --kinds 4 --seed 3", shape).stdout;
    let code = llk("code -", &text).stdout;
    assert_eq!(share::decode(&code).unwrap().setup.board, board);
    assert!(solution_wins(&llk("solve - --json", &code).json(), &board));
    assert_eq!(llk("rate - --json", &code).json(), llk("rate - --json", &text).json());
    assert_eq!(llk("moves -", "A+ice A B+gift B").stdout, "1 move\nB+gift  [1,3] [1,4]\n");
    assert_eq!(llk("moves -", "A+fuse0 A").stdout, "0 moves: a fuse stands at 0\n");
    llk("moves -", "A A\nB+lock B").assert_refused("line 2: a board with a lock needs a key");
    llk("deal --shape -", "?+ice ?").assert_refused("marks");
}
