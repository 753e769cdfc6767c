//! The levels after the drawn ones, each worked out from its number alone.
//!
//! A level is first an idea: an outline, a drift, special tiles in patterns and a goal. That is then
//! drawn at the size of either form, and given the pictures and times that suit the drawing.

mod curve;
mod outline;
mod plan;

use llk_engine::{BoardFile, Header, Random, StarTimes, Tools};
use rand::seq::IndexedRandom;

use crate::ornament::adorned;
use plan::Plan;

/// The board file of a generated level. Numbers count from 1.
pub fn file(number: u32, compact: bool) -> BoardFile {
    let plan = Plan::of(number);
    let (width, height) = plan.size(compact);
    let plain = plan.outline.draw(width, height).into_board(plan.edge, plan.drift);
    let board = adorned(&plain, &plan.ornaments);
    let tiles = board.tile_count() as u32;
    let header = Header {
        kinds: Some(crate::tempo::kinds_for(&board, 2.8 + 0.15 * f64::from(plan.effort))),
        clock: Some((tiles * 5 / 2).next_multiple_of(10)),
        tools: Some(Tools { hints: 2, shuffles: 2, bombs: 1 }),
        stars: Some(StarTimes { two: (tiles * 3 / 2).next_multiple_of(5), three: tiles.next_multiple_of(5) }),
        ..Header::default()
    };
    BoardFile { header, board, names: Vec::new() }
}

fn pick<T: Copy>(choices: &[T], random: &mut Random) -> T {
    *choices.choose(random).expect("there is something to choose from")
}
