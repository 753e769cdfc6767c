//! The puzzles, a page at a time.

use llk_play::puzzle::{self, Puzzle};
use llk_play::{Progress, Request};
use llk_store::Store;
use llk_ui::{self as ui, Choice, GameWindow, Page, Tone};
use slint::ComponentHandle;

use super::parts::usual;
use crate::gallery::Print;
use crate::screen::{Action, Context, Input, Screen, View};
use crate::window::fill;
use crate::words::tr;

const PAGE: usize = 6;

#[derive(Default)]
pub struct Puzzles {
    /// Until it is turned, it is the page of the first unsolved one.
    page: Option<usize>,
    progress: Progress,
    shown: Vec<(&'static Puzzle, Print)>,
}

impl Puzzles {
    fn first_unsolved(&self) -> usize {
        puzzle::all().iter().position(|puzzle| !self.progress.is_solved(puzzle.id)).unwrap_or(0)
    }

    fn page(&self) -> usize {
        self.page.unwrap_or_else(|| self.first_unsolved() / PAGE)
    }

    fn draw_page(&mut self, cx: &Context) {
        let puzzles = puzzle::all().iter().skip(self.page() * PAGE).take(PAGE);
        self.shown = puzzles.map(|puzzle| (puzzle, cx.diagram(&puzzle.file.board, false, None))).collect();
    }
}

fn last_page() -> usize {
    (puzzle::all().len() - 1) / PAGE
}

impl Screen for Puzzles {
    fn view(&self, _: &Context) -> View {
        View::menu(Page::Puzzles, tr!("puzzles"))
    }

    fn load(&mut self, store: &Store, cx: &Context) {
        self.progress = cx.progress(store);
        self.draw_page(cx);
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Turn(by) => {
                self.page = Some(self.page().saturating_add_signed(by as isize).min(last_page()));
                self.draw_page(cx);
                Vec::new()
            }
            Input::Choose(row) => vec![Action::Start(Request::Puzzle(self.shown[row].0))],
            input => usual(input, cx),
        }
    }

    fn show(&self, ui: &GameWindow, _: &Context) {
        let count = puzzle::all().len();
        let choice = |(puzzle, board): &(&Puzzle, Print)| Choice {
            label: slint::format!("{} {}", puzzle.number, tr!(&format!("puzzle-{}", puzzle.id))),
            name: tr!("puzzle-number", number = puzzle.number),
            picture: board.number(),
            tone: [Tone::Blue, Tone::Yellow, Tone::Lilac, Tone::Coral][(puzzle.number - 1) * 4 / count],
            chosen: self.progress.is_solved(puzzle.id),
            main: puzzle.number == self.first_unsolved() + 1,
            ..Choice::default()
        };
        let view = ui.global::<ui::Puzzles>();
        view.set_solved(tr!("solved-of", solved = self.progress.solved_puzzles(), count = count));
        fill(view.get_puzzles(), self.shown.iter().map(choice));
        view.set_has_previous(self.page() > 0);
        view.set_has_next(self.page() < last_page());
    }
}
