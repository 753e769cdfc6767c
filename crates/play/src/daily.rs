//! One board for each date, worked out from the date alone.

use include_dir::include_dir;
use jiff::civil::{Date, date};
use llk_engine::{BoardFile, deal};

use crate::board_folder::BoardFolder;
use crate::{Form, Mode, Rules, RulesVersion, Setup};

/// Taken in turn, each with the drift that suits it. Their number is no multiple of seven, so a
/// weekday meets them all.
static SHAPES: BoardFolder = BoardFolder(include_dir!("$CARGO_MANIFEST_DIR/daily"));

const DAY_ZERO: Date = date(2000, 1, 1);
/// Pictures for every hundred tiles, from Monday to Sunday.
const KINDS_PER_HUNDRED: [usize; 7] = [13, 14, 16, 17, 19, 20, 22];
const SECONDS_PER_PAIR: usize = 8;

fn day_number(day: Date) -> i64 {
    day.duration_since(DAY_ZERO).as_hours() / 24
}

fn shape_index(day: Date) -> usize {
    day_number(day).rem_euclid(SHAPES.len() as i64) as usize
}

/// The shape and drift of that day.
pub fn shape(day: Date) -> BoardFile {
    SHAPES.parse(shape_index(day))
}

/// What the name of that day's shape is looked up by.
pub fn shape_id(day: Date) -> &'static str {
    SHAPES.id(shape_index(day))
}

pub(crate) fn rules(day: Date, version: RulesVersion) -> Rules {
    let clock = (shape(day).board.tile_count() / 2 * SECONDS_PER_PAIR).next_multiple_of(60) as u32;
    Rules { clock: Some(clock), ..Rules::classic(version) }
}

/// The board that everyone gets on that day. A gentle form has no clock.
pub fn setup(day: Date, form: Form) -> Setup {
    let board = shape(day).board;
    let kinds = board.tile_count() * KINDS_PER_HUNDRED[day.weekday().to_monday_zero_offset() as usize] / 100;
    let dealt = deal(&board, kinds, day_number(day).cast_unsigned()).expect("daily shapes have no stones");
    Setup::new(Mode::Daily(day), rules(day, RulesVersion::CURRENT), dealt).in_form(form)
}
