//! The best and the latest games of each mode, with the player's own figures.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use llk_play::{Difficulty, Mode, Opponent, Replay};
use llk_store::{GameId, Record};
use llk_ui::{Bar, Control, Sheet, Tone};

use super::{Dialog, Screen, names};
use crate::App;
use crate::view::{Kit, Page, Styled};
use crate::words::played;

const PAGE: usize = 10;
const CHARTED: usize = 24;

/// Games that compete with each other: a mode's name, and Classic's difficulty.
type League = (&'static str, Option<Difficulty>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum View {
    Best,
    Latest,
    Progress,
}

/// Which records are on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listing {
    league: League,
    view: View,
    page: usize,
}

impl App {
    /// Opens the records of the mode last played.
    pub(crate) fn open_records(&mut self) {
        let latest = self.store.records().last().map(|record| record.summary.mode.clone());
        let league = league(&latest.unwrap_or(Mode::Classic(self.settings.difficulty)));
        self.go(Screen::Records(Listing { league, view: View::Best, page: 0 }));
    }
}

fn league(mode: &Mode) -> League {
    match mode {
        Mode::Classic(difficulty) => (mode.name(), Some(*difficulty)),
        Mode::Shared => (Mode::File.name(), None),
        _ => (mode.name(), None),
    }
}

/// Better games sort first. A Challenge run always ends in a loss, so only its score counts.
fn rank(record: &Record) -> impl Ord + use<> {
    let summary = &record.summary;
    (
        Reverse(summary.won || matches!(summary.mode, Mode::Challenge { .. })),
        Reverse(summary.score),
        summary.time,
    )
}

/// Whether the game `id` was won, and beats every earlier one on boards like its own.
pub fn is_new_best(records: &[Record], id: GameId) -> bool {
    let Some(new) = records.iter().rfind(|record| record.id == id && record.summary.won) else {
        return false;
    };
    let alike = |old: &&Record| {
        old.id != id && (&old.summary.mode, old.summary.large) == (&new.summary.mode, new.summary.large)
    };
    let comparable = !matches!(new.summary.mode, Mode::File | Mode::Shared | Mode::Custom | Mode::Race);
    comparable && records.iter().filter(alike).map(rank).min().is_some_and(|best| rank(new) < best)
}

pub fn page(app: &App, kit: &Kit, listing: Listing) -> Sheet {
    let mut page = Page::new(kit, tr!("Records"), 720.0);
    page.fill_height();
    tabs(&mut page, app, kit, listing);
    let records = app.store.records();
    let mut games: Vec<&Record> =
        records.iter().filter(|record| league(&record.summary.mode) == listing.league).collect();
    if games.is_empty() {
        page.emblem("trophy");
        page.text(tr!("No games here yet. Go and play one!"));
        return page.finish(vec![kit.back()]);
    }
    if listing.view == View::Progress {
        statistics(&mut page, kit, &games);
        return page.finish(vec![kit.back()]);
    }
    if listing.view == View::Latest {
        games.reverse();
    } else {
        // Large mode's boards are smaller, so its games are ranked apart, and first for those who use it.
        games.sort_by_key(|record| (record.summary.large != app.settings.large, rank(record)));
        // Only the best go at one run, level, puzzle or day is listed.
        let mut listed = HashSet::new();
        games.retain(|record| match &record.summary.mode {
            &Mode::Challenge { run, .. } => listed.insert(Mode::Challenge { run, round: 0 }),
            board @ (Mode::Level(_) | Mode::Puzzle(_) | Mode::Daily(_)) => listed.insert(board.clone()),
            _ => true,
        });
    }
    for (place, record) in (1..).zip(&games).skip(listing.page * PAGE).take(PAGE) {
        entry(&mut page, kit, (listing.view == View::Best).then_some(place), record);
    }
    let pages = games.len().div_ceil(PAGE);
    let turn = |icon: &str, label: String, page: usize| {
        kit.button(icon, label, move |app| {
            app.turn_to(Screen::Records(Listing { page: page % pages, ..listing }))
        })
    };
    let more =
        (pages > 1).then(|| turn("next", tr!("Page {} of {}", listing.page + 1, pages), listing.page + 1));
    page.finish([kit.back()].into_iter().chain(more).collect())
}

