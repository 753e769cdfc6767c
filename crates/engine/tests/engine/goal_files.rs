//! The `goal` and `moves` keys, and deals that prove them.

use llk_engine::{Aim, BoardFile, DealError, Drift, FileFault, Goal, GoalFault, Kind};

const BLANKS: &str = "? ? ? ?\n? ? ? ?\n";
const CAGES: &str = "\
? ?     ?        ?        ? ?
? ?+key ?        ?        ? ?
? ?     兔+lock  ?        ? ?
? ?     ?        兔+lock  ? ?
? ?     ?        ?        ?+key ?
? ?     ?        ?        ? ?
";
const POND: &str = "\
? ?     ?      ?     ? ?
? ?+ice ?      ?     ? ?
? ?     ?+ice2 ?     ? ?
? ?     ?      ?+ice ? ?
? ?     ?      ?     ? ?
? ?     ?      ?     ? ?
";

fn file(keys: &str, rows: &str) -> BoardFile {
    BoardFile::parse(&format!("{keys}\n{rows}")).unwrap()
}

#[test]
fn goals_are_read_and_written() {
    let collect = |picture, tiles| Aim::Collect { picture: Kind(picture), tiles };
    let rabbits = Aim::Rescue { animals: vec![Kind(0)].into() };
    let cases = [
        ("goal: clear", BLANKS, Aim::Clear, None),
        ("goal: collect 4", BLANKS, collect(0, 4), None),
        ("GOAL： Collect ４ 猫\nmoves: 3", BLANKS, collect(0, 4), Some(3)),
        ("goal: collect 2 猫", "1 1\n1 1", collect(0, 2), None),
        ("goal: collect 2 B", "A B\nA B", collect(1, 2), None),
        ("goal: collect 2 猫", "A A\n? ?", collect(1, 2), None),
        ("goal: ice\nmoves: 9", POND, Aim::Thaw, Some(9)),
        ("goal: rescue B", "A B\nA B", Aim::Rescue { animals: vec![Kind(1)].into() }, None),
        ("goal: rescue", CAGES, rabbits, None),
    ];
    for (keys, rows, aim, moves) in cases {
        let file = file(keys, rows);
        assert_eq!(file.header.goal, Goal { aim, moves }, "{keys}");
        assert_eq!(BoardFile::parse(&file.to_string()).unwrap(), file, "{keys}");
    }
    assert_eq!(file("goal: collect 2 猫", "A A\n? ?").names, ["A", "猫"]);
    assert_eq!(file("goal: collect 2 猫", "1 1\n1 1").names, ["猫"]);
}

#[test]
fn a_count_and_its_picture_are_read_in_either_order_and_without_a_space() {
    let rows = "狗 狗 猫 猫\n? ? ? ?";
    for value in ["4猫", "４猫", "4只猫", "4个 猫", "猫 4", "猫4", "猫，4"] {
        assert_eq!(
            file(&format!("goal: collect {value}"), rows),
            file("goal: collect 4 猫", rows),
            "{value}"
        );
    }
    assert_eq!(file("goal: collect red fox 4", rows).names[2], "red fox");
    assert_eq!(file("goal: collect 2 4", rows).written_aim().unwrap(), "collect 2 4");
    for value in ["猫", "4.5", "-4", "1e3", "猫 狗"] {
        assert!(BoardFile::parse(&format!("goal: collect {value}\n{rows}")).is_err(), "{value}");
    }
}

#[test]
fn a_mistyped_picture_is_named_with_those_that_would_do() {
    let cases = [
        ("collect 2 a", "A ? ? A\nB ? ? B", "a", "A"),
        ("collect 4 猪", "猫 狗\n猫 狗", "猪", "猫, 狗"),
        ("collect 2 猫 狗", "猫 狗\n猫 狗", "猫 狗", "猫, 狗"),
        ("collect 2 猫 狗", "猫 狗 ?\n猫 狗 ?", "猫 狗", "猫, 狗"),
        ("rescue 猫 猪", "猫 狗 ?\n猫 狗 ?", "猪", "猫, 狗"),
    ];
    for (goal, rows, value, expected) in cases {
        let error = BoardFile::parse(&format!("goal: {goal}\n{rows}")).unwrap_err();
        assert_eq!(error.to_string(), format!("line 1: goal cannot be {value:?}; it takes {expected}"));
    }
}

#[test]
fn a_picture_to_collect_is_never_written_as_a_slip_for_another() {
    let mut file = file("goal: collect 2 b", "A ? ? A");
    file.names[1] = "a".to_owned();
    assert_eq!(BoardFile::parse(&file.to_string()).unwrap().header.goal, file.header.goal);
}

#[test]
fn a_senseless_goal_is_refused_on_its_line() {
    let cases = [
        ("moves: 3", 1, GoalFault::LimitWithoutGoal),
        ("goal: collect 3", 1, GoalFault::OddCollection),
        ("goal: collect 0", 1, GoalFault::OddCollection),
        ("goal: collect 10", 1, GoalFault::TooFewTiles { asked: 10, most: 8 }),
        ("edge: open\ngoal: ice", 2, GoalFault::NoIce),
        ("goal: rescue 兔", 1, GoalFault::NoAnimals),
        ("goal: rescue", 1, GoalFault::NoAnimals),
        ("goal: collect 6\nmoves: 2", 2, GoalFault::TooFewMoves { limit: 2, fewest: 3 }),
    ];
    for (keys, line, fault) in cases {
        let error = BoardFile::parse(&format!("{keys}\n{BLANKS}")).unwrap_err();
        assert_eq!((error.line, error.fault), (Some(line), FileFault::BadGoal(fault)), "{keys}");
    }
    for keys in
        ["goal: win", "goal: ice 3", "goal: collect", "goal: collect 2 #", "goal: collect 2 ?", "moves: 0"]
    {
        let error = BoardFile::parse(&format!("{keys}\n{BLANKS}")).unwrap_err();
        assert!(matches!(error.fault, FileFault::BadValue { .. }), "{keys}: {error}");
    }
}

#[test]
fn a_deal_reaches_its_goal_in_time_and_then_clears_the_board() {
    let goals = [("collect 10\nmoves: 7", POND), ("ice\nmoves: 6", POND), ("rescue\nmoves: 10", CAGES)];
    for (goal, rows) in goals {
        for (seed, drift) in (0..).zip(Drift::ALL) {
            let file = file(&format!("kinds: 9\ndrift: {}\ngoal: {goal}", drift.name()), rows);
            let dealt = file.deal(seed).unwrap();
            assert!(file.header.goal.target(&dealt.board).is_reached_by(&dealt.board, &dealt.solution));
            assert!(dealt.board.is_won_by(&dealt.solution), "{goal} {drift:?}");
            assert_eq!(dealt.board.kind_counts().iter().filter(|&&count| count > 0).count(), 9);
            assert_eq!(file.header.goal.total(&file.board), file.header.goal.total(&dealt.board));
        }
    }
}

#[test]
fn a_goal_is_dealt_on_a_shape_that_cannot_be_cleared() {
    let rows = "? ? # ?\n? # # #\n";
    assert_eq!(file("edge: closed", rows).deal(0), Err(DealError::NoWin));
    assert_eq!(file("edge: closed\ngoal: collect 4", rows).deal(0), Err(DealError::NoWayToGoal));
    let file = file("edge: closed\ngoal: collect 2", rows);
    let dealt = file.deal(0).unwrap();
    assert!(!dealt.board.has_blanks());
    assert!(file.header.goal.target(&dealt.board).is_reached_by(&dealt.board, &dealt.solution));
}
