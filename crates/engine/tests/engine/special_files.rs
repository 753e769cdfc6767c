//! Marks in board files.

use llk_engine::{BoardFile, FileError, FileFault, MarkFault};

fn rows(text: &str) -> String {
    let rows = BoardFile::parse(text).unwrap().rows();
    rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
}

#[test]
fn marks_are_read_in_every_form_of_file() {
    for (text, expected) in [
        ("a+ICE A+Fuse06 #+CRATE2\na+On+A+ON+? ?+ice1 .", "a+ice A+fuse6 #+crate2 / a+on+A+on+? ?+ice ."),
        ("猫＋ｉｃｅ２，猫＋ｇｉｆｔ", "猫+ice2 猫+gift"),
        ("[[\"a+key\", \"a+lock\"], [0, \"#+crate\"]]", "a+key a+lock / . #+crate"),
        ("red fox+back,red fox", "red fox+back red fox"),
        ("A+ice B+gift\nA B", "A+ice B+gift / A B"),
        ("A B\nC+on+A C+on+B", "A B / C+on+A C+on+B"),
        ("A+on+A", "A+on+A"),
        ("A+ice\nA", "A+ice / A"),
        ("1+gift 0 1", "1+gift . 1"),
        ("Fire+ice\nA A", "A A"),
    ] {
        assert_eq!(rows(text), expected);
    }
}

#[test]
fn a_plus_that_starts_no_mark_is_part_of_a_name() {
    let file = BoardFile::parse("3+4 3+4+ice C++ C+++on+key\nkey a+iced a+iced+on+3+4 3+4").unwrap();
    assert_eq!(file.names, ["3+4", "C++", "key", "a+iced"]);
    assert_eq!(file.board.tile_count(), 10);
}

#[test]
fn faulty_marks_are_named_with_their_line() {
    let endless = "A+on+".repeat(50_000) + "A";
    for (word, expected) in [
        ("#+ice", MarkFault::Misplaced),
        (".+gift", MarkFault::Misplaced),
        ("+key", MarkFault::Misplaced),
        ("A+crate", MarkFault::Misplaced),
        ("A+ice+lock", MarkFault::SecondMark),
        ("A+ice+on+B", MarkFault::SecondMark),
        ("A+on+B+gift", MarkFault::SecondMark),
        ("A+ice3", MarkFault::Layers),
        ("#+crate0", MarkFault::Layers),
        ("A+fuse", MarkFault::FuseLength),
        ("A+fuse1000", MarkFault::FuseLength),
        ("A+on", MarkFault::StackHeight),
        ("A+on+#", MarkFault::StackHeight),
        ("A+on+B+on+A+on+B", MarkFault::StackHeight),
        (&endless, MarkFault::StackHeight),
    ] {
        for text in [format!("B B\nA {word}"), format!("A\n{word}\nA")] {
            let FileError { line, fault } = BoardFile::parse(&text).unwrap_err();
            assert!(matches!(fault, FileFault::BadMark { fault, .. } if fault == expected), "{fault}");
            assert_eq!(line, Some(2));
        }
    }
}

#[test]
fn covered_tiles_count_and_a_lock_needs_a_key() {
    let error = |text| BoardFile::parse(text).map(drop).map_err(|FileError { line, fault }| (line, fault));
    assert_eq!(error("A A\nA A+on+B"), Err((Some(2), FileFault::OddCount { name: "B".into(), count: 1 })));
    assert_eq!(error("A A\nA A+lock"), Err((Some(2), FileFault::LockWithoutKey)));
    assert_eq!(error("A+key A"), Ok(()));
}
