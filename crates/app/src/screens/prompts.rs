//! What a game stops to ask: a pause, a jam, a lost position.

use std::rc::Rc;

use llk_play::{Game, Mode, Side, Supply, Tool};
use llk_ui::{Control, Sheet, Tone};

use super::home::{link, mute};
use super::{Dialog, Screen, play, result};
use crate::App;
use crate::table::{Prompt, Table};
use crate::view::{Kit, Page, Styled};

pub fn sheet(app: &App, kit: &Kit, table: &Table, prompt: Prompt) -> Sheet {
    match prompt {
        Prompt::Paused => pause(app, kit, table),
        Prompt::Jammed | Prompt::Lost => stuck(kit, &table.session.game),
        Prompt::Result => result::sheet(app, kit, table),
    }
}

/// Leaves the game for wherever it was started from.
pub fn leave(app: &App, kit: &Kit) -> Control {
    if app.screen_below() == Screen::Home { kit.button("home", tr!("Home"), App::back) } else { kit.back() }
}

fn pause(app: &App, kit: &Kit, table: &Table) -> Sheet {
    let mut page = Page::new(kit, tr!("Paused"), 440.0);
    let low = kit.metrics.height < 480.0;
    let share = |app: &mut App| {
        if let Some(replay) = app.table.as_ref().map(|table| table.session.game.replay()) {
            app.share(Rc::new(replay), false);
        }
    };
    let show_me = kit.button("eye", tr!("Show me"), ask_to_show).caption(tr!("Sets no record"));
    let choices = vec![
        restart(kit).tone(Tone::Coral),
        show_me.tone(Tone::Blue).disabled(table.session.rival.is_some()),
        link(kit, "theme", tr!("Themes"), Screen::Themes).tone(Tone::Lilac),
        link(kit, "settings", tr!("Settings"), Screen::Settings),
        link(kit, "help", tr!("Help"), Screen::Help),
        kit.button("share", tr!("Share"), share),
    ];
    page.text(tr!("Take your time. Your game is saved."));
    page.buttons(choices, 84.0, if low { 72.0 } else { 104.0 });
    page.finish(vec![leave(app, kit), mute(app, kit), kit.primary("play", tr!("Resume"), App::carry_on)])
}

fn ask_to_show(app: &mut App) {
    let text = tr!("The game will play itself out. It then earns no more points, stars or record.");
    app.show(Dialog::Confirm { title: tr!("Show me"), text, then: Rc::new(App::show_solution) });
}

fn restart(kit: &Kit) -> Control {
    kit.button("restart", tr!("Restart"), |app| {
        if app
            .table
            .as_ref()
            .is_some_and(|table| table.mark().0 == 0 && table.session.game.setup().carried == 0)
        {
            return app.restart();
        }
        let text = match app.mode() {
            Some(Mode::Challenge { .. }) => {
                tr!("This run will be given up, and you will go back to round one.")
            }
            _ => tr!("Your moves so far will be given up, and you will get the same deal again."),
        };
        app.show(Dialog::Confirm { title: tr!("Restart"), text, then: Rc::new(App::restart) });
    })
}

fn stuck(kit: &Kit, game: &Game) -> Sheet {
    let (title, text) = if game.is_jammed() {
        (tr!("No moves left"), tr!("No hurry: the game waits for you. How shall we go on?"))
    } else if game.can_undo() {
        (tr!("A dead end"), tr!("Some pairs still link, but the board cannot be cleared from here."))
    } else {
        (tr!("A dead end"), tr!("This board cannot be won as it stands. A shuffle will mend it."))
    };
    let mut page = Page::new(kit, title, 440.0);
    page.text(text);
    let price = match game.price(Tool::Shuffle) {
        Ok(price @ 1..) => tr!("Costs {} points", price),
        _ => tr!("Always winnable"),
    };
    let bomb = kit.button("bomb", tr!("Bomb"), |app| app.use_tool(Side::Player, Game::toggle_bomb));
    let ways = [
        game.can_shuffle().then(|| play::shuffle(kit).caption(price)),
        game.can_rewind().then(|| play::rewind(kit).caption(tr!("To before the slip"))),
        matches!(game.supply(Tool::Bomb), Supply::Counted(1..))
            .then(|| bomb.tone(Tone::Coral).caption(tr!("Clears any pair"))),
    ];
    let mut ways: Vec<Control> = ways.into_iter().flatten().collect();
    if let Some(first) = ways.first_mut() {
        *first = kit.first(first.clone());
    }
    page.buttons(ways, 84.0, 120.0);
    let undo = kit
        .button("undo", tr!("Undo"), |app| app.use_tool(Side::Player, Game::undo))
        .disabled(!game.can_undo());
    let other = if game.is_jammed() {
        kit.button("pause", tr!("Menu"), App::pause)
    } else {
        kit.button("play", tr!("Play on"), App::carry_on)
    };
    page.finish(vec![undo, other])
}
