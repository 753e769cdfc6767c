//! Drifting boards: the order of play matters, so the search is over positions.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::meter::{Meter, Spent};
use crate::{Board, Cell, Pair, Random, random};

/// A winning line, or `None` if there is none.
pub(super) async fn search(board: &Board, meter: &mut Meter) -> Result<Option<Vec<Pair>>, Spent> {
    let random = &mut random(0);
    let keys: Vec<u128> = board.cells().iter().map(|_| random.random()).collect();
    let widest =
        (meter.budget().clamp(70_000, 2_000_000) * 25 / (2 * board.cells().len() as u64 + 900)) as usize;
    let mut width = 1;
    loop {
        let (line, complete) = sweep(board, width, &keys, random, meter).await?;
        if line.is_some() || complete {
            return Ok(line);
        }
        width = widest.min(width * 2);
    }
}

async fn sweep(
    board: &Board,
    width: usize,
    keys: &[u128],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<(Option<Vec<Pair>>, bool), Spent> {
    let mut layer = vec![(board.clone(), Vec::new())];
    let mut complete = true;
    for _ in 0..board.tile_count() / 2 {
        let (mut seen, mut children) = (BTreeSet::new(), Vec::new());
        for (parent, (position, _)) in layer.iter().enumerate() {
            let mut moves = position.moves();
            moves.shuffle(random);
            complete &= moves.len() <= width;
            for &pair in moves.iter().take(width) {
                let mut child = position.clone();
                child.play(pair).expect("listed pairs link");
                let code = |cell: &Cell| cell.kind().map_or(0, |kind| u128::from(kind.0) + 1);
                let terms = child.cells().iter().zip(keys).map(|(cell, key)| key.wrapping_mul(code(cell)));
                if seen.insert(terms.fold(0, u128::wrapping_add)) {
                    children.push((std::cmp::Reverse(child.moves().len()), parent, pair));
                }
                meter.spend(4 * keys.len()).await?;
            }
        }
        children.sort_by_key(|child| child.0);
        complete &= children.len() <= width;
        let grown = children.iter().take(width).map(|&(_, parent, pair)| {
            let (mut position, mut line) = layer[parent].clone();
            position.play(pair).expect("listed pairs link");
            line.push(pair);
            (position, line)
        });
        layer = grown.collect();
    }
    Ok((layer.pop().map(|(_, line)| line), complete))
}
