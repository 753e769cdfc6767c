//! Building a sheet row by row. Sizes are in design pixels.

use std::rc::Rc;

use llk_ui::{Bar, Control, Extra, Grid, Row, Sheet};
use slint::Model;

use super::{Kit, model};
use crate::App;
use crate::gallery::Figure;
use crate::words::ems;

const GAP: f32 = 10.0;

pub struct Page<'a> {
    kit: &'a Kit<'a>,
    title: String,
    room: f32,
    tall: bool,
    /// The width of the pinned rows, if they stand beside the others.
    side: f32,
    pinned: Vec<Row>,
    rows: Vec<Row>,
}

impl<'a> Page<'a> {
    /// A card whose rows are `width` wide, or as wide as the window allows.
    pub fn new(kit: &'a Kit<'a>, title: String, width: f32) -> Self {
        let margins = if kit.metrics.width < 480.0 { 30.0 / kit.metrics.unit } else { 72.0 };
        Self {
            kit,
            title,
            room: width.min(kit.metrics.width - margins),
            tall: false,
            side: 0.0,
            pinned: Vec::new(),
            rows: Vec::new(),
        }
    }

    pub fn room(&self) -> f32 {
        self.room
    }

    /// Keeps the rows so far in view while the later ones scroll, if the window is high enough.
    pub fn pin(&mut self) {
        if self.side > 0.0 || self.kit.metrics.height >= 500.0 {
            self.pinned.append(&mut self.rows);
        }
    }

    /// Puts the [pinned](Self::pin) rows beside the others, and says whether the window has room for that.
    pub fn make_side(&mut self) -> bool {
        let whole = self.kit.metrics.width - 72.0;
        if whole >= 540.0 && !self.kit.metrics.is_portrait() {
            self.side = (whole * 0.38).min(380.0);
            self.room = self.room.min(whole - self.side);
        }
        self.side > 0.0
    }

    /// Keeps the card at the window's height, so that its buttons hold still as its rows change.
    pub fn fill_height(&mut self) {
        self.tall = true;
    }

    fn add(&mut self, row: Row) -> &mut Row {
        self.rows.push(Row { title_ems: ems(&row.title), ..row });
        self.rows.last_mut().expect("a row was just added")
    }

    /// As many columns as fit at `width` each, with rows as even as they can be.
    fn grid(&self, controls: Vec<Control>, width: f32, height: f32) -> Grid {
        let fit = (((self.room + GAP) / (width + GAP)) as usize).max(1);
        let columns = controls.len().div_ceil(controls.len().div_ceil(fit).max(1));
        let widest_ems = controls
            .iter()
            .filter(|control| !control.label.is_empty())
            .map(|control| control.label_ems)
            .fold(0.0, f32::max);
        let controls = controls.into_iter().map(|control| Control { widest_ems, ..control });
        Grid { controls: model(controls), columns: columns as i32, cell_height: self.kit.metrics.px(height) }
    }

    pub fn text(&mut self, text: String) {
        self.headline(String::new(), text);
    }

    /// Large centred words, with smaller ones under them.
    pub fn headline(&mut self, title: String, text: String) {
        self.add(Row { title: title.into(), text: text.into(), centred: true, ..Row::default() });
    }

    /// An icon beside a title and a text.
    pub fn note(&mut self, icon: &str, title: String, text: String) -> &mut Row {
        self.add(Row {
            icon: self.kit.gallery.icon(icon),
            title: title.into(),
            text: text.into(),
            ..Row::default()
        })
    }

    /// A note with buttons of `width` each: beside it where there is room, else under it.
    pub fn setting(
        &mut self,
        icon: &str,
        title: String,
        text: String,
        controls: Vec<Control>,
        width: f32,
    ) -> &mut Row {
        let needed = controls.len() as f32 * (width + GAP) - GAP;
        let beside = if self.room - needed >= 150.0 { self.kit.metrics.px(needed) } else { 0.0 };
        let grid = self.grid(controls, width, 46.0);
        let row = self.note(icon, title, text);
        (row.grid, row.beside, row.sunken) = (grid, beside, true);
        row
    }

    pub fn buttons(&mut self, controls: Vec<Control>, width: f32, height: f32) {
        let grid = self.grid(controls, width, height);
        self.add(Row { grid, ..Row::default() });
    }

    pub fn figure(&mut self, figure: Figure, height: f32) {
        let (picture, picture_height) = (self.kit.gallery.number(figure), self.kit.metrics.px(height));
        self.add(Row { picture, picture_height, ..Row::default() });
    }

    /// A large icon, left out where the window is too low for ornament.
    pub fn emblem(&mut self, icon: &str) {
        if self.kit.metrics.height >= 560.0 {
            self.figure(Figure::Icon(icon.to_owned()), 84.0);
        }
    }

    pub fn chart(&mut self, text: String, bars: Vec<Bar>) {
        let row = self.note("chart", String::new(), text);
        (row.bars, row.sunken) = (model(bars), true);
    }

    /// A line to type in. A sheet has at most one.
    pub fn field(
        &mut self,
        icon: &str,
        title: String,
        content: &str,
        typed: impl Fn(&mut App, String) + 'static,
    ) {
        self.kit.handlers.borrow_mut().typing = Some(Rc::new(typed));
        let row = self.note(icon, title, String::new());
        (row.extra, row.content) = (Extra::Field, content.into());
    }

    pub fn extra(&mut self, extra: Extra, content: &str) {
        self.add(Row { extra, content: content.into(), ..Row::default() });
    }

    pub fn finish(self, footer: Vec<Control>) -> Sheet {
        let footer = self.grid(footer, 96.0, if self.kit.metrics.is_compact() { 48.0 } else { 56.0 });
        let reading =
            self.rows.iter().flat_map(|row| row.grid.controls.iter()).all(|control| control.action == 0);
        let room = self.kit.metrics.px(self.room);
        Sheet {
            title: self.title.into(),
            pinned: model(self.pinned),
            rows: model(self.rows),
            footer,
            room,
            aside: self.kit.metrics.px(self.side),
            tall: self.tall,
            reading,
            modal: false,
            live: true,
        }
    }
}
