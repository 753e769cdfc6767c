use llk_engine::{Board, BoardFile};

use crate::support::{Desk, dealt_board, llk, solution_wins};

fn pictures(board: &Board) -> usize {
    board.kind_counts().iter().filter(|&&count| count > 0).count()
}

#[test]
fn the_default_deal_is_proven_and_its_seed_repeats_it() {
    let line = llk("deal --json", "").json();
    let board = dealt_board(&line);
    assert_eq!((board.width(), board.height(), pictures(&board)), (16, 10, 20));
    assert!(line["drift"] == "none" && line["edge"] == "open" && solution_wins(&line, &board));
    assert!(line["seed"].as_u64().unwrap() < 1 << 53);
    assert_eq!(llk(&format!("--json deal --seed {}", line["seed"]), "").json(), line);
}

#[test]
fn count_deals_from_consecutive_seeds() {
    let deal = "deal --size 6×4 --drift INWARD --edge closed --json";
    let lines = llk(&format!("{deal} --seed 5 --count 3"), "").lines();
    assert_eq!(lines, [5, 6, 7].map(|seed| llk(&format!("{deal} --seed {seed}"), "").json()));
    assert!(lines.iter().all(|line| line["drift"] == "inward" && solution_wins(line, &dealt_board(line))));
    assert_eq!(llk("deal --seed 18446744073709551615 --json", "").json()["seed"], u64::MAX);
}

#[test]
fn a_pipe_gets_a_board_file_that_names_its_seed() {
    let deal = "deal --size 8x6 --drift down --seed 9";
    let file = BoardFile::parse(&llk(deal, "").stdout).unwrap();
    assert_eq!(file.board, dealt_board(&llk(&format!("{deal} --json"), "").json()));
    assert_eq!(file.header.title.as_deref(), Some("Seed 9"));
}

#[test]
fn options_override_a_shapes_keys() {
    let desk = Desk::with(&[("shape", "drift: up\nedge: closed\nkinds: 2\n猫 猫 ? ?\n? ? # .\n? ? ? ?")]);
    let kept = desk.run("deal --shape shape --seed 1 --json").json();
    assert!(kept["drift"] == "up" && kept["edge"] == "closed");
    assert!(kept["rows"][0][0] == "猫" && kept["rows"][1][2] == "#" && kept["rows"][1][3] == ".");
    assert_eq!(pictures(&dealt_board(&kept)), 2);
    let changed = desk.run("deal --shape shape --seed 1 --drift none --edge open --kinds 4 --json").json();
    assert!(changed["drift"] == "none" && changed["edge"] == "open");
    assert_eq!(pictures(&dealt_board(&changed)), 4);
}

#[test]
fn a_board_that_is_already_dealt_comes_back_with_a_solution() {
    // A board that nearly all random play jams on.
    let deal = "deal --kinds 40 --edge closed --seed 1";
    let code = llk("code -", &llk(deal, "").stdout).stdout;
    let line = llk("deal --shape - --json", &code).json();
    assert_eq!(dealt_board(&line), dealt_board(&llk(&format!("{deal} --json"), "").json()));
    assert!(solution_wins(&line, &dealt_board(&line)));
}

#[test]
fn errors_say_what_would_fit() {
    for (options, cause) in [
        ("--size 5x5", "4x5 or 6x5 would fit"),
        ("--size 1x1", "; 2x1 would fit"),
        ("--size 49x2", "1 to 48"),
        ("--size big", "such as 16x10"),
        ("--size 4x4 --kinds 9", "1 to 8"),
        ("--kinds 0", "1 to 64"),
        ("--drift sideways", "shear-vertical"),
        ("--seed 18446744073709551615 --count 2", "seeds end at"),
        ("--shape missing", "missing"),
    ] {
        llk(&format!("deal {options}"), "").assert_refused(cause);
    }
    llk("deal --shape -", "edge: closed\n? # ?").assert_refused("no way");
}

#[test]
fn a_goal_is_dealt_and_then_solved_rated_and_coded() {
    let shape = "goal: collect 2 猫\nmoves: 1\nA B ? ?\nB A ? ?";
    let line = llk("deal --shape - --seed 1 --json", shape).json();
    assert!(line["goal"] == "collect 2 猫" && line["moves"] == 1, "{line}");
    let dealt = llk("deal --shape - --seed 1", shape).stdout;
    let code = llk("code -", &dealt).stdout;
    for input in [dealt, code] {
        let solved = llk("solve - --json", &input).json();
        assert_eq!(solved["solution"].as_array().map(Vec::len), Some(1), "{input}");
        assert!(llk("rate - --json", &input).json()["jam_rate"].as_f64().unwrap() < 0.5, "{input}");
    }
}
