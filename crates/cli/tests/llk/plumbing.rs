use std::io::{BufRead, BufReader, Write};

use crate::support::{Desk, llk};

#[test]
fn a_bad_file_is_named_and_the_rest_are_answered_in_order() {
    let desk = Desk::with(&[("b", "A A"), ("odd", "A A\nA ."), ("甲", "A B\nB A")]);
    for command in ["moves", "solve", "rate", "code"] {
        let ran = desk.run(&format!("{command} 甲 odd --json missing b"));
        assert_eq!(ran.code, 2);
        assert_eq!(ran.lines().iter().map(|line| &line["file"]).collect::<Vec<_>>(), ["甲", "b"]);
        assert!(ran.stderr.starts_with("llk: odd: line 1: ") && ran.stderr.contains("\nllk: missing: "));
    }
    assert!(desk.run("solve 甲 b").stdout.contains("\nb: winnable"));
}

#[test]
fn boards_stream_until_the_reader_leaves_and_then_it_is_quiet() {
    let desk = Desk::with(&[]);
    for format in ["--json", ""] {
        let mut child = desk.command(&format!("deal --count 1000000000000 {format}")).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).count(), 3);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn endless_input_is_refused() {
    let desk = Desk::with(&[]);
    for (line, piece) in [("moves -", "A A\n"), ("deal --shape -", "?"), ("verify -", "{")] {
        let mut child = desk.command(line).spawn().unwrap();
        let (mut stdin, flood) = (child.stdin.take().unwrap(), piece.repeat(1 << 16));
        while stdin.write_all(flood.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains("larger than the limit"));
    }
}

#[test]
fn users_control_characters_are_spelt_out() {
    let name = "\u{1b}[2J\u{7}\u{9b}2J\u{7f}\u{202e}";
    let desk =
        Desk::with(&[("board", &format!("title: {name}\n{name} {name}")), ("odd", &format!("{name} A A"))]);
    let odd_arguments = [format!("moves {name}"), format!("deal --drift {name}"), name.to_owned()];
    let lines = ["moves board", "moves odd", "deal --shape board", "deal --shape board --json"];
    for line in lines.into_iter().chain(odd_arguments.iter().map(String::as_str)) {
        let ran = desk.run(line);
        let printed = ran.stdout + &ran.stderr;
        assert!(
            !printed.is_empty() && !printed.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{7f}', '\u{202e}']),
            "{printed:?}"
        );
    }
    // A board file cannot hold a control character in a name, but it can hold this one.
    let reversing = llk("deal --shape - --json", "a\u{202e} a\u{202e}");
    assert!(reversing.json()["rows"][0][0] == "a\u{202e}" && !reversing.stdout.contains('\u{202e}'));
}

#[test]
fn help_completions_and_the_manual_name_every_command() {
    for line in ["--help", "completions bash", "completions zsh", "man"] {
        let ran = llk(line, "");
        assert_eq!(ran.code, 0);
        for command in ["deal", "moves", "solve", "rate", "records", "verify", "code"] {
            assert!(ran.stdout.contains(command), "{line} lacks {command}");
        }
    }
    llk("", "").assert_refused("Usage");
    llk("moves", "").assert_refused("<FILE>");
}
