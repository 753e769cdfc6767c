//! Plays the real screens without a display, finding things by their accessible names.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use i_slint_backend_testing::{
    AccessibleRole, ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions, get_mocked_time,
    mock_elapsed_time,
};
use lianliankan::platform::{Chosen, Host, Job, Wanted};
use lianliankan::{App, Launch, post, translate};
use llk_engine::{Board, BoardFile, DEFAULT_BUDGET, Pair, Pos, Verdict, solve};
use llk_play::{Mode, Setup};
use llk_sound::Speaker;
use llk_store::{Language, Store};
use llk_ui::GameWindow;
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, Rgba8Pixel, SharedPixelBuffer, SharedString};

/// The world outside the game, as the robot has arranged it.
#[derive(Default)]
pub struct Outside {
    jobs: RefCell<VecDeque<Job>>,
    seeds: Cell<u64>,
    pub clipboard: RefCell<String>,
    /// What the next file dialog returns, and what the last one saved.
    pub files: RefCell<Vec<(String, Vec<u8>)>>,
}

struct Pretend(Rc<Outside>);

impl Host for Pretend {
    fn millis(&self) -> u64 {
        get_mocked_time()
    }

    fn now(&self) -> jiff::Zoned {
        let morning =
            jiff::civil::date(2027, 1, 19).at(9, 0, 0, 0).to_zoned(jiff::tz::TimeZone::UTC).unwrap();
        &morning + Duration::from_millis(self.millis())
    }

    fn seed(&self) -> u64 {
        self.0.seeds.replace(self.0.seeds.get() + 1)
    }

    fn work(&self, job: Job) {
        self.0.jobs.borrow_mut().push_back(job);
    }

    fn choose(&self, _: Wanted, then: fn(&mut App, Vec<Chosen>)) {
        let files = self
            .0
            .files
            .take()
            .into_iter()
            .map(|(name, bytes)| Chosen { name, read: Box::new(|_| Ok(bytes)) });
        post(move |app| then(app, files.collect()));
    }

    fn save(&self, name: &str, bytes: Vec<u8>, then: fn(&mut App, io::Result<()>)) {
        self.0.files.replace(vec![(name.to_owned(), bytes)]);
        post(move |app| then(app, Ok(())));
    }

    fn copy(&self, text: &str) -> bool {
        self.0.clipboard.replace(text.to_owned());
        true
    }

    fn paste(&self, then: fn(&mut App, String)) {
        let text = self.0.clipboard.borrow().clone();
        post(move |app| then(app, text));
    }
}

pub struct Robot {
    pub window: GameWindow,
    pub outside: Rc<Outside>,
    /// While false, background work stays undone, as on a very slow computer.
    pub patient: Cell<bool>,
}

impl Robot {
    /// Starts the game in English with nothing stored; with a `board`, as `lianliankan FILE` does.
    pub fn new(board: Option<&str>) -> Self {
        Self::launch(Store::in_memory(), Language::English, board)
    }

    /// Starts the game on the data in `folder`, at the home screen.
    pub fn in_folder(folder: &Path) -> Self {
        Self::launch(Store::open(Some(folder.to_owned())), Language::English, None)
    }

    pub fn launch(store: Store, language: Language, board: Option<&str>) -> Self {
        let options = TestingBackendOptions {
            mock_time: true,
            threading: false,
            renderer_name: Some("software".into()),
        };
        // A second launch in one test finds the platform already set.
        drop(slint::platform::set_platform(Box::new(TestingBackend::new(options))));
        let outside = Rc::new(Outside { seeds: Cell::new(get_mocked_time()), ..Outside::default() });
        let game =
            board.map(|text| Setup::from_file(Mode::File, &BoardFile::parse(text).unwrap(), 1).unwrap());
        let (host, speaker) = (Box::new(Pretend(Rc::clone(&outside))), Speaker::silent());
        let window =
            lianliankan::open(Launch { host, store, speaker, language: Some(language), game }).unwrap();
        window.show().unwrap();
        let robot = Self { window, outside, patient: Cell::new(true) };
        robot.wait(1);
        robot
    }

    /// Lets time pass, and background work finish.
    pub fn wait(&self, millis: u64) {
        for slice in std::iter::repeat_n(100, (millis / 100) as usize).chain([millis % 100]) {
            mock_elapsed_time(Duration::from_millis(slice));
            while let Some(job) =
                self.patient.get().then(|| self.outside.jobs.borrow_mut().pop_front()).flatten()
            {
                if let Some(reply) = std::iter::repeat_with(job).find_map(ControlFlow::break_value).flatten()
                {
                    post(reply);
                }
            }
        }
    }

    pub fn resize(&self, [width, height]: [u32; 2]) {
        self.window.window().set_size(LogicalSize::new(width as f32, height as f32));
        self.wait(300);
    }

    pub fn all(&self) -> Vec<ElementHandle> {
        ElementQuery::from_root(&self.window)
            .match_predicate(|element| element.accessible_label().is_some_and(|label| !label.is_empty()))
            .find_all()
    }

