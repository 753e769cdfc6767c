//! A beam search: one move at a time, keeping the most promising positions.
//!
//! A sweep that never had to drop a position has seen every game, so it can prove a loss.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::fingerprint::Fingerprints;
use super::meter::{Meter, Spent};
use crate::grid::Grid;
use crate::survey::Survey;
use crate::urgency::Urgency;
use crate::{Board, Pair, Pos, Random, Target, random};

/// Twins tested for each tile between two looks at the meter.
const BAND: usize = 48;
/// Ordering more moves than this would overrun a step.
const LONGEST_LIST: usize = 4000;
/// Moves tried from each position, once the sweep cannot be exhaustive.
const TRIES: usize = 3;
/// A position takes one more unit of effort for every so many tiles.
const TILES_PER_EFFORT: usize = 100;
/// The bytes for a position of the beam, apart from its cells, counted alike on every platform.
const POSITION_BYTES: usize = 2600;
const CELL_BYTES: usize = 12;

/// A position, and the moves that led to it.
type Node = (Board, Vec<Pair>);

/// How a sweep ended.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Won,
    /// It saw every game, and none wins.
    Lost,
    Stuck,
}

pub(super) struct Sweeper<'a> {
    target: Target,
    meter: &'a mut Meter,
    random: Random,
    survey: Survey,
    fingerprints: Fingerprints,
    area: usize,
}

impl<'a> Sweeper<'a> {
    pub fn new(board: &Board, target: Target, meter: &'a mut Meter) -> Self {
        let mut random = random(0);
        let fingerprints = Fingerprints::new(board, &mut random);
        Self { target, meter, random, survey: Survey::default(), fingerprints, area: board.cells().len() }
    }

    /// Makes a move that is known to link.
    pub async fn play(&mut self, board: &mut Board, pair: Pair) -> Result<(), Spent> {
        let mut slides = 0;
        board.play_watching(pair, |_| slides += 1).expect("the solver plays only pairs that link");
        let fuses = if board.has_fuses() { 2 * self.area } else { 0 };
        self.meter.spend(20 + fuses + 4 * usize::from(board.width() + board.height()) + 5 * slides).await
    }

    /// A winning line, or the longest found with about `effort`.
    pub async fn sweep(&mut self, start: Board, effort: usize) -> Result<(Vec<Pair>, End), Spent> {
        let widest = self.meter.memory / (POSITION_BYTES + CELL_BYTES * self.area);
        let moves = self.target.moves_left(&start).unwrap_or(usize::MAX).min(start.tile_count() / 2);
        let cost = moves.max(1) * (1 + start.tile_count() / TILES_PER_EFFORT);
        let width = widest.min(effort / cost);
        if width == 0 {
            return self.play_out(start).await;
        }
        let (mut beam, mut exhaustive) = (vec![(start, Vec::new())], true);
        loop {
            if let Some(won) = beam.iter().position(|(board, _)| self.target.is_reached(board)) {
                return Ok((beam.swap_remove(won).1, End::Won));
            }
            let next = self.advance(&beam, width, &mut exhaustive).await?;
            if next.is_empty() {
                return Ok((beam.swap_remove(0).1, if exhaustive { End::Lost } else { End::Stuck }));
            }
            beam = next;
        }
    }

    /// One quick game. It plays the best third of each list, since most pairs outlast a move,
    /// unless a fuse or a goal makes every move count.
    async fn play_out(&mut self, mut board: Board) -> Result<(Vec<Pair>, End), Spent> {
        let mut line = Vec::new();
        loop {
            let (moves, _) = self.moves(&board, 1, 0).await?;
            let tried =
                if board.has_fuses() || self.target != Target::CLEAR { 1 } else { moves.len().div_ceil(3) };
            let before = line.len();
            for (index, pair) in moves.into_iter().enumerate() {
                if index >= tried && line.len() > before {
                    break;
                }
                self.meter.spend(4 + self.glancing(&board)).await?;
                if board.links(pair) && !self.target.would_be_lost_by(&board, pair) {
                    self.play(&mut board, pair).await?;
                    line.push(pair);
                }
            }
            if self.target.is_reached(&board) {
                return Ok((line, End::Won));
            }
            if line.len() == before {
                return Ok((line, End::Stuck));
            }
        }
    }

