//! A game to the player's own measure, with a preview.

use llk_engine::Board;
use llk_play::{Custom, Misfit};
use llk_ui::Sheet;

use super::board_options::{self, steps};
use super::names;
use crate::App;
use crate::board::diagram;
use crate::view::{Kit, Page};

const MOST_TOOLS: usize = 20;

/// A board like those that `custom` deals. It is the same each time, so that it holds still.
pub fn custom_preview(custom: &Custom) -> Board {
    custom.setup(1).board
}

pub fn page(app: &App, kit: &Kit) -> Sheet {
    let custom = app.settings.custom;
    let nearest = custom.nearest();
    let mut page = Page::new(kit, tr!("Custom"), 460.0);
    let aside = page.make_side();
    page.figure(
        diagram(&custom_preview(&custom), app.theme(), false, None),
        if aside { (kit.metrics.height * 0.4).min(250.0) } else { (kit.metrics.height * 0.2).min(170.0) },
    );
    let difficulty = app.assessment.as_ref().and_then(|assessment| assessment.difficulty?.ok());
    let difficulty = difficulty.map_or_else(|| "…".to_owned(), names::rating);
    page.text(match custom.misfit() {
        None => tr!("Difficulty: {}", difficulty),
        Some(Misfit::OddCells(cells)) => {
            tr!("{} cells cannot be paired. {} × {} can.", cells, nearest.width, nearest.height)
        }
        Some(Misfit::FewPairs(pairs)) => tr!("{} pairs can show at most {} pictures.", pairs, nearest.kinds),
    });
    page.pin();
    board_options::add(&mut page, kit, custom, !app.settings.large, |app, custom| {
        app.settings.custom = custom
    });
    for (index, (icon, name)) in
        [("hint", tr!("Hint")), ("shuffle", tr!("Shuffle")), ("bomb", tr!("Bomb"))].into_iter().enumerate()
    {
        let count = custom.tools[index] as usize;
        let set = move |app: &mut App, count: usize| app.settings.custom.tools[index] = count as u32;
        let stepper = kit.stepper(&name, count.to_string(), steps(count, 0..=MOST_TOOLS), set);
        page.setting(icon, name, String::new(), stepper, 46.0);
    }
    let label = if custom == nearest { tr!("Play") } else { tr!("Play the nearest") };
    let play = kit.primary("play", label, move |app| {
        app.settings.custom = nearest;
        app.start(nearest.setup(app.host.seed()).enlarged(app.settings.large));
    });
    page.finish(vec![kit.back(), play])
}
