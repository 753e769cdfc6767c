//! A game before its first move, and how each mode makes one.

use llk_engine::{Board, BoardFile, Deal, DealError, Drift, Edge, Pair, deal};
use serde::{Deserialize, Serialize};

use crate::{Difficulty, Mode, Rules};

/// The rules and the dealt board. It names no seed, so a better dealer never changes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    /// Played in large mode, which has its own records.
    pub large: bool,
    pub rules: Rules,
    /// The score brought from earlier rounds.
    pub carried: u32,
    pub board: Board,
    /// A winning line, if the board came with one.
    pub proof: Vec<Pair>,
    pub title: Option<String>,
    /// The title for players who read Chinese.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title_zh: Option<String>,
    /// The theme that this board asks for.
    pub theme: Option<String>,
    /// What a board file calls its pictures.
    pub names: Vec<String>,
}

impl Setup {
    pub fn new(mode: Mode, rules: Rules, Deal { board, solution }: Deal) -> Self {
        let (title, title_zh, theme, names) = (None, None, None, Vec::new());
        Self { mode, large: false, rules, carried: 0, board, proof: solution, title, title_zh, theme, names }
    }

    /// A game on an exact board, which may or may not be winnable.
    pub fn unproven(mode: Mode, rules: Rules, board: Board) -> Self {
        Self::new(mode, rules, Deal { board, solution: Vec::new() })
    }

    /// Five minutes on 16 × 10; in large mode, no clock on 8 × 6.
    pub fn classic(difficulty: Difficulty, large: bool, seed: u64) -> Self {
        let size = if large { (8, 6) } else { (16, 10) };
        let dealt = deal_rectangle(size, difficulty.kinds(large), Drift::None, seed);
        Self::new(Mode::Classic(difficulty), Rules::CLASSIC, dealt).enlarged(large)
    }

    /// The Normal board with no clock and free tools.
    pub fn relaxed(large: bool, seed: u64) -> Self {
        Self { mode: Mode::Relaxed, rules: Rules::RELAXED, ..Self::classic(Difficulty::Normal, large, seed) }
    }

    /// A game by a board file's own keys. Without them it has no clock and free tools.
    pub fn from_file(mode: Mode, file: &BoardFile, seed: u64) -> Result<Self, DealError> {
        let header = &file.header;
        let tools = header.tools.map_or(Rules::RELAXED, |tools| Rules::counted(None, tools.map(u32::from)));
        let rules = Rules { clock: header.clock, stars: header.stars, ..tools };
        let setup = if file.board.has_blanks() {
            Self::new(mode, rules, file.deal(seed)?)
        } else {
            Self::unproven(mode, rules, file.board.clone())
        };
        Ok(Self {
            title: header.title.clone(),
            title_zh: header.title_zh.clone(),
            theme: header.theme.clone(),
            names: file.names.clone(),
            ..setup
        })
    }

    /// The same game with nothing that depends on time.
    pub fn untimed(self) -> Self {
        Self { rules: Rules { clock: None, stars: None, ..self.rules }, ..self }
    }

    /// The same game as large mode plays it, if `large`.
    pub fn enlarged(self, large: bool) -> Self {
        if large { Self { large, ..self.untimed() } } else { self }
    }

    /// An untimed game that carries on from `board`, and sets no record.
    pub fn practice(&self, board: &Board) -> Self {
        let setup = Self::unproven(Mode::Practice, Rules::RELAXED, board.clone());
        Self { theme: self.theme.clone(), names: self.names.clone(), ..setup }
    }
}

/// An open board with no stones, which can always be dealt.
pub(crate) fn deal_rectangle((width, height): (usize, usize), kinds: usize, drift: Drift, seed: u64) -> Deal {
    let shape = Board::rectangle(width, height, Edge::Open, drift).expect("built-in sizes are even");
    deal(&shape, kinds, seed).expect("built-in sizes fit their pictures")
}
