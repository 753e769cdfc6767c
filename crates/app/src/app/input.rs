//! Sending each key, touch and button to the part that it is meant for.

use llk_sound::Cue;
use llk_ui::Touch;
use slint::platform::Key;

use super::App;
use crate::screens::{Layers, Screen};

/// A key that means something to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Cells to the right, and down.
    Arrow([i32; 2]),
    Enter,
    Escape,
    Help,
    Fullscreen,
    /// In lower case.
    Letter(char),
}

impl Press {
    /// Whether holding the key down should do it again. Others would undo themselves, or spend points.
    pub fn repeats(self) -> bool {
        matches!(self, Press::Arrow(_) | Press::Letter('y' | 'z'))
    }

    pub fn read(text: &str, control: bool, shift: bool) -> Option<Self> {
        let typed = text.chars().next()?;
        let named = [
            (Key::LeftArrow, Press::Arrow([-1, 0])),
            (Key::RightArrow, Press::Arrow([1, 0])),
            (Key::UpArrow, Press::Arrow([0, -1])),
            (Key::DownArrow, Press::Arrow([0, 1])),
            (Key::Return, Press::Enter),
            (Key::Space, Press::Enter),
            (Key::Escape, Press::Escape),
            (Key::F1, Press::Help),
            (Key::F11, Press::Fullscreen),
        ];
        let letter = match typed.to_ascii_lowercase() {
            'z' if control && shift => Some('y'),
            letter @ ('y' | 'z') => Some(letter),
            letter => (letter.is_ascii_lowercase() && !control).then_some(letter),
        };
        named
            .into_iter()
            .find(|&(key, _)| char::from(key) == typed)
            .map(|(_, press)| press)
            .or(letter.map(Press::Letter))
    }
}

/// A click this soon and this near to another is its echo: milliseconds, and logical pixels.
const DOUBLE_CLICK: (u64, f32) = (500, 12.0);

/// When and where a button was clicked, and on what.
#[derive(Clone, Copy)]
pub struct Click {
    time: u64,
    place: [f32; 2],
    layers: Layers,
}

impl App {
    /// The second half of a double click does nothing on a screen that the first half opened.
    pub(crate) fn click(&mut self, action: i32, place: [f32; 2]) {
        let click = Click { time: self.now, place, layers: self.layers() };
        let is_echo = self.last_click.replace(click).is_some_and(|last| {
            let near = (last.place[0] - place[0]).hypot(last.place[1] - place[1]) < DOUBLE_CLICK.1;
            near && click.time - last.time < DOUBLE_CLICK.0 && click.layers != last.layers
        });
        if !is_echo {
            self.act(action);
        }
    }

    /// Does what the button with this number does.
    pub(crate) fn act(&mut self, action: i32) {
        let too_soon =
            self.table.as_ref().is_some_and(|table| self.prompt().is_some() && table.is_surprised(self.now));
        let index = usize::try_from(action - 1).ok().filter(|_| !too_soon);
        if let Some(action) = index.and_then(|index| self.handlers.actions.get(index)).cloned() {
            self.play(Cue::Tap);
            self.refocus = (self.screen() == Screen::Play && !self.layers().covered).then_some(0);
            action(self);
        }
    }

    pub(crate) fn type_text(&mut self, text: String) {
        if let Some(typing) = self.handlers.typing.clone() {
            typing(self, text);
        }
    }

    /// Acts on a key. `focused` is the action of the button that has the focus.
    pub(crate) fn press(&mut self, press: Press, focused: i32) {
        let screen = self.dialog.is_none().then(|| self.screen());
        let taken = match screen {
            Some(Screen::Play) => self.press_at_table(press),
            Some(Screen::Watch) => self.press_in_watch(press),
            Some(Screen::Editor) => self.press_in_editor(press),
            _ => false,
        };
        match press {
            Press::Arrow(_) if taken => self.refocus = Some(0),
            _ if taken => {}
            Press::Arrow(step) => {
                self.refocus = self.handlers.focus_map.step(focused, step).or(Some(self.handlers.default))
            }
            Press::Enter => self.act(self.handlers.default),
            Press::Escape => self.back(),
            Press::Help => {
                self.look_away();
                self.go(Screen::Help);
            }
            Press::Fullscreen => self.settings.fullscreen ^= true,
            Press::Letter('m') => self.settings.muted ^= true,
            Press::Letter(_) => {}
        }
    }

    /// A pointer on a board, at a column and row as shown.
    pub(crate) fn touch(&mut self, board: usize, touch: Touch, place: [i32; 2]) {
        match self.screen() {
            _ if self.layers().covered => {}
            Screen::Play if board == 0 => self.touch_table(touch, place),
            Screen::Editor => self.touch_editor(touch, place),
            _ => {}
        }
    }
}
