use jiff::civil::date;
use llk_play::{Mode, Progress, Summary, campaign, daily};

use crate::support::won;

#[test]
fn each_win_unlocks_the_next_level_from_the_first_to_the_last() {
    let (mut next, mut summaries) = (campaign::levels().next(), Vec::new());
    while let Some(level) = next {
        let progress = Progress::from_summaries(summaries.iter());
        assert_eq!(progress.current_level(), level);
        let open = campaign::levels().filter(|level| progress.is_unlocked(level));
        assert!(open.map(|level| level.number).eq(1..=level.number));
        summaries.push(won(level.setup(false, level.number as u64), 500));
        next = campaign::after(level.id);
    }
    let progress = Progress::from_summaries(summaries.iter());
    assert_eq!((progress.total_stars(), progress.current_level().number), (3 * 72, 72));
}

#[test]
fn a_level_keeps_its_best_stars() {
    let level = campaign::level("first-steps").unwrap();
    let setup = level.setup(false, 0);
    let [two, three] = setup.rules.stars.unwrap();
    let taking = |seconds: u32| won(setup.clone(), u64::from(seconds) * 1000 / setup.proof.len() as u64);
    let games = [taking(two + 2), taking(two), taking(three), taking(two + 2)];
    let best = |count| Progress::from_summaries(games.iter().take(count)).stars(level.id);
    assert_eq!([0, 1, 2, 3, 4].map(best), [0, 1, 2, 3, 3]);
}

#[test]
fn losses_and_unknown_levels_count_for_nothing() {
    let win = won(campaign::level("first-steps").unwrap().setup(true, 0), 60_000);
    let loss = Summary { won: false, stars: 0, ..win.clone() };
    let stranger = Summary { mode: Mode::Level("retired".to_owned()), ..win };
    let progress = Progress::from_summaries([loss, stranger].iter());
    assert_eq!((progress.total_stars(), progress.current_level().number), (0, 1));
}

#[test]
fn a_won_level_stays_open_when_one_is_put_before_it() {
    let level = campaign::level("kitten").unwrap();
    let progress = Progress::from_summaries([won(level.setup(false, 0), 500)].iter());
    let open = campaign::levels().filter(|level| progress.is_unlocked(level));
    assert!(open.map(|level| level.number).eq([1, level.number, level.number + 1]));
}

#[test]
fn a_streak_survives_an_unplayed_today_but_not_a_missed_day() {
    let days = [date(2026, 12, 28), date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)];
    let progress = Progress::from_summaries(days.map(|day| won(daily::setup(day, false), 500)).iter());
    assert!(progress.is_day_done(days[0]) && !progress.is_day_done(date(2026, 12, 29)));
    assert_eq!([1, 2, 3].map(|day| progress.streak(date(2027, 1, day))), [3, 3, 0]);
    assert_eq!(progress.streak(jiff::civil::Date::MIN), 0);
}
