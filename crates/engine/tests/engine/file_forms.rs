//! Rows with no separator, grids of 0 and 1, pasted arrays and negative numbers.

use llk_engine::{BoardFile, FileFault, MAX_FILE_BYTES};

use crate::file::fault;

/// The rows, as `a b / b a`.
fn read(text: &str) -> String {
    let file = BoardFile::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    file.rows().iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
}

#[test]
fn rows_with_no_separator_have_a_cell_for_each_character() {
    for (text, rows) in [
        ("猫狗鱼兔\n兔鱼狗猫\n", "猫 狗 鱼 兔 / 兔 鱼 狗 猫"),
        ("AB--BA", "A B . . B A"),
        ("ABBA\nCDDC", "A B B A / C D D C"),
        ("drift: down\n  Ａ＃？ \r\n？。A", "A # ? / ? . A"),
        ("👨‍👩‍👧🇨🇳👍🏽#️⃣\n#️⃣👍🏽🇨🇳👨‍👩‍👧", "👨‍👩‍👧 🇨🇳 👍🏽 #️⃣ / #️⃣ 👍🏽 🇨🇳 👨‍👩‍👧"),
        ("12\n12", "1 2 / 1 2"),
        ("-12\n-21", ". 1 2 / . 2 1"),
        (".??.\n?##?\n?##?", ". ? ? . / ? # # ? / ? # # ?"),
    ] {
        assert_eq!(read(text), rows);
        assert_eq!(BoardFile::parse(text).unwrap().header.title, None);
    }
}

#[test]
fn a_bare_title_stands_above_rows_with_no_separator() {
    for title in ["猫和狗", "两个池塘", "Hello", "Level 1"] {
        let text = format!("{title}\n猫狗鱼兔\n兔鱼狗猫");
        assert_eq!(read(&text), "猫 狗 鱼 兔 / 兔 鱼 狗 猫");
        assert_eq!(BoardFile::parse(&text).unwrap().header.title.as_deref(), Some(title));
    }
}

#[test]
fn a_slip_in_rows_with_no_separator_is_an_error() {
    assert_eq!(fault("猫狗鱼兔\n猫狗狗猫"), (Some(1), FileFault::OddCount { name: "鱼".into(), count: 1 }));
    let short = |model_line| FileFault::RowLength { found: 3, expected: 4, model_line };
    assert_eq!(fault("0110\n111\n111\n0110"), (Some(2), short(1)));
    assert_eq!(fault("011\n1111\n1111"), (Some(1), short(2)));
}

#[test]
fn a_valid_column_stays_one() {
    for rows in ["A / A / B / B", "cat / dog / cat / . / dog", "7 / 12 / # / 12 / 7", "- / - / A / A"] {
        assert_eq!(read(&rows.replace(" / ", "\n")), rows);
        assert_eq!(read(&format!("Tower\n{}", rows.replace(" / ", "\n"))), rows);
    }
}

#[test]
fn a_grid_of_zeros_and_ones_is_a_shape() {
    assert_eq!(read("0110\n1111\n1111\n0110\n"), ". ? ? . / ? ? ? ? / ? ? ? ? / . ? ? .");
    for text in ["0110\n1111", "0 1 1 0\n1 1 1 1", ",1,1,\n1,1,1,1", "0.0;1.0;1.0;0.0\n1.0;1.0;1.0;1.0"] {
        assert_eq!(BoardFile::parse(text), BoardFile::parse(". ? ? .\n? ? ? ?"), "{text}");
    }
    assert_eq!(fault("0 1\n1 1"), (Some(1), FileFault::OddCount { name: "1".into(), count: 3 }));
}

#[test]
fn one_is_a_picture_anywhere_else() {
    assert_eq!([read("1 . 1"), read("1 0 1 2 2"), read("kinds: 1\n1 1")], ["1 . 1", "1 . 1 2 2", "1 1"]);
    assert_eq!(BoardFile::parse_position("1 0 1").unwrap().rows(), [["1", ".", "1"]]);
}

