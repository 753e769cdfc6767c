use jiff::civil::date;
use llk_play::standings::{League, Standing, best_games, is_new_best, leaders, run_to_beat, this_week};
use llk_play::{Difficulty, Finish, Form, GameId, Mode, PlayerId, Record, Setup};

use crate::support::{GENTLE, won};

const MEI: PlayerId = PlayerId(1);
const BO: PlayerId = PlayerId(2);
const EASY: Mode = Mode::Classic(Difficulty::Easy);
const EASY_LEAGUE: League = League::Classic(Difficulty::Easy);

/// A win of 80 pairs with three stars, on Wednesday 6 January. Its score is also its id.
fn game(player: PlayerId, mode: Mode, form: Form, score: u32) -> Record {
    let mut record = won(Setup::classic(Difficulty::Easy, Form::Full, 1), 500);
    (record.summary.mode, record.summary.form, record.summary.score) = (mode, form, score);
    Record { id: GameId(score.into()), player, ..record }
}

fn level(player: PlayerId, id: &str, score: u32) -> Record {
    game(player, Mode::Level(id.to_owned()), Form::Full, score)
}

fn scores(games: Vec<&Record>) -> Vec<u32> {
    games.iter().map(|game| game.summary.score).collect()
}

fn count(player: PlayerId, value: u64) -> Standing {
    Standing { player, form: None, value }
}

#[test]
fn levels_go_by_stars_and_are_never_ranked_against_each_other() {
    let records = [
        level(BO, "kitten", 9_000),
        level(MEI, "heart", 100),
        level(MEI, "heart", 200),
        level(MEI, "fish", 300),
    ];
    assert_eq!(leaders(&records, League::Levels, Form::Full), [count(MEI, 6), count(BO, 3)]);
    assert_eq!(scores(best_games(&records, League::Levels, Form::Full)), [0; 0]);
    assert_eq!([200, 300].map(|id| is_new_best(&records, GameId(id))), [true, false]);
}

#[test]
fn forms_and_players_are_ranked_apart() {
    let records = [
        game(MEI, EASY, Form::Full, 500),
        game(MEI, EASY, GENTLE, 900),
        game(BO, EASY, Form::Full, 700),
        game(BO, Mode::Classic(Difficulty::Hard), Form::Full, 800),
        game(MEI, EASY, Form::Full, 600),
    ];
    assert_eq!(scores(best_games(&records, EASY_LEAGUE, Form::Full)), [700, 600, 500, 900]);
    let best = |player, form, value| Standing { player, form: Some(form), value };
    assert_eq!(
        leaders(&records, EASY_LEAGUE, GENTLE),
        [best(MEI, GENTLE, 900), best(BO, Form::Full, 700), best(MEI, Form::Full, 600)]
    );
    let new_best = [600, 700, 900].map(|id| is_new_best(&records, GameId(id)));
    assert_eq!(new_best, [true, false, false], "a first game has nothing to beat");
    let to_beat = |player, form| run_to_beat(&records, player, Difficulty::Hard, form).map(|game| game.id.0);
    assert_eq!(
        [to_beat(BO, Form::Full), to_beat(MEI, GENTLE), to_beat(BO, GENTLE)],
        [Some(800), Some(900), None]
    );
}

#[test]
fn only_a_win_on_a_deal_that_was_never_shown_is_ranked() {
    let mut records = [100, 200, 300, 400].map(|score| game(MEI, EASY, Form::Full, score));
    records[1].summary.help.shown = true;
    records[2].summary.finish = Finish::Late;
    records[3].summary.finish = Finish::TimeUp;
    assert_eq!(scores(best_games(&records, EASY_LEAGUE, Form::Full)), [100]);
    assert_eq!([200, 300, 400].map(|id| is_new_best(&records, GameId(id))), [false; 3]);
    assert_eq!(run_to_beat(&records[1..], MEI, Difficulty::Easy, Form::Full), None);
}

#[test]
fn a_challenge_run_is_listed_once_by_its_best_round() {
    let round = |run, round, score| game(MEI, Mode::Challenge { run, round }, Form::Full, score);
    let mut records = [round(7, 1, 100), round(7, 2, 300), round(8, 1, 200)];
    records[1].summary.finish = Finish::TimeUp;
    assert_eq!(scores(best_games(&records, League::Challenge, Form::Full)), [300, 200]);
}

#[test]
fn this_week_runs_from_monday_to_today() {
    let on = |player, day| Record { date: date(2027, 1, day), ..level(player, "heart", 1) };
    let records = [on(MEI, 3), on(MEI, 4), on(BO, 5), on(BO, 6), on(MEI, 7)];
    assert_eq!(this_week(&records, date(2027, 1, 6)), [count(BO, 160), count(MEI, 80)]);
    assert_eq!(this_week(&records, date(2027, 1, 11)), []);
}
