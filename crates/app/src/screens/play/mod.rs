//! The screen of a match. It holds the match, and turns input into commands and events into effects.
//! Times are in milliseconds.

mod earnings;
mod prompts;
mod reactions;
mod readings;
mod state;
mod teaching;
mod upkeep;

use llk_art::Marker;
use llk_engine::Pair;
use llk_play::{Command, Event, GameId, Match, Mode, Occupant, SeatId};
use llk_store::Store;
use llk_ui::{self as ui, Dialog, Door, GameWindow, Gauge, Icon, Page, Tool, Verb};
use slint::{ComponentHandle, SharedString};

use state::Phase;
pub use state::{Entrance, Play};

use super::parts::goals::goal_parts;
use super::parts::sides::Side;
use super::parts::{cards, score, usual};
use crate::board::{Scene, shown_drift};
use crate::host::Answer;
use crate::screen::{Action, Context, Input, Key, Route, Screen, View};
use crate::window::{Caution, fill};
use crate::words::{join, names, tr};

impl Screen for Play {
    fn view(&self, cx: &Context) -> View {
        let dialog = match self.phase {
            Phase::Paused { asked } => {
                let caution = if asked { Caution::None } else { Caution::Unasked };
                View { caution, ..View::dialog(Dialog::Pause, tr!("paused")) }
            }
            _ if self.shows_result(cx) => View {
                caution: Caution::Unasked,
                ..View::dialog(Dialog::Outcome, prompts::verdict(&self.game, cx).1)
            },
            _ => View::default(),
        };
        View { page: Some(Page::Play), ..dialog }
    }

    fn load(&mut self, _: &Store, cx: &Context) {
        self.faces = cx.faces(self.game.setup());
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match (input, self.phase) {
            (Input::Tick(elapsed), _) => self.tick(elapsed, cx),
            (Input::LookedAway, _) => self.look_away(),
            (Input::Answer(Answer::Verdict(ticket, verdict)), _) => {
                let events = self.game.answer(ticket, verdict);
                self.react(events, cx)
            }
            (Input::Recorded(recorded), Phase::Over { .. }) => {
                self.earnings.take(*recorded, cx);
                Vec::new()
            }
            // Whoever leaves a world's last level is still shown what it has brought.
            (Input::Act { verb: Verb::Leave, .. } | Input::Key(Key::Escape), _) if self.shows_result(cx) => {
                let celebration = self.earnings.finished_world().map(Route::Celebration).map(Action::Open);
                [Action::Back].into_iter().chain(celebration).collect()
            }
            (Input::Act { verb, .. }, _) if verb != Verb::Play => vec![self.deed(verb)],
            (input, Phase::Playing) => self.handle_in_play(input, cx),
            (
                Input::Confirm | Input::Open(Door::Back) | Input::Key(Key::Escape | Key::Letter('p')),
                Phase::Paused { .. },
            ) => {
                self.phase = Phase::Playing;
                vec![Action::CatchUp]
            }
            (Input::Agreed(Verb::ShowMe), Phase::Paused { .. }) => self.show_move(cx),
            (Input::Confirm, Phase::Over { .. }) if prompts::offers_overtime(&self.game) => {
                self.phase = Phase::Playing;
                self.command(SeatId::FIRST, Command::Overtime, cx)
            }
            (Input::Confirm | Input::Act { .. }, Phase::Over { .. }) => {
                prompts::onward(&self.game, &self.earnings, cx).2
            }
            // Nothing takes the player away before the result has been seen.
            (_, Phase::Over { .. }) if !self.shows_result(cx) => Vec::new(),
            (input, _) => usual(input, cx),
        }
    }

    fn back(&mut self, cx: &Context) -> Vec<Action> {
        match self.phase {
            Phase::Playing if self.lesson_step().is_none() => self.use_tool(Tool::Pause, SeatId::FIRST, cx),
            // Escape would resume a paused game, and Back would then never get out of it.
            Phase::Playing | Phase::Paused { .. } => vec![Action::Back],
            Phase::Over { .. } if self.shows_result(cx) => self.handle(Input::Key(Key::Escape), cx),
            Phase::Over { .. } => {
                (self.phase, self.board_only_until) = (Phase::Over { shown_at: cx.now }, None);
                Vec::new()
            }
        }
    }