#[test]
fn pasted_arrays_lose_their_brackets() {
    for text in [
        "[\n  [0, 1, 1, 0],\n  [1, 1, 1, 1],\n]",
        "[[0,1,1,0],[1,1,1,1]]",
        "[0,1,1,0], [1,1,1,1]",
        "{0, 1, 1, 0,},\n{1, 1, 1, 1,},\n};",
        "[[0 1 1 0]\n [1 1 1 1]]",
        "int map[2][4] = {\n\t{0,1,1,0},\n\t{1,1,1,1}\n};",
        "const map = [\n  '0110',\n  '1111',\n];",
        "{\n0, 1, 1, 0,\n1, 1, 1, 1\n}",
        "[\n[\n0,\n1,\n1,\n0\n],\n[\n1,\n1,\n1,\n1\n]\n]",
        "［［０，１，１，０］，［１，１，１，１］］",
        "[['.', '?', '?', ''], [\"?\", \"?\", \"?\", \"?\"]]",
    ] {
        assert_eq!(BoardFile::parse(text), BoardFile::parse(". ? ? .\n? ? ? ?"), "{text}");
        let titled = BoardFile::parse(&format!("Boat\ndrift: up\n{text}"));
        assert_eq!(titled, BoardFile::parse("title: Boat\ndrift: up\n. ? ? .\n? ? ? ?"), "{text}");
    }
    let short = FileFault::RowLength { found: 1, expected: 2, model_line: 2 };
    assert_eq!(fault("[\n[1,2],\n[2,1],\n[3]\n]"), (Some(4), short));
}

#[test]
fn the_largest_array_may_have_a_line_for_each_cell() {
    let text = serde_json::to_string_pretty(&vec![vec![1; 48]; 48]).unwrap();
    assert_eq!(BoardFile::parse(&text).unwrap().board.tile_count(), 48 * 48);
}

#[test]
fn brackets_that_make_no_array_are_kept() {
    for rows in ["[微笑] [大哭] / [大哭] [微笑]", "[a] b / b [a]", "a[0] a[0]"] {
        assert_eq!(read(&rows.replace(" / ", "\n")), rows);
    }
    assert_eq!(BoardFile::parse("[Ponds]\nA A").unwrap().header.title.as_deref(), Some("[Ponds]"));
}

#[test]
fn negative_numbers_are_refused() {
    for (text, line, word) in [
        ("1 1 -1 3\n2 -1 2 3", 1, "-1"),
        ("[[1, 1],\n [0, -2]]", 2, "-2"),
        ("1,1\n\"－１\",0", 2, "-1"),
        ("1 1 −1.0", 1, "−1.0"),
        ("1\n1\n-1", 3, "-1"),
    ] {
        assert_eq!(fault(text), (Some(line), FileFault::NegativeNumber { word: word.into() }));
    }
    let message = BoardFile::parse("1 1 -1").unwrap_err().to_string();
    assert!(message.ends_with("write . for an empty cell or # for a stone"), "{message}");
    assert_eq!(read("3-1 -1a -1a 3-1"), "3-1 -1a -1a 3-1");
}

#[test]
fn every_form_keeps_the_limits() {
    let grid = |width: usize, height: usize| format!("{}\n", "1".repeat(width)).repeat(height);
    assert_eq!(BoardFile::parse(&grid(48, 48)).unwrap().board.tile_count(), 48 * 48);
    let filled = |piece: &str| piece.repeat(MAX_FILE_BYTES / piece.len() - 2);
    for text in [
        grid(49, 2),
        grid(2, 49),
        filled("🇨🇳"),
        format!("[{}]", filled("[1,1],")),
        format!("[{}]", filled("1,")),
        filled("[1,1],\n"),
    ] {
        assert_eq!(fault(&text).1, FileFault::TooManyCells);
    }
    let pictures: Vec<String> = ('一'..).take(65).map(|name| format!("{name}{name}")).collect();
    let rows: Vec<String> = pictures.chunks(5).map(|row| row.concat()).collect();
    assert_eq!(fault(&rows.join("\n")).1, FileFault::TooManyKinds);
}
