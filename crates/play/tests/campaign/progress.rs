use jiff::civil::{Date, date};
use llk_play::campaign::{self, Level, World};
use llk_play::{Finish, Form, Mode, Progress, Record, StarTimes, daily};

use crate::support::{GENTLE, won, won_at};

/// Records of quick wins of these levels.
fn wins(levels: impl Iterator<Item = Level>) -> Vec<Record> {
    let win = won(Level::FIRST.setup(Form::Full, 0), 500);
    let win_of = |level: Level| {
        let mut record = win.clone();
        record.summary.mode = Mode::Level(level.id());
        record
    };
    levels.map(win_of).collect()
}

#[test]
fn each_win_unlocks_the_next_level_and_the_twelfth_finishes_a_world() {
    let records = wins(campaign::drawn_levels());
    for (level, won) in campaign::drawn_levels().zip(0..) {
        let progress = Progress::from_records(&records[..won as usize]);
        assert_eq!((progress.current_level(), progress.total_stars()), (level, 3 * won));
        let open = campaign::drawn_levels().filter(|&level| progress.is_unlocked(level));
        assert!(open.map(Level::number).eq(1..=level.number()));
        let finished = campaign::drawn_worlds().filter(|&world| progress.is_finished(world));
        assert!(finished.map(World::index).eq(0..level.world().index()));
    }
}

#[test]
fn progress_goes_on_through_the_endless_levels() {
    let progress = Progress::from_records(&wins((1..=5000).filter_map(Level::numbered)));
    let current = progress.current_level();
    assert_eq!((current.number(), progress.total_stars()), (5001, 15_000));
    assert!(progress.is_unlocked(current) && !progress.is_unlocked(current.next().unwrap()));
    assert!(progress.is_finished(World::at(415).unwrap()) && !progress.is_finished(current.world()));
}

#[test]
fn a_level_keeps_its_best_stars() {
    let level = Level::with_id("apple").unwrap();
    let setup = level.setup(Form::Full, 0);
    let StarTimes { two, three } = setup.rules.stars.unwrap();
    let taking = |seconds: u32| won(setup.clone(), u64::from(seconds) * 1000 / setup.proof.len() as u64);
    let games = [taking(two + 2), taking(two), taking(three), taking(two + 2)];
    let best = |count| Progress::from_records(games.iter().take(count)).stars(level);
    assert_eq!([0, 1, 2, 3, 4].map(best), [0, 1, 2, 3, 3]);
}

#[test]
fn losses_and_unknown_levels_count_for_nothing() {
    let win = won(Level::with_id("first-steps").unwrap().setup(GENTLE, 0), 60_000);
    let (mut loss, mut stranger) = (win.clone(), win);
    (loss.summary.finish, loss.summary.stars) = (Finish::TimeUp, 0);
    stranger.summary.mode = Mode::Level("retired".to_owned());
    let progress = Progress::from_records([loss, stranger].iter());
    assert_eq!((progress.total_stars(), progress.current_level().number()), (0, 1));
}

#[test]
fn a_won_level_stays_open_when_one_is_put_before_it() {
    let level = Level::with_id("kitten").unwrap();
    let progress = Progress::from_records([won(level.setup(Form::Full, 0), 500)].iter());
    let open = campaign::drawn_levels().filter(|&level| progress.is_unlocked(level));
    assert!(open.map(Level::number).eq([1, level.number(), level.number() + 1]));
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
