//! Moving all of a player's data to another computer.

use llk_store::{Imported, MAX_EXPORT_BYTES};

use super::App;
use super::notices::document_trouble;
use crate::platform::Wanted;
use crate::screens::Dialog;

impl App {
    pub(crate) fn export(&mut self) {
        self.save_table();
        self.after_saying(tr!("Working…"), |app| {
            app.save_file(&format!("lianliankan-{}.json", app.host.now().date()), app.store.export());
        });
    }

    pub(crate) fn import(&mut self) {
        self.host.choose(Wanted::Backup, |app, files| {
            app.read_file(files, MAX_EXPORT_BYTES, |app, name, bytes| {
                app.after_saying(tr!("Working…"), move |app| match app.store.import(&bytes) {
                    Ok(imported) => app.take_imported(imported),
                    Err(error) => app.complain(format!("{name}\n{}", document_trouble(&error))),
                });
            });
        });
    }

    fn take_imported(&mut self, Imported { records, games, levels, photos }: Imported) {
        self.settings = self.store.settings();
        self.reload_photos();
        let text = tr!(
            "Added to what was here. Records: {}. Unfinished games: {}. Levels: {}. Pictures: {}.",
            records,
            games,
            levels,
            photos
        );
        self.show(Dialog::Message { icon: "import", title: tr!("Import"), text });
    }
}
