//! One board on screen: its tiles, marks and effects. Games, replays and the editor all use it.

mod diagram;
mod effects;
mod fleeting;
mod geometry;
mod pictures;

use std::rc::Rc;

use llk_art::{Face, Marker, Picture, TileLook};
use llk_engine::{Cell, Edge, Kind, Path, Pos};
use llk_play::Game;
use llk_ui::{Beam, Mark, Spark, Spot, Tile};
use slint::{Color, Model, VecModel};

pub use diagram::diagram;
pub use effects::confetti;
pub use fleeting::Fleeting;
pub use geometry::Geometry;
pub use pictures::pictures;

use crate::gallery::{Figure, Gallery};
use crate::view::reuse_model;
use crate::words::{either, language};

const HINT_COLOR: Color = Color::from_rgb_u8(0x5c, 0xf0, 0x8c);
/// How long a tile takes to a place far away, as in a shuffle.
const FLIGHT: i64 = 420;

/// What a board shows at this moment.
#[derive(Default)]
pub struct Scene<'a> {
    pub size: [u8; 2],
    pub cells: &'a [Cell],
    pub edge: Edge,
    pub selected: Option<Pos>,
    pub marks: Vec<(Pos, Marker)>,
    /// A path that stays, as for a hint.
    pub route: Option<Path>,
    /// A finger pointing at a cell.
    pub finger: Option<Pos>,
    pub armed: bool,
    pub ruled: bool,
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Game) -> Self {
        let board = game.board();
        let hinted =
            game.hint().map(|hint| (hint.pair, if hint.safe { Marker::Hint } else { Marker::Unsure }));
        let pairs = hinted.into_iter().chain(game.wrong_pair().map(|pair| (pair, Marker::Wrong)));
        Self {
            size: [board.width(), board.height()],
            cells: board.cells(),
            edge: board.edge(),
            selected: game.selected(),
            marks: pairs.flat_map(|(pair, marker)| pair.ends().map(|pos| (pos, marker))).collect(),
            route: game.hint().and_then(|hint| board.path(hint.pair)),
            armed: game.is_armed(),
            ..Self::default()
        }
    }
}

/// How boards are to look. When any of it changes, every tile is described again.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub pictures: Rc<[Picture]>,
    pub turned: bool,
    pub calm: bool,
}

/// A tile or a stone, in step with its row of the model.
struct Piece {
    pos: Pos,
    cell: Cell,
    arrival: i64,
    wait: i64,
    travel: i64,
    /// The place, and whether it was selected, lifted and dimmed, as the model last got them.
    shown: Option<(Pos, [bool; 3])>,
}

pub struct BoardView {
    gallery: Rc<Gallery>,
    look: Option<(Look, llk_store::Language)>,
    pub geometry: Geometry,
    pieces: Vec<Piece>,
    deals_in: bool,
    pub hover: Option<Pos>,
    /// The keyboard's place, and whether it is drawn yet.
    pub cursor: (Pos, bool),
    /// A picture whose tiles are all lit up.
    pub lit: Option<Kind>,
    tiles: Rc<VecModel<Tile>>,
    marks: Rc<VecModel<Mark>>,
    route: Rc<VecModel<Beam>>,
    beams: Fleeting<Beam>,
    sparks: Fleeting<Spark>,
    shown: llk_ui::Board,
}

impl BoardView {
    /// With `deals_in`, the first tiles fall into place; without, they are simply there.
    pub fn new(gallery: &Rc<Gallery>, deals_in: bool) -> Self {
        Self {
            gallery: Rc::clone(gallery),
            look: None,
            geometry: Geometry::default(),
            pieces: Vec::new(),
            deals_in,
            hover: None,
            cursor: (Pos::new(1, 1), false),
            lit: None,
            tiles: Rc::default(),
            marks: Rc::default(),
            route: Rc::default(),
            beams: Fleeting::default(),
            sparks: Fleeting::default(),
            shown: llk_ui::Board::default(),
        }
    }

    /// The board as [`present`](Self::present) last described it.
    pub fn board(&self, name: String) -> llk_ui::Board {
        llk_ui::Board { name: name.into(), ..self.shown.clone() }
    }

