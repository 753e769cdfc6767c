//! Threads, clocks, file dialogs and the clipboard of a desktop.

use std::cell::{OnceCell, RefCell};
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Instant;

use arboard::Clipboard;
use llk_ui::GameWindow;
use rfd::AsyncFileDialog;
use slint::ComponentHandle;
use slint::winit_030::WinitWindowAccessor;

use crate::app::{PHOTO_ENDINGS, is_photo};
use crate::platform::{Chosen, Host, Job, Wanted};
use crate::{App, post};

pub struct Desktop {
    start: Instant,
    /// The window that dialogs belong to, once there is one.
    pub parent: Rc<OnceCell<slint::Weak<GameWindow>>>,
    /// On X11, copied text lasts only as long as its owner.
    clipboard: RefCell<Option<Clipboard>>,
}

impl Desktop {
    pub fn new() -> Self {
        Self { start: Instant::now(), parent: Rc::default(), clipboard: RefCell::new(None) }
    }

    fn dialog(&self) -> AsyncFileDialog {
        let window = self.parent.get().and_then(slint::Weak::upgrade);
        let owned = window.and_then(|window| {
            window.window().with_winit_window(|parent| AsyncFileDialog::new().set_parent(parent))
        });
        owned.unwrap_or_default()
    }

    fn with_clipboard<T>(&self, act: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>) -> Option<T> {
        let mut clipboard = self.clipboard.borrow_mut();
        *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
        act(clipboard.as_mut()?).ok()
    }
}

impl Host for Desktop {
    fn millis(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn now(&self) -> jiff::Zoned {
        jiff::Zoned::now()
    }

    fn seed(&self) -> u64 {
        getrandom::u64().expect("every desktop has a source of randomness")
    }

    fn work(&self, mut job: Job) {
        std::thread::spawn(move || {
            if let Some(reply) = std::iter::repeat_with(&mut job).find_map(ControlFlow::break_value).flatten()
            {
                // This fails only once the window has closed.
                drop(slint::invoke_from_event_loop(move || post(reply)));
            }
        });
    }

    fn choose(&self, wanted: Wanted, then: fn(&mut App, Vec<Chosen>)) {
        let dialog = self.dialog();
        ask(async move {
            let paths = match wanted {
                Wanted::Board | Wanted::Backup => vec![dialog.pick_file().await?.into()],
                Wanted::Photos => {
                    let endings =
                        PHOTO_ENDINGS.map(|ending| [ending.to_owned(), ending.to_uppercase()]).concat();
                    let files = dialog.add_filter(tr!("Pictures"), &endings).pick_files().await?;
                    files.into_iter().map(PathBuf::from).collect()
                }
                Wanted::PhotoFolder => photos_in(dialog.pick_folder().await?.path()),
            };
            post(move |app| then(app, paths.into_iter().map(chosen).collect()));
            Some(())
        });
    }

    fn save(&self, name: &str, bytes: Vec<u8>, then: fn(&mut App, io::Result<()>)) {
        let dialog = self.dialog().set_file_name(name);
        ask(async move {
            let written = dialog.save_file().await?.write(&bytes).await;
            post(move |app| then(app, written));
            Some(())
        });
    }

    fn copy(&self, text: &str) -> bool {
        self.with_clipboard(|clipboard| clipboard.set_text(text)).is_some()
    }

    fn paste(&self, then: fn(&mut App, String)) {
        let text = self.with_clipboard(Clipboard::get_text).unwrap_or_default();
        post(move |app| then(app, text));
    }
}

fn ask(dialog: impl Future<Output = Option<()>> + 'static) {
    let opened = Instant::now();
    let watched = async move {
        // A dialog that cannot open looks like one that was cancelled, only quicker than any hand.
        if dialog.await.is_none() && opened.elapsed().as_millis() < 250 {
            post(|app| {
                app.complain(tr!("No file chooser is installed. Install zenity or xdg-desktop-portal, or drop the file on this window."))
            });
        }
    };
    slint::spawn_local(watched).expect("dialogs are opened from the event loop");
}

fn photos_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut photos: Vec<PathBuf> =
        entries.filter(|path| is_photo(&path.to_string_lossy()) && path.is_file()).collect();
    photos.sort();
    photos
}

pub fn chosen(path: PathBuf) -> Chosen {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let read = move |limit: usize| {
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    Chosen { name, read: Box::new(read) }
}
