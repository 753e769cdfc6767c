//! The document of a match, finished or not.

use std::io;

use jiff::Timestamp;
use llk_play::{Finish, Move, PlayerId, Record, Replay, Run, Seat, Summary, Tenths};
use serde::{Deserialize, Serialize};

use super::UNFINISHED;
use super::segments::{self, Sealed};
use crate::backend::Backend;
use crate::document::Document;
use crate::records::StoredRecord;
use crate::{DocumentError, v1};

/// A [`Replay`]'s fields are spelled out, because `serde(flatten)` would buffer every move to read them.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameFile {
    pub player: PlayerId,
    pub saved_at: Timestamp,
    /// When the latest move was saved. It decides between two windows that play one game.
    pub moved_at: Timestamp,
    /// Play has gone on after time was up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub overtime: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<StoredRecord>,
    pub seats: Vec<Seat>,
    #[serde(deserialize_with = "at_least_one")]
    pub boards: Vec<Run>,
    /// In a long unfinished game, the moves that come before those in `boards`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sealed: Vec<Sealed>,
}

fn at_least_one<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Run>, D::Error> {
    let boards = Vec::deserialize(deserializer)?;
    if boards.is_empty() { Err(serde::de::Error::custom("a game has no board")) } else { Ok(boards) }
}

impl Document for GameFile {
    const FORMAT: &'static str = "llk-game";
    const VERSION: u64 = 2;

    fn from_v1(json: &[u8]) -> Result<Self, DocumentError> {
        v1::game(json)
    }

    fn links(&self) -> Vec<u64> {
        self.sealed.iter().map(|sealed| sealed.last.0).collect()
    }

    fn write_parts(&self, name: &str, replaced: &[u64], backend: &dyn Backend) -> io::Result<()> {
        UNFINISHED.id(name).map_or(Ok(()), |game| segments::write_new(game, &self.sealed, replaced, backend))
    }

    fn remove_unused_parts(now: Option<&Self>, name: &str, replaced: &[u64], backend: &dyn Backend) {
        let sealed = now.map_or(&[][..], |file| &file.sealed);
        let is_kept = |&link: &u64| sealed.iter().any(|sealed| sealed.includes(link));
        if let Some(game) = UNFINISHED.id(name)
            && (now.is_none() || !replaced.iter().all(is_kept))
        {
            segments::remove_unused(game, sealed, backend);
        }
    }
}

impl GameFile {
    /// A document that holds the whole match.
    pub fn new(Replay { seats, boards }: Replay, player: PlayerId, saved_at: Timestamp) -> Self {
        let overtime = boards[0].moves.iter().any(|(_, made)| *made == Move::Overtime);
        Self {
            player,
            saved_at,
            moved_at: saved_at,
            overtime,
            record: None,
            seats,
            boards,
            sealed: Vec::new(),
        }
    }

    pub fn finished(replay: Replay, record: Record) -> Self {
        let file = Self::new(replay, record.player, record.finished_at);
        Self { record: Some(StoredRecord(record)), ..file }
    }

    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref().map(|stored| &stored.0)
    }

    pub fn into_replay(self) -> Replay {
        Replay { seats: self.seats, boards: self.boards }
    }

    /// Whether this save goes further than the end that its game has on record.
    pub fn goes_beyond(&self, recorded: Finish) -> bool {
        self.overtime && recorded == Finish::TimeUp
    }

    /// Whether `other` has all of this game's moves, at the same times and on the same deal.
    pub fn is_part_of(&self, other: &Self) -> bool {
        let is_part =
            |(part, whole): (&Run, &Run)| part.setup == whole.setup && starts_with(&whole.moves, &part.moves);
        self.player == other.player && self.boards.iter().zip(&other.boards).all(is_part)
    }

    /// Orders the whole saves of one game.
    pub fn progress(&self) -> (usize, Tenths) {
        (self.boards.iter().map(|run| run.moves.len()).sum(), self.boards[0].time)
    }
}

/// Winning lines make no difference, since a log drops one at the next shuffle.
pub(super) fn starts_with(whole: &[(Tenths, Move)], part: &[(Tenths, Move)]) -> bool {
    let same = |(one, other): (&(Tenths, Move), &(Tenths, Move))| match (&one.1, &other.1) {
        (Move::Shuffle { board, .. }, Move::Shuffle { board: same, .. }) => one.0 == other.0 && board == same,
        _ => one == other,
    };
    part.len() <= whole.len() && whole.iter().zip(part).all(same)
}

/// Reads the file of a finished or unfinished game, with its record if it has one, for [`Replay::verify`].
pub fn read_replay(bytes: &[u8]) -> Result<(Replay, Option<Summary>), DocumentError> {
    let file = GameFile::decode(bytes)?;
    if !file.sealed.is_empty() {
        return Err(DocumentError::Incomplete);
    }
    let summary = file.record().map(|record| record.summary.clone());
    Ok((file.into_replay(), summary))
}