    /// When the next effect is over.
    pub fn next_expiry(&self) -> Option<u64> {
        self.beams.next_expiry().into_iter().chain(self.sparks.next_expiry()).min()
    }

    pub fn expire(&mut self, now: u64) {
        self.beams.expire(now);
        self.sparks.expire(now);
    }

    /// Moves the cursor one cell, as shown, stopping at the edge.
    pub fn move_cursor(&mut self, step: [i32; 2]) {
        self.cursor = (self.geometry.step(self.cursor.0, step), true);
    }

    /// What the cursor is on, for screen readers.
    pub fn announcement(&self) -> Option<String> {
        let (pos, drawn) = self.cursor;
        let cell = self.pieces.iter().find(|piece| piece.pos == pos).map_or(Cell::Empty, |piece| piece.cell);
        drawn.then(|| self.name(pos, cell))
    }

    /// Brings the models in line with `scene`.
    pub fn present(&mut self, scene: &Scene, look: Look) {
        self.geometry = Geometry { size: scene.size, turned: look.turned };
        self.cursor.0 = self.geometry.step(self.cursor.0, [0, 0]);
        let look = Some((look, language()));
        if self.look != look {
            self.look = look;
            self.pieces.iter_mut().for_each(|piece| piece.shown = None);
        }
        self.follow(scene.cells);
        self.describe_tiles(scene);
        self.describe_marks(scene);
        let [columns, rows] = self.geometry.shown_size().map(i32::from);
        self.shown = llk_ui::Board {
            columns,
            rows,
            closed: scene.edge == Edge::Closed,
            ruled: scene.ruled,
            armed: scene.armed,
            name: Default::default(),
            tiles: self.tiles.clone().into(),
            marks: self.marks.clone().into(),
            route: self.route.clone().into(),
            beams: self.beams.model(),
            sparks: self.sparks.model(),
        };
    }

    fn is_calm(&self) -> bool {
        self.look.as_ref().is_none_or(|(look, _)| look.calm)
    }

