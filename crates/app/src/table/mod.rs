//! The game being played, and all that the window keeps about it.

mod clock;
mod events;
mod input;
mod keeping;
mod presenting;
mod solving;

use std::rc::Rc;

use llk_engine::{Pair, Pos};
use llk_play::{Game, Mode, Outlook, Session, Side, lesson};
use llk_store::GameId;

pub use events::cue;

use crate::app::App;
use crate::board::BoardView;
use crate::gallery::Gallery;
use crate::screens::Screen;

/// The clock turns red with this many seconds left, and ticks aloud for the last third of them.
pub const LOW_TIME: u32 = 30;
/// Milliseconds between the moves of "Show me".
const SHOWING_PACE: u64 = 550;
/// How long after a jam is announced a press still counts as meant for a tile.
const SURPRISE: u64 = 350;
/// Time for the player who clicked Start to be no more ready than the other.
const COUNTDOWN: u64 = 3_000;
const SIDES: [Side; 2] = [Side::Player, Side::Rival];

/// What a game stops to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Paused,
    Jammed,
    /// The position is proved lost, though pairs still link.
    Lost,
    Result,
}

pub struct Table {
    pub id: GameId,
    pub session: Session,
    views: [BoardView; 2],
    /// The theme that the board asks for, until the player chooses another.
    pub theme: Option<String>,
    pub pictures: Option<presenting::Pictures>,
    pub paused: bool,
    /// The player is being told that the position is lost.
    pub told_lost: bool,
    /// Opened from the command line or by Continue, where nothing may stand between the player and the board.
    direct: bool,
    /// A prompt waits until the last move has been seen.
    prompt_at: u64,
    starts_at: u64,
    /// When "Show me" makes its next move, or the lesson its next step.
    next_step: Option<u64>,
    /// A press that may yet become a long one, and when it will.
    held: Option<(Pos, u64)>,
    search: Option<solving::Running>,
    pub keeping: keeping::Keeping,
}

impl Table {
    pub fn new(id: GameId, session: Session, gallery: &Rc<Gallery>, deals_in: bool, now: u64) -> Self {
        Self {
            id,
            starts_at: if session.is_side_by_side() { now + COUNTDOWN } else { 0 },
            theme: session.game.setup().theme.clone(),
            session,
            views: [BoardView::new(gallery, deals_in), BoardView::new(gallery, deals_in)],
            pictures: None,
            paused: false,
            told_lost: false,
            direct: !deals_in,
            prompt_at: 0,
            next_step: None,
            held: None,
            search: None,
            keeping: keeping::Keeping::default(),
        }
    }

    pub fn view(&self, side: Side) -> &BoardView {
        &self.views[side as usize]
    }

    pub fn is_side_by_side(&self) -> bool {
        self.session.is_side_by_side()
    }

    /// Whether a jam has only just been announced, so that a press was surely meant for a tile.
    pub fn is_surprised(&self, now: u64) -> bool {
        self.session.game.is_jammed() && !self.paused && now < self.prompt_at + SURPRISE
    }

    /// Whole seconds until a race for two begins.
    pub fn countdown(&self, now: u64) -> Option<u64> {
        (now < self.starts_at).then(|| (self.starts_at - now).div_ceil(1000))
    }

    /// Whose board the keys play on.
    pub fn keyboard_side(&self) -> Side {
        if self.is_side_by_side() { Side::Rival } else { Side::Player }
    }

    pub fn lesson_step(&self) -> Option<usize> {
        match self.session.game.setup().mode {
            Mode::Lesson(step) => Some(step),
            _ => None,
        }
    }

    /// Whether "Show me" is playing.
    pub fn is_showing(&self) -> bool {
        self.next_step.is_some() && self.lesson_step().is_none()
    }

    pub fn prompt(&self, now: u64) -> Option<Prompt> {
        let game = &self.session.game;
        let asked = if self.lesson_step().is_some() {
            None
        } else if self.session.is_over() {
            Some(Prompt::Result)
        } else if self.paused {
            return Some(Prompt::Paused);
        } else if game.is_armed() || self.is_side_by_side() {
            None
        } else if game.is_jammed() {
            Some(Prompt::Jammed)
        } else {
            (self.told_lost && *game.outlook() == Outlook::Lost).then_some(Prompt::Lost)
        };
        asked.filter(|_| now >= self.prompt_at)
    }

    fn is_ticking(&self) -> bool {
        let live = if self.is_side_by_side() { &SIDES[..] } else { &SIDES[..1] };
        !self.session.is_over()
            && live.iter().filter_map(|&side| self.session.game_of(side)).any(Game::is_ticking)
    }

    /// The pair that the lesson points at, while it is there, and the tile to pick next.
    fn taught_pair(&self) -> Option<(Pair, Pos)> {
        let game = &self.session.game;
        let (_, pair) = lesson::step(self.lesson_step()?).filter(|(_, pair)| game.board().links(*pair))?;
        Some((pair, if game.selected() == Some(pair.from) { pair.to } else { pair.from }))
    }
}

impl App {
    pub(crate) fn settle_table(&mut self) {
        self.keep_table();
        self.keep_solving();
        if self.screen() == Screen::Play {
            self.present_table();
        }
    }

    /// Plays the next move of the solution, and books the one after.
    pub(crate) fn show_solution(&mut self) {
        self.carry_on();
        let now = self.now;
        self.table.iter_mut().for_each(|table| table.next_step = Some(now + SHOWING_PACE));
        self.on_game(Side::Player, Game::show_move);
    }
}
