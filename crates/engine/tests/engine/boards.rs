//! Boards for tests.

use llk_engine::{Aim, Board, BoardFile, Cell, Drift, Edge, Fuse, Goal, Kind, Layers, Mark, random};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

pub fn board(text: &str) -> Board {
    BoardFile::parse(text).unwrap().board
}

/// A uniform shuffle, which may well be unwinnable.
pub fn shuffled(width: usize, height: usize, kinds: usize, edge: Edge, drift: Drift, seed: u64) -> Board {
    let mut cells: Vec<Cell> = (0..width * height).map(|i| Cell::Tile(Kind((i / 2 % kinds) as u8))).collect();
    cells.shuffle(&mut random(seed));
    Board::new(width, cells, edge, drift).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// Boards up to `side` × `side` with gaps and stones, under any edge and drift.
pub fn any_board(side: usize) -> impl Strategy<Value = Board> {
    (1..=side, 2..=side, 0..25usize, 20..=100usize, 1..8usize, 0..13usize, any::<(bool, u64)>()).prop_map(
        |(width, height, stone_share, tile_share, kinds, drift, (open, seed))| {
            let area = width * height;
            let stones = (area - 2) * stone_share / 100;
            let pairs = ((area - stones) * tile_share / 200).max(1);
            let mut cells: Vec<Cell> =
                (0..pairs * 2).map(|i| Cell::Tile(Kind((i / 2 % kinds) as u8))).collect();
            cells.resize(pairs * 2 + stones, Cell::Stone);
            cells.resize(area, Cell::Empty);
            cells.shuffle(&mut random(seed));
            Board::new(width, cells, if open { Edge::Open } else { Edge::Closed }, Drift::ALL[drift]).unwrap()
        },
    )
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Special {
    Ice,
    Crate,
    Lock,
    Fuse,
    Back,
    Gift,
    Stack,
}

impl Special {
    pub const ALL: [Special; 7] = {
        use Special::*;
        [Ice, Crate, Lock, Fuse, Back, Gift, Stack]
    };
}

/// `plain` with about one tile in `odds` made special in one of these `ways`. Crates replace stones.
pub fn with_marks(plain: &Board, ways: &[Special], odds: u32, seed: u64) -> Board {
    let random = &mut random(seed);
    let (mut cells, pairs) = (plain.cells().to_vec(), plain.tile_count() as u16 / 2);
    let mut places: Vec<usize> = plain.tiles().map(|(pos, _)| plain.index(pos)).collect();
    places.shuffle(random);
    let layers =
        |random: &mut llk_engine::Random| *[Layers::One, Layers::One, Layers::Two].choose(random).unwrap();
    for cell in cells.iter_mut().filter(|cell| **cell == Cell::Stone && ways.contains(&Special::Crate)) {
        if random.random_ratio(4, 5) {
            *cell = Cell::Crate(layers(random));
        }
    }
    // Two tiles at a time, since a lock needs a key and a covered tile a twin.
    for two in places.chunks(2) {
        if !random.random_ratio(1, odds) {
            continue;
        }
        let mut any_picture = || plain.cells()[*places.choose(random).unwrap()].kind().unwrap();
        let (upper, lower) = (any_picture(), any_picture());
        let marks = match ways.choose(random).unwrap() {
            Special::Ice => [(); 2].map(|()| Mark::Ice(layers(random))),
            Special::Lock => [Mark::Lock, Mark::Key],
            Special::Fuse => [(); 2]
                .map(|()| Mark::Fuse(Fuse::new(random.random_range(1 + pairs / 4..=pairs + 1)).unwrap())),
            Special::Back => [Mark::Back; 2],
            Special::Gift => [Mark::Gift; 2],
            Special::Stack if random.random() => [Mark::On(upper); 2],
            Special::Stack => [Mark::OnTwo(upper, lower), Mark::OnTwo(lower, upper)],
            Special::Crate => continue,
        };
        for (&index, mark) in two.iter().zip(marks) {
            cells[index] = Cell::Marked(cells[index].kind().unwrap(), mark);
        }
    }
    Board::new(plain.width().into(), cells, plain.edge(), plain.drift()).unwrap()
}

/// [`any_board`] with marks of every sort mixed.
pub fn marked_board(side: usize) -> impl Strategy<Value = Board> {
    (any_board(side), 1..5u32, any::<u64>())
        .prop_map(|(plain, odds, seed)| with_marks(&plain, &Special::ALL, odds, seed))
}

/// A uniform shuffle with two stones.
pub fn stony(width: usize, height: usize, kinds: usize, edge: Edge, drift: Drift, seed: u64) -> Board {
    let mut cells: Vec<Cell> =
        (0..width * height - 2).map(|i| Cell::Tile(Kind((i / 2 % kinds) as u8))).collect();
    cells.extend([Cell::Stone; 2]);
    cells.shuffle(&mut random(!seed));
    Board::new(width, cells, edge, drift).unwrap()
}

/// The shape of a board: its marks without its pictures.
pub fn blanked(board: &Board) -> Board {
    let cells = board.cells().iter().map(|cell| cell.repainted(|_| Kind::BLANK));
    Board::new(board.width().into(), cells.collect(), board.edge(), board.drift()).unwrap()
}

/// Each sort of goal that makes sense on `board`, without a limit and with one that may be too tight.
pub fn goals_on(board: &Board, seed: u64) -> Vec<Goal> {
    let random = &mut random(seed);
    let &(_, picture) = board.tiles().collect::<Vec<_>>().choose(random).unwrap();
    let tiles = 2 * random.random_range(1..=board.kind_counts()[picture.index()] as u16 / 2);
    let mut goals = Vec::new();
    for aim in [Aim::Collect { picture, tiles }, Aim::Thaw, Aim::rescue(board)] {
        let free = Goal { aim, moves: None };
        let moves = (free.total(board) as u16).div_ceil(2) + random.random_range(0..3);
        goals.extend([free, Goal { aim, moves: Some(moves) }]);
    }
    goals.retain(|goal| goal.check(board).is_ok());
    goals
}
