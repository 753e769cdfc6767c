use llk_engine::{Board, BoardFile, Cell, Drift, Edge, Kind, Random, random, reshuffle};
use llk_play::{Game, Mode, Move, Outcome, Run, Setup};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

pub const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The envelope as `docs/formats.md` gives it.
pub fn sealed(version: char, body: &str) -> String {
    let base62 = |number: u64, places: u32| -> String {
        (0..places).rev().map(|place| DIGITS[(number / 62u64.pow(place) % 62) as usize] as char).collect()
    };
    let signed = format!("LLK{version}{}{body}", base62(body.len() as u64, 3));
    format!("{signed}{}", base62(crc32fast::hash(signed.as_bytes()).into(), 6))
}

pub fn setup_of(text: &str) -> Setup {
    Setup::from_file(Mode::File, &BoardFile::parse(text).unwrap(), 0).unwrap()
}

pub fn shuffled_board(
    (width, height): (usize, usize),
    kinds: usize,
    gaps: usize,
    random: &mut Random,
) -> Board {
    let tiles = ((width * height).saturating_sub(gaps) / 2).max(1) * 2;
    let mut cells: Vec<Cell> = (0..tiles).map(|i| Cell::Tile(Kind((i / 2 % kinds) as u8))).collect();
    cells.resize_with(width * height, || if random.random_ratio(1, 3) { Cell::Stone } else { Cell::Empty });
    cells.shuffle(random);
    let edge = if random.random() { Edge::Open } else { Edge::Closed };
    Board::new(width, cells, edge, *Drift::ALL.choose(random).unwrap()).unwrap()
}

/// A game with every sort of command in it.
pub fn meddled(setup: Setup, commands: usize, random: &mut Random) -> Run {
    let mut game = Game::new(setup);
    for _ in 0..commands {
        let tiles: Vec<_> = game.board().tiles().map(|(pos, _)| pos).collect();
        let Some((&a, &b)) = tiles.choose(random).zip(tiles.choose(random)) else { break };
        let link = game.board().moves().choose(random).map(|pair| [pair.to, pair.from].into());
        let command = match random.random_range(0..20) {
            0 => Some(Move::Hint),
            1 | 2 => Some(Move::Undo(random.random_range(1..4))),
            3 | 4 => Some(Move::Redo),
            5 if random.random_ratio(1, 9) => Some(Move::Reveal),
            5..9 => Some(Move::Bomb([a, b].into())),
            9 => None,
            10..14 if game.outcome().is_some() => Some(Move::Overtime),
            _ => link.map(Move::Link),
        };
        match command {
            Some(command) => drop(game.apply(command)),
            None => drop(reshuffle(game.board(), random.random()).map(|dealt| game.apply(dealt.into()))),
        }
        game.advance(1 << random.random_range(6..22));
    }
    game.run()
}

/// A whole 16 × 10 game: 20 hints, 10 moves undone, 5 pauses of an hour, a few seconds for each
/// move, and a shuffle at each of these tile counts.
pub fn long_game(kinds: usize, shuffles: &[usize], seed: u64) -> Run {
    let random = &mut random(seed);
    let rows = format!("# . {}\n{}", "? ".repeat(14), format!("{}\n", "? ".repeat(16)).repeat(9));
    let file = BoardFile::parse(&format!("kinds: {kinds}\n{rows}")).unwrap();
    let mut game = Game::new(Setup::from_file(Mode::File, &file, seed).unwrap());
    let mut line = game.setup().proof.clone().into_iter();
    while game.outcome().is_none() {
        let tiles = game.board().tile_count();
        for _ in shuffles.iter().filter(|&&count| count == tiles) {
            let dealt = reshuffle(game.board(), random.random()).unwrap();
            game.apply(Move::Shuffle { board: Box::new(dealt.board), proof: Vec::new() }).unwrap();
            line = dealt.solution.into_iter();
        }
        let link = Move::Link(line.next().unwrap());
        let hint = (tiles % 8 == 6).then_some(Move::Hint);
        let undone = (tiles % 16 == 8).then(|| [link.clone(), Move::Undo(1)]);
        for command in hint.into_iter().chain(undone.into_iter().flatten()).chain([link]) {
            game.advance(random.random_range(500..20_000));
            game.apply(command).unwrap();
        }
        game.advance(if tiles % 32 == 4 { 3_600_000 } else { 0 });
    }
    assert_eq!(game.outcome(), Some(Outcome::Cleared));
    game.run()
}
