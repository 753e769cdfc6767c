//! Drawing a level.

mod dialogs;

use std::rc::Rc;

use llk_engine::{BoardFile, MAX_SIDE, Pos};
use llk_play::editor::{Brush, Draft, DraftError, Mirror};
use llk_play::{Mode, Setup};
use llk_store::LevelId;
use llk_ui::{Stage, Tone, Touch};

pub use dialogs::{files, options};

use super::{Dialog, Screen, names};
use crate::app::{App, Press, deal_trouble};
use crate::board::{BoardView, Look, Scene};
use crate::view::{Kit, StageParts, Styled};

pub struct Editor {
    pub draft: Draft,
    pub view: BoardView,
    /// The level under My levels that Keep replaces.
    level: Option<LevelId>,
    brush: Brush,
    mirror: Mirror,
    /// Where the stroke has got to.
    tip: Pos,
    /// The drawing as it was last stored.
    stored: String,
}

impl Editor {
    fn paint(&mut self, pos: Pos, brush: Brush, new_stroke: bool) {
        if new_stroke {
            self.draft.begin_stroke();
            self.tip = pos;
        }
        // A quick drag reports only some of the cells that it crosses.
        let (from, steps) = (std::mem::replace(&mut self.tip, pos), 2 * MAX_SIDE as i32);
        for step in 0..=steps {
            let along = |from: u8, to: u8| {
                ((i32::from(from) * (steps - step) + i32::from(to) * step + steps / 2) / steps) as u8
            };
            self.draft.paint(
                Pos::new(along(from.row, pos.row), along(from.col, pos.col)),
                brush,
                self.mirror,
            );
        }
    }
}

impl App {
    /// The last drawing, unless it is under My levels as it stands.
    fn unkept_draft(&self) -> Option<Draft> {
        let draft = Draft::from_text(&self.store.draft()?)
            .filter(|draft| draft.to_text() != Draft::default().to_text())?;
        let text = draft.to_file().map(|file| file.to_string());
        self.store.levels().iter().all(|level| text.as_ref() != Ok(&level.1)).then_some(draft)
    }

    /// Carries on with the last drawing, or starts a new one if that was kept.
    pub(crate) fn open_editor(&mut self) {
        self.edit(None, self.unkept_draft().unwrap_or_default());
    }

    fn edit(&mut self, level: Option<LevelId>, draft: Draft) {
        let (view, mirror) = (BoardView::new(&self.gallery, false), Mirror::default());
        self.editor = Some(Editor {
            draft,
            view,
            level,
            brush: Brush::Tile,
            mirror,
            tip: Pos::new(1, 1),
            stored: String::new(),
        });
        self.go(Screen::Editor);
    }

    /// Opens another drawing, after asking if the last one is not kept anywhere.
    pub(crate) fn edit_instead(&mut self, level: Option<LevelId>, draft: Draft) {
        if self.unkept_draft().is_none() {
            return self.edit(level, draft);
        }
        let text = tr!("Your last drawing is not under My levels, and will be replaced.");
        let then = Rc::new(move |app: &mut App| app.edit(level, draft.clone()));
        self.show(Dialog::Confirm { title: tr!("Replace"), text, then });
    }

    fn on_editor(&mut self, act: impl FnOnce(&mut Editor)) {
        self.editor.as_mut().map(act);
    }

    /// Does something with the drawing as a board file, or says why it is not one yet.
    fn with_drawing(&mut self, act: impl FnOnce(&mut App, BoardFile)) {
        match self.editor.as_ref().map(|editor| editor.draft.to_file()) {
            Some(Ok(file)) => act(self, file),
            Some(Err(error)) => self.say(draft_trouble(error)),
            None => {}
        }
    }

    pub(crate) fn settle_editor(&mut self) {
        if self.screen() != Screen::Editor {
            return;
        }
        let (metrics, calm, theme) = (self.metrics(), self.settings.reduced_motion, self.theme());
        let Some(Editor { draft, view, stored, .. }) = &mut self.editor else { return };
        let text = draft.to_text();
        if *stored != text {
            self.store.save_draft(&text);
            *stored = text;
        }
        let size = [draft.width() as u8, draft.height() as u8];
        let scene = Scene { size, cells: draft.cells(), edge: draft.edge, ruled: true, ..Scene::default() };
        let pictures = llk_art::pictures_for(theme, &[], llk_engine::MAX_KINDS).into();
        view.present(&scene, Look { pictures, turned: metrics.turns(size), calm });
    }

