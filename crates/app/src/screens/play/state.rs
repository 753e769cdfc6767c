//! What the window keeps about a match, and how commands and time change it.

use llk_engine::Pair;
use llk_play::{
    Command, Event, Form, GameId, Match, Mode, Next, Occupant, Outlook, SeatId, Style, Supply, TileId,
};
use llk_ui::{Icon, Message, Tool};
use slint::SharedString;

use super::earnings::Earnings;
use super::readings;
use super::upkeep::Upkeep;
use crate::board::{BoardView, Faces};
use crate::gallery::{Figure, Print};
use crate::screen::{Action, Context};
use crate::screens::parts::cards;
use crate::screens::parts::goals::GoalPart;
use crate::screens::parts::hands::Hands;
use crate::words::{brief, join, names, tr};

/// Between the moves of "Show me".
const SHOWING_PACE: u64 = 550;
/// How long a crowded board says that it can be zoomed.
const ZOOM_TIP: u64 = 6_000;
/// A second shuffle or change of size this soon, with nothing between, is the other half of a double tap.
const DOUBLE_TAP: u64 = 1_000;
/// On a phone, the frame after a tap only has to show the board. The readings, saving and the solver follow so much later.
const BOARD_FIRST: u64 = 50;
/// A player who has found nothing for this long gets a wiggle.
pub(super) const PATIENCE: u64 = 20_000;

/// How a match comes on screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    /// Its tiles fall into place.
    Dealt,
    /// It is simply there, as from the command line or Continue.
    Direct,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Playing,
    Paused { asked: bool },
    Over { shown_at: u64 },
}

/// One seat on screen.
pub(super) struct Place {
    pub board: BoardView,
    pub hands: Hands,
    pub face: Print,
}

/// Something that is on show until a certain time.
pub(super) struct Passing<T> {
    pub what: T,
    pub until: u64,
}

pub struct Play {
    pub(super) id: GameId,
    pub(super) game: Match,
    pub(super) phase: Phase,
    pub(super) places: Vec<Place>,
    pub(super) upkeep: Upkeep,
    pub(super) faces: Faces,
    pub(super) goal_parts: Vec<GoalPart>,
    pub(super) earnings: Earnings,
    /// What a screen reader is told of, unless the cursor has moved since.
    pub(super) latest: Option<Event>,
    /// What the player asked for, which follows the lesson.
    pub(super) after_lesson: Option<Box<Action>>,
    /// When "Show me" makes its next move, or the lesson its next step.
    pub(super) next_step: Option<u64>,
    pub(super) next_nudge: Option<u64>,
    last_shuffle: Option<u64>,
    pub(super) board_only_until: Option<u64>,
    /// When it came on screen.
    opened: u64,
    /// The player has asked, and been told that the position is lost.
    pub(super) told_lost: bool,
    pub(super) notice: Option<Passing<Message>>,
    pub(super) combo: Option<Passing<u32>>,
}

impl Play {
    pub fn new(
        id: GameId,
        game: Match,
        entrance: Entrance,
        after_lesson: Option<Box<Action>>,
        cx: &Context,
    ) -> Self {
        let place = |seat| Place {
            board: BoardView::new(&cx.gallery, entrance == Entrance::Dealt),
            hands: Hands::default(),
            face: match game.occupant(seat) {
                Occupant::Computer(pace) => {
                    cx.gallery.order(Figure::Sticker(names::computer_face(pace).clone()))
                }
                _ => Print::default(),
            },
        };
        Self {
            id,
            phase: if game.is_over() { Phase::Over { shown_at: cx.now } } else { Phase::Playing },
            places: game.seats().map(place).collect(),
            game,
            upkeep: Upkeep::default(),
            faces: Faces::default(),
            goal_parts: Vec::new(),
            earnings: Earnings::default(),
            latest: None,
            after_lesson,
            next_step: None,
            next_nudge: Some(cx.now + PATIENCE),
            last_shuffle: None,
            board_only_until: None,
            opened: cx.now,
            told_lost: false,
            notice: None,
            combo: None,
        }
    }

    /// Whose board the keys play on.
    pub(super) fn keyboard_seat(&self) -> SeatId {
        self.game.people().last().unwrap_or(SeatId::FIRST)
    }

    pub(super) fn shows_result(&self, cx: &Context) -> bool {
        matches!(self.phase, Phase::Over { shown_at } if cx.now >= shown_at)
    }

