//! Games and records.

use jiff::Timestamp;
use jiff::civil::Date;
use llk_engine::{Board, Cell, Drift, Edge, InvalidBoard, Kind, Pace, Pair};
use llk_play::{
    BoardSize, Finish, Form, GameId, Ghost, Help, Mode, Move, Occupant, PlayerId, Record, Replay, Rules,
    RulesVersion, Run, Seat, Setup, StarTimes, Summary, Supply, Tenths,
};
use serde::Deserialize;

use super::damaged;
use crate::DocumentError;
use crate::games::GameFile;
use crate::records::StoredRecord;

pub fn game(json: &[u8]) -> Result<GameFile, DocumentError> {
    serde_json::from_slice::<OldGame>(json)?.try_into()
}

pub fn records(json: &[u8]) -> Result<Vec<StoredRecord>, DocumentError> {
    #[derive(Deserialize)]
    struct OldIndex {
        records: Vec<OldRecord>,
    }
    Ok(serde_json::from_slice::<OldIndex>(json)?.records.into_iter().map(Into::into).collect())
}

fn form(large: bool) -> Form {
    if large { Form::Gentle(BoardSize::Medium) } else { Form::Full }
}

#[derive(Deserialize)]
pub(super) struct OldRecord(
    GameId,
    Timestamp,
    Date,
    String,
    Mode,
    bool,
    bool,
    u32,
    Tenths,
    u32,
    u32,
    [u32; 4],
    u8,
);

impl From<OldRecord> for StoredRecord {
    fn from(row: OldRecord) -> Self {
        let OldRecord(
            id,
            finished_at,
            date,
            name,
            mode,
            large,
            cleared,
            score,
            time,
            pairs,
            best_combo,
            help,
            stars,
        ) = row;
        let [hints, shuffles, bombs, undos] = help;
        let summary = Summary {
            mode,
            form: form(large),
            finish: if cleared { Finish::Won } else { Finish::TimeUp },
            score,
            time,
            pairs,
            best_combo,
            help: Help { hints, shuffles, bombs, undos, shown: false },
            stars,
            // A finished race kept no rival, so who won it is not known.
            race: None,
        };
        Self(Record { id, player: PlayerId::default(), summary, name, finished_at, date })
    }
}

/// A game's document or, without `saved_at`, the rival's run inside one.
#[derive(Deserialize)]
pub(super) struct OldGame {
    score: u32,
    time: Tenths,
    saved_at: Option<Timestamp>,
    record: Option<OldRecord>,
    setup: OldSetup,
    commands: Vec<(Tenths, OldCommand)>,
    rival: Option<Box<(Opponent, OldGame)>>,
}

impl TryFrom<OldGame> for GameFile {
    type Error = DocumentError;

    fn try_from(mut old: OldGame) -> Result<Self, DocumentError> {
        let saved_at = old.saved_at.ok_or_else(|| damaged("missing field `saved_at`"))?;
        let (record, rival) = (old.record.take().map(Into::into), old.rival.take());
        let mut replay =
            Replay { seats: vec![Seat { occupant: Occupant::Person, board: 0 }], boards: vec![old.into()] };
        if let Some((opponent, run)) = rival.map(|rival| *rival) {
            let (occupant, mut run) = (Occupant::from(opponent), Run::from(run));
            if matches!(occupant, Occupant::Computer(_)) {
                // Its run was labelled Classic, though it never had Classic's clock.
                run.setup.mode = Mode::Race;
            }
            replay.seats.push(Seat { occupant, board: 1 });
            replay.boards.push(run);
        }
        Ok(Self { record, ..Self::new(replay, PlayerId::default(), saved_at) })
    }
}

