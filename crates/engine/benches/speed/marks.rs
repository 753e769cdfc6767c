//! Dealing, solving and shuffling boards with special tiles.

use llk_engine::{Board, Drift, Edge, HINT_BUDGET, Pace, Player, Verdict, deal, reshuffle, solve};

use crate::boards::{Special, blanked, stony, with_marks};
use crate::measure::{Size, timed};
use crate::reference::Plain;

const SHAPES: u64 = 52;

pub fn run(seed: u64) {
    println!(
        "{SHAPES} random shapes with a quarter of the tiles marked, under every drift. Times are the worst, in ms"
    );
    for size in [Size(8, 6, 12), Size(16, 10, 20)] {
        for ways in Special::ALL.iter().map(std::slice::from_ref).chain([&Special::ALL[..]]) {
            let mut tally = Tally::default();
            for (seed, drift) in (seed..seed + SHAPES).zip(Drift::ALL.into_iter().cycle()) {
                let plain = stony(size.0, size.1, 1, Edge::Open, drift, seed);
                tally.add(&blanked(&with_marks(&plain, ways, 4, seed)), size.2, seed);
            }
            let name = if let [way] = ways { format!("{way:?}") } else { "mixed".to_owned() };
            let Tally { dealt, hopeless, unknown, dealing, solving, shuffling } = tally;
            println!(
                "{size:>9} {name:<6} dealt {dealt}, proved hopeless {hopeless}, deal {dealing:6.2}; \
                 unknown {unknown:2}, hint {solving:6.2}; shuffle {shuffling:6.2}"
            );
        }
    }
}

#[derive(Default)]
struct Tally {
    dealt: u32,
    hopeless: u32,
    unknown: u32,
    dealing: f64,
    solving: f64,
    shuffling: f64,
}

impl Tally {
    /// Deals `shape`, solves the deal without its proof, and shuffles where the simulated player sticks.
    fn add(&mut self, shape: &Board, kinds: usize, seed: u64) {
        let (dealt, dealing) = timed(|| deal(shape, kinds, seed));
        let Ok(mut dealt) = dealt else {
            self.hopeless += u32::from(solve(shape, HINT_BUDGET) == Verdict::Unwinnable);
            return;
        };
        assert!(Plain::new(&dealt.board).is_won_by(&dealt.solution));
        let (verdict, solving) = timed(|| solve(&dealt.board, HINT_BUDGET));
        assert_ne!(verdict, Verdict::Unwinnable);
        self.dealt += 1;
        self.unknown += u32::from(verdict == Verdict::Unknown);
        (self.dealing, self.solving) = (self.dealing.max(dealing), self.solving.max(solving));

        let mut player = Player::new(Pace::Steady, seed);
        while let Some((pair, _)) = player.choose(&dealt.board) {
            dealt.board.play(pair).unwrap();
        }
        let (shuffled, shuffling) = timed(|| reshuffle(&dealt.board, seed).unwrap());
        assert!(Plain::new(&shuffled.board).is_won_by(&shuffled.solution));
        self.shuffling = self.shuffling.max(shuffling);
    }
}
