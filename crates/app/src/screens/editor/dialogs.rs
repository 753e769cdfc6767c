//! The editor's two dialogs: the level's rules, and where to keep it.

use llk_engine::BoardFile;
use llk_play::Custom;
use llk_play::editor::Draft;
use llk_play::share::Opened;
use llk_store::LevelId;
use llk_ui::{Sheet, Tone};

use super::Editor;
use crate::App;
use crate::platform::Wanted;
use crate::screens::board_options;
use crate::screens::dialogs::tidy_name;
use crate::view::{Kit, Page, Styled};

pub fn options(kit: &Kit, Editor { draft, .. }: &Editor) -> Sheet {
    let mut page = Page::new(kit, tr!("Rules"), 560.0);
    let (width, height, Draft { kinds, drift, edge, clock, .. }) = (draft.width(), draft.height(), draft);
    let now = Custom {
        width,
        height,
        kinds: *kinds,
        drift: *drift,
        edge: *edge,
        clock: *clock,
        ..Custom::default()
    };
    board_options::add(&mut page, kit, now, true, |app, new| {
        app.on_editor(|Editor { draft, .. }| {
            (draft.kinds, draft.drift, draft.edge, draft.clock) = (new.kinds, new.drift, new.edge, new.clock);
            if (new.width, new.height) != (draft.width(), draft.height()) {
                draft.resize(new.width, new.height);
            }
        });
    });
    page.finish(vec![kit.primary("check", tr!("OK"), App::back)])
}

pub fn files(kit: &Kit, editor: &Editor) -> Sheet {
    let mut page = Page::new(kit, tr!("Keep"), 480.0);
    page.field("editor", tr!("Name of the level"), &editor.draft.title, |app, typed| {
        app.on_editor(|editor| editor.draft.title = tidy_name(&typed));
    });
    let save = |app: &mut App| {
        app.with_drawing(|app, file| app.save_file("board.txt", file.to_string().into_bytes()))
    };
    let open = |app: &mut App| {
        app.host.choose(Wanted::Board, |app, files| {
            app.read_board(files, |app, opened| {
                let file = match opened {
                    Opened::File(file) => file,
                    Opened::Code(shared) => BoardFile::from(shared.setup.board),
                };
                app.edit_instead(None, Draft::from_file(&file));
            });
        });
    };
    let choices = vec![
        kit.button("export", tr!("Save as a file"), save).tone(Tone::Blue),
        kit.button("folder", tr!("Open a board"), open).tone(Tone::Green),
        kit.button("plus", tr!("New drawing"), |app| app.edit_instead(None, Draft::default()))
            .tone(Tone::Coral),
    ];
    page.buttons(choices, 84.0, 92.0);
    page.finish(vec![
        kit.back(),
        kit.primary("check", tr!("Keep in My levels"), |app| app.with_drawing(keep)).after_field(),
    ])
}

fn keep(app: &mut App, file: BoardFile) {
    let fresh = LevelId(app.host.seed());
    let id = app.editor.as_mut().map_or(fresh, |editor| *editor.level.get_or_insert(fresh));
    app.store.save_level(id, &file.to_string());
    app.back();
    app.say(tr!("Kept in My levels"));
}
