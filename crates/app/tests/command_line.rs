//! What the program answers without opening a window.

// On Windows these answers wait in a message box.
#![cfg(unix)]

use std::process::Command;

/// The exit code, and all that was printed.
fn run(arguments: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_lianliankan")).args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn packagers_get_a_manual_and_completions_with_only_the_players_options() {
    for (arguments, option) in [
        (&["--man"][..], r"\-\-data\-dir"),
        (&["--completions", "bash"], "--data-dir"),
        (&["--completions", "zsh"], "--data-dir"),
        (&["--completions", "fish"], "-l data-dir"),
        (&["--help"], "Happy Lianliankan"),
    ] {
        let (code, text) = run(arguments);
        assert_eq!(code, Some(0), "{text}");
        assert!(text.contains(option) && !text.contains("completions"), "{text}");
    }
}

#[test]
fn a_missing_file_or_unknown_option_is_named() {
    for argument in ["no-such-board.txt", "--no-such-option"] {
        let (code, text) = run(&[argument]);
        assert_eq!(code, Some(2), "{text}");
        assert!(text.contains(argument), "{text}");
    }
}
