//! Who leads what, and which games are the best.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;
use llk_engine::SortOn;

use crate::live::Contest;
use crate::{Difficulty, Finish, Form, GameId, Mode, PlayerId, Progress, Record};

/// Games that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum League {
    Levels,
    Classic(Difficulty),
    Relaxed,
    Challenge,
    Daily,
    Puzzles,
    Races,
    /// Custom games, files and codes.
    Other,
}

impl League {
    pub const ALL: [League; 10] = [
        League::Levels,
        League::Classic(Difficulty::Easy),
        League::Classic(Difficulty::Normal),
        League::Classic(Difficulty::Hard),
        League::Relaxed,
        League::Challenge,
        League::Daily,
        League::Puzzles,
        League::Races,
        League::Other,
    ];

    pub fn of(mode: &Mode) -> Self {
        match mode {
            Mode::Level(_) => League::Levels,
            Mode::Classic(difficulty) => League::Classic(*difficulty),
            Mode::Relaxed => League::Relaxed,
            Mode::Challenge { .. } => League::Challenge,
            Mode::Daily(_) => League::Daily,
            Mode::Puzzle(_) => League::Puzzles,
            Mode::Race | Mode::Live(Contest::Race | Contest::Battle) => League::Races,
            _ => League::Other,
        }
    }

    /// Whether its boards are alike enough for their scores to be compared.
    pub fn ranks_scores(self) -> bool {
        matches!(self, League::Classic(_) | League::Relaxed | League::Challenge)
    }

    /// Its games, in the order of `records`.
    pub fn games(self, records: &[Record]) -> impl DoubleEndedIterator<Item = &Record> {
        records.iter().filter(move |record| League::of(&record.summary.mode) == self)
    }
}

/// One line of a table: a best score, or a count of stars, days, puzzles, wins or pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// The form of a score. Counts take in every form.
    pub form: Option<Form>,
    pub value: u64,
}

/// A Challenge run always ends in a loss, so any of its rounds may hold its score.
fn is_ranked(record: &Record) -> bool {
    let summary = &record.summary;
    !summary.help.shown && (summary.is_won() || matches!(summary.mode, Mode::Challenge { .. }))
}

/// Better games sort first.
fn rank(record: &Record) -> impl Ord + use<> {
    (Reverse(record.summary.score), record.summary.time)
}

/// Each form is ranked apart, and `first` comes first.
fn place(record: &Record, first: Form) -> impl Ord + use<> {
    (record.summary.form != first, record.summary.form, rank(record))
}

/// A league's games by score, those of the form `first` before the others. A league that does not
/// [rank scores](League::ranks_scores) has none.
pub fn best_games(records: &[Record], league: League, first: Form) -> Vec<&Record> {
    let mut games: Vec<&Record> =
        league.games(records).filter(|record| league.ranks_scores() && is_ranked(record)).collect();
    games.sort_on(|record| place(record, first));
    let mut runs = HashSet::new();
    games.retain(|record| match record.summary.mode {
        Mode::Challenge { run, .. } => runs.insert((record.player, run)),
        _ => true,
    });
    games
}

/// Everyone who has something to show in a league, the leader first.
pub fn leaders(records: &[Record], league: League, first: Form) -> Vec<Standing> {
    if league.ranks_scores() {
        // Finding each player's best is quicker than ranking every game. Of equals, the earlier leads.
        let mut own_best = BTreeMap::new();
        for (age, game) in league.games(records).filter(|game| is_ranked(game)).enumerate() {
            let best = own_best.entry((game.player, game.summary.form)).or_insert((age, game));
            if rank(game) < rank(best.1) {
                *best = (age, game);
            }
        }
        let mut own_best: Vec<_> = own_best.into_values().collect();
        own_best.sort_on(|&(age, game)| (place(game, first), age));
        let standing = |(_, Record { player, summary, .. }): (usize, &Record)| Standing {
            player: *player,
            form: Some(summary.form),
            value: summary.score.into(),
        };
        return own_best.into_iter().map(standing).collect();
    }
    table(league.games(records), |games| {
        let progress = || Progress::from_records(games.iter().copied());
        let count = |counts: fn(&Record) -> bool| games.iter().filter(|game| counts(game)).count() as u64;
        match league {
            League::Levels => progress().total_stars().into(),
            League::Puzzles => progress().solved_puzzles() as u64,
            League::Daily => progress().days_done() as u64,
            League::Races => count(|game| is_ranked(game) && game.summary.race.is_some()),
            _ => count(|game| game.summary.finish.is_cleared()),
        }
    })
}

/// Who has cleared the most pairs since Monday, in any mode.
pub fn this_week(records: &[Record], today: Date) -> Vec<Standing> {
    let monday = today.saturating_sub(i64::from(today.weekday().to_monday_zero_offset()).days());
    let games = records.iter().filter(|record| (monday..=today).contains(&record.date));
    table(games, |games| games.iter().map(|game| u64::from(game.summary.pairs)).sum())
}

fn table<'a>(games: impl Iterator<Item = &'a Record>, measure: impl Fn(&[&Record]) -> u64) -> Vec<Standing> {
    let mut by_player: BTreeMap<PlayerId, Vec<&Record>> = BTreeMap::new();
    for game in games {
        by_player.entry(game.player).or_default().push(game);
    }
    let standings =
        by_player.iter().map(|(&player, games)| Standing { player, form: None, value: measure(games) });
    let mut standings: Vec<Standing> = standings.filter(|standing| standing.value > 0).collect();
    standings.sort_on(|standing| Reverse(standing.value));
    standings
}

/// Whether the game `id` was won, and beats all of its player's earlier ones on boards like its own.
pub fn is_new_best(records: &[Record], id: GameId) -> bool {
    let Some(new) = records.iter().rfind(|record| record.id == id) else { return false };
    let alike = |old: &&Record| {
        let same_game = old.summary.mode == new.summary.mode && old.summary.form == new.summary.form;
        old.id != id && old.player == new.player && same_game && is_ranked(old)
    };
    let comparable = !matches!(League::of(&new.summary.mode), League::Races | League::Other);
    let best = || records.iter().filter(alike).map(rank).min();
    comparable && new.summary.is_won() && is_ranked(new) && best().is_some_and(|best| rank(new) < best)
}

/// A player's best run to race: the quickest win at that difficulty, or else on another full board.
pub fn run_to_beat(
    records: &[Record],
    player: PlayerId,
    difficulty: Difficulty,
    form: Form,
) -> Option<&Record> {
    let raceable = |record: &&Record| {
        let summary = &record.summary;
        let is_full_game = matches!(summary.mode, Mode::Classic(_) | Mode::Relaxed);
        let earned = summary.finish == Finish::Won && is_ranked(record);
        record.player == player && earned && summary.form == form && is_full_game
    };
    let preference =
        |record: &&Record| (record.summary.mode != Mode::Classic(difficulty), record.summary.time);
    records.iter().filter(raceable).min_by_key(preference)
}
