use std::io::Write;
use std::process::{Command, Stdio};

use llk_engine::{Board, BoardFile};
use serde_json::Value;
use tempfile::TempDir;

/// A folder of files to run `llk` in.
pub struct Desk(pub TempDir);

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let dir = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(dir.path().join(name), text).unwrap());
        Self(dir)
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_llk"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: &str) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().unwrap(), stdout, stderr }
    }
}

pub fn llk(line: &str, input: &str) -> Ran {
    Desk::with(&[]).feed(line, input)
}

impl Ran {
    pub fn lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The only JSON line of a run that went well.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!((self.code, self.stderr.as_str()), (0, ""));
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.code, self.stdout.as_str()), (2, ""));
        assert!(self.stderr.contains(cause), "{}", self.stderr);
    }
}

/// The board in a line of `llk deal --json`.
pub fn dealt_board(line: &Value) -> Board {
    let rows: Vec<Vec<String>> = serde_json::from_value(line["rows"].clone()).unwrap();
    let rows: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
    let text = format!("drift: {}\nedge: {}\n{}", line["drift"], line["edge"], rows.join("\n"));
    BoardFile::parse(&text).unwrap().board
}

pub fn solution_wins(line: &Value, board: &Board) -> bool {
    board.is_won_by(&serde_json::from_value::<Vec<_>>(line["solution"].clone()).unwrap())
}