    fn settle(&mut self, cx: &Context) -> Vec<Action> {
        let hidden = matches!(self.phase, Phase::Paused { .. }) || self.game.countdown().is_some();
        let (turned, guide, social) = (self.is_turned(cx), self.guide(cx), self.game.is_social());
        let is_tile_lesson = self.topic().is_some();
        for (seat, place) in self.game.seats().zip(&mut self.places) {
            let (game, hand, hands) = (self.game.game(seat), self.game.hand(seat), &place.hands);
            let cursor = hands.cursor.filter(|_| social || !cx.pointing);
            let mut scene =
                Scene { hidden, hover: hands.hover, cursor, lit: hands.lit, ..Scene::of(game, hand) };
            if let Some(pair) = guide {
                let begun =
                    hand.selected.and_then(|id| game.tile(id)).is_some_and(|tile| tile.pos == pair.from);
                (scene.route, scene.finger) =
                    (game.board().path(pair), Some(if begun { pair.to } else { pair.from }));
                // A ring would hide the very thing that a special tile's lesson is about.
                if !is_tile_lesson {
                    scene.mark(pair, Marker::Hint);
                }
            }
            place.board.present(
                &scene,
                cx.look(&self.faces, turned && (seat == SeatId::FIRST || !cx.metrics.is_portrait())),
                cx.now,
            );
        }
        if self.board_only_until.is_some() {
            return Vec::new();
        }
        self.goal_parts = goal_parts(self.game.game(SeatId::FIRST), &self.faces, cx);
        let is_told = self.shows_result(cx);
        let chime = self.earnings.chime.take_if(|_| is_told).map(Action::Sound);
        self.upkeep.follow(&self.game).into_iter().chain(chime).collect()
    }

    fn show(&self, ui: &GameWindow, cx: &Context) {
        if self.board_only_until.is_some() {
            return;
        }
        let (game, teaching) = (self.game.game(SeatId::FIRST), self.lesson_step().is_some());
        let (people, rivals): (Vec<_>, Vec<_>) =
            self.game.seats().partition(|&seat| self.game.occupant(seat) == Occupant::Person);
        let has_tools = !teaching && !self.game.is_social();
        let view = ui.global::<ui::Play>();
        let seats = [
            (people, view.get_boards(), view.get_gauges()),
            (rivals, view.get_rival_boards(), view.get_rivals()),
        ];
        for (seats, boards, gauges) in seats {
            let shown: Vec<Gauge> = seats.iter().map(|&seat| self.gauge(seat, cx)).collect();
            let board =
                |(seat, gauge): (&SeatId, &Gauge)| self.places[seat.0].board.board(gauge.title.clone());
            fill(boards, seats.iter().zip(&shown).map(board));
            fill(gauges, shown);
        }
        let tools = has_tools.then(|| readings::tools(&self.game, self.is_stuck(cx), self.other_form(cx)));
        let listen = self.can_speak(cx).then(readings::listen);
        fill(view.get_tools(), tools.into_iter().flatten().chain(listen));
        view.set_clock(readings::clock(game, self.title()));
        fill(view.get_stars(), readings::star_marks(game));
        view.set_score(score(game));
        fill(view.get_goals(), self.goal_parts.iter().map(readings::goal_part));
        view.set_has_goal(!game.setup().rules.goal.is_clear());
        view.set_drift(readings::drift(shown_drift(game.board().drift(), self.is_turned(cx))));
        view.set_message(self.message(cx).unwrap_or_default());
        view.set_teaching(teaching);
        view.set_showing(self.is_showing());
        match self.phase {
            Phase::Paused { .. } => prompts::show_pause(ui, &self.game, cx),
            _ if self.shows_result(cx) => {
                prompts::show_result(ui, &self.game, &self.earnings, self.left(), cx)
            }
            Phase::Playing | Phase::Over { .. } => {}
        }
    }

    fn due(&self, cx: &Context) -> Option<u64> {
        self.next_due(cx)
    }

    fn theme(&self) -> Option<&str> {
        self.game.setup().theme.as_deref()
    }

    fn game(&self) -> Option<(GameId, &Match)> {
        Some((self.id, &self.game))
    }

