//! The older moves of a long unfinished game, sealed in documents that never change.
//!
//! A segment is named by its contents, which include the name of the one before. So a save stands for
//! one line of play whatever another window writes, and it needs only the name of the last.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use llk_engine::Pair;
use llk_play::id::hex;
use llk_play::{Move, Tenths};
use serde::{Deserialize, Serialize};

use crate::backend::{Backend, fingerprint};
use crate::document::Document;

const FOLDER: &str = "moves";

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SegmentId(#[serde(with = "hex")] pub u64);

#[derive(Clone, Serialize, Deserialize)]
struct SegmentFile {
    previous: Option<SegmentId>,
    moves: Vec<(Tenths, Move)>,
}

impl Document for SegmentFile {
    const FORMAT: &'static str = "llk-moves";
    const VERSION: u64 = 2;
}

struct Segment {
    id: SegmentId,
    file: SegmentFile,
}

/// The sealed moves of one board.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sealed {
    pub board: usize,
    pub last: SegmentId,
    /// The winning line of the board's latest shuffle, if that is sealed. Segments hold none.
    pub proof: Vec<Pair>,
    /// Every segment, oldest first, unless this was read from storage.
    #[serde(skip)]
    segments: Arc<Vec<Arc<Segment>>>,
}

impl Sealed {
    /// Adds `moves` to those sealed `earlier`.
    pub fn with(earlier: Option<Self>, board: usize, moves: &[(Tenths, Move)]) -> Self {
        let mut file = SegmentFile { previous: earlier.as_ref().map(|it| it.last), moves: moves.to_vec() };
        let (mut proof, mut segments) = earlier.map(|it| (it.proof, it.segments)).unwrap_or_default();
        for (_, made) in &mut file.moves {
            if let Move::Shuffle { proof: line, .. } = made {
                proof = std::mem::take(line);
            }
        }
        let id = SegmentId(fingerprint(file.encode()));
        Arc::make_mut(&mut segments).push(Arc::new(Segment { id, file }));
        Self { board, last: id, proof, segments }
    }

    pub fn includes(&self, link: u64) -> bool {
        self.last.0 == link || self.segments.iter().rev().any(|segment| segment.id.0 == link)
    }

    /// The moves of the last segment, if they are in memory.
    pub fn latest_moves(&self) -> &[(Tenths, Move)] {
        self.segments.last().map_or(&[], |segment| &segment.file.moves)
    }

    /// All the moves. `None` if a segment is missing or damaged.
    pub fn read(&self, game: u64, backend: &dyn Backend) -> io::Result<Option<Vec<(Tenths, Move)>>> {
        let mut parts: Vec<_> = self.segments.iter().rev().map(|it| it.file.moves.clone()).collect();
        let (mut next, mut seen) = (parts.is_empty().then_some(self.last), HashSet::new());
        while let Some(id) = next {
            let file = backend.read(&name(game, id))?.and_then(|bytes| SegmentFile::decode(&bytes).ok());
            let Some(file) = file.filter(|_| seen.insert(id.0)) else { return Ok(None) };
            next = file.previous;
            parts.push(file.moves);
        }
        let mut moves: Vec<_> = parts.into_iter().rev().flatten().collect();
        if let Some((_, Move::Shuffle { proof, .. })) = moves.iter_mut().rfind(|(_, made)| is_shuffle(made)) {
            proof.clone_from(&self.proof);
        }
        Ok(Some(moves))
    }
}

pub(super) fn is_shuffle(made: &Move) -> bool {
    matches!(made, Move::Shuffle { .. })
}

fn name(game: u64, id: SegmentId) -> String {
    format!("{FOLDER}/{game:016x}-{:016x}.json", id.0)
}

fn game_of(name: &str) -> Option<u64> {
    let (game, segment) =
        name.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(".json")?.split_once('-')?;
    hex::parse(segment).and(hex::parse(game))
}

/// Writes the segments that the save with the links `replaced` did not have.
pub(super) fn write_new(
    game: u64,
    sealed: &[Sealed],
    replaced: &[u64],
    backend: &dyn Backend,
) -> io::Result<()> {
    for Sealed { segments, .. } in sealed {
        let stored = segments.iter().rposition(|segment| replaced.contains(&segment.id.0));
        for segment in &segments[stored.map_or(0, |index| index + 1)..] {
            // Another window's line shares its start with this one. Without a save, what is there may be damaged.
            let name = name(game, segment.id);
            if replaced.is_empty() || backend.stamp(&name).is_none() {
                backend.write(&name, &segment.file.encode(), true)?;
            }
        }
    }
    Ok(())
}

/// One that cannot be removed now goes with its game.
pub(super) fn remove_unused(game: u64, sealed: &[Sealed], backend: &dyn Backend) {
    let used: HashSet<String> =
        sealed.iter().flat_map(|it| it.segments.iter()).map(|it| name(game, it.id)).collect();
    for name in backend.list(FOLDER).unwrap_or_default() {
        if game_of(&name) == Some(game) && !used.contains(&name) {
            backend.remove(&name).ok();
        }
    }
}

/// The games that have segments stored.
pub(super) fn games(backend: &dyn Backend) -> HashSet<u64> {
    backend.list(FOLDER).unwrap_or_default().iter().filter_map(|name| game_of(name)).collect()
}
