//! The goal in a code. It follows the board, whose pictures it names.

use llk_engine::{Aim, Board, Goal, Kind};

use super::digits::{Reader, Writer};

// The format's own numbers. They stay as they are, even if the engine's limits grow.
const AIMS: usize = 4;
const PICTURES: usize = 64;

pub(super) fn write(out: &mut Writer, goal: Goal, board: &Board) {
    match goal.aim {
        Aim::Clear => return out.choice(0, AIMS),
        Aim::Collect { picture, tiles } => {
            out.choice(1, AIMS);
            out.choice(picture.index(), PICTURES);
            out.number(tiles.into());
        }
        Aim::Thaw => out.choice(2, AIMS),
        Aim::Rescue { animals } => {
            out.choice(3, AIMS);
            for kind in pictures(board) {
                out.flag(animals.contains(kind));
            }
        }
    }
    out.number(goal.moves.unwrap_or(0).into());
}

pub(super) fn read(input: &mut Reader, board: &Board) -> Option<Goal> {
    let aim = match input.choice(AIMS)? {
        0 => return Some(Goal::CLEAR),
        1 => Aim::Collect {
            picture: Kind(input.choice(PICTURES)? as u8),
            tiles: input.number()?.try_into().ok()?,
        },
        2 => Aim::Thaw,
        _ => {
            let animals = pictures(board).map(|kind| Some(input.flag()?.then_some(kind)));
            Aim::Rescue { animals: animals.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect() }
        }
    };
    let moves = u16::try_from(input.number()?).ok().filter(|&moves| moves <= Goal::MOST_MOVES)?;
    Some(Goal { aim, moves: (moves > 0).then_some(moves) }).filter(|goal| goal.check(board).is_ok())
}

fn pictures(board: &Board) -> impl Iterator<Item = Kind> {
    (0..board.kind_limit() as u8).map(Kind)
}
