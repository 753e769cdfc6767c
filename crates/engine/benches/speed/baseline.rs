//! The usual way to deal a winnable board.

use llk_engine::{Board, Cell, Drift, Edge, Pair, Pos, random};
use rand::seq::SliceRandom;

use crate::measure::Size;
use crate::reference::Plain;

/// Shuffles, plays greedily with the textbook scan, redeals what is left, and repeats.
/// It takes each pair as soon as it finds it, and lists no others.
pub fn usual_deal(size: Size, seed: u64) -> (Board, Vec<Pair>) {
    let random = &mut random(!seed);
    let board = size.shuffled(Edge::Open, Drift::None, seed);
    let (mut cells, mut game, mut line) = (board.cells().to_vec(), Plain::new(&board), Vec::new());
    let mut left = game.tiles();
    while !left.is_empty() {
        let picture = |pos: Pos| cells[board.index(pos)];
        let first = left.iter().enumerate().find_map(|(index, &from)| {
            let twins = left[index + 1..].iter().filter(|&&to| picture(to) == picture(from));
            twins.map(|&to| Pair::new(from, to)).find(|&pair| game.links(pair))
        });
        if let Some(pair) = first {
            game.remove(pair);
            left.retain(|pos| !pair.ends().contains(pos));
            line.push(pair);
            continue;
        }
        let mut pictures: Vec<Cell> = left.iter().map(|&pos| picture(pos)).collect();
        pictures.shuffle(random);
        for (&pos, picture) in left.iter().zip(pictures) {
            cells[board.index(pos)] = picture;
            let index = game.index((pos.row.into(), pos.col.into()));
            game.cells[index] = picture;
        }
    }
    (Board::new(size.0, cells, Edge::Open, Drift::None).unwrap(), line)
}
