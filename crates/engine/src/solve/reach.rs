//! Tiles that stones keep from ever linking, wherever the drift takes them.
//!
//! It hopes that every other tile is out of the way, and that each stops wherever it is needed.

use super::meter::{Meter, Spent};
use crate::grid::{Grid, run};
use crate::shortfall::Counts;
use crate::thaw::{Area, NOWHERE};
use crate::{Board, Kind, MAX_KINDS};

/// A picture with more tiles is hardly ever stranded, and slow to check.
const MOST_TWINS: u16 = 24;

/// Where one tile may stand, and the cells that it may link to from there.
struct Prospect {
    stands: Area,
    links: Area,
}

/// For each picture, how many groups of an odd size its tiles fall into, if twins that may ever link
/// are in one group. One tile of each such group can never go.
pub(super) async fn stranded(board: &Board, meter: &mut Meter) -> Result<Counts, Spent> {
    let mut stranded = [0; MAX_KINDS + 1];
    if board.census.stones == 0 {
        return Ok(stranded);
    }
    let (stones, lines) = (board.stone_grid(), usize::from(board.width() + board.height()));
    for (kind, &count) in
        (0..).map(Kind).zip(&board.counts).filter(|(_, count)| (1..=MOST_TWINS).contains(count))
    {
        let mut twins = Vec::new();
        for (pos, _) in board.tiles() {
            for _ in board.get(pos).kinds().filter(|&other| other == kind) {
                let mut start = NOWHERE;
                start[usize::from(pos.row)] = 1 << pos.col;
                twins.push(Prospect::new(board, &stones, start));
            }
        }
        stranded[kind.index()] = odd_groups(twins);
        meter.spend(8 * board.tile_count() + usize::from(count) * (600 + 5 * lines * lines)).await?;
    }
    Ok(stranded)
}

fn odd_groups(mut twins: Vec<Prospect>) -> u16 {
    let mut odd = 0;
    while let Some(first) = twins.pop() {
        let (mut size, mut to_visit) = (0, vec![first]);
        while let Some(tile) = to_visit.pop() {
            size += 1;
            let may_link = |twin: &mut Prospect| tile.links.iter().zip(&twin.stands).any(|(a, b)| a & b != 0);
            to_visit.extend(twins.extract_if(.., may_link));
        }
        odd += size % 2;
    }
    odd
}

impl Prospect {
    fn new(board: &Board, stones: &Grid, mut stands: Area) -> Self {
        let rows = 0..usize::from(board.height()) + 2;
        loop {
            let (before, arriving) = (stands, board.drift().arrivals(board, &stands));
            for row in rows.clone() {
                stands[row] |= arriving[row] & !stones.rows[row];
            }
            if stands == before {
                break;
            }
        }
        let level = |mut area: Area| {
            for row in rows.clone() {
                let mut rest = area[row];
                while rest != 0 {
                    let free = run(stones.rows[row], rest.trailing_zeros() as u8);
                    area[row] |= free;
                    rest &= !free;
                }
            }
            area
        };
        let upright = |mut area: Area| {
            for row in rows.clone().skip(1) {
                area[row] |= area[row - 1] & !stones.rows[row];
            }
            for row in rows.clone().rev().skip(1) {
                area[row] |= area[row + 1] & !stones.rows[row];
            }
            area
        };
        let (one_way, other_way) = (level(upright(level(stands))), upright(level(upright(stands))));
        Self { stands, links: std::array::from_fn(|row| one_way[row] | other_way[row]) }
    }
}
