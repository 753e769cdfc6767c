//! One board on screen: its tiles, marks and effects. Games, replays and the editor all use it.

mod cutout;
mod diagram;
mod effects;
mod faces;
mod geometry;
mod scene;
mod sounds;
mod swirl;

use std::collections::HashMap;
use std::rc::Rc;

use llk_art::{Face, Marker, TileLook};
use llk_engine::{Cell, Edge, Pair, Pos};
use llk_play::{Change, Event, Tile, TileId, cards};
use llk_ui::{self as ui, Beam, Icon, Mark, Spot};
use slint::{Color, Model, ModelRc, SharedString, VecModel};

pub use diagram::{diagram, sketch};
pub use effects::confetti;
use effects::{DRAW, Effects};
use faces::face_up;
pub use faces::{Faces, Inscription, as_seen, kind_in_view};
pub use geometry::{Geometry, shown_drift};
pub use scene::Scene;
pub use sounds::cues;
use swirl::Flight;
pub use swirl::Swirl;

use crate::gallery::{Figure, Gallery, Print};
use crate::window::fill;
use crate::words::{Language, language, names};

const HINT_COLOR: Color = Color::from_rgb_u8(0x5c, 0xf0, 0x8c);
/// Milliseconds for a tile to drift, and at most to fly, as in a shuffle.
const SLIDE: i64 = 190;
const FLIGHT: i64 = 420;
/// How long face-down tiles stay turned over after a miss.
const GLIMPSE: u64 = 900;

/// How a board is to look. When any of it changes, every tile is described again.
#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub faces: Faces,
    pub turned: bool,
    /// Less motion.
    pub calm: bool,
}

/// All that a tile's row of the model follows from, besides the look.
#[derive(Clone, Copy, PartialEq)]
struct Pose {
    tile: Tile,
    selected: bool,
    lifted: bool,
}

/// What all tiles in one state have in common.
#[derive(Clone)]
struct Likeness {
    picture: i32,
    word: SharedString,
    unbroken: f32,
    sticker: i32,
    name: SharedString,
}

/// The pictures that this board has ordered.
#[derive(Default)]
struct Prints {
    gallery: Rc<Gallery>,
    ordered: Vec<(Figure, Print)>,
    /// Tiles and what lies on them fill wide cells.
    wide: bool,
}

impl Prints {
    fn number(&mut self, figure: Figure) -> i32 {
        let figure = match figure {
            Figure::Face(face) if self.wide => Figure::WideFace(face),
            other => other,
        };
        if let Some((_, print)) = self.ordered.iter().find(|(known, _)| *known == figure) {
            return print.number();
        }
        let print = self.gallery.order(figure.clone());
        self.ordered.push((figure, print.clone()));
        print.number()
    }

    fn marker(&mut self, marker: Marker) -> i32 {
        // A hint's star would cover the end of a word.
        let marker = if self.wide && marker == Marker::Hint { Marker::Answer } else { marker };
        self.number(Figure::Face(Face::Marker(marker)))
    }
}

#[derive(Default)]
pub struct BoardView {
    prints: Prints,
    look: Look,
    language: Option<Language>,
    geometry: Geometry,
    /// By a tile's state, and whether it is selected.
    likenesses: HashMap<(Cell, bool), Likeness>,
    /// These two are in step with the rows of `tiles`.
    poses: Vec<Pose>,
    flights: Vec<Flight>,
    /// The first tiles are to fall into place, rather than simply be there.
    deals_in: bool,
    /// Tiles that move next are drifting after a pair, not flying.
    drifting: bool,
    /// Stands in for the tiles while most of them fly, as after a shuffle.
    swirl: Option<Rc<Swirl>>,
    /// The pair that has just missed, and until when it is shown face up.
    glimpse: Option<(Pair, u64)>,
    tiles: Rc<VecModel<ui::Tile>>,
    stance: Rc<VecModel<ui::Stance>>,
    veil: Rc<VecModel<bool>>,
    spotlit: Rc<VecModel<ui::Tile>>,
    marks: Rc<VecModel<Mark>>,
    route: Rc<VecModel<Beam>>,
    effects: Effects,
    shown: ui::Board,
}

impl BoardView {
    pub fn new(gallery: &Rc<Gallery>, deals_in: bool) -> Self {
        Self {
            prints: Prints { gallery: Rc::clone(gallery), ..Prints::default() },
            deals_in,
            ..Self::default()
        }
    }

    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    /// The board as [`present`](Self::present) last described it.
    pub fn board(&self, name: SharedString) -> ui::Board {
        ui::Board { name, ..self.shown.clone() }
    }

    /// When an effect next starts or ends.
    pub fn due(&self) -> Option<u64> {
        [self.effects.due(), self.glimpse.map(|(_, until)| until), self.swirl.as_ref().map(|it| it.end)]
            .into_iter()
            .flatten()
            .min()
    }

