//! Plays the real screens without a display. It finds things by their accessible names, and presses
//! them with the pointer.

mod board;
mod fingers;
mod rooms;
mod text;

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use i_slint_backend_testing::{
    ElementHandle, TestingBackend, TestingBackendOptions, get_mocked_time, mock_elapsed_time,
};
use lianliankan::host::Report;
use lianliankan::window::elements::{Element, Property, Request};
use lianliankan::words::Language;
use lianliankan::words::{LOCALES, text};
use lianliankan::{Launch, report};
use llk_engine::BoardFile;
use llk_play::{Mode, Setup};
use llk_sound::Cue;
use llk_store::Store;
use llk_ui::{Dialog, GameWindow};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, Rgba8Pixel, SharedPixelBuffer, SharedString};

use crate::outside::Outside;
pub use board::winning;
pub use rooms::introduce;

pub const PHONE: [u32; 2] = [360, 640];

pub struct Robot {
    pub window: GameWindow,
    pub outside: Rc<Outside>,
    /// While false, background work stays undone, as on a very slow computer.
    pub patient: Cell<bool>,
    last_click: Cell<(u64, LogicalPosition)>,
}

pub fn name(element: &Element) -> SharedString {
    element.get(Property::Label)
}

/// What the messages that are `english` in English say in the game's language. Other text stays as it is.
pub fn translations(english: &str) -> Vec<SharedString> {
    let source = LOCALES.iter().find(|locale| locale.language == Language::ENGLISH).unwrap().source;
    let keys = source.lines().filter_map(|line| line.strip_suffix(english)?.strip_suffix(" = "));
    keys.filter(|key| !key.starts_with(' ') && *key != "language-name")
        .map(|key| text(key, Vec::new()))
        .chain([english.into()])
        .collect()
}

/// How many pixels differ by more than rounding.
pub fn differing(one: &[Rgba8Pixel], other: &[Rgba8Pixel]) -> usize {
    let differ = |(a, b): &(&Rgba8Pixel, &Rgba8Pixel)| a.iter().zip(b.iter()).any(|(a, b)| a.abs_diff(b) > 2);
    one.iter().zip(other).filter(differ).count()
}

impl Robot {
    /// Starts the game in English with nothing stored; with a `board`, as `lianliankan FILE` does.
    pub fn new(board: Option<&str>) -> Self {
        Self::launch(Store::in_memory(), Language::ENGLISH, board, None)
    }

    /// Starts the game on the data in `folder`.
    pub fn in_folder(folder: &Path, board: Option<&str>) -> Self {
        Self::launch(Store::open(Some(folder.to_owned())), Language::ENGLISH, board, None)
    }

    /// Starts the game with nothing stored, presses buttons, and skips the lesson if that comes up.
    pub fn entered(buttons: &[&str]) -> Self {
        let robot = Self::new(None);
        robot.press_all(buttons);
        robot.skip_lesson();
        robot
    }

    pub fn launch(store: Store, language: Language, board: Option<&str>, player: Option<&str>) -> Self {
        Self::launch_on(Outside::default(), store, language, board, player)
    }

    pub fn launch_on(
        outside: Outside,
        store: Store,
        language: Language,
        board: Option<&str>,
        player: Option<&str>,
    ) -> Self {
        let options = TestingBackendOptions {
            mock_time: true,
            threading: false,
            renderer_name: Some("software".into()),
        };
        // A second launch in one test finds the platform already set.
        drop(slint::platform::set_platform(Box::new(TestingBackend::new(options))));
        let now = get_mocked_time();
        let outside = Rc::new(Outside { seeds: Cell::new(now << 20), launched: Cell::new(now), ..outside });
        let game =
            board.map(|text| Setup::from_file(Mode::File, &BoardFile::parse(text).unwrap(), 1).unwrap());
        let launch = Launch {
            host: outside.clone(),
            store,
            language: Some(language),
            player: player.map(Into::into),
            game,
        };
        let window = lianliankan::open(lianliankan::App::new(launch), None).unwrap();
        window.show().unwrap();
        let robot = Self { window, outside, patient: Cell::new(true), last_click: Cell::default() };
        robot.wait(1);
        robot
    }

    pub fn quit(self) {
        report(Report::Closing);
    }

    /// Lets time pass, and background work finish.
    pub fn wait(&self, millis: u64) {
        for slice in std::iter::repeat_n(100, (millis / 100) as usize).chain([millis % 100]) {
            mock_elapsed_time(Duration::from_millis(slice));
            self.carry_messages();
            while let Some(job) =
                self.patient.get().then(|| self.outside.jobs.borrow_mut().pop_front()).flatten()
            {
                if let Some(done) = job.finish() {
                    report(done);
                }
            }
        }
    }

    pub fn resize(&self, [width, height]: [u32; 2]) {
        self.window.window().set_size(LogicalSize::new(width as f32, height as f32));
        self.wait(300);
    }

    pub fn all(&self) -> Vec<Element> {
        let all = Element::root(self.window.window()).descendants();
        all.into_iter().filter(|element| !name(element).is_empty()).collect()
    }

