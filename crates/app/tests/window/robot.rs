//! Plays the real screens without a display. It finds things by their accessible names, and presses
//! them with the pointer.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use i_slint_backend_testing::{
    ElementHandle, TestingBackend, TestingBackendOptions, get_mocked_time, mock_elapsed_time,
};
use lianliankan::host::Report;
use lianliankan::window::elements::{Element, Property, Request, Role};
use lianliankan::words::{LOCALES, text};
use lianliankan::{Launch, report};
use llk_engine::{Board, BoardFile, DEFAULT_BUDGET, Pair, Pos, Verdict, solve};
use llk_play::{Game, Match, Mode, Move, Outlook, SeatId, Setup, share};
use llk_sound::Cue;
use llk_store::{Language, Store};
use llk_ui::{Dialog, GameWindow};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{
    ComponentHandle, LogicalPosition, LogicalSize, Model, Rgba8Pixel, SharedPixelBuffer, SharedString,
};

use crate::outside::Outside;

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
    let source = LOCALES.iter().find(|locale| locale.language == Language::English).unwrap().source;
    let keys = source.lines().filter_map(|line| line.strip_suffix(english)?.strip_suffix(" = "));
    keys.filter(|key| !key.starts_with(' '))
        .map(|key| text(key, Vec::new()))
        .chain([english.into()])
        .collect()
}

/// The game of `setup`, played along `line` until it is won.
pub fn winning(setup: Setup, line: &[Pair]) -> Game {
    let mut game = Game::new(setup);
    for &pair in line {
        if game.outcome().is_none() {
            game.advance(3_500);
            game.apply(Move::Link(pair)).unwrap();
        }
    }
    game
}

pub struct Seen {
    pub name: String,
    pub pos: Pos,
    pub element: Element,
}

impl Seen {
    pub fn is_selected(&self) -> bool {
        self.element.get(Property::Checked) == "true"
    }
}

impl Robot {
    /// Starts the game in English with nothing stored; with a `board`, as `lianliankan FILE` does.
    pub fn new(board: Option<&str>) -> Self {
        Self::launch(Store::in_memory(), Language::English, board, None)
    }

    /// Starts the game on the data in `folder`.
    pub fn in_folder(folder: &Path, board: Option<&str>) -> Self {
        Self::launch(Store::open(Some(folder.to_owned())), Language::English, board, None)
    }

    /// Starts the game with nothing stored, presses buttons, and skips the lesson if that comes up.
    pub fn entered(buttons: &[&str]) -> Self {
        let robot = Self::new(None);
        robot.press_all(buttons);
        robot.skip_lesson();
        robot
    }

