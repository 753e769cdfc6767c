//! The game being played: its clock, its boards, the solver beside it, and saving it.

mod events;
mod input;
mod keeping;

use std::rc::Rc;

use llk_art::{Marker, Picture};
use llk_engine::{Pair, Pos, Search};
use llk_play::{Game, Mode, Opponent, Outlook, Session, Side, lesson};
use llk_sound::Cue;
use llk_store::GameId;

pub use events::cue;

use crate::app::{App, Task};
use crate::board::{self, BoardView, Look, Scene};
use crate::gallery::Gallery;
use crate::screens::Screen;

/// The clock turns red with this many seconds left, and ticks aloud for the last third of them.
pub const LOW_TIME: u32 = 30;
/// Milliseconds between the moves of "Show me".
const SHOWING_PACE: u64 = 550;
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
    /// The pictures in use, and the theme and source they are from.
    pub pictures: Option<((&'static str, bool), Rc<[Picture]>)>,
    pub paused: bool,
    /// The player is being told that the position is lost.
    pub told_lost: bool,
    /// Opened from the command line, where nothing may stand between the player and the board.
    direct: bool,
    /// A prompt waits until the last move has been seen.
    prompt_at: u64,
    /// When "Show me" makes its next move, or the lesson its next step.
    next_step: Option<u64>,
    /// A press that may yet become a long one, and when it will.
    held: Option<(Pos, u64)>,
    /// Whose position is being searched, its ticket and the budget.
    search: Option<((Side, u64, u64), Task)>,
    pub keeping: keeping::Keeping,
}

impl Table {
    pub fn new(id: GameId, session: Session, gallery: &Rc<Gallery>, deals_in: bool) -> Self {
        Self {
            id,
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
        self.session.opponent() == Some(Opponent::Neighbour)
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
    /// The table, while the player can see the board and nothing is being asked.
    fn open_table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.screen() == Screen::Play && !self.layers().covered)
    }

    pub(crate) fn tick_table(&mut self, elapsed: u64) {
        let (now, open) = (self.now, self.open_table().is_some());
        let Some(table) = &mut self.table else { return };
        table.views.iter_mut().for_each(|view| view.expire(now));
        if !open {
            return;
        }
        if let Some((pos, _)) = table.held.take_if(|held| held.1 <= now) {
            table.light_up(Side::Player, pos);
        }
        let seconds_left = |table: &Table| table.session.game.time_left().map(|left| left.div_ceil(10));
        let before = seconds_left(table);
        let events = table.session.advance(elapsed);
        let ticks = seconds_left(table)
            .is_some_and(|left| Some(left) != before && (1..=LOW_TIME / 3).contains(&left));
        let (stepping, lesson_step) =
            (table.next_step.take_if(|due| *due <= now).is_some(), table.lesson_step());
        if ticks {
            self.play(Cue::LowTime);
        }
        for (side, events) in SIDES.into_iter().zip(events) {
            self.react(side, events);
        }
        match lesson_step {
            Some(step) if stepping => self.teach(step + 1),
            None if stepping => self.show_solution(),
            _ => {}
        }
    }

    pub(crate) fn table_due(&self) -> Option<u64> {
        let table = self.table.as_ref()?;
        let effects = table.views.iter().filter_map(BoardView::next_expiry);
        let mut dues: Vec<u64> =
            effects.chain((table.prompt_at > self.now).then_some(table.prompt_at)).collect();
        if self.open_table().is_some() {
            dues.extend(table.next_step.into_iter().chain(table.held.map(|held| held.1)));
            // The digits change once a second; a rival may move at any tenth.
            let tenths = if table.session.rival.is_some() { 1 } else { 10 - table.session.game.time() % 10 };
            dues.extend(table.is_ticking().then_some(self.now + u64::from(tenths) * 100));
        }
        dues.into_iter().min()
    }

    pub(crate) fn settle_table(&mut self) {
        self.keep_table();
        self.keep_solving();
        if self.screen() == Screen::Play {
            self.present_table();
        }
    }

    /// Keeps the solver on the position that most needs it.
    fn keep_solving(&mut self) {
        let Some(table) = &self.table else { return };
        let sides = [Side::Player, table.keyboard_side()].into_iter().filter(|_| !table.session.is_over());
        let wanted = sides.filter_map(|side| Some((side, table.session.game_of(side)?.question()?))).next();
        let running = table.search.as_ref().map(|search| search.0);
        if running == wanted.as_ref().map(|(side, question)| (*side, question.ticket, question.budget)) {
            return;
        }
        let search = wanted.map(|(side, question)| {
            let (ticket, mut search) = (question.ticket, Search::new(&question.board, question.budget));
            let answer = move |app: &mut App, verdict| app.on_game(side, |game| game.answer(ticket, verdict));
            ((side, ticket, question.budget), self.spawn(move || search.step(), answer))
        });
        if let Some(table) = &mut self.table {
            table.search = search;
        }
    }

    fn present_table(&mut self) {
        let (theme, metrics, calm) = (self.theme(), self.metrics(), self.settings.reduced_motion);
        let Some(table) = &self.table else { return };
        let own = if table.theme.is_some() { &[] } else { self.own_pictures() };
        let source = (theme.id, !own.is_empty());
        let pictures = match &table.pictures {
            Some((from, pictures)) if *from == source => Rc::clone(pictures),
            _ => board::pictures(table.session.game.setup(), theme, own),
        };
        let Some(table) = &mut self.table else { return };
        table.pictures = Some((source, Rc::clone(&pictures)));
        for side in SIDES {
            let Some(game) = table.session.game_of(side) else { continue };
            let mut scene = Scene::of(game);
            if let Some((pair, next)) = table.taught_pair() {
                scene.marks = pair.ends().map(|pos| (pos, Marker::Hint)).into();
                (scene.route, scene.finger) = (game.board().path(pair), Some(next));
            }
            let turned = side == Side::Player && !table.is_side_by_side() && metrics.turns(scene.size);
            table.views[side as usize].present(&scene, Look { pictures: Rc::clone(&pictures), turned, calm });
        }
    }

    /// The player's attention has gone elsewhere: a running game pauses.
    pub fn look_away(&mut self) {
        if self.open_table().is_some_and(Table::is_ticking) {
            self.pause();
        }
        self.save_table();
    }

    pub(crate) fn pause(&mut self) {
        if let Some(table) = self.table.as_mut().filter(|table| table.lesson_step().is_none()) {
            (table.paused, table.held) = (true, None);
        }
        self.save_table();
    }

    /// Closes the pause, or the word that the game is lost.
    pub(crate) fn carry_on(&mut self) {
        if let Some(table) = &mut self.table {
            (table.paused, table.told_lost) = (false, false);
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
