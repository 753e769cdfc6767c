//! One board for each date, worked out from the date alone.

use include_dir::include_dir;
use jiff::civil::{Date, date};
use llk_engine::{BoardFile, deal};

use crate::shelf::Shelf;
use crate::{Mode, Rules, Setup};

/// Taken in turn, each with the drift that suits it. Their number is no multiple of seven, so a
/// weekday meets them all.
static SHAPES: Shelf = Shelf(include_dir!("$CARGO_MANIFEST_DIR/daily"));

const DAY_ZERO: Date = date(2000, 1, 1);
/// Pictures for every hundred tiles, from Monday to Sunday.
const KINDS_PER_HUNDRED: [usize; 7] = [13, 14, 16, 17, 19, 20, 22];
const SECONDS_PER_PAIR: usize = 8;

fn day_number(day: Date) -> i64 {
    day.duration_since(DAY_ZERO).as_hours() / 24
}

/// The shape and drift of that day, with its titles.
pub fn shape(day: Date) -> BoardFile {
    SHAPES.parse(day_number(day).rem_euclid(SHAPES.len() as i64) as usize)
}

/// The board that everyone gets on that day. Large mode has no clock.
pub fn setup(day: Date, large: bool) -> Setup {
    let BoardFile { header, board, .. } = shape(day);
    let tiles = board.tile_count();
    let kinds = tiles * KINDS_PER_HUNDRED[day.weekday().to_monday_zero_offset() as usize] / 100;
    let dealt = deal(&board, kinds, day_number(day).cast_unsigned()).expect("daily shapes have no stones");
    let clock = (tiles / 2 * SECONDS_PER_PAIR).next_multiple_of(60) as u32;
    let rules = Rules { clock: Some(clock), ..Rules::CLASSIC };
    Setup { title: header.title, ..Setup::new(Mode::Daily(day), rules, dealt) }.enlarged(large)
}