    /// Starts the animation of an event. A `plain` board gets no points or particles.
    pub fn animate(&mut self, event: &Event, now: u64, plain: bool) {
        self.drifting |= matches!(event, Event::Cleared { .. });
        if let Event::Unpickable(id, _) | Event::Changed { tile: Tile { id, .. }, change: Change::Cracked } =
            event
        {
            self.wiggle(*id);
        }
        self.glimpse = match *event {
            Event::Missed(pair, _) => Some((pair, now + GLIMPSE)),
            Event::Picked(_) | Event::Released => self.glimpse,
            _ => None,
        };
        let stage = effects::Stage { geometry: self.geometry, look: &self.look, plain, now };
        self.effects.start(event, &stage, &mut self.prints);
    }

    pub fn wiggle(&mut self, id: TileId) {
        let Some(index) = self.poses.iter().position(|pose| pose.tile.id == id) else { return };
        if let Some(row) = self.tiles.row_data(index) {
            self.tiles.set_row_data(index, ui::Tile { wiggles: row.wiggles + 1, ..row });
        }
    }

    /// The places on screen of two cells.
    pub fn spots(&self, pair: Pair) -> [Spot; 2] {
        pair.ends().map(|pos| self.geometry.spot(pos))
    }

    /// What stands at `pos`, for screen readers.
    pub fn announce(&self, pos: Pos) -> SharedString {
        let tile = self.poses.iter().map(|pose| pose.tile).find(|tile| tile.pos == pos);
        let what = self.look.faces.name(tile.map_or(Cell::Empty, |tile| tile.state));
        names::cell(&what, self.geometry.shown(pos).map(i32::from))
    }

    /// Brings the models in line with `scene`.
    pub fn present(&mut self, scene: &Scene, look: Look, now: u64) {
        let geometry = Geometry { size: scene.size, turned: look.turned, wide: look.faces.are_cards() };
        let restyled = self.look != look || self.geometry != geometry || self.language != Some(language());
        (self.geometry, self.look, self.language) = (geometry, look, Some(language()));
        if restyled {
            self.likenesses.clear();
            self.prints.wide = geometry.wide;
        }
        self.effects.update(scene, now);
        self.glimpse.take_if(|(_, until)| *until <= now);
        self.swirl.take_if(|swirl| swirl.end <= now || restyled);
        self.follow(scene, restyled, now);
        self.describe_spotlight(scene);
        self.describe_marks(scene);
        let swirl = self.swirl.clone().map(ModelRc::from).unwrap_or_default();
        fill(Rc::clone(&self.stance), [ui::Stance { armed: scene.armed, hidden: scene.hidden, swirl }]);
        let [columns, rows] = geometry.shown_size().map(i32::from);
        self.shown = ui::Board {
            columns,
            rows,
            closed: scene.edge == Edge::Closed,
            ruled: scene.ruled,
            stance: self.stance.clone().into(),
            name: SharedString::new(),
            worded: self.look.faces.has_words(),
            wide: self.prints.wide,
            tiles: self.tiles.clone().into(),
            veil: self.veil.clone().into(),
            spotlit: self.spotlit.clone().into(),
            marks: self.marks.clone().into(),
            route: self.route.clone().into(),
            beams: self.effects.beams.model(),
            sparks: self.effects.sparks.model(),
            combo: self.effects.combo.model(),
        };
    }

    /// Each tile keeps its row for as long as it is on the board, so a new place animates.
    fn follow(&mut self, scene: &Scene, restyled: bool, now: u64) {
        let glimpse = self.glimpse;
        let pose_of = |tile: Tile| {
            let selected = scene.selected == Some(tile.id);
            let lifted = scene.hover == Some(tile.pos) && tile.state.can_be_picked();
            let hinted =
                [Marker::Hint, Marker::Unsure].iter().any(|&it| scene.marks.contains(&(tile.pos, it)));
            let missed = glimpse.is_some_and(|(pair, _)| pair.ends().contains(&tile.pos));
            let tile =
                if selected || hinted || missed { Tile { state: face_up(tile.state), ..tile } } else { tile };
            Pose { tile, selected, lifted }
        };
        let mut unplaced = vec![None; usize::from(scene.size[0]) * usize::from(scene.size[1])];
        for &tile in &scene.tiles {
            unplaced[usize::from(tile.id.0)] = Some(tile);
        }
        let (first, drifting) = (self.poses.is_empty(), std::mem::take(&mut self.drifting));
        let (mut flying, mut changed) = (0, self.poses.len() != scene.tiles.len());
        for index in (0..self.poses.len()).rev() {
            let old = self.poses[index];
            let Some(pose) = unplaced.get_mut(usize::from(old.tile.id.0)).and_then(Option::take).map(pose_of)
            else {
                self.poses.remove(index);
                self.flights.remove(index);
                self.tiles.remove(index);
                continue;
            };
            if pose != old || restyled {
                let shown = self.tiles.row_data(index).unwrap_or_default();
                let mut row = self.describe(pose, shown);
                (row.wait, row.travel) = match old.tile.pos.distance(pose.tile.pos) {
                    _ if self.look.calm => (0, 0),
                    0 => (row.wait, row.travel),
                    _ if drifting => (DRAW, SLIDE),
                    cells => (0, FLIGHT.min(120 + 50 * i64::from(cells))),
                };
                let stage = effects::Stage { geometry: self.geometry, look: &self.look, plain: false, now };
                self.effects.flip(old.tile, pose.tile, &stage, &mut self.prints);
                match restyled {
                    true => self.flights[index] = Flight::at_rest(&row),
                    false => self.flights[index].follow(&row, now),
                }
                flying += usize::from(old.tile.pos != pose.tile.pos && !drifting);
                changed = true;
                self.poses[index] = pose;
                self.tiles.set_row_data(index, row);
            }
        }
        let (dealing, span) = (std::mem::take(&mut self.deals_in), u32::from(scene.size[0] + scene.size[1]));
        for pose in unplaced.into_iter().flatten().map(pose_of) {
            let wave = if dealing { 300 * pose.tile.pos.distance(Pos::new(1, 1)) / span } else { 0 };
            let arrival = if self.look.calm || first && !dealing { 0 } else { 180 + i64::from(wave) };
            let row = self.describe(pose, ui::Tile { arrival, ..ui::Tile::default() });
            changed = true;
            self.poses.push(pose);
            self.flights.push(Flight::at_rest(&row));
            self.tiles.push(row);
        }
        if changed && !restyled {
            self.renew_swirl(flying, now);
        }
    }