    /// All that a screen reader would say.
    pub fn words(&self) -> Vec<String> {
        let spoken = |element: &Element| format!("{} {}", name(element), element.get(Property::Description));
        self.all().iter().map(spoken).collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.words().iter().any(|words| words.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, texts: &[&str]) {
        for text in texts {
            assert!(self.sees(text), "no {text:?} among {:?}", self.words());
        }
    }

    /// How many of a Slint component are on screen.
    pub fn count(&self, component: &str) -> usize {
        ElementHandle::find_by_element_type_name(&self.window, component).count()
    }

    /// The name of the control that has the focus.
    pub fn focused(&self) -> Option<SharedString> {
        Element::focused(self.window.window()).filter(Element::is_control).as_ref().map(name)
    }

    /// The window, once the pictures that wait their turn have been drawn.
    pub fn picture(&self) -> SharedPixelBuffer<Rgba8Pixel> {
        let delivered = || self.window.global::<llk_ui::Art>().get_delivered();
        loop {
            let (before, picture) = (delivered(), self.window.window().take_snapshot().unwrap());
            mock_elapsed_time(Duration::from_millis(1));
            if delivered() == before {
                return picture;
            }
        }
    }

    /// What can be pressed, moved or typed in now, tiles left out.
    pub fn controls(&self) -> Vec<Element> {
        self.all().into_iter().filter(Element::is_control).collect()
    }

    /// The control that is called `english` in English, or else the one whose name starts so.
    #[track_caller]
    pub fn control(&self, english: &str) -> Element {
        let (controls, names) = (self.controls(), translations(english));
        let exact = controls.iter().find(|control| names.contains(&name(control)));
        let found = exact.or_else(|| {
            controls.iter().find(|control| names.iter().any(|it| name(control).starts_with(it.as_str())))
        });
        found.cloned().unwrap_or_else(|| {
            panic!("no {english:?} among {:?}", controls.iter().map(name).collect::<Vec<_>>())
        })
    }

    /// Scrolls to a control and clicks it, as a person who means it does. It fails if the click does not arrive.
    #[track_caller]
    pub fn press(&self, english: &str) {
        let control = self.control(english);
        if !self.window.get_page_title().is_empty() || self.window.get_dialog() != Dialog::None {
            control.focus(self.window.window());
        }
        let ((time, place), centre) = (self.last_click.get(), control.centre());
        // Long enough not to be the other half of a double click.
        let is_question = matches!(self.window.get_dialog(), Dialog::Question | Dialog::Cards);
        let (reach, pause) = if is_question { (70.0, 910) } else { (20.0, 460) };
        if (place.x - centre.x).hypot(place.y - centre.y) < reach {
            self.wait((time + pause).saturating_sub(get_mocked_time()));
        }
        let taps = || self.outside.sounds.borrow().iter().filter(|cue| **cue == Cue::Tap).count();
        let before = taps();
        self.click_at(centre, PointerEventButton::Left);
        assert_eq!(taps(), before + 1, "the click on {english:?} did not reach it");
    }

    #[track_caller]
    pub fn press_all(&self, buttons: &[&str]) {
        for button in buttons {
            self.press(button);
        }
    }

    /// Moves a slider, as a screen reader does.
    pub fn slide(&self, english: &str, value: usize) {
        self.control(english).perform(&Request::SetValue(value.to_string().into()));
        self.wait(1);
    }

    pub fn is_checked(&self, english: &str) -> bool {
        self.control(english).get(Property::Checked) == "true"
    }

    pub fn scroll(&self, delta_y: f32) {
        let size = self.window.window().size();
        let position = LogicalPosition::new(size.width as f32 / 2.0, size.height as f32 * 0.6);
        self.window.window().dispatch_event(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y });
        self.wait(300);
    }

    pub fn key(&self, key: impl Into<SharedString>) {
        let text: SharedString = key.into();
        self.window.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
        self.window.window().dispatch_event(WindowEvent::KeyReleased { text });
        self.wait(1);
    }

    /// Clicks a field and types in it.
    pub fn type_in(&self, field: &str, text: &str) {
        self.control(field).focus(self.window.window());
        text.chars().for_each(|typed| self.key(typed));
    }

    pub fn click_at(&self, position: LogicalPosition, button: PointerEventButton) {
        let window = self.window.window();
        window.dispatch_event(WindowEvent::PointerMoved { position });
        window.dispatch_event(WindowEvent::PointerPressed { position, button });
        window.dispatch_event(WindowEvent::PointerReleased { position, button });
        self.last_click.set((get_mocked_time(), position));
        self.wait(1);
    }

    pub fn drag(&self, from: LogicalPosition, to: LogicalPosition) {
        let (window, button) = (self.window.window(), PointerEventButton::Left);
        window.dispatch_event(WindowEvent::PointerPressed { position: from, button });
        window.dispatch_event(WindowEvent::PointerMoved { position: to });
        window.dispatch_event(WindowEvent::PointerReleased { position: to, button });
        self.wait(1);
    }

    /// Answers a new player's question, and skips the lessons that come before a game.
    pub fn skip_lesson(&self) {
        let is_offered =
            |english| self.controls().iter().any(|control| translations(english).contains(&name(control)));
        if self.window.get_dialog() == Dialog::Cards && is_offered("Standard") {
            self.press("Standard");
        }
        while is_offered("Skip") {
            self.press("Skip");
        }
    }
}
