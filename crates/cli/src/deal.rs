//! `llk deal`.

use anyhow::{Context, Result};
use llk_engine::{
    Board, BoardFile, DEFAULT_BUDGET, Deal, DealError, Drift, Edge, MAX_FILE_BYTES, Pair, Verdict, solve_for,
};
use serde::Serialize;

use crate::args::DealRequest;
use crate::output::{Output, Report, harmless, harmless_lines};
use crate::{boards, files, grid};

/// A seed that is short to type, and that every JSON reader holds exactly.
pub fn fresh_seed() -> u64 {
    fastrand::u64(..1_000_000_000)
}

pub fn run(request: &DealRequest, out: &mut Output) -> Result<()> {
    let shape = shape(request)?;
    let first = request.seed.unwrap_or_else(fresh_seed);
    let last = first
        .checked_add(request.count - 1)
        .with_context(|| format!("seeds end at {}; lower --seed or --count", u64::MAX))?;
    for seed in first..=last {
        let dealt = proven(&shape, seed)?;
        let mut file = BoardFile { board: dealt.board, ..shape.clone() };
        // A board file has no key for a seed, so its title names it.
        let title = &mut file.header.title;
        *title = Some(title.take().map_or(format!("Seed {seed}"), |title| format!("{title} (seed {seed})")));
        file.header.kinds = None;
        let (rows, drift, edge) = (file.rows(), file.board.drift(), file.board.edge());
        let (goal, moves) = (file.written_aim(), file.header.goal.moves);
        out.print(&Dealt {
            rows,
            drift,
            edge,
            goal,
            moves,
            seed,
            solution: dealt.solution,
            file,
            is_last: seed == last,
        })?;
    }
    Ok(())
}

/// The dealer plays at random, which seldom wins a hard board whose pictures are all fixed.
fn proven(shape: &BoardFile, seed: u64) -> Result<Deal, DealError> {
    match shape.deal(seed) {
        Err(error @ (DealError::NoWin | DealError::NoWayToGoal)) if !shape.board.has_blanks() => {
            match solve_for(&shape.board, shape.header.goal.target(&shape.board), DEFAULT_BUDGET) {
                Verdict::Winnable(solution) => Ok(Deal { board: shape.board.clone(), solution }),
                Verdict::Unwinnable | Verdict::Unknown => Err(error),
            }
        }
        dealt => dealt,
    }
}

/// What is to be dealt, with the options laid over the file's keys.
fn shape(request: &DealRequest) -> Result<BoardFile> {
    let mut shape = match &request.shape {
        Some(path) => {
            let bytes = files::read(path, MAX_FILE_BYTES).with_context(|| files::name(path))?;
            boards::open(&bytes).with_context(|| files::name(path))?
        }
        None => Board::rectangle(request.size.0, request.size.1, Edge::default(), Drift::default())?.into(),
    };
    let edge = request.edge.unwrap_or(shape.board.edge());
    shape.board = shape.board.with_rules(edge, request.drift.unwrap_or(shape.board.drift()));
    shape.header.kinds = request.kinds.or(shape.header.kinds);
    Ok(shape)
}

#[derive(Serialize)]
struct Dealt {
    rows: Vec<Vec<String>>,
    drift: Drift,
    edge: Edge,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<u16>,
    seed: u64,
    solution: Vec<Pair>,
    #[serde(skip)]
    file: BoardFile,
    #[serde(skip)]
    is_last: bool,
}

impl Report for Dealt {
    fn text(&self, on_terminal: bool) -> String {
        let board = if on_terminal {
            let title = harmless(self.file.header.title.as_deref().unwrap_or_default());
            let goal =
                self.goal.as_ref().map(|goal| format!(", goal {}", harmless(goal))).unwrap_or_default();
            let moves = self.moves.map(|moves| format!(", moves {moves}")).unwrap_or_default();
            format!(
                "{title}, drift {}, edge {}{goal}{moves}\n{}",
                self.drift.name(),
                self.edge.name(),
                grid::draw(&self.file)
            )
        } else {
            harmless_lines(&self.file.to_string())
        };
        if self.is_last { board } else { board + "\n" }
    }
}
