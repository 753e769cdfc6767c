//! The levels after the drawn ones, each worked out from its number alone.
//!
//! A level is first an idea: an outline, a drift, special tiles in patterns and a goal. That is then
//! drawn at the size of either form, and given the pictures and times that suit the drawing.

mod curve;
mod limits;
mod outline;
mod plan;

use llk_engine::{Aim, BoardFile, Random};
use rand::seq::IndexedRandom;

use crate::ornament::adorned;
use plan::Plan;

/// Who is caged, by names that stand for the same picture in every theme.
const ANIMALS: [&str; 7] = ["小猫", "小狗", "兔子", "熊猫", "小鸡", "企鹅", "狐狸"];

/// The board file of a generated level. Numbers count from 1.
pub fn file(number: u32, compact: bool) -> BoardFile {
    let plan = Plan::of(number);
    let (width, height) = plan.size(compact);
    let plain = plan.outline.draw(width, height).into_board(plan.edge, plan.drift);
    let board = adorned(&plain, &plan.ornaments);
    let caged = Aim::rescue(&board).pictures().len();
    let animals = ANIMALS.into_iter().cycle().skip(number as usize % ANIMALS.len());
    let names = animals.take(caged).map(str::to_owned).collect();
    BoardFile { header: limits::header(&plan, &board), board, names }
}

fn pick<T: Copy>(choices: &[T], random: &mut Random) -> T {
    *choices.choose(random).expect("there is something to choose from")
}
