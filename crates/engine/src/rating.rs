//! How hard a board is, from simulated play.

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::Serialize;

use crate::sight::{PAIRS_IN_VIEW, Pull, draw, plainness, search_effort};
use crate::survey::Survey;
use crate::{Board, Pair, Random, Target, random};

/// A game costs about the square of its tiles, and all games together may cost this much.
const WORK: usize = 4_000_000;
/// Each move towards a goal has to be planned.
const WORK_FOR_A_GOAL: usize = WORK / 4;
/// On a vast board, a plan serves one move longer for every so many that have been made.
const MOVES_PER_DELAY: usize = 4;
const FEWEST_GAMES: usize = 8;
const MOST_GAMES: usize = 1000;
/// About this many positions, spread over all the games, are looked at as a person would.
const LOOKS: usize = 400;

/// A board's difficulty and what it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    /// From 0, trivial, to 100, where random play always jams.
    pub difficulty: u8,
    /// The share of games in which a player who takes uniformly random legal pairs gets stuck.
    /// With a goal the player favours the pairs that serve it, and running out of moves counts too.
    pub jam_rate: f64,
    /// How many pairs link, on average over those games.
    pub mean_open_pairs: f64,
    /// How hard the open pairs are to spot: about 1 on an ordinary board.
    pub search_effort: f64,
    /// How many games were simulated.
    pub games: u32,
}

/// Rates `board` by playing it many times. The same board always gets the same rating.
pub fn rate(board: &Board) -> Rating {
    rate_for(board, Target::CLEAR)
}

/// [`rate`] for any `target`.
pub fn rate_for(board: &Board, target: Target) -> Rating {
    let random = &mut random(0);
    let tiles = board.tile_count();
    let work = if target == Target::CLEAR { WORK } else { WORK_FOR_A_GOAL };
    let games = (work / (tiles * tiles).max(1)).clamp(FEWEST_GAMES, MOST_GAMES);
    // Listing every pair of a vast picture is slow, so such boards get fewer looks.
    let twin_pairs: usize = board.kind_counts().iter().map(|count| count * count / 2).sum();
    // Each plan for a goal lists them too. Such boards hardly ever jam, so a game or two will do.
    let games = if target == Target::CLEAR { games } else { games.min((WORK / twin_pairs.max(1)).max(1)) };
    let looks = LOOKS.min(10 * WORK / twin_pairs.max(1));
    let (mut survey, mut seen, mut jams) = (Survey::default(), Sightings::default(), 0);
    let mut tiles_won = 0;
    for _ in 0..games {
        let mut board = board.clone();
        let mut plan = Plan::new(tiles);
        while let Some(pair) = next_pair(&board, target, &mut survey, &mut plan, random) {
            if seen.looks == 0 || random.random_range(0..games * tiles / 2) < looks {
                seen.add(&board, random);
            }
            board.play(pair).expect("drawn pairs link");
        }
        if target.is_reached(&board) {
            tiles_won += tiles - board.tile_count();
        } else {
            jams += 1;
        }
    }
    let jam_rate = f64::from(jams) / games as f64;
    let [mean_open_pairs, search_effort] =
        [seen.open_pairs, seen.effort].map(|sum| sum / f64::from(seen.looks.max(1)));
    let length = tiles_won.checked_div(games - jams as usize).unwrap_or(tiles);
    let difficulty = difficulty(length, search_effort, jam_rate);
    Rating { difficulty, jam_rate, mean_open_pairs, search_effort, games: games as u32 }
}

/// `None` once the game is won or stuck.
fn next_pair(
    board: &Board,
    target: Target,
    survey: &mut Survey,
    plan: &mut Plan,
    random: &mut Random,
) -> Option<Pair> {
    if target == Target::CLEAR {
        return survey.look(board).draw(random);
    }
    if target.is_reached(board) || target.is_out_of_moves(board) {
        return None;
    }
    plan.next_pair(board, target, random)
}

