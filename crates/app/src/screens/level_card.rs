//! The card before a level: its shape, what is new in it, and what earns each star.

use llk_engine::{Board, BoardFile, Drift, Edge, Pair, Pos};
use llk_play::campaign::{Level, Novelty};
use llk_play::{Request, StarTimes};
use llk_store::Store;
use llk_ui::{self as ui, Dialog, GameWindow, Icon};
use slint::{ComponentHandle, SharedString};

use super::parts::usual;
use crate::gallery::{Figure, Print};
use crate::screen::{Action, Context, Input, Screen, View};
use crate::window::fill;
use crate::words::{names, tr};

// In each example the two `A`s are the pair to look at.
const SHAPE: &str = "A B . C C\n. B . . D\n. . . A D";
const STONES: &str = "B . . . C\nB A # A C\n# # # # #";
const FENCE: &str = "edge: closed\nA B C B A\nD E C E D";
const DRIFT: &str = "A . . . . A\n. B . E C .\n. . D . . .\n. . . . D .\nE C . B . .\n. . F . . F";

/// A picture with its words.
#[derive(Default)]
struct Illustrated {
    picture: Print,
    title: SharedString,
    text: SharedString,
}

impl Illustrated {
    fn new(picture: Print, title: SharedString) -> Self {
        Self { picture, title, text: SharedString::new() }
    }

    fn figure(&self) -> ui::Figure {
        let (value, caption) = (self.title.clone(), self.text.clone());
        ui::Figure { icon: Icon::None, picture: self.picture.number(), value, caption }
    }
}

pub struct LevelCard {
    level: &'static Level,
    boards: Vec<Illustrated>,
    novelty: Illustrated,
    goals: Vec<Illustrated>,
}

impl LevelCard {
    pub fn new(level: &'static Level) -> Self {
        Self { level, boards: Vec::new(), novelty: Illustrated::default(), goals: Vec::new() }
    }

    fn explain(&mut self, novelty: Novelty, turned: bool, cx: &Context) {
        let (board, figure, key) = match novelty {
            Novelty::Shape => (SHAPE, Figure::Icon(Icon::Tile), "new-shapes"),
            Novelty::Stones => (STONES, Figure::Icon(Icon::Stone), "new-stones"),
            Novelty::ClosedEdge => (FENCE, Figure::Icon(Icon::Lock), "new-fence"),
            Novelty::Drift(drift) if turned => {
                (DRIFT, Figure::TurnedIcon(names::drift_icon(drift)), "new-drift")
            }
            Novelty::Drift(drift) => (DRIFT, Figure::Icon(names::drift_icon(drift)), "new-drift"),
        };
        self.novelty = Illustrated {
            text: tr!(&format!("{key}-text")),
            ..Illustrated::new(cx.gallery.order(figure), tr!(key))
        };
        let (board, pair) = example(board);
        let shown = |board, turned, pair, title| Illustrated::new(cx.diagram(board, turned, pair), title);
        self.boards = match novelty {
            Novelty::Drift(drift) => vec![
                shown(&board, turned, Some(pair), tr!("before")),
                shown(&drifted(&board, drift, pair), turned, None, tr!("after")),
            ],
            _ => vec![shown(&board, false, Some(pair), SharedString::new())],
        };
    }
}

impl Screen for LevelCard {
    fn view(&self, _: &Context) -> View {
        View::dialog(Dialog::Level, names::level(self.level))
    }

    fn load(&mut self, _: &Store, cx: &Context) {
        let setup = self.level.setup(cx.settings.form(), 0);
        let turned = cx.turns(&setup.board);
        match self.level.novelty() {
            Some(novelty) => self.explain(novelty, turned, cx),
            None => {
                self.boards = vec![Illustrated::new(cx.diagram(&setup.board, turned, None), "".into())];
            }
        }
        let rules = setup.rules;
        let (two, three) = match rules.stars {
            Some(StarTimes { two, three }) => (within(two), within(three)),
            None => (tr!("at-most-tools", count = rules.scoring().tools_for_two_stars), tr!("no-tools")),
        };
        let goals = (1..).zip([rules.clock.map_or_else(|| tr!("clear-it"), within), two, three]);
        self.goals = goals
            .map(|(stars, goal)| Illustrated::new(cx.gallery.order(Figure::Stars(stars)), goal))
            .collect();
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Confirm => vec![Action::Back, Action::Start(Request::Level(self.level))],
            input => usual(input, cx),
        }
    }

    fn show(&self, ui: &GameWindow, _: &Context) {
        let view = ui.global::<ui::LevelCard>();
        fill(view.get_boards(), self.boards.iter().map(Illustrated::figure));
        view.set_novelty(self.novelty.figure());
        fill(view.get_goals(), self.goals.iter().map(Illustrated::figure));
    }

    fn theme(&self) -> Option<&str> {
        Some(self.level.world().theme)
    }
}

fn within(seconds: u32) -> SharedString {
    match (seconds / 60, seconds % 60) {
        (0, seconds) => tr!("in-seconds", seconds = seconds),
        (minutes, 0) => tr!("in-minutes", minutes = minutes),
        (minutes, seconds) => tr!("in-minutes-and-seconds", minutes = minutes, seconds = seconds),
    }
}

fn example(text: &str) -> (Board, Pair) {
    let file = BoardFile::parse(text).expect("the examples are valid boards");
    let is_a = |kind: llk_engine::Kind| file.names[kind.index()] == "A";
    let ends: Vec<Pos> = file.board.tiles().filter(|&(_, kind)| is_a(kind)).map(|(pos, _)| pos).collect();
    (file.board, Pair::new(ends[0], ends[1]))
}

fn drifted(board: &Board, drift: Drift, pair: Pair) -> Board {
    let mut after = board.with_rules(Edge::Open, drift);
    after.play(pair).expect("the example's pair links");
    after
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_shows_what_it_should() {
        let lines = [SHAPE, STONES, FENCE]
            .map(example)
            .map(|(board, pair)| board.path(pair).map(|path| path.lines()));
        assert_eq!(lines, [Some(2), Some(3), None]);
        let (board, pair) = example(DRIFT);
        let afters: std::collections::HashSet<_> =
            Drift::ALL.map(|drift| drifted(&board, drift, pair).cells().to_vec()).into();
        assert_eq!(afters.len(), 13);
    }
}
