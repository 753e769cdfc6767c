//! Which pictures a shape's blanks become, and which pair of a win gets which.

use rand::seq::{IndexedRandom, SliceRandom};

use super::rehearsal::Tracked;
use super::{Deal, DealError};
use crate::target::Need;
use crate::{Aim, Board, Goal, Kind, MAX_KINDS, Pair, Pos, Random, Target};

/// The fewest and the most pictures that `shape` can be dealt with for `aim`.
pub(super) fn kinds_that_fit(shape: &Board, aim: Aim) -> (usize, usize) {
    let (counts, _) = counts_with_enough(shape, aim);
    let fixed = counts[..MAX_KINDS].iter().filter(|&&count| count > 0).count();
    let blank_pairs = counts[Kind::BLANK.index()] / 2;
    let only_animals = matches!(aim, Aim::Rescue { animals } if animals.iter().count() == fixed);
    let fewest = fixed + usize::from(only_animals && blank_pairs > 0);
    (fewest.max(1), MAX_KINDS.min(fixed + blank_pairs))
}

/// The counts once enough blanks have become the picture to collect, and a picture for each such pair.
fn counts_with_enough(shape: &Board, aim: Aim) -> ([usize; MAX_KINDS + 1], Vec<Kind>) {
    let mut counts = shape.kind_counts();
    let Aim::Collect { picture, tiles } = aim else { return (counts, Vec::new()) };
    let Some(&fixed) = counts[..MAX_KINDS].get(picture.index()) else { return (counts, Vec::new()) };
    let pairs = usize::from(tiles).saturating_sub(fixed).min(counts[Kind::BLANK.index()]) / 2;
    counts[picture.index()] += 2 * pairs;
    counts[Kind::BLANK.index()] -= 2 * pairs;
    (counts, vec![picture; pairs])
}

/// A picture for each pair of blanks, and how the goal depends on them.
#[derive(Clone)]
pub(super) struct Palette {
    pub bag: Vec<Kind>,
    /// What the painted board must reach.
    pub goal: Goal,
}

impl Palette {
    /// `kinds` pictures, as evenly as `goal` allows.
    pub fn new(shape: &Board, kinds: usize, goal: Goal) -> Result<Self, DealError> {
        let (fewest, most) = kinds_that_fit(shape, goal.aim);
        if !(fewest..=most).contains(&kinds) {
            return Err(DealError::Kinds { asked: kinds, fewest, most });
        }
        let (mut counts, mut bag) = counts_with_enough(shape, goal.aim);
        let mut pictures: Vec<Kind> = (0..MAX_KINDS as u8).map(Kind).collect();
        pictures.sort_by_key(|kind| counts[kind.index()] == 0);
        pictures.truncate(kinds);
        if let Aim::Rescue { animals } = goal.aim {
            pictures.retain(|&kind| !animals.contains(kind));
        }
        bag.extend((0..counts[Kind::BLANK.index()] / 2).filter_map(|_| {
            let rarest = *pictures.iter().min_by_key(|kind| counts[kind.index()])?;
            counts[rarest.index()] += 2;
            Some(rarest)
        }));
        Ok(Self { bag, goal })
    }

    /// What a game on the blanks of `shape` must reach, so that it can be painted to reach the goal.
    pub fn target(&self, shape: &Board) -> Target {
        let Aim::Collect { picture, tiles } = self.goal.aim else { return self.goal.target(shape) };
        let pairs_in_bag = self.bag.iter().filter(|&&kind| kind == picture).count();
        let (tiles, moves) = (usize::from(tiles), self.goal.moves.map(usize::from));
        if 2 * pairs_in_bag >= tiles {
            let need = Need::take([picture, Kind::BLANK].into_iter().collect(), tiles, shape);
            return Target::within(need, moves, shape);
        }
        // The painted pairs will take moves of their own, but the way to the others may provide those.
        Target::within(
            Need::take([picture].into_iter().collect(), tiles - 2 * pairs_in_bag, shape),
            moves,
            shape,
        )
    }

    /// Gives each blank pair of a shape's win one picture, and the blanks that the win leaves the rest.
    /// `None` if the win has too few blank pairs, early enough, for what is to be collected.
    pub fn paint(mut self, Deal { mut board, solution }: Deal, random: &mut Random) -> Option<Deal> {
        self.bag.shuffle(random);
        let mut game = Tracked::new(&board);
        let mut play = |&pair: &Pair| Step { kind: game.board.get(pair.from).kind(), start: game.play(pair) };
        let steps: Vec<Step> = solution.iter().map(&mut play).collect();
        let reserved = self.reserve(&steps, random)?;
        for (index, step) in steps.iter().enumerate().filter(|(_, step)| step.is_blank()) {
            let picture = reserved.iter().find(|pair| pair.step == index).map(|pair| pair.picture);
            let picture = picture.or_else(|| self.bag.pop())?;
            for pos in step.start.ends() {
                paint_highest_blank(&mut board, pos, picture);
            }
        }
        if board.has_blanks() {
            let blanks_at =
                |pos| board.get(pos).kinds().filter(|&kind| kind == Kind::BLANK).map(move |_| pos);
            let mut places: Vec<Pos> = board.positions().flat_map(blanks_at).collect();
            places.shuffle(random);
            for (pos, &picture) in places.into_iter().zip(self.bag.iter().flat_map(|kind| [kind, kind])) {
                paint_highest_blank(&mut board, pos, picture);
            }
        }
        Some(Deal { board, solution })
    }

    /// Takes from the bag the pairs that must be collected in time, and chooses a step for each.
    fn reserve(&mut self, steps: &[Step], random: &mut Random) -> Option<Vec<Reserved>> {
        let Aim::Collect { picture, tiles } = self.goal.aim else { return Some(Vec::new()) };
        let in_time = &steps[..self.goal.moves.map_or(steps.len(), |moves| steps.len().min(moves.into()))];
        let fixed = in_time.iter().filter(|step| step.kind == Some(picture)).count();
        let missing = usize::from(tiles / 2).saturating_sub(fixed);
        let blank: Vec<usize> = (0..in_time.len()).filter(|&index| in_time[index].is_blank()).collect();
        if blank.len() < missing {
            return None;
        }
        let take = |&step: &usize| {
            let index = self.bag.iter().position(|&kind| kind == picture)?;
            Some(Reserved { step, picture: self.bag.remove(index) })
        };
        let reserved = blank.sample(random, missing).map(take).collect();
        self.bag.shuffle(random);
        reserved
    }
}

/// One move of a win on blanks.
struct Step {
    kind: Option<Kind>,
    /// Where its tiles started.
    start: Pair,
}

impl Step {
    fn is_blank(&self) -> bool {
        self.kind == Some(Kind::BLANK)
    }
}

struct Reserved {
    step: usize,
    picture: Kind,
}

/// A stack goes from the top down, so its highest blank is the one that goes next.
fn paint_highest_blank(board: &mut Board, pos: Pos, picture: Kind) {
    let mut unused = Some(picture);
    let painted = board.get(pos).repainted(|kind| unused.take_if(|_| kind == Kind::BLANK).unwrap_or(kind));
    board.put(pos, painted);
}
