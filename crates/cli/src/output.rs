//! Everything that `llk` prints, and its exit code.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use serde::Serialize;

/// The exit code. The worst that happened counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered = 0,
    NotVerified = 1,
    BadInput = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// One answer: a JSON object, or lines for people.
pub trait Report: Serialize {
    /// The lines for people, each with its newline, and with users' text made [`harmless`].
    fn text(&self, on_terminal: bool) -> String;

    fn status(&self) -> Status {
        Status::Answered
    }
}

pub struct Output {
    json: bool,
    on_terminal: bool,
    status: Status,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, on_terminal: io::stdout().is_terminal(), status: Status::Answered }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn print(&mut self, report: &impl Report) -> io::Result<()> {
        self.status = self.status.max(report.status());
        if self.json {
            io::stdout().write_all((harmless(&serde_json::to_string(report)?) + "\n").as_bytes())
        } else {
            anstream::stdout().write_all(report.text(self.on_terminal).as_bytes())
        }
    }

    /// A word for people that is no part of the answer.
    pub fn remark(&mut self, message: &str) {
        if !self.json {
            self.complain(Status::Answered, message);
        }
    }

    pub fn complain(&mut self, status: Status, message: &str) {
        self.status = self.status.max(status);
        warn(&format!("llk: {}\n", harmless(message)));
    }
}

/// Prints what clap has to say: help, the version, or what is wrong with the arguments.
pub fn refuse_arguments(error: &clap::Error) -> Status {
    if error.use_stderr() {
        // The message repeats what was typed.
        warn(&harmless_lines(&error.render().to_string()));
        return Status::BadInput;
    }
    error.print().ok();
    Status::Answered
}

/// If standard error is closed too, there is nobody left to tell.
fn warn(text: &str) {
    io::stderr().write_all(text.as_bytes()).ok();
}

/// `text` with the characters that steer a terminal spelt out. The spelling is JSON's own.
pub fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reverses_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reverses_text {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}

/// [`harmless`], line by line.
pub fn harmless_lines(text: &str) -> String {
    text.lines().map(|line| harmless(line) + "\n").collect()
}

/// "3:21.4".
pub fn clock(seconds: f64) -> String {
    format!("{}:{:04.1}", (seconds / 60.0).floor(), seconds % 60.0)
}

/// "1 pair", "2 pairs".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
