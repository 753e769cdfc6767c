use jiff::civil::{Date, date};
use llk_play::{Finish, Form, Mode, Progress, Record, StarTimes, campaign, daily};

use crate::support::{GENTLE, won, won_at};

#[test]
fn each_win_unlocks_the_next_level_from_the_first_to_the_last() {
    let (mut next, mut records) = (campaign::levels().next(), Vec::new());
    while let Some(level) = next {
        let progress = Progress::from_records(records.iter());
        assert_eq!(progress.current_level(), level);
        let open = campaign::levels().filter(|level| progress.is_unlocked(level));
        assert!(open.map(|level| level.number).eq(1..=level.number));
        records.push(won(level.setup(Form::Full, level.number as u64), 500));
        next = campaign::after(level.id);
    }
    let progress = Progress::from_records(records.iter());
    assert_eq!((progress.total_stars(), progress.current_level().number), (3 * 72, 72));
}

#[test]
fn a_level_keeps_its_best_stars() {
    let level = campaign::level("first-steps").unwrap();
    let setup = level.setup(Form::Full, 0);
    let StarTimes { two, three } = setup.rules.stars.unwrap();
    let taking = |seconds: u32| won(setup.clone(), u64::from(seconds) * 1000 / setup.proof.len() as u64);
    let games = [taking(two + 2), taking(two), taking(three), taking(two + 2)];
    let best = |count| Progress::from_records(games.iter().take(count)).stars(level.id);
    assert_eq!([0, 1, 2, 3, 4].map(best), [0, 1, 2, 3, 3]);
}

#[test]
fn losses_and_unknown_levels_count_for_nothing() {
    let win = won(campaign::level("first-steps").unwrap().setup(GENTLE, 0), 60_000);
    let (mut loss, mut stranger) = (win.clone(), win);
    (loss.summary.finish, loss.summary.stars) = (Finish::TimeUp, 0);
    stranger.summary.mode = Mode::Level("retired".to_owned());
    let progress = Progress::from_records([loss, stranger].iter());
    assert_eq!((progress.total_stars(), progress.current_level().number), (0, 1));
}

#[test]
fn a_won_level_stays_open_when_one_is_put_before_it() {
    let level = campaign::level("kitten").unwrap();
    let progress = Progress::from_records([won(level.setup(Form::Full, 0), 500)].iter());
    let open = campaign::levels().filter(|level| progress.is_unlocked(level));
    assert!(open.map(|level| level.number).eq([1, level.number, level.number + 1]));
}

#[test]
fn a_streak_survives_an_unplayed_today_but_not_a_missed_day() {
    let days = [date(2026, 12, 28), date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)];
    let progress = Progress::from_records(days.map(on_the_day).iter());
    assert!(progress.is_day_done(days[0]) && !progress.is_day_done(date(2026, 12, 29)));
    assert_eq!([1, 2, 3].map(|day| progress.streak(date(2027, 1, day))), [3, 3, 0]);
    assert_eq!(progress.streak(Date::MIN), 0);
}

fn on_the_day(day: Date) -> Record {
    won_at(daily::setup(day, Form::Full), 500, day.at(12, 0, 0, 0))
}

#[test]
fn a_day_filled_in_later_is_done_but_makes_no_streak() {
    let [first, missed, today] = [1, 2, 3].map(|day| date(2027, 1, day));
    let late = won_at(daily::setup(missed, Form::Full), 500, today.at(12, 0, 0, 0));
    let progress = Progress::from_records(&[on_the_day(first), late, on_the_day(today)]);
    assert_eq!((progress.is_day_done(missed), progress.days_done(), progress.streak(today)), (true, 3, 1));
}

#[test]
fn a_game_over_midnight_belongs_to_the_day_it_began() {
    let (day, next) = (date(2027, 1, 1), date(2027, 1, 2));
    // Three seconds a pair is more than one minute and less than ten.
    let ending_at = |minute| won_at(daily::setup(day, Form::Full), 3_000, next.at(0, minute, 0, 0));
    let dated = |record: Record| (record.date, Progress::from_records([&record]).streak(next));
    assert_eq!([1, 10].map(ending_at).map(dated), [(day, 1), (next, 0)]);
}
