//! Reading the board as a screen reader does, and playing on it.

use lianliankan::window::elements::{Element, Property, Role};
use llk_engine::{Board, BoardFile, DEFAULT_BUDGET, Pair, Pos, Verdict, solve};
use llk_play::{Game, Match, Move, Outlook, SeatId, Setup, share};
use slint::platform::PointerEventButton;
use slint::{ComponentHandle, LogicalPosition, Model};

use super::{Robot, name, translations};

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
    /// The tiles and stones of the first board: what each shows, and where, as shown.
    pub fn tiles(&self) -> Vec<Seen> {
        self.tiles_of(&["Board", "Mouse", "Star"])
    }

    /// Those of the board that has one of these names in English.
    pub fn tiles_of(&self, english: &[&str]) -> Vec<Seen> {
        let names: Vec<_> = english.iter().flat_map(|english| translations(english)).collect();
        let is_board = |element: &Element| element.role() == Role::Groupbox && names.contains(&name(element));
        let Some(board) = self.all().into_iter().find(is_board) else { return Vec::new() };
        let read = |element: Element| {
            let label = name(&element);
            let (name, place) = label.split_once([',', '，', '、'])?;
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
        let (pos, centre, cell) = (tile.pos, tile.element.centre(), tile.element.size());
        let steps = |to: u8, from: u8| f32::from(to) - f32::from(from);
        move |target| {
            LogicalPosition::new(
                centre.x + steps(target.col, pos.col) * cell.width,
                centre.y + steps(target.row, pos.row) * cell.height,
            )
        }
    }

    pub fn tile_side(&self) -> f32 {
        self.tiles()[0].element.size().width
    }

    pub fn selected(&self) -> Vec<Pos> {
        self.tiles().into_iter().filter(Seen::is_selected).map(|tile| tile.pos).collect()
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
        // On a phone the readings follow the board.
        self.wait(if self.outside.touch_only.get() { 50 } else { 0 });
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

    /// Clicks the tile with these words.
    pub fn pick(&self, words: &str) {
        self.wait(500);
        let tile = self.tiles().into_iter().find(|tile| tile.name == words);
        self.click_at(
            tile.unwrap_or_else(|| panic!("no {words} in {:?}", self.shown())).element.centre(),
            PointerEventButton::Left,
        );
    }

    /// Clears a word board, all of whose cards are among these.
    pub fn answer_all(&self, cards: &[[&str; 2]]) {
        while !self.shown().is_empty() {
            let before = self.shown();
            for [front, back] in cards.iter().filter(|[front, _]| before.iter().any(|it| it == front)) {
                self.pick(front);
                self.pick(back);
            }
            assert!(self.shown().len() < before.len(), "jammed at {before:?}");
        }
        self.wait(2_000);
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
        let shown = self.window.global::<llk_ui::Play>().get_boards().row_data(0).unwrap();
        let is_turned = shown.columns != i32::from(played.setup().board.width());
        let place =
            |pos: Pos| if is_turned { Pos::new(pos.col, shown.columns as u8 + 1 - pos.row) } else { pos };
        let moves = winning(played.setup().clone(), line).log().len();
        let pairs: Vec<Pair> =
            line[..moves].iter().map(|pair| Pair::new(place(pair.from), place(pair.to))).collect();
        self.link(&pairs, 0);
        self.wait(1_400);
    }
}
