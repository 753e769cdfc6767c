use llk_engine::random;
use llk_play::{
    Command, Difficulty, Event, Form, Match, Move, Outcome, Rules, RulesVersion, Setup, Supply, Tally,
};
use rand::RngExt;

use crate::support::{GENTLE, Play, classic, reloaded};

#[test]
fn quick_pairs_build_a_combo() {
    let mut solo = classic();
    solo.win(3_000);
    let score = (10..30).step_by(2).sum::<u32>() + 70 * 30 + 60 * 5;
    assert_eq!((solo.own().best_combo(), solo.own().score()), (80, score));
}

#[test]
fn undo_redo_and_shuffle_farm_no_points() {
    let slow_then = |detour: &[Command], pairs_again: usize| {
        let mut solo = classic();
        solo.follow_proof(0..10, 4_000);
        for &command in detour {
            solo.send(command);
        }
        solo.follow_proof(0..pairs_again, 0);
        solo.own().score()
    };
    assert_eq!(slow_then(&[], 0), 100);
    assert_eq!(slow_then(&[Command::Undo; 10], 10), 100);
    assert_eq!(slow_then(&[Command::Undo, Command::Redo].repeat(5), 0), 100);
    assert_eq!(slow_then(&[Command::Shuffle { seed: 1 }, Command::Undo], 0), 50);
}

fn classic_under(version: RulesVersion) -> Match {
    Match::solo(Setup { rules: Rules::classic(version), ..classic().setup().clone() })
}

#[test]
fn tools_bought_on_an_empty_score_are_paid_for_at_the_end_and_shown() {
    for (version, prices, score) in [(RulesVersion::V1, 100, 800), (RulesVersion::V2, 150, 750)] {
        let mut solo = classic_under(version);
        for seed in 0..3 {
            solo.send(Command::Shuffle { seed });
            solo.send(Command::Undo);
        }
        assert_eq!(solo.own().tally(), Tally::default());
        solo.win(3_500);
        assert_eq!(solo.own().tally(), Tally { earned: 800, time_bonus: 100, prices });
        assert_eq!(solo.summary().unwrap().score, score);
    }
}

#[test]
fn after_a_paid_hint_and_two_undos_the_next_pairs_add_to_the_score() {
    for (version, scores) in [(RulesVersion::V1, [0, 0, 10]), (RulesVersion::V2, [10, 20, 30])] {
        let mut solo = classic_under(version);
        solo.follow_proof(0..2, 3_500);
        for command in [Command::Hint, Command::Undo, Command::Undo] {
            solo.send(command);
        }
        let score_after = |index| {
            solo.follow_proof(index..index + 1, 3_500);
            solo.own().score()
        };
        assert_eq!([0, 1, 2].map(score_after), scores);
        solo.follow_proof(3..80, 3_500);
        assert_eq!(solo.own().tally(), Tally { earned: 800, time_bonus: 13 * 5, prices: 20 });
    }
}

#[test]
fn the_largest_numbers_that_a_file_can_hold_do_not_overflow() {
    let most = Supply::Priced(u32::MAX);
    let rules = Rules { clock: Some(u32::MAX), hints: most, shuffles: most, ..Rules::CLASSIC };
    let mut setup = Setup { rules, carried: u32::MAX, ..classic().setup().clone() };
    setup.earlier.hints = u32::MAX;
    let mut solo = Match::solo(setup);
    for command in [Command::Hint, Command::Shuffle { seed: 1 }, Command::Undo] {
        solo.send(command);
    }
    solo.win(1_000);
    let summary = reloaded(&solo).summary().unwrap();
    assert_eq!((summary.score, summary.help.tools()), (0, u32::MAX));
}

/// Classic's score as the first release kept it, worked out from a log alone.
fn first_release_score(log: &[(u32, Move)], pairs: usize) -> u32 {
    #[derive(Clone, Copy, Default)]
    struct Position {
        points: u32,
        cleared: usize,
        made_at: u32,
    }
    let (mut positions, mut at) = (vec![Position::default()], 0);
    let (mut spent, mut owed, mut combo, mut most_cleared) = (0, 0, 0u32, 0);
    for (time, made) in log {
        let before = positions[at];
        let mut next = Position { made_at: *time, ..before };
        let price = match made {
            Move::Hint => 20,
            Move::Shuffle { .. } => 50,
            _ => 0,
        };
        let paid = before.points.saturating_sub(spent).min(price);
        (spent, owed) = (spent + paid, owed + price - paid);
        combo = match made {
            Move::Link(_) if before.cleared < most_cleared => 0,
            Move::Link(_) if time - before.made_at <= 30 => combo + 1,
            Move::Link(_) => 1,
            _ => 0,
        };
        if let Move::Link(_) = made {
            next.points += 10 + 2 * (combo.clamp(1, 11) - 1);
            next.cleared += 1;
            most_cleared = most_cleared.max(next.cleared);
        }
        match made {
            Move::Undo(steps) => at -= *steps as usize,
            Move::Redo => at += 1,
            Move::Hint => {}
            _ => {
                at += 1;
                positions.truncate(at);
                positions.push(next);
            }
        }
    }
    let end = positions[at];
    let bonus = if end.cleared == pairs { (3_000 - end.made_at) / 10 * 5 } else { 0 };
    (end.points + bonus.saturating_sub(owed)).saturating_sub(spent)
}

#[test]
fn games_under_the_first_rules_keep_their_scores() {
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..150 {
        let random = &mut random(seed);
        let small = Setup::classic(Difficulty::Easy, GENTLE, seed);
        let mut solo =
            Match::solo(Setup { rules: Rules::classic(RulesVersion::V1), form: Form::Full, ..small });
        while !solo.is_over() {
            match (random.random_range(0..14), solo.own().board().moves().first()) {
                (0, _) | (_, None) => solo.send(Command::Shuffle { seed: random.random() }),
                (1, _) => [solo.send(Command::Hint), solo.think()].concat(),
                (2..5, _) => solo.send(Command::Undo),
                (5, _) => solo.send(Command::Redo),
                (_, Some(&pair)) => solo.pick_pair(pair),
            };
            losses +=
                solo.wait(random.random_range(0..9_000)).contains(&Event::Ended(Outcome::TimeUp)) as u32;
            assert_eq!(solo.own().score(), first_release_score(solo.own().log(), 24), "seed {seed}");
        }
        wins += u32::from(solo.winner().is_some());
    }
    assert!(wins > 30 && losses > 10, "{wins} wins and {losses} losses");
}
