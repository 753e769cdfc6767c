//! The card before a level: its shape, what is new in it, and what earns each star.

use llk_engine::{Board, BoardFile, Drift, Edge, Pair, Pos};
use llk_play::Help;
use llk_play::campaign::{Level, Novelty};
use llk_ui::Sheet;

use super::{names, play};
use crate::App;
use crate::board::diagram;
use crate::gallery::Figure;
use crate::view::{Kit, Page, Styled};

// In each example the two `A`s are the pair to look at.
const SHAPE: &str = "A B . C C\n. B . . D\n. . . A D";
const STONES: &str = "B . . . C\nB A # A C\n# # # # #";
const FENCE: &str = "edge: closed\nA B C B A\nD E C E D";
const DRIFT: &str = "A . . . . A\n. B . E C .\n. . D . . .\n. . . . D .\nE C . B . .\n. . F . . F";

pub fn sheet(app: &App, kit: &Kit, level: &'static Level) -> Sheet {
    let (large, board) = (app.settings.large, &level.file.board);
    let setup = level.setup(large, 0);
    let turned = kit.metrics.turns([board.width(), board.height()]);
    let mut page =
        Page::new(kit, format!("{} · {}", tr!("Level {}", level.number), names::title(&level.file)), 520.0);
    let height = (kit.metrics.height * 0.28).clamp(110.0, 220.0);
    match level.novelty() {
        Some(novelty) => explain(&mut page, app, kit, novelty, turned, height),
        None => page.figure(diagram(&setup.board, app.theme(), turned, None), height),
    }
    let first = setup.rules.clock.map_or_else(|| tr!("Clear it"), within);
    let [second, third] = match setup.rules.stars {
        Some(limits) => limits.map(within),
        None => [tr!("At most {} tools", Help::FOR_STARS[0]), tr!("No tools")],
    };
    let goal = |(stars, goal)| kit.plain(goal).picture(kit.gallery.number(Figure::Stars(stars)));
    page.buttons((1..).zip([first, second, third]).map(goal).collect(), 84.0, 92.0);
    let play = kit.primary("play", tr!("Play"), move |app| app.start(level.setup(large, app.host.seed())));
    page.finish(vec![kit.back(), play])
}

fn within(seconds: u32) -> String {
    match (seconds / 60, seconds % 60) {
        (0, seconds) => tr!("In {} s", seconds),
        (minutes, 0) => tr!("In {} min", minutes),
        (minutes, seconds) => tr!("In {}:{}", minutes, format!("{seconds:02}")),
    }
}

fn example(text: &str) -> (Board, Pair) {
    let file = BoardFile::parse(text).expect("the examples are valid boards");
    let is_a = |kind: llk_engine::Kind| file.names[kind.index()] == "A";
    let ends: Vec<Pos> = file.board.tiles().filter(|&(_, kind)| is_a(kind)).map(|(pos, _)| pos).collect();
    (file.board, Pair::new(ends[0], ends[1]))
}

fn explain(page: &mut Page, app: &App, kit: &Kit, novelty: Novelty, turned: bool, height: f32) {
    let icon = |name: &str| Figure::Icon(name.to_owned());
    let (text, figure, title, words) = match novelty {
        Novelty::Shape => {
            (SHAPE, icon("tile"), tr!("New: shapes"), tr!("Lines may pass through any gap in the shape."))
        }
        Novelty::Stones => (
            STONES,
            icon("stone"),
            tr!("New: stones"),
            tr!("Stones never go, and no line passes through them."),
        ),
        Novelty::ClosedEdge => {
            (FENCE, icon("lock"), tr!("New: a fence"), tr!("Lines must stay inside the wooden frame."))
        }
        Novelty::Drift(drift) => (
            DRIFT,
            play::drift_arrow(drift, turned),
            tr!("New: drifting tiles"),
            tr!("After each pair, the tiles slide as the arrows show."),
        ),
    };
    let (board, pair) = example(text);
    if let Novelty::Drift(drift) = novelty {
        let card = |label: String, board: &Board, pair| {
            kit.plain(label).picture(kit.gallery.number(diagram(board, app.theme(), turned, pair)))
        };
        page.buttons(
            vec![
                card(tr!("Before"), &board, Some(pair)),
                card(tr!("After"), &drifted(&board, drift, pair), None),
            ],
            100.0,
            height.max(150.0),
        );
    } else {
        page.figure(diagram(&board, app.theme(), false, Some(pair)), height * 0.8);
    }
    let note = page.note("", title, words);
    (note.icon, note.sunken) = (kit.gallery.number(figure), true);
}

fn drifted(board: &Board, drift: Drift, pair: Pair) -> Board {
    let mut after = board.with_rules(Edge::Open, drift);
    after.play(pair).expect("the example's pair links");
    after
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_shows_what_it_should() {
        let lines = [SHAPE, STONES, FENCE]
            .map(example)
            .map(|(board, pair)| board.path(pair).map(|path| path.lines()));
        assert_eq!(lines, [Some(2), Some(3), None]);
        let (board, pair) = example(DRIFT);
        let afters: std::collections::HashSet<_> =
            Drift::ALL.map(|drift| drifted(&board, drift, pair).cells().to_vec()).into();
        assert_eq!(afters.len(), 13);
    }
}