    /// One begins when the tiles that are `flying` fill half the board, and goes on until all have landed.
    fn renew_swirl(&mut self, flying: usize, now: u64) {
        let size = self.geometry.shown_size();
        let is_crowded = flying > usize::from(size[0]) * usize::from(size[1]) / 2;
        let begins = is_crowded && !self.look.calm && !self.look.faces.has_words();
        if Swirl::IS_WORTHWHILE && (begins || self.swirl.is_some()) {
            let swirl = Swirl::new(&self.prints.gallery, size, &self.flights, self.swirl.as_deref(), now);
            self.swirl = Some(Rc::new(swirl));
        }
    }

    fn describe(&mut self, Pose { tile, selected, lifted }: Pose, timing: ui::Tile) -> ui::Tile {
        let (faces, look) = (&self.look.faces, if selected { TileLook::Selected } else { TileLook::Plain });
        let likeness = self.likenesses.entry((tile.state, selected)).or_insert_with(|| {
            let Inscription { words, picture } = faces.inscription(tile.state);
            Likeness {
                picture: self.prints.number(Figure::Face(faces.face(tile.state, look))),
                unbroken: cards::unbroken_share(&words),
                word: words,
                sticker: picture.map_or(0, |picture| self.prints.number(Figure::Sticker(picture))),
                name: faces.name(tile.state),
            }
        });
        let (Likeness { picture, word, unbroken, sticker, name }, is_back) =
            (likeness.clone(), faces.is_back(tile.state));
        let at = self.geometry.spot(tile.pos);
        ui::Tile { at, picture, word, unbroken, sticker, is_back, name, lifted, selected, ..timing }
    }

    /// One veil over the board costs less than dimming each tile. Those in the light are drawn again over it.
    fn describe_spotlight(&self, scene: &Scene) {
        let is_on = scene.lit.is_some() || scene.route.is_some() && scene.finger.is_none();
        let is_lit = |Pose { tile, selected, .. }: &Pose| {
            *selected || scene.is_lit(*tile) || scene.marks.iter().any(|(pos, _)| *pos == tile.pos)
        };
        let lit = self.poses.iter().enumerate().filter(|(_, pose)| is_on && is_lit(pose));
        let rows = lit.filter_map(|(index, _)| self.tiles.row_data(index));
        fill(Rc::clone(&self.veil), is_on.then_some(true));
        fill(Rc::clone(&self.spotlit), rows.map(|row| ui::Tile { arrival: 0, wait: 0, travel: 0, ..row }));
    }

    fn describe_marks(&mut self, scene: &Scene) {
        let lit = scene.tiles.iter().filter(|tile| scene.is_lit(**tile)).map(|tile| (tile.pos, Marker::Twin));
        let cursor = scene.cursor.map(|pos| (pos, Marker::Cursor));
        let mark = |(pos, marker)| Mark { at: self.geometry.spot(pos), picture: self.prints.marker(marker) };
        let mut marks: Vec<Mark> = lit.chain(scene.marks.iter().copied()).chain(cursor).map(mark).collect();
        if let Some(Spot { x, y }) = scene.finger.map(|pos| self.geometry.spot(pos)) {
            let picture = self.prints.number(Figure::Icon(Icon::Hand));
            marks.push(Mark { at: Spot { x: x - 0.02, y: y + 0.55 }, picture });
        }
        fill(Rc::clone(&self.marks), marks);
        let lines = scene.route.iter().flat_map(|path| self.geometry.lines(path));
        let beams = lines.map(|[from, to]| Beam { from, to, color: HINT_COLOR, ..Beam::default() });
        fill(Rc::clone(&self.route), beams);
    }
}
