//! The rules in pictures, the modes, the score, the tools and the keys.

use llk_engine::{BoardFile, Pair, Pos};
use llk_play::lesson;
use llk_play::rules::{
    COMBO_POINTS, COMBO_WINDOW, HINT_PRICE, PAIR_POINTS, SECOND_POINTS, SHUFFLE_PRICE, TOP_COMBO, pair_points,
};
use llk_ui::Sheet;

use crate::App;
use crate::board::diagram;
use crate::view::{Kit, Page, Styled};

const BLOCKED: &str = "edge: closed\nB C C D D\nA . E . A\nB F E F .";

pub fn page(app: &App, kit: &Kit) -> Sheet {
    let mut page = Page::new(kit, tr!("Help"), 720.0);
    page.text(tr!("Clear the board, two matching tiles at a time. They must be joined by at most three straight lines, with nothing in the way."));
    let blocked = BoardFile::parse(BLOCKED).expect("the example is a valid board").board;
    let blocked = [(blocked, Pair::new(Pos::new(2, 1), Pos::new(2, 5)))];
    let examples =
        (0..lesson::STEPS).filter_map(lesson::step).map(|(setup, pair)| (setup.board, pair)).chain(blocked);
    let labels =
        [tr!("One line"), tr!("Two lines"), tr!("Three lines"), tr!("Round the outside"), tr!("Blocked")];
    let cards = examples.zip(labels).map(|((board, pair), label)| {
        kit.plain(label).picture(kit.gallery.number(diagram(&board, app.theme(), false, Some(pair))))
    });
    let height = if page.room() < 560.0 { 130.0 } else { 190.0 };
    page.buttons(cards.collect(), height, height * 0.9);

    let score = tr!(
        "A pair earns {}. Each pair within {} seconds of the last earns {} more, up to {}. A win adds {} for each second left.",
        PAIR_POINTS,
        COMBO_WINDOW / 10,
        COMBO_POINTS,
        pair_points(TOP_COMBO),
        SECOND_POINTS,
    );
    let tools = vec![
        (
            "hint",
            tr!("Hint"),
            tr!(
                "Shows a pair. Follow hints from the start and you always win. In Classic it costs {} points.",
                HINT_PRICE
            ),
        ),
        (
            "shuffle",
            tr!("Shuffle"),
            tr!(
                "Rearranges the tiles so that they can be cleared. In Classic it costs {} points.",
                SHUFFLE_PRICE
            ),
        ),
        ("bomb", tr!("Bomb"), tr!("Clears any two matching tiles, whatever is in the way.")),
        ("undo", tr!("Undo"), tr!("Takes back a move, as often as you like.")),
        ("rewind", tr!("Rewind"), tr!("In a dead end, goes back to where you could still win.")),
        ("eye", tr!("Show me"), tr!("In the pause menu. Plays the solution out for you.")),
        ("hand", tr!("Find its twins"), tr!("Right-click or hold a tile to light up all with its picture.")),
        ("star", tr!("Score"), score),
    ];
    let modes = vec![
        ("classic", tr!("Classic"), tr!("Clear the board in five minutes.")),
        ("levels", tr!("Levels"), tr!("Six worlds of shapes, stones and sliding tiles.")),
        ("relaxed", tr!("Relaxed"), tr!("No clock, free tools, and a guardian who warns of dead ends.")),
        (
            "challenge",
            tr!("Challenge"),
            tr!("Round after round, each bigger and quicker. Score and tools carry on."),
        ),
        ("daily", tr!("Daily"), tr!("One board a day, the same for everyone.")),
        ("puzzle", tr!("Puzzles"), tr!("Small boards where the order matters. Think first.")),
        ("race", tr!("Race"), tr!("Against the computer, yourself, a friend's code, or someone beside you.")),
        (
            "custom",
            tr!("Custom"),
            tr!("Under More. Choose the size, pictures, drift, clock and tools yourself."),
        ),
        (
            "editor",
            tr!("Editor"),
            tr!("Under More. Draw a level of your own, and keep it or save it as a file."),
        ),
        ("share", tr!("Share"), tr!("Any game can be watched again, or sent to a friend as a short code.")),
    ];
    for (heading, notes) in [(tr!("Tools and score"), tools), (tr!("Modes"), modes)] {
        page.headline(heading, String::new());
        for (icon, title, text) in notes {
            page.note(icon, title, text).sunken = true;
        }
    }

    page.headline(tr!("Keys"), String::new());
    let keys = [
        ("← ↑ → ↓", tr!("Move")),
        ("Enter / Space", tr!("Pick")),
        ("H", tr!("Hint")),
        ("S", tr!("Shuffle")),
        ("B", tr!("Bomb")),
        ("Z / Y", format!("{} / {}", tr!("Undo"), tr!("Redo"))),
        ("R", tr!("Rewind")),
        ("L", tr!("Find its twins")),
        ("P / Esc", tr!("Pause")),
        ("M", tr!("Mute")),
        ("F1", tr!("Help")),
        ("F11", tr!("Full screen")),
    ];
    page.buttons(keys.map(|(key, what)| kit.plain(key).caption(what)).into(), 140.0, 58.0);
    page.finish(vec![kit.first(kit.back())])
}