/// The pairs that were open at the last look, weighed for the goal.
///
/// A board too large for [`WORK_FOR_A_GOAL`] is looked at less and less often as its game goes on.
struct Plan {
    weighed: Vec<(Pair, f64)>,
    /// The most moves that one look may serve.
    longest: usize,
    moves_made: usize,
    /// The move for which it has to look again.
    expires_at: usize,
}

impl Plan {
    fn new(tiles: usize) -> Self {
        let longest = (FEWEST_GAMES * tiles * tiles).div_ceil(WORK_FOR_A_GOAL);
        Self { weighed: Vec::new(), longest, moves_made: 0, expires_at: 0 }
    }

    fn next_pair(&mut self, board: &Board, target: Target, random: &mut Random) -> Option<Pair> {
        let tries = if self.moves_made < self.expires_at { PAIRS_IN_VIEW } else { 0 };
        let still_open =
            (0..tries).map_while(|_| draw(&self.weighed, random)).find(|&pair| board.links(pair));
        let pair = still_open.or_else(|| {
            let pull = Pull::new(board, target);
            self.weighed = board.moves().into_iter().map(|pair| (pair, pull.of(pair))).collect();
            self.expires_at = self.moves_made + self.longest.min(1 + self.moves_made / MOVES_PER_DELAY);
            draw(&self.weighed, random)
        });
        self.moves_made += 1;
        pair
    }
}

/// A game is easy when it is little toil, from searching and from length, and does not jam.
fn difficulty(tiles: usize, search_effort: f64, jam_rate: f64) -> u8 {
    let share = |value: f64, least: f64, most: f64| ((value - least) / (most - least)).clamp(0.0, 1.0);
    let toil = 0.78 * share(search_effort, 0.5, 2.8) + 0.14 * share(tiles as f64, 16.0, 160.0);
    (100.0 - 100.0 * (1.0 - toil) * (1.0 - jam_rate)).round() as u8
}

/// Sums over the positions that were looked at.
#[derive(Default)]
struct Sightings {
    looks: u32,
    open_pairs: f64,
    effort: f64,
}

impl Sightings {
    fn add(&mut self, board: &Board, random: &mut Random) {
        let mut moves = board.moves();
        self.looks += 1;
        self.open_pairs += moves.len() as f64;
        let (in_view, _) = moves.partial_shuffle(random, PAIRS_IN_VIEW);
        self.effort += search_effort(board, in_view.iter().map(|&pair| plainness(board, pair)).sum());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Aim, Drift, Edge, Goal, Kind, deal_for};

    /// A square of two pictures, with so many `tiles` to collect.
    fn collection(side: usize, tiles: u16) -> (Board, Target) {
        let goal = Goal { aim: Aim::Collect { picture: Kind(0), tiles }, moves: None };
        let shape = Board::rectangle(side, side, Edge::Open, Drift::None).unwrap();
        let board = deal_for(&shape, 2, goal, 0).unwrap().board;
        let target = goal.target(&board);
        (board, target)
    }

    /// How many moves a game takes, and for how many of them it looks anew.
    fn moves_and_looks((mut board, target): (Board, Target)) -> (usize, usize) {
        let random = &mut random(0);
        let (mut plan, mut looks) = (Plan::new(board.tile_count()), 0);
        while !target.is_reached(&board) {
            let expired_at = plan.expires_at;
            board.play(plan.next_pair(&board, target, random).unwrap()).unwrap();
            looks += usize::from(plan.expires_at != expired_at);
        }
        (plan.moves_made, looks)
    }

    #[test]
    fn only_a_vast_board_is_not_planned_anew_for_every_move() {
        let (moves, looks) = moves_and_looks(collection(16, 100));
        assert_eq!(looks, moves);
        let (moves, looks) = moves_and_looks(collection(48, 1000));
        assert!(moves >= 500 && looks <= 50, "{looks} looks in {moves} moves");
    }

    #[test]
    fn a_goal_among_countless_twins_is_played_only_a_few_times() {
        let (board, target) = collection(48, 1000);
        let rating = rate_for(&board, target);
        assert_eq!((rating.games, rating.jam_rate), (3, 0.0));
    }
}