    /// The best `width` positions that are one move on from `beam`, or one that wins.
    async fn advance(
        &mut self,
        beam: &[Node],
        width: usize,
        exhaustive: &mut bool,
    ) -> Result<Vec<Node>, Spent> {
        let (mut seen, mut children) = (BTreeSet::new(), Vec::new());
        for (parent, (board, _)) in beam.iter().enumerate() {
            let (moves, all) = self.moves(board, if *exhaustive { width } else { TRIES }, width).await?;
            *exhaustive &= all && moves.len() <= width;
            for (tried, pair) in moves.into_iter().enumerate() {
                if !*exhaustive && tried >= TRIES {
                    break;
                }
                let mut child = board.clone();
                self.play(&mut child, pair).await?;
                self.meter.spend(80 + self.area + self.glancing(board)).await?;
                if self.target.is_reached(&child) {
                    return Ok(vec![(child, [&beam[parent].1, &[pair][..]].concat())]);
                }
                if self.target.is_out_of_reach(&child) {
                    continue;
                }
                if seen.insert(self.fingerprints.of(&child)) {
                    let (promise, tests) = self.survey.look(&child).promise(0..BAND);
                    self.meter.spend(looking(&child) + tests + Urgency::cost(&child, self.target)).await?;
                    children.push((Reverse(promise - Urgency::of(&child, self.target).burden), parent, pair));
                    *exhaustive &= children.len() <= width;
                }
            }
        }
        children.sort_by_key(|&(promise, ..)| promise);
        children.truncate(width);
        let mut next = Vec::with_capacity(children.len());
        for (_, parent, pair) in children {
            let (board, line) = &beam[parent];
            let mut board = board.clone();
            self.play(&mut board, pair).await?;
            self.meter.spend(150).await?;
            next.push((board, [line, &[pair][..]].concat()));
        }
        Ok(next)
    }

    /// Legal pairs, and whether they are all. It may stop once it has `enough`.
    ///
    /// Pairs in the emptiest rows and columns come first, since clearing a line opens the most
    /// paths, and so do those that the marks call for. The wider the beam, the more of the order is left to chance.
    async fn moves(
        &mut self,
        board: &Board,
        enough: usize,
        width: usize,
    ) -> Result<(Vec<Pair>, bool), Spent> {
        let (mut moves, mut tested) = (Vec::with_capacity(32), 0);
        let twins = self.survey.look(board).most_twins();
        self.meter.spend(looking(board)).await?;
        while tested < twins && moves.len() <= enough {
            let tests = self.survey.list(tested..tested + BAND, &mut moves);
            self.meter.spend(board.tile_count() + tests).await?;
            tested += BAND;
        }
        let all = tested >= twins && moves.len() <= LONGEST_LIST;
        moves.truncate(LONGEST_LIST);
        self.meter.spend(20 * moves.len() + Urgency::cost(board, self.target)).await?;
        let urgency = Urgency::of(board, self.target);
        let Grid { rows, cols } = &board.grid;
        let crowding =
            |pos: Pos| rows[usize::from(pos.row)].count_ones() + cols[usize::from(pos.col)].count_ones();
        let chance = 0..=4 + width as u32 / 16;
        moves.shuffle(&mut self.random);
        moves.sort_by_cached_key(|pair| {
            let order = crowding(pair.from) + crowding(pair.to) + self.random.random_range(chance.clone());
            order as i32 - urgency.of_pair(*pair) as i32
        });
        Ok((moves, all))
    }

    /// The ticks that [`Target::would_be_lost_by`] takes.
    fn glancing(&self, board: &Board) -> usize {
        let looks = board.census.ice > 0 || board.has_fuses() || self.target.moves_left(board).is_some();
        if looks { 200 + 3 * board.cells().len() } else { 0 }
    }
}

/// The ticks that [`Survey::look`] takes.
fn looking(board: &Board) -> usize {
    100 + board.cells().len() / 2 + 3 * board.tile_count()
}
