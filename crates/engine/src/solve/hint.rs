//! From any win to the one that is easiest to follow.

use super::meter::Meter;
use super::sweep::{End, Node, Sweeper};
use super::{Lead, run_to_end, search};
use crate::{Board, Pair, Target};

/// The nodes for trying easier pairs, and the most that one pair may take of them.
const BUDGET: u64 = 12_000;
const BUDGET_FOR_A_PAIR: u64 = 3_000;
/// The nodes for finding a shorter way to a goal, and the effort of each sweep for it.
const BUDGET_FOR_A_SHORTCUT: u64 = 6_000;
const SHORTCUT_EFFORTS: [usize; 3] = [0, 64, 256];
/// What it takes to check a line for each of its moves, in nodes.
const CHECKING_COST: u64 = 1;

/// A win that starts with the easiest pair that is proved to keep one: the fewest lines, then the shortest.
/// `line` must reach `target`. The work is bounded, at under half of [`HINT_BUDGET`](super::HINT_BUDGET).
///
/// With a goal the win is no longer than `line`, so that each hint leads towards it, and a pair that
/// counts comes before one that only opens the way.
pub fn easiest_win(board: &Board, target: Target, line: &[Pair]) -> Vec<Pair> {
    let has_goal = target != Target::CLEAR;
    let line = if has_goal { shortened(board, target, line) } else { line.to_vec() };
    let target = if has_goal { target.within(line.len(), board) } else { target };
    let is_in_line = |pair: Pair| line.iter().any(|step| step.sorted() == pair.sorted());
    let mut budget = BUDGET;
    for pair in by_ease(board, target) {
        let is_useful = !has_goal || target.is_advanced_by(board, pair) || is_in_line(pair);
        let is_first = line.first().is_some_and(|first| first.sorted() == pair.sorted());
        if !is_useful || budget == 0 && !is_first {
            continue;
        }
        let rest = target.line_after(board, &line, pair).or_else(|| {
            let lead = Lead { board: board.clone(), line: line.clone(), since: vec![pair] };
            let mut meter = Meter::new(budget.min(BUDGET_FOR_A_PAIR));
            let found = run_to_end(search(&board.after(pair), target, Some(&lead), &mut meter));
            budget = budget.saturating_sub(meter.nodes_used() + CHECKING_COST * line.len() as u64);
            found.ok().flatten()
        });
        if let Some(rest) = rest {
            return [&[pair], &rest[..]].concat();
        }
    }
    line
}

/// The legal pairs, those that count for `target` first, then the easiest to see.
fn by_ease(board: &Board, target: Target) -> Vec<Pair> {
    let mut moves = board.moves();
    moves.sort_by_cached_key(|&pair| {
        (!target.is_advanced_by(board, pair), board.path(pair).map(|path| (path.lines(), path.steps())))
    });
    moves
}

/// The shortest way to a goal that a few narrow sweeps find, without any move that it does not need.
fn shortened(board: &Board, target: Target, line: &[Pair]) -> Vec<Pair> {
    let mut best = line.to_vec();
    let mut meter = Meter::new(BUDGET_FOR_A_SHORTCUT);
    for effort in SHORTCUT_EFFORTS {
        if best.len() <= target.fewest_moves(board) {
            return best;
        }
        let mut sweeper = Sweeper::new(board, target.within(best.len() - 1, board), &mut meter);
        match run_to_end(sweeper.sweep(Node::new(board, None), effort)) {
            Ok((shorter, End::Won)) => best = shorter,
            Ok((_, End::Stuck)) => {}
            Ok((_, End::Lost)) | Err(_) => break,
        }
    }
    // Checking a line for each of its moves takes too long if it is very long.
    let checks = (BUDGET_FOR_A_SHORTCUT / CHECKING_COST) as usize / best.len().max(1);
    for index in (0..best.len().min(checks)).rev() {
        let without: Vec<Pair> =
            best.iter().take(index).chain(best.iter().skip(index + 1)).copied().collect();
        if let Some(shorter) = target.winning_part(board, &without) {
            best = shorter.to_vec();
        }
    }
    best
}
