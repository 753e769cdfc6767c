//! Watching a replay. Times are in milliseconds.

use llk_art::Marker;
use llk_engine::Pair;
use llk_play::{Event, Hand, Move, Playback, Request, Run, Tenths, Viewing};
use llk_store::Store;
use llk_ui::{self as ui, GameWindow, Gauge, Icon, Page, Reading, Tone, Tool, ToolButton};
use slint::ComponentHandle;

use super::parts::timeline::Timeline;
use super::parts::{score, tool, usual};
use crate::board::{BoardView, Faces, Scene, cues};
use crate::host::{Answer, Work};
use crate::screen::{Action, Context, Input, Screen, View};
use crate::window::fill;
use crate::words::{brief, names, tr};

pub struct Replay {
    viewing: Viewing,
    board: BoardView,
    faces: Faces,
    timeline: Timeline,
    /// The index of each move that provably lost the game, once the search has been ordered.
    slips: Option<Vec<usize>>,
    marked: Option<Pair>,
}

impl Replay {
    pub fn new(run: Run, cx: &Context) -> Option<Self> {
        let (viewing, board) = (Viewing::new(Playback::new(run).ok()?), BoardView::new(&cx.gallery, false));
        let (faces, slips, marked) = Default::default();
        let timeline = Timeline::new(u64::from(viewing.length()) * 100);
        Some(Self { viewing, board, faces, timeline, slips, marked })
    }

    fn slips(&self) -> impl Iterator<Item = (usize, u64)> {
        self.slips.iter().flatten().map(|&index| (index, u64::from(self.viewing.beat(index)) * 100))
    }

    /// Brings the game to the timeline's place.
    fn follow(&mut self) -> Vec<Event> {
        self.marked = None;
        self.viewing.seek((self.timeline.at() / 100) as Tenths)
    }

    /// Stops just before the next losing move, and marks it.
    fn find_slip(&mut self) {
        let later = self.slips().find(|&(_, moment)| moment > self.timeline.at() + 1);
        let Some((index, moment)) = later.or(self.slips().next()) else { return };
        self.timeline.stop_at(moment.saturating_sub(1));
        self.follow();
        if let (_, Move::Link(pair) | Move::Bomb(pair)) = self.viewing.run().moves[index] {
            self.marked = Some(pair);
        }
    }

    fn run_on(&mut self, now: u64) -> Vec<Action> {
        let events = self.follow();
        for event in &events {
            self.board.animate(event, now, true);
        }
        // At speed, only the latest move is heard.
        let latest = events.iter().rposition(|event| matches!(event, Event::Cleared { .. })).unwrap_or(0);
        cues(&events[latest..], self.viewing.game()).into_iter().map(Action::Sound).collect()
    }
}

impl Screen for Replay {
    fn view(&self, _: &Context) -> View {
        View::full(Page::Replay)
    }

    fn load(&mut self, _: &Store, cx: &Context) {
        self.faces = cx.faces(&self.viewing.run().setup);
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Tick(_) if self.timeline.handle(&input) => return self.run_on(cx.now),
            _ if self.timeline.handle(&input) => drop(self.follow()),
            Input::Tool { tool: Tool::Slip, .. } => {
                self.find_slip();
                return Vec::from_iter(self.marked.map(|pair| Action::LookAt(self.board.spots(pair))));
            }
            Input::Tool { tool: Tool::TakeOver, .. } => {
                let game = self.viewing.game();
                self.timeline.stop_at(self.timeline.at());
                return vec![Action::Start(Request::Board(Box::new(game.setup().practice(game.board()))))];
            }
            Input::Answer(Answer::Slips(slips)) => self.slips = Some(slips),
            input => return usual(input, cx),
        }
        Vec::new()
    }

    fn settle(&mut self, cx: &Context) -> Vec<Action> {
        let game = self.viewing.game();
        let mut scene = Scene::of(game, &Hand::default());
        if let Some(pair) = self.marked {
            scene.mark(pair, Marker::Wrong);
        }
        self.board.present(&scene, cx.look(&self.faces, cx.turns(game.setup())), cx.now);
        if self.slips.is_some() {
            return Vec::new();
        }
        self.slips = Some(Vec::new());
        vec![Action::Work(Some(Work::FindSlips(Box::new(self.viewing.run().clone()))))]
    }

    fn show(&self, ui: &GameWindow, _: &Context) {
        let (game, mut tools) = (self.viewing.game(), self.timeline.tools());
        let take_over = tool(Tool::TakeOver, Icon::Hand, tr!("take-over"), Tone::Green);
        tools.push(ToolButton { disabled: game.goal_count().left == 0, ..take_over });
        tools.extend(
            self.slips().next().map(|_| tool(Tool::Slip, Icon::Warning, tr!("the-slip"), Tone::Coral)),
        );
        let reading =
            Reading { name: tr!("replay"), icon: Icon::Replay, text: names::played(game.time()), picture: 0 };
        let view = ui.global::<ui::Watch>();
        view.set_board(self.board.board(tr!("board")));
        fill(view.get_tools(), tools);
        let (title, fraction) = (names::game(game.setup()), self.timeline.fraction(self.timeline.at()));
        view.set_timeline(Gauge { reading, brief: brief(&title), title, fraction, urgent: false });
        fill(view.get_slips(), self.slips().map(|(_, moment)| self.timeline.fraction(moment)));
        view.set_score(score(game));
    }

    fn due(&self, cx: &Context) -> Option<u64> {
        self.board.due().into_iter().chain(self.timeline.due(cx.now)).min()
    }

    fn theme(&self) -> Option<&str> {
        self.viewing.run().setup.theme.as_deref()
    }
}
