//! The part of a code that every code has: the rules and the board.

use llk_engine::{Board, Cell, Drift, Edge, Kind};

use super::digits::{Reader, Writer};
use crate::{Rules, Setup, Supply};

// The format's own numbers. They stay as they are, even if the engine's limits grow.
const SIDES: usize = 48;
const PICTURE_COUNTS: usize = 66;
const DRIFTS: usize = 13;
const SUPPLIES: usize = 4;

/// What a cell can be on a board whose pictures are numbered below `pictures`.
fn palette(pictures: usize, has_gaps: bool) -> Vec<Cell> {
    let tiles = (0..pictures as u8).map(|kind| Cell::Tile(Kind(kind)));
    tiles.chain([Cell::Empty, Cell::Stone].into_iter().filter(|_| has_gaps)).collect()
}

pub(super) fn write(out: &mut Writer, Setup { rules, board, .. }: &Setup) {
    out.flag(rules.clock.is_some());
    rules.clock.into_iter().for_each(|seconds| out.number(seconds));
    write_supply(out, rules.hints);
    write_supply(out, rules.shuffles);
    out.number(rules.bombs);
    out.flag(rules.stars.is_some());
    rules.stars.into_iter().flatten().for_each(|seconds| out.number(seconds));

    out.choice(usize::from(board.width() - 1), SIDES);
    out.choice(usize::from(board.height() - 1), SIDES);
    out.flag(board.edge() == Edge::Closed);
    out.choice(board.drift() as usize, DRIFTS);
    let pictures = board.tiles().map(|(_, kind)| kind.index() + 1).max().unwrap_or(0);
    let has_gaps = board.tile_count() < board.cells().len();
    out.choice(pictures, PICTURE_COUNTS);
    out.flag(has_gaps);
    let palette = palette(pictures, has_gaps);
    for cell in board.cells() {
        out.among(&palette, cell).expect("the palette was made for this board");
    }
}

pub(super) fn read(input: &mut Reader) -> Option<(Rules, Board)> {
    let rules = Rules {
        clock: if input.flag()? { Some(input.number()?) } else { None },
        hints: read_supply(input)?,
        shuffles: read_supply(input)?,
        bombs: input.number()?,
        stars: if input.flag()? { Some([input.number()?, input.number()?]) } else { None },
    };

    let (width, height) = (input.choice(SIDES)? + 1, input.choice(SIDES)? + 1);
    let edge = input.among(&[Edge::Open, Edge::Closed])?;
    let drift = input.among(&Drift::ALL[..DRIFTS])?;
    let palette = palette(input.choice(PICTURE_COUNTS)?, input.flag()?);
    let cells = (0..width * height).map(|_| input.among(&palette)).collect::<Option<_>>()?;
    let board = Board::new(width, cells, edge, drift).ok()?;
    (board.tile_count() > 0 && !board.has_blanks()).then_some((rules, board))
}

fn write_supply(out: &mut Writer, supply: Supply) {
    let (index, amount) = match supply {
        Supply::Free => (0, None),
        Supply::Counted(count) => (1, Some(count)),
        Supply::Priced(price) => (2, Some(price)),
        Supply::Off => (3, None),
    };
    out.choice(index, SUPPLIES);
    amount.into_iter().for_each(|amount| out.number(amount));
}

fn read_supply(input: &mut Reader) -> Option<Supply> {
    Some(match input.choice(SUPPLIES)? {
        0 => Supply::Free,
        1 => Supply::Counted(input.number()?),
        2 => Supply::Priced(input.number()?),
        _ => Supply::Off,
    })
}
