//! The list of puzzles.

use llk_play::puzzle;
use llk_ui::{Control, Sheet, Tone};

use crate::App;
use crate::view::{Kit, Page, Styled};

pub fn page(app: &App, kit: &Kit) -> Sheet {
    let (all, progress) = (puzzle::all(), app.progress());
    let solved = all.iter().filter(|puzzle| progress.is_solved(puzzle.id)).count();
    let next = all.iter().find(|puzzle| !progress.is_solved(puzzle.id)).map_or(1, |puzzle| puzzle.number);
    let mut page = Page::new(kit, tr!("Puzzles"), 680.0);
    page.note(
        "puzzle",
        tr!("Solved: {} of {}", solved, all.len()),
        tr!("Small boards where the order matters. Think first."),
    );
    let buttons = all.iter().map(|puzzle| {
        let tone = [Tone::Blue, Tone::Yellow, Tone::Lilac, Tone::Coral][(puzzle.number - 1) * 4 / all.len()];
        let button = kit.button("", puzzle.number.to_string(), |app| app.start(puzzle.setup()));
        let button = Control {
            name: tr!("Puzzle {}", puzzle.number).into(),
            ..button.tone(tone).chosen(progress.is_solved(puzzle.id))
        };
        if puzzle.number == next { kit.first(button) } else { button }
    });
    let side = if page.room() < 640.0 { 44.0 } else { 64.0 };
    page.buttons(buttons.collect(), side, side + 6.0);
    page.finish(vec![kit.back()])
}
