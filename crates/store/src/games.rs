//! The document of a game, and the games that are not finished.

use std::cmp::Reverse;

use jiff::Timestamp;
use llk_play::{Command, Mode, Opponent, Replay, Session, Setup, Tenths};
use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::id::Folder;
use crate::shelf::Turn;
use crate::{DocumentError, GameId, Record, Store};

const UNFINISHED: Folder = Folder("games");
pub(crate) const FINISHED: Folder = Folder("replays");

/// A game that can be continued.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub id: GameId,
    pub mode: Mode,
    pub saved_at: Timestamp,
}

/// A [`Replay`]'s fields, spelled out because `serde(flatten)` would buffer every command to read them.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameFile {
    score: u32,
    time: Tenths,
    saved_at: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
    setup: Setup,
    commands: Vec<(Tenths, Command)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Box<(Opponent, Replay)>>,
}

impl Document for GameFile {
    const FORMAT: &'static str = "llk-game";
    const VERSION: u64 = 1;
}

impl GameFile {
    pub fn new(replay: Replay, saved_at: Timestamp, record: Option<Record>) -> Self {
        let Replay { setup, commands, time, score, rival } = replay;
        Self { score, time, saved_at, record, setup, commands, rival }
    }

    /// Orders the saves of one game.
    fn progress(&self) -> (usize, Option<usize>, Tenths) {
        (self.commands.len(), self.rival.as_ref().map(|rival| rival.1.commands.len()), self.time)
    }

    /// Whether this game has moves, and `other` has them all, at the same times and on the same deal.
    fn is_part_of(&self, other: &Self) -> bool {
        let rival_too = match (self.rival.as_deref(), other.rival.as_deref()) {
            (Some((who, run)), Some((same, longer))) => {
                who == same && longer.commands.starts_with(&run.commands)
            }
            (ours, theirs) => ours == theirs,
        };
        let moves_too = !self.commands.is_empty() && other.commands.starts_with(&self.commands);
        moves_too && rival_too && self.setup == other.setup
    }

    pub fn into_replay(self) -> Replay {
        let Self { score, time, setup, commands, rival, .. } = self;
        Replay { setup, commands, time, score, rival }
    }
}

/// Reads the file of a finished or unfinished game. [`Replay::verify`] checks its moves and score.
pub fn read_replay(bytes: &[u8]) -> Result<Replay, DocumentError> {
    GameFile::decode(bytes).map(GameFile::into_replay)
}

impl Store {
    /// Stores a game in progress, in place of its last save.
    pub fn save_game(&self, id: GameId, replay: Replay, now: Timestamp) {
        self.shelf.put(&UNFINISHED.name(id.0), Turn::Game, GameFile::new(replay, now, None));
    }

    /// The games that can be continued, latest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        let describe =
            |(id, file): (_, GameFile)| Unfinished { id, mode: file.setup.mode, saved_at: file.saved_at };
        let mut games: Vec<_> = self.unfinished_files().into_iter().map(describe).collect();
        games.sort_by_key(|game| Reverse((game.saved_at, game.id)));
        games
    }

    /// Brings back an unfinished game. One that does not verify is set aside as damaged.
    pub fn load_game(&self, id: GameId) -> Option<Session> {
        let name = UNFINISHED.name(id.0);
        let replay = self.shelf.get::<GameFile>(&name)?.into_replay();
        Session::load(&replay).inspect_err(|_| self.shelf.condemn::<GameFile>(&name)).ok()
    }

    /// Forgets an unfinished game. Its file goes only once every game saved before this call is stored.
    pub fn discard_game(&self, id: GameId) {
        self.shelf.remove::<GameFile>(&UNFINISHED.name(id.0), Turn::AfterGames);
    }

    pub(crate) fn unfinished_files(&self) -> Vec<(GameId, GameFile)> {
        let mut files = self.shelf.all::<GameFile>(UNFINISHED);
        files.sort_by_key(|(_, file)| Reverse((file.progress(), file.saved_at)));
        let mut games: Vec<(GameId, GameFile)> = Vec::new();
        for (id, file) in files {
            // A kill can come between storing a finished or continued game and removing its old save.
            let id = GameId(id);
            let mut continuations = games.iter().filter(|(_, further)| file.is_part_of(further));
            if self.finished_file(id).is_some() || continuations.any(|(by, _)| self.load_game(*by).is_some())
            {
                self.discard_game(id);
            } else {
                games.push((id, file));
            }
        }
        games
    }

    pub(crate) fn finished_file(&self, id: GameId) -> Option<GameFile> {
        let name = FINISHED.name(id.0);
        let file: GameFile = self.shelf.get(&name)?;
        if file.record.as_ref().is_none_or(|record| record.id != id) {
            self.shelf.condemn::<GameFile>(&name);
            return None;
        }
        Some(file)
    }

    /// Takes the games that are not here, or not as far on, and counts them.
    pub(crate) fn import_games(&self, games: Vec<(GameId, GameFile)>) -> usize {
        let mut ours = self.unfinished_files();
        let count_before = ours.len();
        for (id, theirs) in games {
            let covered = ours.iter().any(|(our_id, file)| {
                (*our_id == id || theirs.is_part_of(file)) && theirs.progress() <= file.progress()
            });
            if !covered && self.finished_file(id).is_none() {
                self.shelf.put(&UNFINISHED.name(id.0), Turn::Game, theirs.clone());
                ours.push((id, theirs));
            }
        }
        ours.len() - count_before
    }
}