    /// Whether "Show me" is playing.
    pub(super) fn is_showing(&self) -> bool {
        self.next_step.is_some() && self.lesson_step().is_none()
    }

    /// Whether the position is lost, and the player is to know.
    pub(super) fn is_stuck(&self, cx: &Context) -> bool {
        let game = self.game.game(SeatId::FIRST);
        let guardian = cx.settings.guardian || game.setup().mode.has_guardian();
        *game.outlook() == Outlook::Lost
            && (game.is_jammed() || self.told_lost || guardian || !game.can_undo())
    }

    pub(super) fn title(&self) -> SharedString {
        let name = names::game(self.game.setup());
        match &self.combo {
            Some(combo) => join([brief(&name), readings::praise(combo.what)]),
            None if self.game.game(SeatId::FIRST).is_revealed() => {
                join([brief(&name), tr!("sets-no-record")])
            }
            None => name,
        }
    }

    /// On a phone, Classic and Relaxed offer their other size until the game has begun.
    pub(super) fn other_form(&self, cx: &Context) -> Option<Form> {
        let game = self.game.game(SeatId::FIRST);
        let is_classic = matches!(game.setup().mode, Mode::Classic(_) | Mode::Relaxed);
        let is_offered = is_classic && cx.form() == Form::Compact && !game.is_started();
        is_offered.then_some(if game.setup().form == Form::Full { Form::Compact } else { Form::Full })
    }

    fn resize(&self, cx: &Context) -> Vec<Action> {
        let (Some(form), Next::Another(request)) = (self.other_form(cx), self.game.next()) else {
            return Vec::new();
        };
        vec![
            Action::change(&cx.settings, |settings| settings.full_board = form == Form::Full),
            Action::Start(request),
        ]
    }

    fn needs_zoom(&self, cx: &Context) -> bool {
        let is_crowded = cx.metrics.crowds(self.places[0].board.geometry().shown_size());
        let is_new = cx.now < self.opened + ZOOM_TIP;
        is_crowded && is_new && !cx.has_keyboard && !self.game.game(SeatId::FIRST).is_started()
    }

    pub(super) fn message(&self, cx: &Context) -> Option<Message> {
        if let Some(left) = self.game.countdown() {
            Some(readings::message(Icon::Race, tr!("ready", seconds = left.div_ceil(1000))))
        } else if self.game.is_social() {
            Some(readings::message(Icon::Race, tr!("first-to-clear")))
        } else if let Some(step) = self.lesson_step().filter(|_| self.notice.is_none()) {
            Some(readings::lesson(step))
        } else if self.game.is_over() && self.lesson_step().is_none() {
            None
        } else if self.is_showing() {
            Some(readings::message(Icon::Eye, tr!("one-way-to-clear-it")))
        } else if let Some(notice) = &self.notice {
            Some(notice.what.clone())
        } else if self.guide(cx).is_some() && cx.settings.style != Some(Style::Child) {
            Some(readings::message(Icon::Hand, tr!("first-pairs")))
        } else {
            let tip = || self.needs_zoom(cx).then(|| readings::message(Icon::Eye, tr!("pinch-to-zoom")));
            readings::advice(&self.game, self.is_stuck(cx)).or_else(tip)
        }
    }

    pub(super) fn use_tool(&mut self, tool: Tool, seat: SeatId, cx: &Context) -> Vec<Action> {
        match tool {
            Tool::Skip => return self.end_lesson(None, cx),
            Tool::Pause => return self.pause(true),
            Tool::Resize if cx.now - self.opened < DOUBLE_TAP => return Vec::new(),
            Tool::Resize => return self.resize(cx),
            Tool::Listen => return self.listen(seat, cx),
            Tool::StopShowing => self.next_step = None,
            Tool::Shuffle if self.game.game(seat).supply(llk_play::Tool::Shuffle) == Supply::Free => {}
            Tool::Shuffle if self.last_shuffle.is_some_and(|last| cx.now - last < DOUBLE_TAP) => {
                return Vec::new();
            }
            _ => {}
        }
        readings::command(tool, cx.seed).map(|command| self.command(seat, command, cx)).unwrap_or_default()
    }

    fn listen(&mut self, seat: SeatId, cx: &Context) -> Vec<Action> {
        let game = self.game.game(seat);
        let Some(card) = self.game.hand(seat).selected.and_then(|id| game.tile(id)?.state.kind()) else {
            self.say((Icon::Sound, tr!("pick-to-listen")), cx);
            return Vec::new();
        };
        Vec::from_iter(cards::speak(card, game, cx))
    }

