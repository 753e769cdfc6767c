//! The screen of a game: readings on top, the board, and the tools.

use llk_engine::Drift;
use llk_play::{Game, Mode, Outlook, Side, Supply, Tool, lesson};
use llk_ui::{Control, Pill, PillKind, Stage, Tone};

use super::{home, names, race};
use crate::App;
use crate::board::BoardView;
use crate::gallery::Figure;
use crate::table::{LOW_TIME, Table};
use crate::view::{Kit, Seat, StageParts, Styled};
use crate::words::{minutes, played};

pub fn stage(app: &App, kit: &Kit, table: &Table) -> Stage {
    let (game, view) = (&table.session.game, table.view(Side::Player));
    let mut parts = StageParts { seats: vec![view.board(tr!("Board")).into()], ..Default::default() };
    if let Some(step) = table.lesson_step() {
        parts.pills = vec![kit.message("hand", lesson_text(step))];
        parts.corner = vec![kit.button("fast", tr!("Skip"), |app| app.teach(lesson::STEPS))];
        return parts.place(kit.metrics).finish();
    }
    parts.tools = tools(kit, game);
    match remark(app, kit, table) {
        Some((message, offer)) => {
            let has_room = !kit.metrics.is_portrait() && game.time_left().is_some();
            parts.pills.extend(has_room.then(|| Pill { kind: PillKind::Figure, ..clock(kit, game) }));
            parts.pills.push(message);
            parts
                .corner
                .extend(offer.map(|offer| if kit.metrics.width < 560.0 { offer.wordless() } else { offer }));
        }
        None => parts.pills = readings(kit, game, view),
    }
    parts.corner.extend((kit.metrics.width >= 560.0).then(|| home::mute(app, kit).wordless()));
    parts.corner.push(kit.button("pause", tr!("Pause"), App::pause).wordless());

    let countdown = table.countdown(app.now);
    if let Some((opponent, rival)) = table.session.opponent().zip(table.session.game_of(Side::Rival)) {
        let name = names::opponent(opponent);
        let pill =
            Pill { picture: kit.gallery.number(race::portrait(opponent)), ..progress(kit, "", &name, rival) };
        let seat = Seat { pills: vec![pill], ..table.view(Side::Rival).board(name).into() };
        if table.is_side_by_side() {
            let hint = |label: String, side| {
                Some(
                    kit.button("hint", label, move |app| app.use_tool(side, Game::ask_hint))
                        .tone(Tone::Yellow),
                )
            };
            let words = countdown.map_or_else(
                || tr!("Mouse against keyboard: the first to clear the board wins."),
                |left| tr!("Ready… {}", left),
            );
            (parts.pills, parts.tools) = (vec![kit.message("race", words)], Vec::new());
            parts.seats[0].pills = vec![progress(kit, "mouse", &tr!("Mouse"), game)];
            parts.seats[0].tool = hint(tr!("Hint"), Side::Player);
            parts.seats.push(Seat { tool: hint(format!("{} H", tr!("Hint")), Side::Rival), ..seat });
        } else {
            parts.aside = Some(seat);
        }
    }
    let hidden = table.paused && !table.session.is_over() || countdown.is_some();
    Stage { hidden, ..parts.place(kit.metrics).finish() }
}

fn lesson_text(step: usize) -> String {
    match step {
        0 => tr!("Tap two matching tiles. One straight line joins them."),
        1 => tr!("The line may turn a corner."),
        2 => tr!("It may turn twice, but never three times."),
        _ => tr!("It may go round the outside too. That is all there is to it!"),
    }
}

/// Words that take the place of the readings for a while, and a button that goes with them.
fn remark(app: &App, kit: &Kit, table: &Table) -> Option<(Pill, Option<Control>)> {
    let game = &table.session.game;
    let lost = *game.outlook() == Outlook::Lost && !game.is_jammed();
    let (icon, text, offer) = if table.session.is_over() {
        return None;
    } else if table.is_showing() {
        let stop = kit.button("hand", tr!("Take over"), |app| app.use_tool(Side::Player, |_| Vec::new()));
        ("eye", tr!("Here is one way to clear it."), Some(stop))
    } else if game.is_armed() {
        ("bomb", tr!("Pick any two matching tiles."), None)
    } else if game.hint().is_some_and(|hint| !hint.safe) {
        ("hint", tr!("These two link, but they may not lead to a win."), None)
    } else if game.wrong_pair().is_some() {
        ("rewind", tr!("You can win from here. Leave the marked pair for now."), None)
    } else if lost && !game.can_undo() {
        ("shield", tr!("This board cannot be won as it stands. A shuffle will mend it."), None)
    } else if lost && app.has_guardian() {
        ("shield", tr!("This way leads to a dead end."), game.can_rewind().then(|| rewind(kit)))
    } else if game.is_revealed() {
        ("eye", tr!("This game sets no record."), None)
    } else {
        return None;
    };
    Some((kit.message(icon, text), offer))
}

