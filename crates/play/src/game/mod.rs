//! One game. Play, loading and replays all change it through [`Game::apply`].

mod advice;
mod command;
mod history;
mod input;

use llk_engine::{Board, Cell, Pair};

pub use advice::Hint;
pub use command::{Command, Event, Outcome, Refusal, Tool};
use history::{History, Step};
pub use history::{Outlook, Question};
use input::Hand;

use crate::rules::{COMBO_WINDOW, SECOND_POINTS, SHUFFLE_PRICE, pair_points};
use crate::{Help, Replay, Setup, Supply, Tenths};

#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    history: History,
    hand: Hand,
    // Undo restores nothing below this line.
    commands: Vec<(Tenths, Command)>,
    millis: u64,
    started: bool,
    outcome: Option<Outcome>,
    help: Help,
    spent: u32,
    /// The part of tools' prices that the score could not cover.
    owed: u32,
    revealed: bool,
    combo: u32,
    best_combo: u32,
    /// Only a pair that sets a new low builds a combo, so replaying undone moves gains nothing.
    fewest_tiles: usize,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self {
            history: History::new(Step::new(setup.board.clone(), &setup.proof)),
            hand: Hand::default(),
            commands: Vec::new(),
            millis: 0,
            started: false,
            outcome: None,
            help: Help::default(),
            spent: 0,
            owed: 0,
            revealed: false,
            combo: 0,
            best_combo: 0,
            fewest_tiles: setup.board.tile_count(),
            setup,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Board {
        &self.history.now().board
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the player has picked a tile or used a tool.
    pub fn is_started(&self) -> bool {
        self.started
    }

    pub fn is_jammed(&self) -> bool {
        self.history.now().jammed
    }

    /// Whether "Show me" was used.
    pub fn is_revealed(&self) -> bool {
        self.revealed
    }

    /// Whether time passes: from the first pick to the end, but not in a jam or once revealed.
    pub fn is_ticking(&self) -> bool {
        self.started && self.outcome.is_none() && !self.is_jammed() && !self.revealed
    }

    /// The time played.
    pub fn time(&self) -> Tenths {
        Tenths::try_from(self.millis / 100).unwrap_or(Tenths::MAX)
    }

    /// The time left, if there is a clock.
    pub fn time_left(&self) -> Option<Tenths> {
        self.setup.rules.clock.map(|seconds| seconds.saturating_mul(10).saturating_sub(self.time()))
    }

    /// The part of the score that a win earned for time left.
    pub fn time_bonus(&self) -> u32 {
        let earned = self.outcome == Some(Outcome::Won) && !self.revealed;
        self.time_left()
            .filter(|_| earned)
            .map_or(0, |left| (left / 10 * SECOND_POINTS).saturating_sub(self.owed))
    }

    pub fn score(&self) -> u32 {
        let earned = self.setup.carried.saturating_add(self.history.now().points);
        earned.saturating_add(self.time_bonus()).saturating_sub(self.spent)
    }

    pub fn best_combo(&self) -> u32 {
        self.best_combo
    }

    pub fn help(&self) -> Help {
        Help { bombs: self.history.now().bombs_used, ..self.help }
    }

    /// How a tool is handed out now: a count is what is left of it.
    pub fn supply(&self, tool: Tool) -> Supply {
        let (rules, help) = (&self.setup.rules, self.help());
        let (supply, used) = match tool {
            Tool::Hint => (rules.hints, help.hints),
            Tool::Shuffle => (rules.shuffles, help.shuffles),
            Tool::Bomb if rules.bombs == 0 => (Supply::Off, 0),
            Tool::Bomb => (Supply::Counted(rules.bombs), help.bombs),
        };
        match supply {
            Supply::Counted(count) => Supply::Counted(count.saturating_sub(used)),
            other => other,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.outcome.is_none() && self.history.behind() > 0
    }

    pub fn can_redo(&self) -> bool {
        self.outcome.is_none() && self.history.ahead() > 0
    }

    /// How many commands have been carried out. It only ever grows.
    pub fn command_count(&self) -> usize {
        self.commands.len()
    }

    /// The document that saves and replays this game.
    pub fn replay(&self) -> Replay {
        let (setup, commands) = (self.setup.clone(), self.commands.clone());
        Replay { setup, commands, time: self.time(), score: self.score(), rival: None }
    }

    /// Lets time pass, if the game [is ticking](Self::is_ticking). A paused game is simply not told.
    pub fn advance(&mut self, millis: u64) -> Vec<Event> {
        if !self.is_ticking() {
            return Vec::new();
        }
        let limit = self.setup.rules.clock.map_or(u64::MAX, |seconds| u64::from(seconds) * 1000);
        self.millis = self.millis.saturating_add(millis).min(limit);
        if self.millis < limit {
            return Vec::new();
        }
        self.outcome = Some(Outcome::TimeUp);
        self.hand = Hand::default();
        vec![Event::Ended(Outcome::TimeUp)]
    }

    /// Runs the clock to a recorded time.
    pub(crate) fn advance_to(&mut self, time: Tenths) -> Vec<Event> {
        self.started |= time > 0;
        self.advance((u64::from(time) * 100).saturating_sub(self.millis))
    }

    /// Carries out a command at the present time, or changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let moved = match &command {
            Command::Link(pair) => Some(self.clear(*pair, true)?),
            Command::Bomb(pair) => Some(self.clear(*pair, false)?),
            Command::Shuffle { board, proof } => Some(self.rearrange(board, proof)?),
            Command::Undo(steps) => Some(self.go_back(*steps)?),
            Command::Redo => Some(self.go_on()?),
            Command::Hint => self.buy_hint().map(|()| None)?,
            Command::Reveal => {
                self.revealed = true;
                None
            }
        };
        if !matches!(command, Command::Link(_)) {
            self.combo = 0;
        }
        self.started = true;
        self.commands.push((self.time(), command));
        let Some(event) = moved else { return Ok(Vec::new()) };
        self.hand = Hand::default();
        let mut events = vec![event];
        if self.board().tile_count() == 0 {
            self.outcome = Some(Outcome::Won);
            events.push(Event::Ended(Outcome::Won));
        } else if self.is_jammed() {
            events.push(Event::Jammed);
        }
        Ok(events)
    }

    fn clear(&mut self, pair: Pair, linked: bool) -> Result<Event, Refusal> {
        let mut board = self.board().clone();
        let path = board.path(pair).filter(|_| linked);
        let mut slides = Vec::new();
        if linked {
            board.play_watching(pair, |slide| slides.push(slide))?;
        } else {
            self.price(Tool::Bomb)?;
            board.remove(pair, |slide| slides.push(slide))?;
        }
        let scores = linked && !self.revealed;
        let fresh = scores && board.tile_count() < self.fewest_tiles;
        let quick = self.time().saturating_sub(self.history.now().made_at) <= COMBO_WINDOW;
        self.combo = u32::from(fresh) * if quick { self.combo + 1 } else { 1 };
        self.best_combo = self.best_combo.max(self.combo);
        self.fewest_tiles = self.fewest_tiles.min(board.tile_count());
        let points = if scores { pair_points(self.combo) } else { 0 };
        let mut step = self.next_step(board, &[]);
        step.cleared = Some((pair, linked));
        step.points += points;
        step.bombs_used += u32::from(!linked);
        self.history.push(step);
        Ok(Event::Cleared { pair, path, slides, points, combo: self.combo.max(1) })
    }

    fn rearrange(&mut self, board: &Board, proof: &[Pair]) -> Result<Event, Refusal> {
        let price = self.price(Tool::Shuffle)?;
        let frame = |board: &Board| {
            let stones: Vec<bool> = board.cells().iter().map(|&cell| cell == Cell::Stone).collect();
            (board.width(), board.edge(), board.drift(), board.kind_counts(), stones)
        };
        if frame(board) != frame(self.board()) {
            return Err(Refusal::NoSuchShuffle);
        }
        self.pay(price);
        self.help.shuffles += 1;
        self.history.push(self.next_step(board.clone(), proof));
        Ok(Event::Shuffled)
    }

    fn next_step(&self, board: Board, proof: &[Pair]) -> Step {
        let mut step = Step::new(board, proof);
        (step.made_at, step.made_by) = (self.time(), self.commands.len());
        step.points = self.history.now().points;
        step.bombs_used = self.history.now().bombs_used;
        step
    }

    fn go_back(&mut self, steps: u32) -> Result<Event, Refusal> {
        if !(1..=self.history.behind()).contains(&(steps as usize)) {
            return Err(Refusal::NoSuchStep);
        }
        self.history.go_back(steps as usize);
        self.help.undos += 1;
        Ok(Event::Travelled)
    }

    fn go_on(&mut self) -> Result<Event, Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NoSuchStep);
        }
        self.history.go_on();
        Ok(Event::Travelled)
    }

    fn buy_hint(&mut self) -> Result<(), Refusal> {
        self.pay(self.price(Tool::Hint)?);
        self.help.hints += 1;
        self.history.now_mut().hint_paid = true;
        Ok(())
    }

    /// What one use of a tool costs now, in points.
    pub fn price(&self, tool: Tool) -> Result<u32, Refusal> {
        match self.supply(tool) {
            // A jam never ends a game, so a counted shuffle can still be bought.
            Supply::Counted(0) if tool == Tool::Shuffle => Ok(SHUFFLE_PRICE),
            Supply::Off | Supply::Counted(0) => Err(Refusal::UsedUp(tool)),
            Supply::Free | Supply::Counted(_) => Ok(0),
            Supply::Priced(price) => Ok(price),
        }
    }

    /// What the score cannot cover comes off the time bonus, so that the next pair still shows its points.
    fn pay(&mut self, price: u32) {
        let paid = price.min(self.score());
        self.spent = self.spent.saturating_add(paid);
        self.owed = self.owed.saturating_add(price - paid);
    }
}