fn tabs(page: &mut Page, app: &App, kit: &Kit, listing: Listing) {
    let (first_page, narrow) = (Listing { page: 0, ..listing }, page.room() < 560.0);
    let choice = |icon: &str, label: String, wanted: Listing| {
        kit.button(icon, label, move |app| app.turn_to(Screen::Records(wanted))).chosen(wanted == first_page)
    };
    let leagues = [
        (Mode::Classic(listing.league.1.unwrap_or(app.settings.difficulty)), tr!("Classic")),
        (Mode::Level(String::new()), tr!("Levels")),
        (Mode::Relaxed, tr!("Relaxed")),
        (Mode::Challenge { run: 0, round: 0 }, tr!("Challenge")),
        (Mode::Daily(Default::default()), tr!("Daily")),
        (Mode::Puzzle(String::new()), tr!("Puzzles")),
        (Mode::Race, tr!("Race")),
        (Mode::Custom, tr!("Custom")),
        (Mode::File, tr!("Files")),
    ];
    let tabs = leagues.each_ref().map(|(mode, label)| {
        choice(names::mode_icon(mode), label.clone(), Listing { league: league(mode), ..first_page })
    });
    let at = tabs.iter().position(|tab| tab.chosen).unwrap_or(0);
    if kit.metrics.is_compact() {
        // A phone has room for one mode at a time.
        let turn = |by: usize, icon: &str| {
            let tab = tabs[(at + by) % tabs.len()].clone();
            Control { checkable: false, ..tab.wordless().picture(kit.gallery.icon(icon)) }
        };
        let shown = kit.plain(&leagues[at].1);
        page.buttons(vec![turn(tabs.len() - 1, "back"), shown, kit.first(turn(1, "next"))], 44.0, 46.0);
    } else {
        let tabs = tabs.map(|tab| if tab.chosen { kit.first(tab) } else { tab });
        page.buttons(tabs.into(), 56.0, 60.0);
    }
    let difficulties = listing.league.1.iter().flat_map(|_| Difficulty::ALL).map(|difficulty| {
        choice(
            "",
            names::difficulty(difficulty),
            Listing { league: league(&Mode::Classic(difficulty)), ..first_page },
        )
    });
    let views = [(tr!("Best"), View::Best), (tr!("Latest"), View::Latest), (tr!("Progress"), View::Progress)];
    let views = views.map(|(label, view)| choice("", label, Listing { view, ..first_page }));
    let views = views.map(|tab| if tab.chosen { tab } else { tab.tone(Tone::Blue) });
    page.buttons(
        difficulties.chain(views).collect(),
        if narrow { page.room() / 3.0 - 10.0 } else { 70.0 },
        44.0,
    );
}

fn statistics(page: &mut Page, kit: &Kit, games: &[&Record]) {
    let summaries = || games.iter().map(|record| &record.summary);
    let wins = || summaries().filter(|summary| summary.won);
    let figures = [
        (games.len().to_string(), tr!("Games")),
        (format!("{}%", 100 * wins().count() / games.len()), tr!("Won")),
        (wins().map(|summary| summary.time).min().map_or_else(|| "–".to_owned(), played), tr!("Quickest")),
        (summaries().map(|summary| u64::from(summary.pairs)).sum::<u64>().to_string(), tr!("Pairs")),
    ];
    page.buttons(figures.map(|(value, name)| kit.plain(value).caption(name)).into(), 60.0, 60.0);
    let latest = &games[games.len().saturating_sub(CHARTED)..];
    let top = latest.iter().map(|record| record.summary.score).max().unwrap_or(0).max(1);
    let bars = latest
        .iter()
        .map(|record| Bar { fraction: record.summary.score as f32 / top as f32, won: record.summary.won });
    page.chart(tr!("Your latest scores, up to {}. Hollow bars were lost.", top), bars.collect());
}

fn particulars(record: &Record) -> String {
    let summary = &record.summary;
    let mut parts = vec![played(summary.time), record.date.to_string(), names::help(summary.help)];
    parts.extend((!summary.won).then(|| tr!("Time's up")));
    parts.extend(summary.large.then(|| tr!("Large mode")));
    parts.join(" · ")
}

fn entry(page: &mut Page, kit: &Kit, place: Option<usize>, record: &Record) {
    let (id, mode, name) = (record.id, &record.summary.mode, names::player(&record.name));
    let title = place.map_or_else(|| name.clone(), |place| format!("{place}. {name}"));
    let open = kit.button("replay", "", move |app| app.show(Dialog::Record(id)));
    let open =
        Control { name: format!("{title}, {}", tr!("{} points", record.summary.score)).into(), ..open };
    let numbered = matches!(mode, Mode::Level(_) | Mode::Puzzle(_) | Mode::Daily(_) | Mode::Challenge { .. });
    let text = if numbered {
        format!("{} · {}", names::mode(mode), particulars(record))
    } else {
        particulars(record)
    };
    let icon = if page.room() < 480.0 {
        ""
    } else if place == Some(1) {
        "crown"
    } else {
        "user"
    };
    page.setting(icon, title, text, vec![open], 46.0).value = record.summary.score.to_string().into();
}

pub fn details(app: &App, kit: &Kit, id: GameId) -> Sheet {
    let records = app.store.records();
    let record = records.iter().find(|record| record.id == id);
    let mut page =
        Page::new(kit, record.map(|record| names::mode(&record.summary.mode)).unwrap_or_default(), 460.0);
    if let Some(record) = record {
        page.headline(
            format!("{} · {}", names::player(&record.name), tr!("{} points", record.summary.score)),
            particulars(record),
        );
        let with_replay = |icon: &str, label: String, act: fn(&mut App, Replay)| {
            kit.button(icon, label, move |app| match app.store.replay(id) {
                Some(replay) => act(app, replay),
                None => app.complain(tr!("The replay of this game is missing.")),
            })
        };
        let name = record.name.clone();
        let choices = vec![
            kit.first(
                with_replay("replay", tr!("Replay"), |app, replay| app.watch(&replay)).tone(Tone::Yellow),
            ),
            with_replay("race", tr!("Race it"), |app, run| app.race_run(Opponent::Myself, run))
                .tone(Tone::Blue),
            with_replay("share", tr!("Share"), |app, replay| app.share(Rc::new(replay), true))
                .tone(Tone::Green),
            kit.button("user", tr!("Rename"), move |app| app.show(Dialog::Name(Some(id), name.clone()))),
        ];
        page.buttons(choices, 96.0, 92.0);
    }
    page.finish(vec![kit.back()])
}
