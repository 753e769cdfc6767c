//! The part of a code that every code has: the rules, the board, and what they are called.

use std::collections::HashSet;

use llk_engine::{Board, Cell, Drift, Edge, Kind, MAX_KINDS};

use super::digits::{Reader, Writer};
use crate::{Mode, Rules, RulesVersion, Setup, StarTimes, Supply};

// The format's own numbers. They stay as they are, even if the engine's limits grow.
const SIDES: usize = 48;
const PICTURE_COUNTS: usize = 66;
const DRIFTS: usize = 13;
const SUPPLIES: usize = 4;
/// A longer title or picture name is cut to this many characters.
const LONGEST_TEXT: usize = 64;

/// What a cell can be on a board whose pictures are numbered below `pictures`.
fn palette(pictures: usize, has_gaps: bool) -> Vec<Cell> {
    let tiles = (0..pictures as u8).map(|kind| Cell::Tile(Kind(kind)));
    tiles.chain([Cell::Empty, Cell::Stone].into_iter().filter(|_| has_gaps)).collect()
}

pub(super) fn write(out: &mut Writer, setup: &Setup) {
    let Setup { rules, board, .. } = setup;
    out.number(rules.version as u32);
    out.flag(rules.clock.is_some());
    if let Some(seconds) = rules.clock {
        out.number(seconds);
    }
    write_supply(out, rules.hints);
    write_supply(out, rules.shuffles);
    out.number(rules.bombs);
    out.flag(rules.stars.is_some());
    if let Some(StarTimes { two, three }) = rules.stars {
        out.number(two);
        out.number(three);
    }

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

    let cut = |text: &str| text.chars().take(LONGEST_TEXT).collect::<String>();
    for title in [&setup.title, &setup.title_zh] {
        out.text(&cut(title.as_deref().unwrap_or_default()));
    }
    let mut names: Vec<String> = setup.names.iter().take(MAX_KINDS).map(|name| cut(name)).collect();
    if !tell_pictures_apart(&names) {
        names.clear();
    }
    out.number(names.len() as u32);
    for name in &names {
        out.text(name);
    }
}

/// Two pictures with one name would look like twins, and never match.
fn tell_pictures_apart(names: &[String]) -> bool {
    let mut seen = HashSet::new();
    names.iter().all(|name| !name.is_empty() && seen.insert(name))
}

fn read_text(input: &mut Reader) -> Option<String> {
    input.text().filter(|text| text.chars().count() <= LONGEST_TEXT)
}

/// A code of version 1 has no rules version and no words.
pub(super) fn read(input: &mut Reader, code_version: u8) -> Option<Setup> {
    if code_version == 1 {
        return read_game(input, RulesVersion::V1);
    }
    let version = *RulesVersion::ALL.get(input.number()? as usize)?;
    let mut setup = read_game(input, version)?;
    for title in [&mut setup.title, &mut setup.title_zh] {
        *title = Some(read_text(input)?).filter(|text| !text.is_empty());
    }
    let count = input.number().filter(|&count| count as usize <= MAX_KINDS)?;
    setup.names = (0..count).map(|_| read_text(input)).collect::<Option<_>>()?;
    tell_pictures_apart(&setup.names).then_some(setup)
}

fn read_game(input: &mut Reader, version: RulesVersion) -> Option<Setup> {
    let rules = Rules {
        version,
        clock: if input.flag()? { Some(input.number()?) } else { None },
        hints: read_supply(input)?,
        shuffles: read_supply(input)?,
        bombs: input.number()?,
        stars: if input.flag()? {
            Some(StarTimes { two: input.number()?, three: input.number()? })
        } else {
            None
        },
    };

    let (width, height) = (input.choice(SIDES)? + 1, input.choice(SIDES)? + 1);
    let edge = input.among(&[Edge::Open, Edge::Closed])?;
    let drift = input.among(&Drift::ALL[..DRIFTS])?;
    let palette = palette(input.choice(PICTURE_COUNTS)?, input.flag()?);
    let cells = (0..width * height).map(|_| input.among(&palette)).collect::<Option<_>>()?;
    let board = Board::new(width, cells, edge, drift).ok()?;
    (board.tile_count() > 0 && !board.has_blanks()).then(|| Setup::unproven(Mode::Shared, rules, board))
}

fn write_supply(out: &mut Writer, supply: Supply) {
    let (index, amount) = match supply {
        Supply::Free => (0, None),
        Supply::Counted(count) => (1, Some(count)),
        Supply::Priced(price) => (2, Some(price)),
        Supply::Off => (3, None),
    };
    out.choice(index, SUPPLIES);
    if let Some(amount) = amount {
        out.number(amount);
    }
}

fn read_supply(input: &mut Reader) -> Option<Supply> {
    Some(match input.choice(SUPPLIES)? {
        0 => Supply::Free,
        1 => Supply::Counted(input.number()?),
        2 => Supply::Priced(input.number()?),
        _ => Supply::Off,
    })
}
