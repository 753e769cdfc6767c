//! The pictures, goal, times and tools that suit a drawn-out plan.

use llk_engine::{Aim, Board, Goal, Header, Kind, StarTimes, Tools};

use super::plan::{MOST_EFFORT, Plan, Task};
use crate::tempo;

/// What a casual adult should need for a pair, at no effort and at the most.
const SECONDS_PER_PAIR: [f64; 2] = [2.8, 4.3];
/// Each limit as a multiple of that player's time, at no effort and at the most. The second figures are
/// the skills that the last drawn level asks for.
const CLOCK: [f64; 2] = [1.45, 1.19];
const TWO_STARS: [f64; 2] = [0.97, 0.85];
const THREE_STARS: [f64; 2] = [0.62, 0.52];

const TOOLS: Tools = Tools { hints: 2, shuffles: 2, bombs: 1 };
/// A boss has the most tiles, and jams the most.
const BOSS_TOOLS: Tools = Tools { hints: 3, shuffles: 3, bombs: 1 };

pub(super) fn header(plan: &Plan, shape: &Board) -> Header {
    let by_effort =
        |[rest, most]: [f64; 2]| rest + (most - rest) * f64::from(plan.effort) / f64::from(MOST_EFFORT);
    let kinds = tempo::kinds_for(shape, by_effort(SECONDS_PER_PAIR));
    let aim = aim(plan.task, shape);
    let (to_clear, shares) = (tempo::seconds_to_clear(shape, kinds), tempo::shares(shape, aim));
    let seconds =
        |share: f64, multiple, step| ((to_clear * share * by_effort(multiple)) as u32).next_multiple_of(step);
    Header {
        kinds: Some(kinds),
        goal: Goal { aim, moves: move_limit(plan.task, shape).filter(|_| plan.counts_moves) },
        clock: Some(seconds(shares.slow, CLOCK, 10)),
        stars: Some(StarTimes {
            two: seconds(shares.middle, TWO_STARS, 5),
            three: seconds(shares.middle, THREE_STARS, 5),
        }),
        tools: Some(if plan.is_boss { BOSS_TOOLS } else { TOOLS }),
        ..Header::default()
    }
}

/// Enough for most games of a player who counts moves, and for few of one who ignores the goal.
fn move_limit(task: Task, shape: &Board) -> Option<u16> {
    let percent_of_pairs = match task {
        Task::Clear => return None,
        Task::Rescue => 40,
        Task::Collect => 50,
        Task::Thaw => 60,
    };
    Some((shape.tile_count() / 2 * percent_of_pairs / 100) as u16)
}

fn aim(task: Task, shape: &Board) -> Aim {
    match task {
        Task::Clear => Aim::Clear,
        Task::Collect => {
            Aim::Collect { picture: Kind(0), tiles: (shape.tile_count() as u16 / 20 * 2).max(6) }
        }
        Task::Thaw => Aim::Thaw,
        Task::Rescue => Aim::rescue(shape),
    }
}