    /// Whether the editor took the key.
    pub(crate) fn press_in_editor(&mut self, press: Press) -> bool {
        let Some(editor) = &mut self.editor else { return false };
        match press {
            Press::Arrow(step) => editor.view.move_cursor(step),
            Press::Enter => {
                editor.view.cursor.1 = true;
                editor.paint(editor.view.cursor.0, editor.brush, true);
            }
            Press::Letter('z') => editor.draft.undo(),
            Press::Letter('y') => editor.draft.redo(),
            _ => return false,
        }
        true
    }

    pub(crate) fn touch_editor(&mut self, touch: Touch, place: [i32; 2]) {
        self.on_editor(|editor| match (touch, editor.view.geometry.pos(place)) {
            (Touch::Press | Touch::Drag, Some(pos)) => editor.paint(pos, editor.brush, touch == Touch::Press),
            (Touch::OtherPress, Some(pos)) => editor.paint(pos, Brush::Gap, true),
            _ => {}
        });
    }
}

fn try_out(app: &mut App, file: BoardFile) {
    match Setup::from_file(Mode::Practice, &file, app.host.seed()) {
        Ok(setup) => app.try_out(setup),
        Err(error) => app.say(deal_trouble(error)),
    }
}

fn draft_trouble(error: DraftError) -> String {
    match error {
        DraftError::NoTiles => tr!("Paint some tiles to begin."),
        DraftError::OddTiles(count) => tr!("{} tiles cannot be paired. Add or remove one.", count),
    }
}

pub fn stage(app: &App, kit: &Kit, editor: &Editor) -> Stage {
    let difficulty = app.assessment.as_ref().and_then(|assessment| assessment.difficulty);
    let (icon, status) = match (editor.draft.to_file(), difficulty) {
        (Err(error), _) => ("warning", draft_trouble(error)),
        (Ok(_), Some(Err(error))) => ("warning", deal_trouble(error)),
        (Ok(_), Some(Ok(rating))) => ("check", tr!("It can be won. Difficulty: {}", names::rating(rating))),
        (Ok(_), None) => ("hourglass", tr!("Difficulty: {}", "…")),
    };
    let roomy = kit.metrics.width >= 860.0;
    let corner = [
        kit.button("play", tr!("Play"), |app| app.with_drawing(try_out)).tone(Tone::Yellow),
        kit.button("custom", tr!("Rules"), |app| app.show(Dialog::EditorOptions)),
        kit.button("folder", tr!("Keep"), |app| app.show(Dialog::EditorFiles)),
    ];
    let corner = corner.into_iter().map(|button| if roomy { button } else { button.wordless() });

    let brushes = [
        ("tile", tr!("Tile"), Brush::Tile),
        ("stone", tr!("Stone"), Brush::Stone),
        ("eraser", tr!("Erase"), Brush::Gap),
    ];
    let brushes = brushes.map(|(icon, label, brush)| {
        kit.button(icon, label, move |app| app.on_editor(|editor| editor.brush = brush))
            .chosen(editor.brush == brush)
    });
    let tool = |icon: &str, label: String, act: fn(&mut Editor)| {
        kit.button(icon, label, move |app| app.on_editor(act))
    };
    let others = [
        tool("mirror-x", tr!("Left–right"), |editor| editor.mirror.left_right ^= true)
            .tone(Tone::Blue)
            .chosen(editor.mirror.left_right),
        tool("mirror-y", tr!("Up–down"), |editor| editor.mirror.top_bottom ^= true)
            .tone(Tone::Blue)
            .chosen(editor.mirror.top_bottom),
        tool("undo", tr!("Undo"), |editor| editor.draft.undo())
            .tone(Tone::Lilac)
            .disabled(!editor.draft.can_undo()),
        tool("redo", tr!("Redo"), |editor| editor.draft.redo())
            .tone(Tone::Lilac)
            .disabled(!editor.draft.can_redo()),
    ];
    let parts = StageParts {
        pills: vec![kit.message(if kit.metrics.width < 480.0 { "" } else { icon }, status)],
        corner: corner.chain([kit.back().wordless()]).collect(),
        tools: brushes.into_iter().chain(others).collect(),
        seats: vec![editor.view.board(tr!("Board")).into()],
        aside: None,
    };
    parts.place(kit.metrics).finish()
}