    /// A player's own command, which also ends "Show me".
    pub(super) fn command(&mut self, seat: SeatId, command: Command, cx: &Context) -> Vec<Action> {
        if self.is_showing() {
            self.next_step = None;
        }
        self.notice = None;
        self.places[seat.0].hands.lit.take_if(|_| !matches!(command, Command::Pick(_)));
        self.last_shuffle = matches!(command, Command::Shuffle { .. }).then_some(cx.now);
        let events = self.game.apply(seat, self.game.now(), command);
        self.react(events, cx)
    }

    pub(super) fn tap(&mut self, seat: SeatId, tile: TileId, cx: &Context) -> Vec<Action> {
        if !cx.has_keyboard {
            self.board_only_until.get_or_insert(cx.now + BOARD_FIRST);
        }
        self.command(seat, Command::Pick(tile), cx)
    }

    /// Plays the next move of the solution, and books the one after.
    pub(super) fn show_move(&mut self, cx: &Context) -> Vec<Action> {
        (self.phase, self.next_step) = (Phase::Playing, Some(cx.now + SHOWING_PACE));
        let events = self.game.apply(SeatId::FIRST, self.game.now(), Command::ShowMove);
        self.react(events, cx)
    }

    fn pause(&mut self, asked: bool) -> Vec<Action> {
        self.board_only_until = None;
        if self.phase == Phase::Playing && self.lesson_step().is_none() {
            (self.phase, self.combo) = (Phase::Paused { asked }, None);
        }
        self.upkeep.save(&self.game)
    }

    pub(super) fn look_away(&mut self) -> Vec<Action> {
        // The screen may close before it settles again.
        let mut actions =
            self.board_only_until.take().map(|_| self.upkeep.follow(&self.game)).unwrap_or_default();
        actions.extend(if self.game.is_ticking() { self.pause(false) } else { self.upkeep.save(&self.game) });
        actions
    }

    pub(super) fn tick(&mut self, elapsed: u64, cx: &Context) -> Vec<Action> {
        self.board_only_until.take_if(|until| *until <= cx.now);
        self.notice.take_if(|notice| notice.until <= cx.now);
        self.combo.take_if(|combo| combo.until <= cx.now);
        if self.phase != Phase::Playing {
            return Vec::new();
        }
        for (seat, place) in self.game.seats().zip(&mut self.places) {
            place.hands.tick(self.game.game(seat), cx.now);
        }
        // On a word board a wiggle would give an answer away.
        let may_nudge = !cx.settings.reduced_motion && self.game.setup().deck.is_none();
        if self.next_nudge.take_if(|due| *due <= cx.now).is_some() && may_nudge {
            let tiles = self.game.nudge(false).into_iter().flat_map(Pair::ends);
            for tile in tiles.filter_map(|pos| self.game.game(SeatId::FIRST).tile_at(pos)) {
                self.places[0].board.wiggle(tile.id);
            }
        }
        let events = self.game.advance_to(self.game.now() + elapsed);
        let mut actions = self.react(events, cx);
        if self.next_step.take_if(|due| *due <= cx.now).is_some() {
            actions.extend(match self.game.next() {
                Next::Lesson(step) => self.go_on_from_lesson(step, cx),
                _ => self.show_move(cx),
            });
        }
        actions
    }

    pub(super) fn next_due(&self, cx: &Context) -> Option<u64> {
        let mut dues: Vec<Option<u64>> = self.places.iter().map(|place| place.board.due()).collect();
        dues.extend([self.notice.as_ref().map(|it| it.until), self.combo.as_ref().map(|it| it.until)]);
        dues.push(self.board_only_until);
        match self.phase {
            Phase::Paused { .. } => {}
            Phase::Over { shown_at } => dues.push(Some(shown_at).filter(|&at| at > cx.now)),
            Phase::Playing => {
                // The digits change once a second; a rival may move at any tenth.
                let alone = self.places.len() == 1;
                let tenths = if alone { 10 - self.game.game(SeatId::FIRST).time() % 10 } else { 1 };
                dues.extend(self.places.iter().map(|place| place.hands.due()));
                dues.extend([
                    self.next_step,
                    self.next_nudge,
                    self.needs_zoom(cx).then_some(self.opened + ZOOM_TIP),
                ]);
                dues.push(self.game.is_ticking().then_some(cx.now + u64::from(tenths) * 100));
            }
        }
        dues.into_iter().flatten().min()
    }
}
