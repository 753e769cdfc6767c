//! The end of a game, and what comes next.

use std::rc::Rc;

use llk_play::{Mode, Outcome, Setup, Side, campaign, puzzle};
use llk_ui::{Control, Sheet};

use super::{Screen, dialogs, names, prompts};
use crate::App;
use crate::gallery::Figure;
use crate::table::Table;
use crate::view::{Kit, Page, Styled};
use crate::words::played;

pub fn sheet(app: &App, kit: &Kit, table: &Table) -> Sheet {
    let game = table
        .session
        .winner()
        .filter(|_| table.is_side_by_side())
        .and_then(|side| table.session.game_of(side));
    let game = game.unwrap_or(&table.session.game);
    let (icon, title) = verdict(table);
    let mut page = Page::new(kit, title, 440.0);
    match game.summary().filter(|summary| summary.won && matches!(summary.mode, Mode::Level(_))) {
        Some(summary) => {
            page.figure(Figure::Stars(summary.stars), if kit.metrics.height < 560.0 { 44.0 } else { 84.0 })
        }
        None => page.emblem(icon),
    }
    let pairs = game.board().tile_count() / 2;
    let remark = if game.is_revealed() {
        tr!("This game sets no record.")
    } else if pairs > 0 {
        tr!("Pairs left: {}", pairs)
    } else if game.time_bonus() > 0 {
        tr!("With a time bonus of {}", game.time_bonus())
    } else {
        names::help(game.help())
    };
    let score = if table.keeping.new_best {
        tr!("New best: {} points!", game.score())
    } else {
        tr!("{} points", game.score())
    };
    page.headline(score, remark);
    let figures = [
        ("clock", played(game.time()), tr!("Time")),
        ("challenge", format!("×{}", game.best_combo().max(1)), tr!("Best combo")),
    ];
    let figures =
        figures.map(|(icon, value, name)| kit.plain(value).caption(name).picture(kit.gallery.icon(icon)));
    // A low window keeps its room for the name and the buttons.
    if kit.metrics.height >= 480.0 || !table.keeping.asks_name {
        page.buttons(figures.into(), 120.0, 56.0);
    }
    if table.keeping.asks_name {
        let (id, name) = (table.id, app.settings.name.as_deref().unwrap_or_default());
        page.field("user", tr!("Your name, for the records"), name, move |app, typed| {
            let name = dialogs::tidy_name(&typed);
            app.store.name_record(id, &name);
            app.settings.name = Some(name);
        });
    }
    let replay = Rc::new(game.replay());
    let (watched, with_run) =
        (Rc::clone(&replay), game.outcome() == Some(Outcome::Won) && !game.is_revealed());
    let extras = vec![
        kit.button("replay", tr!("Replay"), move |app| app.watch(&watched)),
        kit.button("share", tr!("Share"), move |app| app.share(Rc::clone(&replay), with_run)),
        kit.button("restart", tr!("Same deal"), App::restart)
            .disabled(matches!(game.setup().mode, Mode::Challenge { .. })),
    ];
    page.buttons(extras, 84.0, if page.room() < 400.0 { 62.0 } else { 48.0 });
    let onward = onward(kit, table);
    let onward = if table.keeping.asks_name { onward.after_field() } else { onward };
    page.finish(vec![prompts::leave(app, kit), onward])
}

fn verdict(table: &Table) -> (&'static str, String) {
    let (session, two) = (&table.session, table.is_side_by_side());
    match session.winner() {
        Some(Side::Player) if two => ("mouse", tr!("Mouse wins!")),
        Some(Side::Rival) if two => ("keyboard", tr!("Keyboard wins!")),
        _ if session.game.outcome() == Some(Outcome::TimeUp) => ("hourglass", tr!("Time's up")),
        Some(Side::Rival) => ("race", tr!("Your rival was quicker")),
        Some(Side::Player) => ("trophy", tr!("You win!")),
        None => ("eye", tr!("That is the solution")),
    }
}

/// The obvious next thing to play.
fn onward(kit: &Kit, table: &Table) -> Control {
    let game = &table.session.game;
    let won = game.summary().is_some_and(|summary| summary.won);
    let again = |deal: Rc<dyn Fn(&App) -> Setup>| {
        kit.primary("play", tr!("Play again"), move |app| app.start(deal(app)))
    };
    if let Some(next) = table.keeping.next_round {
        return kit.primary("next", tr!("Next round"), move |app| app.resume(next));
    }
    match &game.setup().mode {
        &Mode::Classic(level) => {
            again(Rc::new(move |app| Setup::classic(level, app.settings.large, app.host.seed())))
        }
        Mode::Relaxed => again(Rc::new(|app| Setup::relaxed(app.settings.large, app.host.seed()))),
        Mode::Challenge { .. } => again(Rc::new(|app| Setup::challenge(app.settings.large, app.host.seed()))),
        Mode::Custom => {
            again(Rc::new(|app| app.settings.custom.setup(app.host.seed()).enlarged(app.settings.large)))
        }
        Mode::Level(id) => match campaign::after(id).filter(|_| won) {
            Some(next) => kit.primary("next", tr!("Next level"), move |app| app.introduce(next)),
            None if won => kit.primary("crown", tr!("Levels"), App::open_map),
            None => kit.primary("restart", tr!("Try again"), App::restart),
        },
        Mode::Puzzle(id) => match puzzle::after(id).filter(|_| won) {
            Some(next) => kit.primary("next", tr!("Next puzzle"), move |app| app.start(next.setup())),
            None => kit.primary("restart", tr!("Try again"), App::restart),
        },
        &Mode::Daily(day) if won => {
            kit.primary("daily", tr!("Calendar"), move |app| app.go(Screen::Daily(day)))
        }
        Mode::Race => kit.primary("race", tr!("Race again"), |app| app.go(Screen::Race)),
        _ => kit.primary("play", tr!("Play again"), App::restart),
    }
}
