//! The commands that answer a question about a board: `moves`, `solve`, `rate` and `code`.

use anyhow::{Result, ensure};
use llk_engine::{
    Board, BoardFile, Header, Pair, Path, Pos, Rating, Verdict, decode_text, rate_for, solve_for,
};
use llk_play::share::{self, Opened};
use llk_play::{Mode, Setup};
use serde::Serialize;

use crate::grid;
use crate::output::{Report, counted, harmless};

/// As much of a picture's name as a list of moves repeats.
const NAME_IN_LIST: usize = 40;

/// The board or shape in a board file or a share code.
pub fn open(bytes: &[u8]) -> Result<BoardFile> {
    Ok(match share::read_board(bytes)? {
        Opened::File(file) => file,
        Opened::Code(shared) => {
            let header = Header { goal: shared.setup.rules.goal, ..Header::default() };
            BoardFile { header, ..shared.setup.board.into() }
        }
    })
}

fn open_dealt(bytes: &[u8], command: &str) -> Result<BoardFile> {
    let mut file = open(bytes)?;
    if file.board.has_blanks() {
        // A question about a position takes each 1 in a grid of 0 and 1 as a picture.
        file = BoardFile::parse_position(&decode_text(bytes)?)?;
    }
    ensure!(
        !file.board.has_blanks(),
        "the ? tiles have no pictures yet; deal them first: llk deal --shape FILE | llk {command} -"
    );
    Ok(file)
}

fn cell(pos: Pos) -> String {
    format!("[{},{}]", pos.row, pos.col)
}

/// The board, to go below an answer's first line on a terminal.
fn figure(file: &BoardFile, on_terminal: bool) -> String {
    if on_terminal { grid::draw(file) } else { String::new() }
}

#[derive(Serialize)]
pub struct Moves {
    moves: Vec<Move>,
    #[serde(skip)]
    file: BoardFile,
}

#[derive(Serialize)]
struct Move {
    from: Pos,
    to: Pos,
    path: Path,
}

pub fn moves(bytes: &[u8]) -> Result<Moves> {
    let file = open_dealt(bytes, "moves")?;
    let mut pairs = file.board.moves();
    pairs.sort_unstable();
    let with_path = |pair: Pair| Some(Move { from: pair.from, to: pair.to, path: file.board.path(pair)? });
    Ok(Moves { moves: pairs.into_iter().filter_map(with_path).collect(), file })
}

impl Report for Moves {
    fn text(&self, on_terminal: bool) -> String {
        let short = |name: &String| harmless(&name.chars().take(NAME_IN_LIST).collect::<String>());
        let names: Vec<String> = self.file.rows().iter().flatten().map(short).collect();
        let line = |Move { from, path, .. }: &Move| {
            let points: Vec<String> = path.points().iter().copied().map(cell).collect();
            format!("{}  {}\n", names[self.file.board.index(*from)], points.join(" "))
        };
        let lines: String = self.moves.iter().map(line).collect();
        let cause = if self.file.board.is_burnt_out() { ": a fuse stands at 0" } else { "" };
        format!("{}{cause}\n{}{lines}", counted(self.moves.len(), "move"), figure(&self.file, on_terminal))
    }
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub enum Solved {
    Winnable { solution: Vec<Pair> },
    Unwinnable,
    Unknown,
}

pub fn solve(bytes: &[u8], budget: u64) -> Result<Solved> {
    let BoardFile { header, board, .. } = open_dealt(bytes, "solve")?;
    Ok(match solve_for(&board, header.goal.target(&board), budget) {
        Verdict::Winnable(solution) => Solved::Winnable { solution },
        Verdict::Unwinnable => Solved::Unwinnable,
        Verdict::Unknown => Solved::Unknown,
    })
}

impl Report for Solved {
    fn text(&self, _: bool) -> String {
        match self {
            Solved::Winnable { solution } => {
                let pair =
                    |pair: &Pair| format!("  {:>15}", format!("{}-{}", cell(pair.from), cell(pair.to)));
                let line = |pairs: &[Pair]| pairs.iter().map(pair).collect::<String>() + "\n";
                let lines: String = solution.chunks(4).map(line).collect();
                format!("winnable in {}\n{lines}", counted(solution.len(), "move"))
            }
            Solved::Unwinnable => "unwinnable: no order of play wins the board\n".into(),
            Solved::Unknown => "unknown: the search ran out; a larger --budget may decide it\n".into(),
        }
    }
}

#[derive(Serialize)]
pub struct Rated {
    #[serde(flatten)]
    rating: Rating,
    /// How many deals of a shape the figures are the mean of.
    #[serde(skip_serializing_if = "Option::is_none")]
    deals: Option<u32>,
}

pub fn rate(bytes: &[u8]) -> Result<Rated> {
    let file = open(bytes)?;
    let rate = |board: &Board| rate_for(board, file.header.goal.target(board));
    if !file.board.has_blanks() {
        return Ok(Rated { rating: rate(&file.board), deals: None });
    }
    // Large boards are slow to rate, and their deals differ little.
    let deals = if file.board.tile_count() <= 480 { 8 } else { 2 };
    let rate_deal = |seed: u32| Ok(rate(&file.deal(seed.into())?.board));
    let ratings = (0..deals).map(rate_deal).collect::<Result<Vec<_>>>()?;
    let mean = |figure: fn(&Rating) -> f64| ratings.iter().map(figure).sum::<f64>() / f64::from(deals);
    let rating = Rating {
        difficulty: mean(|rating| rating.difficulty.into()).round() as u8,
        jam_rate: mean(|rating| rating.jam_rate),
        mean_open_pairs: mean(|rating| rating.mean_open_pairs),
        search_effort: mean(|rating| rating.search_effort),
        games: ratings.iter().map(|rating| rating.games).sum(),
    };
    Ok(Rated { rating, deals: Some(deals) })
}

impl Report for Rated {
    fn text(&self, _: bool) -> String {
        let Rating { difficulty, jam_rate, mean_open_pairs, search_effort, games } = self.rating;
        let deals = self.deals.map(|deals| format!(" on {deals} deals")).unwrap_or_default();
        format!(
            "difficulty {difficulty} of 100: {:.0}% of {games} random games{deals} jam, \
             {mean_open_pairs:.1} pairs open, search effort {search_effort:.2}\n",
            100.0 * jam_rate
        )
    }
}

#[derive(Serialize)]
pub struct Code {
    code: String,
    /// The seed that dealt a shape.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

pub fn code(bytes: &[u8], seed: u64) -> Result<Code> {
    let (setup, seed) = match share::read_board(bytes)? {
        Opened::File(file) => {
            (Setup::from_file(Mode::File, &file, seed)?, file.board.has_blanks().then_some(seed))
        }
        Opened::Code(shared) => (shared.setup, None),
    };
    Ok(Code { code: share::encode(&setup), seed })
}

impl Report for Code {
    fn text(&self, _: bool) -> String {
        format!("{}\n", self.code)
    }
}
