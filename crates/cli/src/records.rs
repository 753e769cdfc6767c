//! `llk records`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use llk_play::{Difficulty, Help, Mode};
use llk_store::{Notice, Record, Store};
use serde::Serialize;

use crate::output::{Output, Report, Status, clock, harmless};

pub fn run(data_dir: Option<PathBuf>, out: &mut Output) -> Result<()> {
    if let Some(dir) = &data_dir {
        ensure!(dir.is_dir() || !dir.exists(), "{}: this is not a folder", dir.display());
    }
    let store = Store::open(data_dir);
    let records = store.records();
    for notice in store.take_notices() {
        out.complain(Status::Answered, &explain(notice));
    }
    if records.is_empty() {
        out.remark("no finished games yet");
    }
    Ok(records.iter().try_for_each(|record| out.print(&Finished::new(record, &store)))?)
}

fn explain(notice: Notice) -> String {
    match notice {
        Notice::Damaged { name } => format!("{name} is damaged, and has been set aside"),
        Notice::Newer { name } => format!("{name} is from a newer version of the game, and is left out"),
        Notice::CannotWrite { .. } => "the data folder is full or out of reach".into(),
    }
}

/// Which game of its mode a record is of.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Detail<'a> {
    Difficulty(Difficulty),
    Round(u32),
    Level(&'a str),
    Daily(Date),
}

#[derive(Serialize)]
struct Finished<'a> {
    mode: &'static str,
    #[serde(flatten)]
    detail: Option<Detail<'a>>,
    won: bool,
    score: u32,
    seconds: f64,
    stars: u8,
    large: bool,
    name: &'a str,
    help: Help,
    date: Date,
    finished_at: Timestamp,
    replay: String,
}

impl<'a> Finished<'a> {
    fn new(Record { id, summary, name, finished_at, date }: &'a Record, store: &Store) -> Self {
        let detail = match &summary.mode {
            Mode::Classic(difficulty) => Some(Detail::Difficulty(*difficulty)),
            Mode::Challenge { round, .. } => Some(Detail::Round(*round)),
            Mode::Level(id) | Mode::Puzzle(id) => Some(Detail::Level(id)),
            Mode::Daily(date) => Some(Detail::Daily(*date)),
            _ => None,
        };
        Self {
            mode: summary.mode.name(),
            detail,
            won: summary.won,
            score: summary.score,
            seconds: f64::from(summary.time) / 10.0,
            stars: summary.stars,
            large: summary.large,
            name,
            help: summary.help,
            date: *date,
            finished_at: *finished_at,
            replay: store.replay_path(*id).to_string_lossy().into_owned(),
        }
    }
}

impl Report for Finished<'_> {
    fn text(&self, _: bool) -> String {
        let detail = match &self.detail {
            Some(Detail::Difficulty(difficulty)) => format!("{difficulty:?}").to_lowercase(),
            Some(Detail::Round(round)) => format!("round {round}"),
            Some(Detail::Level(id)) => (*id).to_owned(),
            Some(Detail::Daily(date)) => date.to_string(),
            None => String::new(),
        };
        let Self { date, score, name, .. } = self;
        let (game, time) = (format!("{} {detail}", self.mode), clock(self.seconds));
        let result = if self.won { "won" } else { "lost" };
        let tools = self.help.tools();
        let line =
            format!("{date}  {game:<24} {result:<4} {score:>6} points {time:>8}  tools {tools:<3} {name}");
        harmless(line.trim_end()) + "\n"
    }
}
