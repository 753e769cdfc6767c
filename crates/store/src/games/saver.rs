//! Following one match from save to save, so that each save handles only its latest moves.

use jiff::Timestamp;
use llk_play::{Game, GameId, Match, Move, PlayerId, Run, SeatId, Tenths};

use super::GameFile;
use super::file::starts_with;
use super::segments::{Sealed, is_shuffle};

/// Moves are sealed once they take about this many bytes.
const SEGMENT_BYTES: usize = 16 << 10;

pub(crate) struct Saver {
    pub id: GameId,
    /// The latest save.
    file: GameFile,
    /// How many moves of each board are sealed.
    sealed_counts: Vec<usize>,
}

impl Saver {
    /// Starts from a document that holds the whole match.
    pub fn new(id: GameId, mut file: GameFile) -> Self {
        let logs: Vec<_> = file.boards.iter_mut().map(|run| std::mem::take(&mut run.moves)).collect();
        let mut saver = Self { id, file, sealed_counts: vec![0; logs.len()] };
        for (board, log) in logs.iter().enumerate() {
            saver.take_moves(board, log);
        }
        saver
    }

    pub fn file(&self) -> GameFile {
        self.file.clone()
    }

    /// Whether `played` carries on from the latest save, and is not a restart or another line.
    pub fn is_continued_by(&self, played: &Match) -> bool {
        let continues = |(board, game): (usize, &Game)| {
            let Some(run) = self.file.boards.get(board) else { return false };
            let sealed = self.file.sealed.iter().find(|sealed| sealed.board == board);
            let latest = sealed.map_or(&[][..], Sealed::latest_moves);
            let Some((older, newer)) = game.log().split_at_checked(self.sealed_counts[board]) else {
                return false;
            };
            run.setup == *game.setup()
                && starts_with(&older[older.len() - latest.len()..], latest)
                && starts_with(newer, &run.moves)
        };
        let occupants = played.seats().map(|seat| played.occupant(seat));
        occupants.eq(self.file.seats.iter().map(|seat| seat.occupant)) && played.live_boards().all(continues)
    }

    /// Catches up with a match that it [is continued by](Self::is_continued_by).
    pub fn follow(&mut self, played: &Match, player: PlayerId, now: Timestamp) {
        for (board, game) in played.live_boards() {
            let Run { score, time, moves, .. } = &mut self.file.boards[board];
            (*score, *time) = (game.score(), game.time());
            if game.log().len() > self.sealed_counts[board] + moves.len() {
                // A clock that has been set back must not make this move lose to the one before it.
                self.file.moved_at = self.file.moved_at.max(now);
                self.take_moves(board, game.log());
            }
        }
        (self.file.player, self.file.saved_at) = (player, now);
        self.file.overtime = played.game(SeatId::FIRST).is_in_overtime();
    }

    /// Seals what fills a segment, and puts the rest in the save.
    fn take_moves(&mut self, board: usize, log: &[(Tenths, Move)]) {
        let earlier = self.file.sealed.iter().position(|sealed| sealed.board == board);
        let mut sealed = earlier.map(|index| self.file.sealed.remove(index));
        let mut rest = &log[self.sealed_counts[board]..];
        while let Some(length) = first_segment_length(rest) {
            sealed = Some(Sealed::with(sealed, board, &rest[..length]));
            rest = &rest[length..];
        }
        if let Some(mut sealed) = sealed {
            if rest.iter().any(|(_, made)| is_shuffle(made)) {
                sealed.proof.clear();
            }
            self.file.sealed.push(sealed);
        }
        self.sealed_counts[board] = log.len() - rest.len();
        self.file.boards[board].moves = rest.to_vec();
    }
}

fn first_segment_length(moves: &[(Tenths, Move)]) -> Option<usize> {
    let mut bytes = 0;
    let last = moves.iter().position(|(_, made)| {
        bytes += made.stored_size();
        bytes >= SEGMENT_BYTES
    });
    last.map(|index| index + 1)
}
