//! The cells of a board in a code.

use llk_engine::{Board, Cell, Fuse, Kind, Layers, Mark};

use super::digits::{Reader, Writer};

// The format's own numbers. They stay as they are, even if the engine's limits grow.
const PICTURE_COUNTS: usize = 66;
const FUSES: usize = 1000;
/// No board has so few pictures, so this count says that marks follow.
const MARKED: usize = 0;
const LAYERS: [Layers; 2] = [Layers::One, Layers::Two];
const SORTS_OF_MARK: usize = 8;

/// What a cell can be, marks aside, on a board whose pictures are numbered below `pictures`.
fn palette(pictures: usize, has_gaps: bool) -> Vec<Cell> {
    let tiles = (0..pictures as u8).map(|kind| Cell::Tile(Kind(kind)));
    tiles.chain([Cell::Empty, Cell::Stone].into_iter().filter(|_| has_gaps)).collect()
}

pub(super) fn write(out: &mut Writer, board: &Board) {
    if board.has_marks() {
        out.choice(MARKED, PICTURE_COUNTS);
    }
    let pictures = board.kind_limit();
    let has_gaps = board.cells().iter().any(|cell| cell.kind().is_none());
    out.choice(pictures, PICTURE_COUNTS);
    out.flag(has_gaps);
    let palette = palette(pictures, has_gaps);
    for &cell in board.cells() {
        let bare = match cell {
            Cell::Crate(_) => Cell::Stone,
            Cell::Marked(kind, _) => Cell::Tile(kind),
            plain => plain,
        };
        out.among(&palette, &bare).expect("the palette was made for this board");
        if board.has_marks() && cell != Cell::Empty {
            out.flag(cell.is_special());
        }
        match cell {
            Cell::Crate(layers) => write_layers(out, layers),
            Cell::Marked(_, mark) => write_mark(out, mark, pictures),
            Cell::Empty | Cell::Stone | Cell::Tile(_) => {}
        }
    }
}

pub(super) fn read(input: &mut Reader, count: usize) -> Option<Vec<Cell>> {
    let first = input.choice(PICTURE_COUNTS)?;
    let has_marks = first == MARKED;
    let pictures = if has_marks { input.choice(PICTURE_COUNTS)? } else { first };
    let palette = palette(pictures, input.flag()?);
    let cell = |_| {
        let bare = input.among(&palette)?;
        if !has_marks || bare == Cell::Empty || !input.flag()? {
            return Some(bare);
        }
        Some(match bare.kind() {
            Some(kind) => Cell::Marked(kind, read_mark(input, pictures)?),
            None => Cell::Crate(input.among(&LAYERS)?),
        })
    };
    (0..count).map(cell).collect()
}

fn write_layers(out: &mut Writer, layers: Layers) {
    out.flag(layers == Layers::Two);
}

fn write_mark(out: &mut Writer, mark: Mark, pictures: usize) {
    let sort = match mark {
        Mark::Ice(_) => 0,
        Mark::Lock => 1,
        Mark::Key => 2,
        Mark::Fuse(_) => 3,
        Mark::Back => 4,
        Mark::Gift => 5,
        Mark::On(_) => 6,
        Mark::OnTwo(..) => 7,
    };
    out.choice(sort, SORTS_OF_MARK);
    match mark {
        Mark::Ice(layers) => write_layers(out, layers),
        Mark::Fuse(fuse) => out.choice(fuse.moves().into(), FUSES),
        Mark::On(lowest) => out.choice(lowest.index(), pictures),
        Mark::OnTwo(middle, lowest) => {
            out.choice(middle.index(), pictures);
            out.choice(lowest.index(), pictures);
        }
        Mark::Lock | Mark::Key | Mark::Back | Mark::Gift => {}
    }
}

fn read_mark(input: &mut Reader, pictures: usize) -> Option<Mark> {
    let picture = |input: &mut Reader| input.choice(pictures).map(|index| Kind(index as u8));
    Some(match input.choice(SORTS_OF_MARK)? {
        0 => Mark::Ice(input.among(&LAYERS)?),
        1 => Mark::Lock,
        2 => Mark::Key,
        3 => Mark::Fuse(Fuse::new(input.choice(FUSES)? as u16)?),
        4 => Mark::Back,
        5 => Mark::Gift,
        6 => Mark::On(picture(input)?),
        _ => Mark::OnTwo(picture(input)?, picture(input)?),
    })
}
