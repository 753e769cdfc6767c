//! Special tiles scattered over a rectangle of any size, so that it can always be dealt.
//!
//! Ice, crates and stacks change where tiles drift to, so they go on the shape and the dealer must find
//! a win. The others do not. They go on the dealt board, where its proof shows that they are harmless.

use llk_engine::{Board, Cell, Deal, Fuse, Kind, Layers, Mark, Pos, Random, Tracked, deal_briefly, random};
use rand::seq::SliceRandom;

use super::Specials;
use crate::lesson::Topic;
use crate::ornament::Special;

/// Each kind of special tile takes about one cell in this many.
const SPARSENESS: usize = 16;
/// Every block of ice is a chance for a rehearsal to strand it, and on a large board rehearsals are slow.
const MOST_ICE: usize = 12;
/// Fuses and keys are needed within this many moves of the proof, so that they matter on any board.
const HORIZON: usize = 40;

/// Deals the blank `rectangle` with `kinds` pictures, or as many as crates leave room for.
pub(super) fn deal(rectangle: &Board, kinds: usize, specials: Specials, seed: u64) -> Deal {
    let random = &mut random(seed);
    let plenty = (rectangle.cells().len() / SPARSENESS).max(2);
    // With none, it is the plain rectangle, which the first attempt always clears.
    let dealt = [plenty, plenty / 2, 2, 0].into_iter().find_map(|count| {
        let shape = obstruct(rectangle, specials, count.next_multiple_of(2), random);
        deal_briefly(&shape, kinds.min(shape.tile_count() / 2), seed).ok()
    });
    decorate(dealt.expect("a board with no stones can always be dealt"), specials, plenty, random)
}

/// Lays up to `count` each of ice, crates and stacks. None touches another, so each has plain neighbours.
fn obstruct(rectangle: &Board, specials: Specials, count: usize, random: &mut Random) -> Board {
    let layers = |index: usize| if index % 4 == 3 { Layers::Two } else { Layers::One };
    let mut cells = rectangle.cells().to_vec();
    let mut places: Vec<Pos> = rectangle.positions().filter(|pos| (pos.row + pos.col) % 2 == 0).collect();
    places.shuffle(random);
    let mut lay = |topic: Topic, count: usize, special: &dyn Fn(usize) -> Special| {
        // In twos, because a crate takes a tile away and a stack adds one.
        let count = if specials.contains(topic) { count.min(places.len() / 2 * 2) } else { 0 };
        for (index, pos) in places.drain(..count).enumerate() {
            cells[rectangle.index(pos)] = special(index).cell(rectangle.tile_count());
        }
    };
    lay(Topic::Ice, count.min(MOST_ICE), &|index| Special::Ice(layers(index)));
    lay(Topic::Crate, count, &|index| Special::Crates(layers(index)));
    lay(Topic::Stack, count, &|_| Special::Stacks);
    with_cells(rectangle, cells)
}

/// A tile that is plain when the game starts.
#[derive(Clone, Copy)]
struct Plain {
    /// Its place in reading order.
    cell: usize,
    /// The move of the proof that clears it, from 0.
    goes_at: usize,
}

/// Adds locks and keys, fuses, gifts and face-down tiles that leave the proof standing.
fn decorate(dealt: Deal, specials: Specials, plenty: usize, random: &mut Random) -> Deal {
    let mut plain = plain_tiles(&dealt);
    plain.shuffle(random);
    let mut cells = dealt.board.cells().to_vec();
    let mut mark =
        |tile: Plain, mark: Mark| cells[tile.cell] = Cell::tile(kind_of(cells[tile.cell]), Some(mark));
    let mut take = |count: usize, suits: &dyn Fn(&Plain) -> bool| -> Vec<Plain> {
        plain.extract_if(.., |tile| suits(tile)).take(count).collect()
    };
    let half_way = (dealt.solution.len() / 2).min(HORIZON);

    if specials.contains(Topic::Lock) {
        let keys = take(2, &|tile| tile.goes_at < half_way);
        let locks = if keys.is_empty() { Vec::new() } else { take(plenty, &|tile| tile.goes_at >= half_way) };
        if !locks.is_empty() {
            for (tiles, sign) in [(keys, Mark::Key), (locks, Mark::Lock)] {
                for tile in tiles {
                    mark(tile, sign);
                }
            }
        }
    }
    if specials.contains(Topic::Fuse) {
        for tile in take((plenty / 3).clamp(1, 4), &|tile| tile.goes_at <= half_way) {
            // A player does not know the proof, so there are moves to spare.
            let moves = tile.goes_at + 4 + half_way / 2;
            mark(tile, Mark::Fuse(Fuse::new(moves as u16).expect("the horizon is short")));
        }
    }
    let harmless =
        [(Topic::Gift, (plenty / 2).clamp(1, 12), Mark::Gift), (Topic::FaceDown, plenty, Mark::Back)];
    for (_, count, sign) in harmless.into_iter().filter(|&(topic, ..)| specials.contains(topic)) {
        for tile in take(count, &|_| true) {
            mark(tile, sign);
        }
    }
    Deal { board: with_cells(&dealt.board, cells), ..dealt }
}

/// Follows the proof, to learn when each plain tile goes.
fn plain_tiles(Deal { board: start, solution }: &Deal) -> Vec<Plain> {
    let mut game = Tracked::new(start);
    let mut tiles = Vec::new();
    for (goes_at, &pair) in solution.iter().enumerate() {
        let plain = game.play(pair).ends().into_iter().filter(|&pos| !start.get(pos).is_special());
        tiles.extend(plain.map(|pos| Plain { cell: start.index(pos), goes_at }));
    }
    tiles
}

fn kind_of(cell: Cell) -> Kind {
    cell.kind().expect("only tiles are marked")
}

fn with_cells(board: &Board, cells: Vec<Cell>) -> Board {
    Board::new(board.width().into(), cells, board.edge(), board.drift())
        .expect("tiles come and go in twos, and locks come with keys")
}
