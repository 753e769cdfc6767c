use llk_engine::{Board, Drift, Edge, Pace, Pair, Player, Pos, deal, easiest_pair, rate};
use proptest::prelude::*;

use crate::boards::{any_board, board, seeded, shuffled};

fn dealt(width: usize, height: usize, kinds: usize, edge: Edge, drift: Drift, seed: u64) -> Board {
    deal(&Board::rectangle(width, height, edge, drift).unwrap(), kinds, seed).unwrap().board
}

/// The time of each move, until the game is won or jams.
fn game(mut board: Board, pace: Pace, seed: u64) -> Vec<u32> {
    let mut player = Player::new(pace, seed);
    std::iter::from_fn(|| {
        let (pair, millis) = player.choose(&board)?;
        board.play(pair).unwrap();
        Some(millis)
    })
    .collect()
}

fn classic_games(kinds: usize, pace: Pace) -> Vec<Vec<u32>> {
    (0..30).map(|seed| game(dealt(16, 10, kinds, Edge::Open, Drift::None, seed), pace, seed)).collect()
}

fn mean_millis(games: &[Vec<u32>]) -> usize {
    games.concat().iter().sum::<u32>() as usize / games.concat().len()
}

#[test]
fn a_classic_game_takes_eight_four_or_two_minutes() {
    for (pace, minutes) in [(Pace::Slow, 8.0), (Pace::Steady, 4.0), (Pace::Quick, 2.0)] {
        let taken = 80.0 * mean_millis(&classic_games(20, pace)) as f64 / 60_000.0;
        assert!((0.85..1.15).contains(&(taken / minutes)), "{pace:?}: {taken}");
    }
}

#[test]
fn more_pictures_mean_longer_searches_and_jams() {
    let [easy, normal, hard] = [10, 20, 40].map(|kinds| classic_games(kinds, Pace::Steady));
    assert!(mean_millis(&easy) < mean_millis(&normal) && mean_millis(&normal) < mean_millis(&hard));
    assert!(hard.iter().any(|game| game.len() < 80));
}

#[test]
fn play_has_bursts_and_stalls() {
    let mut times = classic_games(20, Pace::Steady).concat();
    times.sort_unstable();
    let at = |percent: usize| times[times.len() * percent / 100];
    assert!(at(5) * 3 < at(50) * 2 && at(95) > at(50) * 2);
}

#[test]
fn near_straight_pairs_are_seen_first() {
    let board = board("A A . . . B\n. . # . . .\nB . . . . #");
    let takes_near =
        |&seed: &u64| Player::new(Pace::Quick, seed).choose(&board).unwrap().0.to == Pos::new(1, 2);
    assert!((150..195).contains(&(0..200).filter(takes_near).count()));
}

#[test]
fn a_seed_names_one_game_and_a_board_one_rating() {
    let board = dealt(8, 6, 12, Edge::Open, Drift::Down, 1);
    assert_eq!(game(board.clone(), Pace::Steady, 7)[..3], [3463, 2144, 1463]);
    assert_eq!(rate(&board).jam_rate, 0.097);
}

#[test]
fn the_best_guess_cannot_hurt_or_at_least_does_not_jam() {
    let last_two = easiest_pair(&board("A A A A\nB . . B"));
    assert_eq!(last_two, Some(Pair::new(Pos::new(2, 1), Pos::new(2, 4))));
    let jams = |board: &Board, pair: Pair| {
        let mut next = board.clone();
        next.play(pair).unwrap();
        next.is_jammed()
    };
    let mut traps = 0;
    for board in (0..300).map(|seed| shuffled(6, 4, 8, Edge::Closed, Drift::Down, seed)) {
        let (jamming, others): (Vec<Pair>, Vec<Pair>) =
            board.moves().iter().partition(|&&pair| jams(&board, pair));
        if !jamming.is_empty() && !others.is_empty() {
            assert!(others.contains(&easiest_pair(&board).unwrap()));
            traps += 1;
        }
    }
    assert!(traps > 0);
}

#[test]
fn ratings_spread_from_trivial_to_brutal() {
    let difficulty = |(width, height, kinds, edge, drift)| {
        let boards = (0..4).map(|seed| dealt(width, height, kinds, edge, drift, seed));
        boards.map(|board| u32::from(rate(&board).difficulty)).sum::<u32>() / 4
    };
    let classic = |kinds| (16, 10, kinds, Edge::Open, Drift::None);
    let (tiny, brutal) = ((4, 4, 3, Edge::Open, Drift::None), (16, 10, 40, Edge::Closed, Drift::Down));
    let scale = [tiny, classic(10), classic(20), classic(40), brutal].map(difficulty);
    assert!(
        scale[0] < 10 && scale[4] > 85 && scale.windows(2).all(|step| step[1] > step[0] + 5),
        "{scale:?}"
    );
}

#[test]
fn the_jam_rate_is_that_of_uniformly_random_play() {
    let jammed = rate(&board("A B\nB A"));
    assert_eq!((jammed.jam_rate, jammed.difficulty), (1.0, 100));
    // Shuffles of this size are known to jam 22% of the time.
    let rates = (0..60).map(|seed| rate(&shuffled(16, 10, 20, Edge::Open, Drift::Down, seed)).jam_rate);
    let mean = rates.sum::<f64>() / 60.0;
    assert!((0.18..0.26).contains(&mean), "{mean}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn suggestions_are_legal_and_stop_only_in_a_jam(board in any_board(8), seed: u64) {
        let chosen = Player::new(Pace::Slow, seed).choose(&board).map(|(pair, _)| pair);
        for suggestion in [chosen, easiest_pair(&board)] {
            prop_assert!(suggestion.map_or(board.is_jammed(), |pair| board.links(pair)));
        }
    }
}