    pub fn launch(store: Store, language: Language, board: Option<&str>, player: Option<&str>) -> Self {
        let options = TestingBackendOptions {
            mock_time: true,
            threading: false,
            renderer_name: Some("software".into()),
        };
        // A second launch in one test finds the platform already set.
        drop(slint::platform::set_platform(Box::new(TestingBackend::new(options))));
        let now = get_mocked_time();
        let outside =
            Rc::new(Outside { seeds: Cell::new(now << 20), launched: Cell::new(now), ..Outside::default() });
        let game =
            board.map(|text| Setup::from_file(Mode::File, &BoardFile::parse(text).unwrap(), 1).unwrap());
        let launch = Launch {
            host: outside.clone(),
            store,
            language: Some(language),
            player: player.map(Into::into),
            game,
        };
        let window = lianliankan::open(launch, None).unwrap();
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

    pub fn picture(&self) -> SharedPixelBuffer<Rgba8Pixel> {
        self.window.window().take_snapshot().unwrap()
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

    /// The tiles and stones of the first board: what each shows, and where, as shown.
    pub fn tiles(&self) -> Vec<Seen> {
        let names = [translations("Board"), translations("Mouse")].concat();
        let is_board = |element: &Element| element.role() == Role::Groupbox && names.contains(&name(element));
        let Some(board) = self.all().into_iter().find(is_board) else { return Vec::new() };
        let read = |element: Element| {
            let label = name(&element);
            let (name, place) = label.split_once([',', '，'])?;
            let mut numbers =
                place.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
            Some(Seen { name: name.to_owned(), pos: Pos::new(numbers.next()?, numbers.next()?), element })
        };
        let mut tiles: Vec<Seen> = board.children().filter_map(read).collect();
        tiles.sort_by_key(|tile| tile.pos);
        tiles
    }

    /// What the tiles show, in reading order.
    pub fn shown(&self) -> Vec<String> {
        self.tiles().into_iter().map(|tile| tile.name).collect()
    }

    /// The board as a screen reader hears it. `keys` are the lines that a board file would need.
    pub fn board(&self, keys: &str) -> Board {
        let tiles = self.tiles();
        let [rows, columns] = [|pos: Pos| pos.row, |pos: Pos| pos.col]
            .map(|along| tiles.iter().map(|tile| along(tile.pos)).max().unwrap());
        let word = |pos: Pos| match tiles.iter().find(|tile| tile.pos == pos) {
            Some(tile) if translations("Stone").contains(&tile.name.as_str().into()) => "#".to_owned(),
            Some(tile) => format!("p{}", tile.name.replace(' ', "-")),
            None => ".".to_owned(),
        };
        let lines = (1..=rows)
            .map(|row| (1..=columns).map(|col| word(Pos::new(row, col)) + " ").collect::<String>() + "\n");
        BoardFile::parse(&format!("{keys}\n{}", lines.collect::<String>())).unwrap().board
    }

    /// Where each cell's centre is, measured while the tiles are at rest.
    pub fn aim(&self) -> impl Fn(Pos) -> LogicalPosition + use<> {
        let tile = self.tiles().into_iter().find(|tile| !tile.is_selected()).unwrap();
        let (pos, centre, cell) = (tile.pos, tile.element.centre(), tile.element.size().width);
        let along = move |to: u8, from: u8| (f32::from(to) - f32::from(from)) * cell;
        move |target| {
            LogicalPosition::new(centre.x + along(target.col, pos.col), centre.y + along(target.row, pos.row))
        }
    }

    pub fn click_cell(&self, row: u8, col: u8) {
        self.click_at(self.aim()(Pos::new(row, col)), PointerEventButton::Left);
    }

    /// Clicks pair after pair with the mouse, `millis` apart.
    pub fn link(&self, pairs: &[Pair], millis: u64) {
        self.wait(700);
        let aim = self.aim();
        for pos in pairs.iter().flat_map(|pair| pair.ends()) {
            self.wait(millis / 2);
            self.click_at(aim(pos), PointerEventButton::Left);
        }
    }

    pub fn solution(&self, keys: &str) -> Vec<Pair> {
        let Verdict::Winnable(line) = solve(&self.board(keys), DEFAULT_BUDGET) else {
            panic!("the board cannot be won")
        };
        line
    }

    /// Clears a board with no drift, and waits until the result has been read.
    pub fn win(&self, millis: u64) {
        self.link(&self.solution(""), millis);
        self.wait(1_400);
    }

    /// Wins a board that is not yet begun, whatever its tiles and goal, by solving its share code.
    pub fn win_any(&self) {
        self.press_all(&["Pause", "Share", "OK", "Resume"]);
        let mut played = Match::solo(share::decode(&self.outside.clipboard.borrow()).unwrap().setup);
        while let Some(question) = played.question() {
            let mut search = question.search();
            played
                .answer(question.ticket, std::iter::repeat_with(|| search.step()).flatten().next().unwrap());
        }
        let Outlook::Winnable(line) = played.game(SeatId::FIRST).outlook() else {
            panic!("no win was found")
        };
        let shown = self.window.global::<llk_ui::Play>().get_seats().row_data(0).unwrap().board;
        let is_turned = shown.columns != i32::from(played.setup().board.width());
        let place = |pos: Pos| if is_turned { Pos::new(pos.col, pos.row) } else { pos };
        let moves = winning(played.setup().clone(), line).log().len();
        let pairs: Vec<Pair> =
            line[..moves].iter().map(|pair| Pair::new(place(pair.from), place(pair.to))).collect();
        self.link(&pairs, 0);
        self.wait(1_400);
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
