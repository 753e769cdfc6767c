//! Sending each key, touch and button to the part that it is meant for.

use llk_sound::Cue;
use llk_ui::Touch;
use slint::platform::Key;

use super::App;
use crate::screens::Screen;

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

impl App {
    /// Does what the button with this number does.
    pub(crate) fn act(&mut self, action: i32) {
        let index = usize::try_from(action - 1).ok();
        if let Some(action) = index.and_then(|index| self.handlers.actions.get(index)).cloned() {
            self.play(Cue::Tap);
            self.refocus = self.screen() == Screen::Play && !self.layers().covered;
            action(self);
        }
    }

    pub(crate) fn type_text(&mut self, text: String) {
        if let Some(typing) = self.handlers.typing.clone() {
            typing(self, text);
        }
    }

    /// Acts on a key. An arrow on a menu is not acted on: it returns which way the focus should move.
    pub(crate) fn press(&mut self, press: Press) -> Option<bool> {
        let screen = self.dialog.is_none().then(|| self.screen());
        let taken = match screen {
            Some(Screen::Play) => self.press_at_table(press),
            Some(Screen::Watch) => self.press_in_watch(press),
            Some(Screen::Editor) => self.press_in_editor(press),
            _ => false,
        };
        match press {
            Press::Arrow(_) if taken => self.refocus = true,
            _ if taken => {}
            Press::Arrow([right, down]) => return Some(right + down > 0),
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
        None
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
