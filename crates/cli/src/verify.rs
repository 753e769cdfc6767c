//! `llk verify`.

use anyhow::{Context, Result, bail};
use llk_engine::decode_text;
use llk_play::share::{self, CodeError};
use llk_play::{Game, Help, Outcome, Replay};
use serde::Serialize;

use crate::output::{Report, Status, clock};

/// What the commands come to. If the replay is not valid, the figures are all zero.
#[derive(Default, Serialize)]
pub struct Verified {
    valid: bool,
    won: bool,
    score: u32,
    seconds: f64,
    help: Help,
    /// Whether "Show me" played some of it.
    revealed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn verify(bytes: &[u8]) -> Result<Verified> {
    Ok(match open(bytes)?.verify() {
        Ok(game) => Verified::of(&game),
        Err(error) => Verified { reason: Some(error.to_string()), ..Verified::default() },
    })
}

fn open(bytes: &[u8]) -> Result<Replay> {
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if unmarked.trim_ascii_start().starts_with(b"{") {
        return Ok(llk_store::read_replay(bytes)?);
    }
    match share::decode(&decode_text(bytes)?) {
        Err(CodeError::NotFound) => bail!("this is neither a replay file nor a share code"),
        shared => shared?.run.context("this share code holds a board, but no run to verify"),
    }
}

impl Verified {
    fn of(game: &Game) -> Self {
        Self {
            valid: true,
            won: game.outcome() == Some(Outcome::Won),
            score: game.score(),
            seconds: f64::from(game.time()) / 10.0,
            help: game.help(),
            revealed: game.is_revealed(),
            reason: None,
        }
    }
}

impl Report for Verified {
    fn text(&self, _: bool) -> String {
        if let Some(reason) = &self.reason {
            return format!("not valid: {reason}\n");
        }
        let result = if self.won { "won" } else { "not won" };
        let shown = if self.revealed { ", using \"Show me\"" } else { "" };
        format!("valid: {result}, {} points in {}{shown}\n", self.score, clock(self.seconds))
    }

    fn status(&self) -> Status {
        if self.valid { Status::Answered } else { Status::NotVerified }
    }
}
