//! The levels that the player has drawn.

use std::rc::Rc;

use llk_engine::BoardFile;
use llk_play::editor::Draft;
use llk_play::share::Opened;
use llk_ui::{Control, Sheet, Tone};

use super::{Dialog, names};
use crate::App;
use crate::board::diagram;
use crate::view::{Kit, Page, Styled};

pub fn page(app: &App, kit: &Kit) -> Sheet {
    let mut page = Page::new(kit, tr!("My levels"), 620.0);
    let levels = app
        .store
        .levels()
        .into_iter()
        .filter_map(|(id, text)| Some((id, Rc::new(BoardFile::parse(&text).ok()?))));
    let mut empty = true;
    for (id, file) in levels {
        empty = false;
        let (title, played, edited) = (names::title(&file), Rc::clone(&file), Rc::clone(&file));
        let text = tr!("“{}” will be gone for good.", title);
        let delete = move |app: &mut App| {
            let then = Rc::new(move |app: &mut App| app.store.delete_level(id));
            app.show(Dialog::Confirm { title: tr!("Delete"), text: text.clone(), then });
        };
        let buttons = [
            kit.button("play", tr!("Play"), move |app| {
                app.play_opened(Opened::File(BoardFile::clone(&played)))
            })
            .tone(Tone::Yellow),
            kit.button("editor", tr!("Edit"), move |app| {
                app.edit_instead(Some(id), Draft::from_file(&edited))
            }),
            kit.button("trash", tr!("Delete"), delete),
        ];
        let buttons = buttons
            .map(|button| Control { name: format!("{} {title}", button.name).into(), ..button.wordless() });
        let size = format!(
            "{} × {} · {}",
            file.board.width(),
            file.board.height(),
            names::drift(file.board.drift())
        );
        page.setting("", title, size, buttons.into(), 46.0).icon =
            kit.gallery.number(diagram(&file.board, app.theme(), false, None));
    }
    if empty {
        page.emblem("editor");
        page.text(tr!("Draw a board of your own. The levels that you keep will be here."));
    }
    page.finish(vec![kit.back(), kit.primary("editor", tr!("Draw"), App::open_editor)])
}
