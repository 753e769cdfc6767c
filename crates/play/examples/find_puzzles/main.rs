//! Fills each outline in a folder with pictures so that random play wins as rarely as its place
//! in the folder asks. A file that already does is left alone.
//!
//! `cargo run -p llk-play --example find_puzzles -- crates/play/puzzles`

#![allow(clippy::disallowed_methods, reason = "this program's job is to rewrite files")]

use std::error::Error;
use std::{env, fs};

use llk_engine::{Board, BoardFile, Cell, Pair, Random, deal, random};
use llk_play::puzzle::chance_of_luck;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The chance that random play wins the first puzzle, and the last. Those between fall by one ratio.
const CHANCES: [f64; 2] = [0.5, 0.008];
/// How far a chance may be from its target, as a logarithm: under half a step, so the order holds.
const TOLERANCE: f64 = 0.05;
/// The fewest pairs to choose from at the start.
const OPENINGS: usize = 3;
/// A losing first move leaves at least this many more, so that it takes thought to see.
const TRAP_DEPTH: usize = 2;
/// What a missing opening or trap adds to a board's distance from its target.
const FLAW: f64 = 0.3;
const DEALS: u64 = 20;
const SWAPS: usize = 500;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().nth(1).ok_or("name the folder of puzzles")?;
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let mut unfilled = 0;
    for (index, path) in paths.iter().enumerate() {
        let [first, last] = CHANCES;
        let target = first * (last / first).powf(index as f64 / (paths.len() - 1).max(1) as f64);
        let mut file = BoardFile::read(&fs::read(path)?)?;
        if file.board.has_blanks() || miss(&file.board, target) > TOLERANCE {
            let Some(board) = search(&file, target) else {
                println!("nothing found  {}", path.display());
                unfilled += 1;
                continue;
            };
            (file.board, file.names) = (board, ('A'..='Z').map(String::from).collect());
            fs::write(path, file.to_string())?;
        }
        println!("{:12.2}%  {}", 100.0 * chance_of_luck(&file.board), path.display());
    }
    if unfilled > 0 {
        Err(format!("{unfilled} outlines need more tiles, stones or drift").into())
    } else {
        Ok(())
    }
}

/// Deals the outline, then swaps tiles for as long as that brings the chance no farther from `target`.
fn search(file: &BoardFile, target: f64) -> Option<Board> {
    let blank = |cell: &Cell| if cell.kind().is_some() { Cell::BLANK } else { *cell };
    let outline = with_cells(&file.board, file.board.cells().iter().map(blank).collect());
    let kinds = file.header.kinds.unwrap_or(outline.tile_count() / 4);
    (0..DEALS).find_map(|seed| {
        let random = &mut random(seed);
        let mut board = deal(&outline, kinds, seed).ok()?.board;
        let mut best = f64::INFINITY;
        for _ in 0..SWAPS {
            let candidate = swapped(&board, random);
            // The exact chance is costly where many orders win, so a few games turn those away.
            if sampled_chance(&candidate, random) > 1.5 * target + 0.2 {
                if best.is_infinite() {
                    board = candidate;
                }
                continue;
            }
            let distance = miss(&candidate, target);
            if distance <= best && distance.is_finite() {
                (board, best) = (candidate, distance);
            }
            if best <= TOLERANCE {
                return Some(board);
            }
        }
        None
    })
}

/// How far `board` is from a good puzzle with that chance; infinite if it cannot be won.
fn miss(board: &Board, target: f64) -> f64 {
    let openings: Vec<Board> = board.moves().into_iter().map(|pair| after(board, pair)).collect();
    let distance = (chance_of_luck(board) / target).ln().abs();
    let is_trap = |next: &Board| lasts(next, TRAP_DEPTH) && chance_of_luck(next) == 0.0;
    // Looking for a trap is costly, so it waits until the chance is nearly right.
    let has_trap = distance < FLAW && openings.iter().any(is_trap);
    distance + FLAW * (OPENINGS.saturating_sub(openings.len()) + usize::from(!has_trap)) as f64
}

fn lasts(board: &Board, moves: usize) -> bool {
    moves == 0 || board.moves().into_iter().any(|pair| lasts(&after(board, pair), moves - 1))
}

fn sampled_chance(board: &Board, random: &mut Random) -> f64 {
    const GAMES: u32 = 20;
    let mut wins = 0;
    for _ in 0..GAMES {
        let mut board = board.clone();
        while let Some(&pair) = board.moves().choose(random) {
            board = after(&board, pair);
        }
        wins += u32::from(board.tile_count() == 0);
    }
    f64::from(wins) / f64::from(GAMES)
}

fn after(board: &Board, pair: Pair) -> Board {
    let mut next = board.clone();
    next.play(pair).expect("listed pairs link");
    next
}

fn swapped(board: &Board, random: &mut Random) -> Board {
    let places: Vec<usize> = board.tiles().map(|(pos, _)| board.index(pos)).collect();
    let mut place = || places[random.random_range(0..places.len())];
    let mut cells = board.cells().to_vec();
    cells.swap(place(), place());
    with_cells(board, cells)
}

fn with_cells(board: &Board, cells: Vec<Cell>) -> Board {
    Board::new(board.width().into(), cells, board.edge(), board.drift()).expect("the counts stay even")
}