    /// Whether some element's name has `text` in it.
    pub fn sees(&self, text: &str) -> bool {
        self.all().iter().any(|element| element.accessible_label().is_some_and(|label| label.contains(text)))
    }

    /// How many of a Slint component are on screen.
    pub fn count(&self, component: &str) -> usize {
        ElementHandle::find_by_element_type_name(&self.window, component).count()
    }

    /// The name of the button that has the focus ring.
    pub fn focused(&self) -> Option<SharedString> {
        let ringed = |button: &ElementHandle| {
            button.query_descendants().match_id("Button::ring").find_first().is_some()
        };
        self.buttons().into_iter().find(ringed)?.accessible_label()
    }

    pub fn picture(&self) -> SharedPixelBuffer<Rgba8Pixel> {
        self.window.window().take_snapshot().unwrap()
    }

    /// The buttons that can be pressed now, tiles left out.
    pub fn buttons(&self) -> Vec<ElementHandle> {
        let usable = |element: &ElementHandle| {
            element.accessible_role() == Some(AccessibleRole::Button)
                && element.accessible_enabled() == Some(true)
        };
        self.all().into_iter().filter(usable).collect()
    }

    /// Clicks the button whose name starts with `english`, in the game's language, scrolling to it if need be.
    pub fn press(&self, english: &str) {
        let named = |exactly: bool| {
            let fits = |label: SharedString| {
                if exactly { label == translate(english) } else { label.starts_with(translate(english)) }
            };
            self.buttons().into_iter().rfind(|button| button.accessible_label().is_some_and(fits))
        };
        for turn in 0..40 {
            if let Some(button) = named(true).or_else(|| named(false)) {
                button.invoke_accessible_default_action();
                return self.wait(1);
            }
            self.scroll(if turn < 20 { -200.0 } else { 200.0 });
        }
        panic!(
            "no button {english:?} among {:?}",
            self.buttons().iter().map(ElementHandle::accessible_label).collect::<Vec<_>>()
        );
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

    pub fn click_at(&self, position: LogicalPosition, button: PointerEventButton) {
        let window = self.window.window();
        window.dispatch_event(WindowEvent::PointerMoved { position });
        window.dispatch_event(WindowEvent::PointerPressed { position, button });
        window.dispatch_event(WindowEvent::PointerReleased { position, button });
        self.wait(1);
    }

    /// The tiles and stones of the first board: what each shows, and where, as shown.
    pub fn tiles(&self) -> Vec<(String, Pos, ElementHandle)> {
        let named = |element: &ElementHandle| {
            element.accessible_label().is_some_and(|label| label == translate("Board"))
        };
        let Some(board) = self.all().into_iter().find(named) else { return Vec::new() };
        let read = |element: ElementHandle| {
            let label = element.accessible_label()?;
            let (name, place) = label.split_once([',', '，'])?;
            let mut numbers =
                place.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
            Some((name.to_owned(), Pos::new(numbers.next()?, numbers.next()?), element))
        };
        board
            .query_descendants()
            .match_accessible_role(AccessibleRole::Button)
            .find_all()
            .into_iter()
            .filter_map(read)
            .collect()
    }

    /// The board as a screen reader hears it. `keys` are the lines that a board file would need.
    pub fn board(&self, keys: &str) -> Board {
        let tiles = self.tiles();
        let [rows, columns] = [|pos: Pos| pos.row, |pos: Pos| pos.col]
            .map(|along| tiles.iter().map(|tile| along(tile.1)).max().unwrap());
        let word = |pos: Pos| match tiles.iter().find(|tile| tile.1 == pos) {
            Some((name, ..)) if name == translate("Stone") => "#".to_owned(),
            Some((name, ..)) => format!("p{}", name.replace(' ', "-")),
            None => ".".to_owned(),
        };
        let lines = (1..=rows)
            .map(|row| (1..=columns).map(|col| word(Pos::new(row, col)) + " ").collect::<String>() + "\n");
        BoardFile::parse(&format!("{keys}\n{}", lines.collect::<String>())).unwrap().board
    }

    /// Where each cell's centre is, measured while the tiles are at rest.
    pub fn aim(&self) -> impl Fn(Pos) -> LogicalPosition + use<> {
        let tiles = self.tiles();
        let (_, pos, tile) = tiles.iter().find(|tile| tile.2.accessible_checked() != Some(true)).unwrap();
        let (pos, corner, cell) = (*pos, tile.absolute_position(), tile.size().width);
        let along = move |to: u8, from: u8| (f32::from(to) - f32::from(from) + 0.5) * cell;
        move |target| {
            LogicalPosition::new(corner.x + along(target.col, pos.col), corner.y + along(target.row, pos.row))
        }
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

    /// Clears a board with no drift, and waits for the result.
    pub fn win(&self, millis: u64) {
        self.link(&self.solution(""), millis);
        self.wait(1_200);
    }

    /// Starts a Classic game from the home screen, past the lesson if that comes up.
    pub fn start_classic(&self) {
        self.press("Classic");
        self.press("Normal");
        self.skip_lesson();
    }

    pub fn skip_lesson(&self) {
        if self.sees(translate("Skip")) {
            self.press("Skip");
        }
    }
}
