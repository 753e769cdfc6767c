//! Whatever is written reads back as the same board.

use llk_engine::{Board, BoardFile, Cell, Header, Kind};
use proptest::prelude::*;
use proptest::sample::select;

use crate::boards::{any_board, marked_board, seeded};

/// Pieces of names that mean something to the reader.
const PIECES: [&str; 36] = [
    "1", "0", "12", "1.0", "-", ".", "#", "?", "[", "]", "{", "}", "=", "\"", "'", " ", ",", ";", "\t", "\n",
    ":", "title:", "drift", "sep=", "```", "a", "AB", "猫", "，", "１", "👍🏽", "\u{feff}", "+", "+ice", "on",
    "key",
];

fn odd_text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(&PIECES[..]), 0..4).prop_map(|pieces| pieces.concat())
}

/// The cells with their pictures numbered in order of appearance.
fn pattern(board: &Board) -> Vec<Cell> {
    let mut seen = Vec::new();
    let mut renumber = |kind: Kind| {
        if !seen.contains(&kind) {
            seen.push(kind);
        }
        if kind == Kind::BLANK { kind } else { Kind(seen.iter().position(|&it| it == kind).unwrap() as u8) }
    };
    board.cells().iter().map(|cell| cell.repainted(&mut renumber)).collect()
}

fn assert_reads_back(file: &BoardFile) {
    let text = file.to_string();
    let read = BoardFile::read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}{error}"));
    assert_eq!((read.rows(), pattern(&read.board)), (file.rows(), pattern(&file.board)), "{text}");
    assert_eq!((read.board.edge(), read.board.drift()), (file.board.edge(), file.board.drift()), "{text}");
}

#[test]
fn boards_that_look_like_another_form_keep_their_names() {
    for (rows, name, written) in [
        ("a a", "1", "kinds: 1\n1 1\n"),
        ("a . a", "1", "1 . 1\n"),
        ("a\na", "cat", "cat\ncat\n"),
        ("a\na", "12", "[\"12\"]\n[\"12\"]\n"),
        ("a\na", "red fox", "[\"red fox\"]\n[\"red fox\"]\n"),
        ("a a", "red fox", "\"red fox\",\"red fox\"\n"),
        ("a\na", "[x]", "\"[x]\"\n\"[x]\"\n"),
        ("a a", "title:x", "[\"title:x\",\"title:x\"]\n"),
    ] {
        let file = BoardFile { names: vec![name.into()], ..BoardFile::parse(rows).unwrap() };
        assert_eq!(file.to_string(), format!("drift: none\nedge: open\n{written}"));
        assert_eq!(BoardFile::parse(&file.to_string()).unwrap().names, [name]);
    }
}

#[test]
fn a_name_that_no_file_can_hold_becomes_a_number() {
    let names = ["-1", "#", "1", "1"].map(String::from).to_vec();
    let file = BoardFile { names, ..BoardFile::parse("a b c d\na b c d").unwrap() };
    assert_eq!(file.rows()[0], ["2", "3", "1", "4"]);
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_numbered_board_reads_back(board in prop_oneof![any_board(2), any_board(9), marked_board(2), marked_board(6)]) {
        assert_reads_back(&board.into());
    }

    #[test]
    fn a_board_with_odd_names_reads_back(
        board in prop_oneof![any_board(2), any_board(5), marked_board(2), marked_board(4)],
        names in prop::collection::vec(odd_text(), 0..8),
        title in prop::option::of(odd_text()),
    ) {
        assert_reads_back(&BoardFile { header: Header { title, ..Header::default() }, board, names });
    }
}