    fn announcement(&self) -> SharedString {
        let place = &self.places[self.keyboard_seat().0];
        let cell = |pos| String::from(place.board.announce(pos));
        let (game, hand) = (self.game.game(self.keyboard_seat()), self.game.hand(self.keyboard_seat()));
        let left = || String::from(self.left());
        let picked = || Some(tr!("heard-picked", cell = cell(game.tile(hand.selected?)?.pos)));
        let hinted =
            || hand.hint.map(|it| tr!("heard-hint", from = cell(it.pair.from), to = cell(it.pair.to)));
        let said = match self.latest {
            _ if self.phase != Phase::Playing => None,
            Some(Event::Picked(_) | Event::Missed(..)) => picked(),
            Some(Event::Hinted) => hinted(),
            Some(Event::Cleared { .. }) => Some(tr!("heard-link", left = left())),
            Some(Event::Shuffled) => Some(tr!("heard-shuffle", count = game.help().shuffles)),
            Some(Event::Travelled) => Some(left().into()),
            _ => place.hands.cursor.map(|pos| cell(pos).into()),
        };
        said.unwrap_or_default()
    }
}

impl Play {
    fn is_turned(&self, cx: &Context) -> bool {
        !self.game.is_social() && cx.turns(self.game.setup())
    }

    fn can_speak(&self, cx: &Context) -> bool {
        self.game.setup().deck.as_ref().is_some_and(|deck| cards::voice(deck, cx).is_some())
    }

    /// What is left to do, in words.
    fn left(&self) -> SharedString {
        join(self.goal_parts.iter().map(|part| part.name.clone()))
    }

    fn gauge(&self, seat: SeatId, cx: &Context) -> Gauge {
        let (title, icon) = match self.game.occupant(seat) {
            Occupant::Person if !self.game.is_social() => (tr!("board"), Icon::None),
            Occupant::Person => {
                let Side { name, icon, .. } = Side::of(seat, cx);
                (name, icon)
            }
            rival => (names::rival(rival), Icon::People),
        };
        readings::progress(self.game.game(seat), title, icon, self.places[seat.0].face.number())
    }

    /// The small buttons of the pause and the result.
    fn deed(&self, verb: Verb) -> Action {
        let run = || Box::new(prompts::featured(&self.game).run());
        match verb {
            Verb::Restart => prompts::restart(&self.game),
            Verb::ShowMe => prompts::ask_to_show(&self.game),
            Verb::Share => Action::Open(Route::Share(run())),
            Verb::Watch => Action::Open(Route::Replay(run())),
            _ => Action::Back,
        }
    }

    fn handle_in_play(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Touch { board, touch, place } => {
                let Some(seat) = self.game.people().nth(board) else { return Vec::new() };
                let (at, selected) = (&mut self.places[seat.0], self.game.hand(seat).selected);
                let pos = at.board.geometry().pos(place);
                let picked = at.hands.touch(touch, pos, self.game.game(seat), selected, cx.now);
                picked.map(|tile| self.tap(seat, tile, cx)).unwrap_or_default()
            }
            Input::Tool { tool, seat } => {
                [vec![Action::FocusBoard], self.use_tool(tool, SeatId(seat), cx)].concat()
            }
            Input::Key(key) => self.press(key, cx),
            input => usual(input, cx),
        }
    }

    fn press(&mut self, key: Key, cx: &Context) -> Vec<Action> {
        let seat = self.keyboard_seat();
        let (game, place) = (self.game.game(seat), &mut self.places[seat.0]);
        let cursor = *place.hands.cursor.get_or_insert(place.board.geometry().first());
        let tool = match key {
            Key::Arrow(step) => {
                let next = place.board.geometry().step(cursor, step);
                (place.hands.cursor, self.latest) = (Some(next), None);
                return vec![Action::FocusBoard, Action::LookAt(place.board.spots(Pair::new(next, next)))];
            }
            Key::Enter => {
                let (tile, look) =
                    (game.tile_at(cursor), Action::LookAt(place.board.spots(Pair::new(cursor, cursor))));
                place.hands.lit = None;
                let picked = tile.map(|tile| self.command(seat, Command::Pick(tile.id), cx));
                return [vec![look], picked.unwrap_or_default()].concat();
            }
            Key::Letter('l') => {
                place.hands.light_up(game, cursor);
                return Vec::new();
            }
            Key::Escape if matches!(game.setup().mode, Mode::Lesson(_)) => Tool::Skip,
            Key::Escape | Key::Letter('p') => Tool::Pause,
            Key::Letter('h') => Tool::Hint,
            Key::Letter('s') => Tool::Shuffle,
            Key::Letter('b') => Tool::Bomb,
            Key::Letter('z') => Tool::Undo,
            Key::Letter('y') => Tool::Redo,
            Key::Letter('r') => Tool::Rewind,
            Key::Letter('v') if self.can_speak(cx) => Tool::Listen,
            key => return usual(Input::Key(key), cx),
        };
        self.use_tool(tool, seat, cx)
    }
}
