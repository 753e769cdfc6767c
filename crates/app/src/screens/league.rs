//! One mode's leaders, its best and latest games, and the player's own figures.

use llk_play::standings::{self, League};
use llk_play::{Mode, Record};
use llk_store::Store;
use llk_ui::{self as ui, Bar, Choice, Entry, GameWindow, Page, Place, Setting};
use slint::ComponentHandle;

use super::parts::family::Family;
use super::parts::outcome::figure;
use super::parts::usual;
use crate::screen::{Action, Context, Input, Route, Screen, View};
use crate::window::fill;
use crate::words::{join, names, tr};

const PAGE: usize = 10;
const CHARTED: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Listing {
    Best,
    Latest,
    Progress,
}

pub struct LeagueTable {
    league: League,
    listing: Listing,
    page: usize,
    family: Family,
    places: Vec<Place>,
    /// The games that the listing is made of, by their places in the family's records.
    games: Vec<usize>,
}

impl LeagueTable {
    pub fn new(league: League) -> Self {
        let listing = listings(league)[0];
        Self { league, listing, page: 0, family: Family::default(), places: Vec::new(), games: Vec::new() }
    }

    fn list(&mut self, cx: &Context) {
        let (records, league) = (&self.family.records, self.league);
        let games = match self.listing {
            Listing::Best => standings::best_games(records, league, cx.classic_form()),
            Listing::Latest => league.games(records).rev().collect(),
            Listing::Progress => league.games(records).filter(|game| game.player == cx.player.id).collect(),
        };
        self.games = games.into_iter().filter_map(|game| records.element_offset(game)).collect();
    }

    fn game(&self, index: usize) -> &Record {
        &self.family.records[self.games[index]]
    }

    fn pages(&self) -> usize {
        if self.listing == Listing::Progress { 0 } else { self.games.len().div_ceil(PAGE) }
    }

    fn entry(&self, index: usize) -> Entry {
        let Record { player, summary, name, date, .. } = self.game(index);
        let (players_name, face) = self.family.name_and_face(*player);
        let name = if name.trim().is_empty() { players_name } else { name.into() };
        let place = 1 + (0..index).filter(|&earlier| self.game(earlier).summary.form == summary.form).count();
        let numbered = matches!(
            summary.mode,
            Mode::Level(_) | Mode::Puzzle(_) | Mode::Daily(_) | Mode::Challenge { .. } | Mode::Live(_)
        );
        let facts = [
            if numbered { names::mode(&summary.mode) } else { names::form(summary.form) },
            names::result(summary),
            names::played(summary.time),
            date.to_string().into(),
            names::recorded_help(summary),
        ];
        let title = if self.listing == Listing::Best { slint::format!("{place}. {name}") } else { name };
        Entry { face, title, facts: join(facts), score: summary.score.to_string().into() }
    }

    fn show_progress(&self, view: &ui::League) {
        let count = if self.listing == Listing::Progress { self.games.len() } else { 0 };
        let games: Vec<&Record> = (0..count).map(|index| self.game(index)).collect();
        let wins = || games.iter().map(|game| &game.summary).filter(|summary| summary.is_won());
        let quickest = wins().map(|summary| summary.time).min();
        let figures = [
            figure(tr!("games"), games.len()),
            figure(tr!("won"), format!("{}%", 100 * wins().count() / games.len().max(1))),
            figure(tr!("quickest"), quickest.map_or("–".into(), names::played)),
            figure(tr!("pairs"), games.iter().map(|game| u64::from(game.summary.pairs)).sum::<u64>()),
        ];
        let latest = &games[games.len().saturating_sub(CHARTED)..];
        let top = latest.iter().map(|game| game.summary.score).max().unwrap_or(0);
        let bar = |Record { summary, .. }: &Record| Bar {
            fraction: summary.score as f32 / top.max(1) as f32,
            won: summary.is_won(),
        };
        let figures = figures.into_iter().filter(|_| self.listing == Listing::Progress);
        fill(view.get_figures(), figures);
        view.set_chart(tr!("chart-text", top = top));
        fill(view.get_bars(), latest.iter().copied().map(bar));
    }
}

/// Different levels, days and boards are never ranked against each other.
fn listings(league: League) -> &'static [Listing] {
    &[Listing::Best, Listing::Latest, Listing::Progress][usize::from(!league.ranks_scores())..]
}

impl Screen for LeagueTable {
    fn view(&self, _: &Context) -> View {
        View::menu(Page::League, names::league(self.league).0)
    }

    fn load(&mut self, store: &Store, cx: &Context) {
        self.family = Family::load(store, cx);
        let leaders = standings::leaders(&self.family.records, self.league, cx.classic_form());
        let alike = leaders.iter().filter(|standing| standing.form == leaders[0].form);
        self.places = alike.map(|standing| self.family.place(standing, Some(self.league))).collect();
        self.list(cx);
    }

    fn handle(&mut self, input: Input, cx: &Context) -> Vec<Action> {
        match input {
            Input::Set(Setting::View, row) => {
                (self.listing, self.page) = (listings(self.league)[row], 0);
                self.list(cx);
                Vec::new()
            }
            Input::Turn(_) => {
                self.page = (self.page + 1) % self.pages().max(1);
                vec![Action::Scroll { pages: -(PAGE as i32) }]
            }
            Input::Choose(row) => {
                vec![Action::Open(Route::Record(Box::new(self.game(self.page * PAGE + row).clone())))]
            }
            input => usual(input, cx),
        }
    }

    fn show(&self, ui: &GameWindow, _: &Context) {
        let choice = |&listing: &Listing| {
            let label = match listing {
                Listing::Best => tr!("best"),
                Listing::Latest => tr!("latest"),
                Listing::Progress => tr!("my-progress"),
            };
            Choice { label, chosen: listing == self.listing, ..Choice::default() }
        };
        let on_page = (0..self.games.len()).skip(self.page * PAGE).take(PAGE.min(self.pages() * PAGE));
        let view = ui.global::<ui::League>();
        fill(view.get_places(), self.places.clone());
        fill(view.get_views(), listings(self.league).iter().map(choice));
        fill(view.get_entries(), on_page.map(|index| self.entry(index)));
        let page = (self.pages() > 1).then(|| tr!("page-of", page = self.page + 1, pages = self.pages()));
        view.set_page(page.unwrap_or_default());
        self.show_progress(&view);
    }
}
