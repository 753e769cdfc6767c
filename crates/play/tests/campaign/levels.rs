use llk_engine::{Pace, Pair, random, reshuffle};
use llk_play::campaign::{self, Level};
use llk_play::{Form, Game, Outcome};
use rand::RngExt;
use rand::seq::IndexedRandom;

#[test]
fn every_seed_deals_a_board_that_its_proof_clears() {
    for level in campaign::drawn_levels().take(72) {
        for seed in 0..200 {
            let setup = level.setup(Form::Full, seed);
            assert!(
                !setup.board.has_blanks() && setup.board.is_won_by(&setup.proof),
                "{} {seed}",
                level.id()
            );
        }
    }
}

/// Bombs and careless play strand tiles behind stones, where a shuffle has to move them.
#[test]
fn a_shuffle_rescues_any_position_that_links_and_bombs_reach() {
    for level in campaign::drawn_levels().take(72) {
        for seed in 0..20 {
            let (mut board, random) = (level.setup(Form::Full, seed).board, &mut random(seed));
            while board.tile_count() > 0 {
                if board.is_jammed() || board.tile_count() <= 12 || random.random_ratio(1, 10) {
                    let shuffled = reshuffle(&board, seed).unwrap_or_else(|| panic!("{} {seed}", level.id()));
                    assert!(shuffled.board.is_won_by(&shuffled.solution), "{} {seed}", level.id());
                }
                let linked = board.moves().choose(random).copied().filter(|_| random.random_ratio(9, 10));
                let pair = linked.unwrap_or_else(|| {
                    let (from, kind) = board.tiles().nth(random.random_range(0..board.tile_count())).unwrap();
                    Pair::new(from, board.tiles().find(|&tile| tile.1 == kind && tile.0 != from).unwrap().0)
                });
                board.remove(pair, |_| {}).unwrap();
            }
        }
    }
}

#[test]
fn a_simulated_child_clears_the_first_level_in_about_a_minute() {
    let first = Level::FIRST;
    let games: Vec<_> =
        (0..50).map(|seed| Game::simulated(first.setup(Form::Full, seed), Pace::Slow, seed)).collect();
    assert!(games.iter().all(|game| game.outcome() == Some(Outcome::Cleared)));
    let seconds = games.iter().map(Game::time).sum::<u32>() / 500;
    assert!((30..=75).contains(&seconds), "{seconds}");
}
/// If this fails after a change to a level or the simulated player, run `calibrate_levels`.
#[test]
fn a_casual_player_beats_the_clock() {
    for level in campaign::drawn_levels() {
        let game = |seed| Game::simulated(level.setup(Form::Full, seed), Pace::Steady, seed + 1);
        let wins = (1000..1020).filter(|&seed| crate::support::summary_of(&game(seed)).stars > 0);
        assert!(wins.count() >= 14, "{}", level.id());
    }
}
