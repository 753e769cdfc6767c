//! The list of puzzles.

use llk_play::puzzle;
use llk_ui::{Control, Sheet, Tone};

use super::names;
use crate::App;
use crate::board::diagram;
use crate::view::{Kit, Page, Styled};

pub fn page(app: &App, kit: &Kit) -> Sheet {
    let (all, progress) = (puzzle::all(), app.progress());
    let solved = all.iter().filter(|puzzle| progress.is_solved(puzzle.id)).count();
    let next = all.iter().find(|puzzle| !progress.is_solved(puzzle.id)).map_or(1, |puzzle| puzzle.number);
    let mut page = Page::new(kit, tr!("Puzzles"), 840.0);
    page.note(
        "puzzle",
        tr!("Solved: {} of {}", solved, all.len()),
        tr!("Small boards where the order matters. Think first."),
    );
    let buttons = all.iter().map(|puzzle| {
        let tone = [Tone::Blue, Tone::Yellow, Tone::Lilac, Tone::Coral][(puzzle.number - 1) * 4 / all.len()];
        let label = format!("{} {}", puzzle.number, names::title(&puzzle.file));
        let preview = kit.gallery.number(diagram(&puzzle.file.board, app.theme(), false, None));
        let button = kit.button("", label, |app| app.start(puzzle.setup())).picture(preview);
        let button = Control {
            name: tr!("Puzzle {}", puzzle.number).into(),
            ..button.tone(tone).chosen(progress.is_solved(puzzle.id))
        };
        if puzzle.number == next { kit.first(button) } else { button }
    });
    page.pin();
    page.buttons(buttons.collect(), 124.0, 124.0);
    page.finish(vec![kit.back()])
}