fn readings(kit: &Kit, game: &Game, view: &BoardView) -> Vec<Pill> {
    let (setup, width) = (game.setup(), kit.metrics.width);
    let title = names::titled([&setup.title, &setup.title_zh])
        .filter(|_| setup.mode == Mode::File)
        .unwrap_or_else(|| names::mode(&setup.mode));
    let mut pills = Vec::new();
    if width >= 860.0 {
        pills.push(kit.pill(
            names::mode_icon(&setup.mode),
            title.clone(),
            title.chars().take(24).collect(),
            "",
        ));
    }
    pills.push(clock(kit, game));
    pills.push(score(kit, game));
    let pairs = game.board().tile_count() / 2;
    if width >= 620.0 {
        pills.push(kit.pill(
            "tile",
            tr!("Pairs left: {}", pairs),
            tr!("{} pairs", pairs),
            &tr!("{} pairs", 88),
        ));
    }
    let drift = game.board().drift();
    if drift != Drift::None {
        let picture = kit.gallery.number(drift_arrow(drift, view.geometry.turned));
        pills
            .push(Pill { picture, ..kit.pill("", tr!("Drift: {}", names::drift(drift)), String::new(), "") });
    }
    pills
}

pub fn drift_arrow(drift: Drift, turned: bool) -> Figure {
    if turned { Figure::TurnedIcon(names::drift_icon(drift)) } else { Figure::Icon(names::drift_icon(drift)) }
}

pub fn score(kit: &Kit, game: &Game) -> Pill {
    let icon = if kit.metrics.width < 400.0 { "" } else { "star" };
    kit.pill(icon, tr!("Score: {}", game.score()), game.score().to_string(), "8888")
}

/// The time left or, with no clock, how much of the board is cleared.
fn clock(kit: &Kit, game: &Game) -> Pill {
    let Some((left, limit)) = game.time_left().zip(game.setup().rules.clock) else {
        // With no clock, time is shown only where it decides something.
        let timed = game.setup().mode == Mode::Race;
        let text = if timed { played(game.time()) } else { String::new() };
        return Pill { text: text.into(), ems: 2.2, ..progress(kit, "check", &tr!("Cleared"), game) };
    };
    let seconds = left.div_ceil(10);
    let pill = kit.pill("clock", tr!("Time left: {}", minutes(seconds)), minutes(seconds), "8:88");
    Pill {
        kind: PillKind::Gauge,
        fraction: seconds as f32 / limit as f32,
        urgent: seconds <= LOW_TIME,
        ..pill
    }
}

fn progress(kit: &Kit, icon: &str, name: &str, game: &Game) -> Pill {
    let (left, all) = (game.board().tile_count() / 2, game.setup().board.tile_count() / 2);
    let pill = kit.pill(icon, format!("{name}: {}", tr!("Pairs left: {}", left)), left.to_string(), "88");
    Pill { kind: PillKind::Gauge, fraction: 1.0 - left as f32 / all as f32, ..pill }
}

fn tools(kit: &Kit, game: &Game) -> Vec<Control> {
    let tool = |icon: &str, label: String, key: &str, act: fn(&mut Game) -> Vec<llk_play::Event>| Control {
        key: key.into(),
        ..kit.button(icon, label, move |app| app.use_tool(Side::Player, act))
    };
    let hint = tool(if game.is_waiting() { "hourglass" } else { "hint" }, tr!("Hint"), "H", Game::ask_hint);
    let bomb = tool("bomb", tr!("Bomb"), "B", Game::toggle_bomb).tone(Tone::Coral).chosen(game.is_armed());
    let counted = [
        supplied(hint.tone(Tone::Yellow), game.supply(Tool::Hint)),
        supplied(Control { key: "S".into(), ..shuffle(kit) }, game.supply(Tool::Shuffle)),
        supplied(bomb, game.supply(Tool::Bomb)),
    ];
    let undo = tool("undo", tr!("Undo"), "Z", Game::undo).tone(Tone::Lilac).disabled(!game.can_undo());
    let redo = tool("redo", tr!("Redo"), "Y", Game::redo).tone(Tone::Lilac).disabled(!game.can_redo());
    counted.into_iter().flatten().chain([undo, redo]).collect()
}

/// A tool with its count or its price on it; none if this game has no such tool.
fn supplied(control: Control, supply: Supply) -> Option<Control> {
    let badge = match supply {
        Supply::Off => return None,
        Supply::Free => String::new(),
        Supply::Counted(count) => count.to_string(),
        Supply::Priced(price) => format!("-{price}"),
    };
    Some(Control { badge: badge.into(), ..control })
}

pub fn shuffle(kit: &Kit) -> Control {
    kit.button("shuffle", tr!("Shuffle"), |app| app.shuffle(Side::Player)).tone(Tone::Blue)
}

pub fn rewind(kit: &Kit) -> Control {
    kit.button("rewind", tr!("Rewind"), |app| app.use_tool(Side::Player, Game::rewind)).tone(Tone::Green)
}