impl From<OldGame> for Run {
    fn from(OldGame { score, time, setup, commands, .. }: OldGame) -> Self {
        let mut moves: Vec<(Tenths, Move)> =
            commands.into_iter().map(|(time, made)| (time, made.into())).collect();
        // Every shuffle kept its winning line. Now only the latest does.
        let proofs = moves.iter_mut().rev().filter_map(|(_, made)| match made {
            Move::Shuffle { proof, .. } => Some(proof),
            _ => None,
        });
        for proof in proofs.skip(1) {
            *proof = Vec::new();
        }
        Self { score, time, setup: setup.into(), moves }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Opponent {
    Myself,
    Friend,
    SlowComputer,
    SteadyComputer,
    QuickComputer,
    Neighbour,
}

impl From<Opponent> for Occupant {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Myself => Self::Ghost(Ghost::Myself),
            Opponent::Friend => Self::Ghost(Ghost::Friend),
            Opponent::SlowComputer => Self::Computer(Pace::Slow),
            Opponent::SteadyComputer => Self::Computer(Pace::Steady),
            Opponent::QuickComputer => Self::Computer(Pace::Quick),
            Opponent::Neighbour => Self::Person,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OldCommand {
    Link(Pair),
    Bomb(Pair),
    Hint,
    Shuffle { board: Box<OldBoard>, proof: Vec<Pair> },
    Undo(u32),
    Redo,
    Reveal,
}

impl From<OldCommand> for Move {
    fn from(command: OldCommand) -> Self {
        match command {
            OldCommand::Link(pair) => Self::Link(pair),
            OldCommand::Bomb(pair) => Self::Bomb(pair),
            OldCommand::Hint => Self::Hint,
            OldCommand::Shuffle { board, proof } => Self::Shuffle { board: Box::new(board.0), proof },
            OldCommand::Undo(steps) => Self::Undo(steps),
            OldCommand::Redo => Self::Redo,
            OldCommand::Reveal => Self::Reveal,
        }
    }
}

#[derive(Deserialize)]
struct OldSetup {
    mode: Mode,
    large: bool,
    rules: OldRules,
    carried: u32,
    board: OldBoard,
    proof: Vec<Pair>,
    title: Option<String>,
    title_zh: Option<String>,
    theme: Option<String>,
    names: Vec<String>,
}

#[derive(Deserialize)]
struct OldRules {
    clock: Option<u32>,
    hints: Supply,
    shuffles: Supply,
    bombs: u32,
    stars: Option<[u32; 2]>,
}

impl From<OldSetup> for Setup {
    fn from(old: OldSetup) -> Self {
        let OldSetup { mode, large, rules, carried, board, proof, title, title_zh, theme, names } = old;
        let OldRules { clock, hints, shuffles, bombs, stars } = rules;
        let stars = stars.map(|[two, three]| StarTimes { two, three });
        let rules =
            Rules { version: RulesVersion::V1, clock, hints, shuffles, bombs, stars, ..Rules::RELAXED };
        let plain = Self::unproven(mode, rules, board.0);
        Self { form: form(large), carried, proof, title, title_zh, theme, names, ..plain }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "SymbolRows")]
struct OldBoard(Board);

/// A board with one character for each cell.
#[derive(Deserialize)]
struct SymbolRows {
    drift: Drift,
    edge: Edge,
    rows: Vec<String>,
}

const PICTURES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";

impl TryFrom<SymbolRows> for OldBoard {
    type Error = String;

    fn try_from(SymbolRows { drift, edge, rows }: SymbolRows) -> Result<Self, String> {
        let width = rows.first().map_or(0, String::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(InvalidBoard::Size.to_string());
        }
        let cell = |symbol: char| match symbol {
            '.' => Some(Cell::Empty),
            '#' => Some(Cell::Stone),
            '?' => Some(Cell::BLANK),
            _ => PICTURES.find(symbol).map(|index| Cell::Tile(Kind(index as u8))),
        };
        let cells: Option<Vec<Cell>> = rows.iter().flat_map(|row| row.chars()).map(cell).collect();
        let cells = cells.ok_or("a row holds a character that is no cell")?;
        Board::new(width, cells, edge, drift).map(Self).map_err(|error| error.to_string())
    }
}