    /// Matches pieces to cells. A piece that is out of place flies to the nearest cell that wants
    /// its picture, which animates a shuffle, an undo and a jump in a replay alike.
    fn follow(&mut self, cells: &[Cell]) {
        let mut wanted = cells.to_vec();
        let mut strays: Vec<usize> = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            match self.geometry.index(piece.pos).map(|at| &mut wanted[at]) {
                Some(cell) if *cell == piece.cell => *cell = Cell::Empty,
                _ => strays.push(index),
            }
        }
        let calm = self.is_calm();
        let (first, dealing) = (self.pieces.is_empty(), std::mem::take(&mut self.deals_in));
        let span = u32::from(self.geometry.size[0] + self.geometry.size[1]);
        for (pos, cell) in self.geometry.places().zip(wanted).filter(|&(_, cell)| cell != Cell::Empty) {
            let twins = (0..strays.len()).filter(|&stray| self.pieces[strays[stray]].cell == cell);
            if let Some(stray) = twins.min_by_key(|&stray| self.pieces[strays[stray]].pos.distance(pos)) {
                let piece = &mut self.pieces[strays.remove(stray)];
                let travel = if calm { 0 } else { FLIGHT.min(120 + 50 * i64::from(piece.pos.distance(pos))) };
                (piece.pos, piece.wait, piece.travel) = (pos, 0, travel);
                continue;
            }
            let wave = if dealing { i64::from(300 * pos.distance(Pos::new(1, 1)) / span) } else { 0 };
            let arrival = if calm || first && !dealing { 0 } else { 180 + wave };
            self.pieces.push(Piece { pos, cell, arrival, wait: 0, travel: 0, shown: None });
        }
        for index in strays.into_iter().rev() {
            self.remove(index);
        }
    }

    fn remove(&mut self, index: usize) -> Cell {
        if index < self.tiles.row_count() {
            self.tiles.remove(index);
        }
        self.pieces.remove(index).cell
    }

    fn describe_tiles(&mut self, scene: &Scene) {
        let spotlight = self.lit.is_some() || scene.route.is_some();
        // Looked up once for each picture, not once for each tile.
        let mut faces: Vec<(Cell, i32)> = Vec::new();
        for index in 0..self.pieces.len() {
            let Piece { pos, cell, arrival, wait, travel, shown } = self.pieces[index];
            let (selected, lifted) =
                (scene.selected == Some(pos), self.hover == Some(pos) && cell != Cell::Stone);
            let marked = || {
                scene.marks.iter().any(|mark| mark.0 == pos) || self.lit.is_some() && cell.kind() == self.lit
            };
            let dimmed = spotlight && !selected && !marked();
            if shown == Some((pos, [selected, lifted, dimmed])) {
                continue;
            }
            self.pieces[index].shown = Some((pos, [selected, lifted, dimmed]));
            let known = faces.iter().find(|face| face.0 == cell && !selected).map(|face| face.1);
            let picture = known.unwrap_or_else(|| self.face(cell, selected));
            faces.extend((known.is_none() && !selected).then_some((cell, picture)));
            let name = self.name(pos, cell).into();
            let tile = Tile {
                at: self.geometry.spot(pos),
                picture,
                name,
                lifted,
                selected,
                dimmed,
                arrival,
                wait,
                travel,
            };
            if index < self.tiles.row_count() {
                self.tiles.set_row_data(index, tile)
            } else {
                self.tiles.push(tile)
            }
        }
    }

    fn describe_marks(&self, scene: &Scene) {
        let lit = self.pieces.iter().filter(|piece| self.lit.is_some() && piece.cell.kind() == self.lit);
        let marks = lit.map(|piece| (piece.pos, Marker::Twin)).chain(scene.marks.iter().copied());
        let cursor = self.cursor.1.then_some((self.cursor.0, Marker::Cursor));
        let marks = marks
            .chain(cursor)
            .map(|(pos, marker)| Mark { at: self.geometry.spot(pos), picture: self.marker(marker) });
        let finger = scene.finger.map(|pos| self.geometry.spot(pos)).map(|Spot { x, y }| Mark {
            at: Spot { x: x + 0.2, y: y + 0.55 },
            picture: self.gallery.icon("hand"),
        });
        reuse_model(&self.marks, marks.chain(finger));
        let lines = scene.route.iter().flat_map(|path| self.geometry.lines(path));
        reuse_model(
            &self.route,
            lines.map(|[from, to]| Beam { from, to, color: HINT_COLOR, ..Beam::default() }),
        );
    }

    fn picture(&self, kind: Kind) -> Option<&Picture> {
        self.look.as_ref()?.0.pictures.get(kind.index())
    }

    fn face(&self, cell: Cell, selected: bool) -> i32 {
        let look = if selected { TileLook::Selected } else { TileLook::Plain };
        let pictures = self.look.as_ref().map_or(&[][..], |(look, _)| &look.pictures);
        face(cell, pictures, look).map_or(0, |face| self.gallery.number(Figure::Face(face)))
    }

    fn marker(&self, marker: Marker) -> i32 {
        self.gallery.number(Figure::Face(Face::Marker(marker)))
    }

    fn name(&self, pos: Pos, cell: Cell) -> String {
        let what = match cell {
            Cell::Empty => tr!("Gap"),
            Cell::Stone => tr!("Stone"),
            Cell::Tile(kind) => {
                self.picture(kind).map_or_else(|| tr!("Tile"), |picture| either(picture.name()).to_owned())
            }
        };
        let [column, row] = self.geometry.shown(pos);
        tr!("{}, row {}, column {}", what, row, column)
    }
}

/// How a cell is drawn. A tile with no picture lies face down.
fn face(cell: Cell, pictures: &[Picture], look: TileLook) -> Option<Face> {
    match cell {
        Cell::Empty => None,
        Cell::Stone => Some(Face::Marker(Marker::Stone)),
        Cell::Tile(kind) => Some(
            pictures
                .get(kind.index())
                .map_or(Face::Marker(Marker::Blank), |picture| Face::Tile(picture.clone(), look)),
        ),
    }
}
