//! Choosing someone to race.

use llk_art::{Face, THEMES, TileLook};
use llk_engine::Pace;
use llk_play::{Custom, Mode, Opponent, Replay, Rules, Session, Setup, Side};
use llk_ui::{Sheet, Tone};

use super::{Dialog, names};
use crate::App;
use crate::gallery::Figure;
use crate::view::{Kit, Page, Styled};
use crate::words::played;

impl App {
    pub(crate) fn race_run(&mut self, opponent: Opponent, run: Replay) {
        match Session::against_run(opponent, run, self.settings.large) {
            Ok(session) => self.start(session),
            Err(error) => self.complain(tr!("This replay is damaged: {}", error)),
        }
    }
}

/// A rival's face.
pub fn portrait(opponent: Opponent) -> Figure {
    let icon = |name: &str| Figure::Icon(name.to_owned());
    let animal = |name: &str| {
        let found = THEMES[0].pictures.iter().find(|picture| picture.name()[0] == name);
        Figure::Face(Face::Tile(found.expect("the first theme has this animal").clone(), TileLook::Plain))
    };
    match opponent {
        Opponent::Myself => icon("crown"),
        Opponent::Friend => icon("people"),
        Opponent::SlowComputer => animal("turtle"),
        Opponent::SteadyComputer => animal("panda"),
        Opponent::QuickComputer => animal("rabbit"),
        Opponent::Neighbour => icon("keyboard"),
    }
}

pub fn page(app: &App, kit: &Kit) -> Sheet {
    let mut page = Page::new(kit, tr!("Race"), 560.0);
    let (difficulty, large) = (app.settings.difficulty, app.settings.large);
    page.note(
        "robot",
        tr!("Against the computer"),
        tr!("The same deal for both. The first to clear it wins."),
    );
    let paces = [
        (Pace::Slow, Opponent::SlowComputer, tr!("Slow"), Tone::Green),
        (Pace::Steady, Opponent::SteadyComputer, tr!("Steady"), Tone::Yellow),
        (Pace::Quick, Opponent::QuickComputer, tr!("Quick"), Tone::Coral),
    ];
    let computers = paces.map(|(pace, opponent, caption, tone)| {
        let start = move |app: &mut App| {
            let setup = Setup::classic(difficulty, large, app.host.seed());
            app.start(Session::against_computer(setup, pace, app.host.seed()));
        };
        let button = kit.button("", names::opponent(opponent), start).tone(tone).caption(caption);
        let button = button.picture(kit.gallery.number(portrait(opponent)));
        if pace == Pace::Steady { kit.first(button) } else { button }
    });
    page.buttons(computers.into(), 84.0, 124.0);

    page.note("people", tr!("Against people"), String::new());
    // The quickest win at the present difficulty, or else on another full board. Records offers the rest.
    let records = app.store.records();
    let is_full_game = |mode: &Mode| matches!(mode, Mode::Classic(_) | Mode::Relaxed);
    let wins = records.iter().filter(|record| {
        record.summary.won && record.summary.large == large && is_full_game(&record.summary.mode)
    });
    let best =
        wins.min_by_key(|record| (record.summary.mode != Mode::Classic(difficulty), record.summary.time));
    let id = best.map(|record| record.id);
    let race_best = move |app: &mut App| {
        if let Some(run) = id.and_then(|id| app.store.replay(id)) {
            app.race_run(Opponent::Myself, run);
        }
    };
    let best_caption = best.map_or_else(|| tr!("None yet"), |record| played(record.summary.time));
    let people = vec![
        kit.button("crown", tr!("My best"), race_best)
            .caption(best_caption)
            .disabled(best.is_none())
            .tone(Tone::Lilac),
        kit.button("paste", tr!("Friend"), App::ask_for_code).caption(tr!("From a code")).tone(Tone::Blue),
        kit.button("people", tr!("Two players"), |app| app.show(Dialog::Handicap))
            .caption(tr!("Side by side"))
            .tone(Tone::Green),
    ];
    page.buttons(people, 84.0, 124.0);
    page.finish(vec![kit.back()])
}

pub fn handicap(kit: &Kit) -> Sheet {
    let mut page = Page::new(kit, tr!("Two players"), 520.0);
    page.text(tr!("One plays with the mouse, the other with the arrow keys and Space."));
    let start = |head_start: Option<(Side, usize)>| {
        move |app: &mut App| {
            let (width, height, kinds) = if app.settings.large { (6, 6, 8) } else { (8, 8, 12) };
            let setup = Custom { width, height, kinds, ..Custom::default() }.setup(app.host.seed());
            let rules = Rules { bombs: 0, ..Rules::RELAXED };
            app.start(Session::side_by_side(Setup { rules, ..setup }, head_start));
        }
    };
    for (icon, title, side) in [
        ("mouse", tr!("Head start for the mouse"), Side::Player),
        ("keyboard", tr!("Head start for the keyboard"), Side::Rival),
    ] {
        let choices = [25, 50, 75].map(|percent| {
            let button = kit.button("", format!("{percent}%"), start(Some((side, percent)))).tone(Tone::Blue);
            llk_ui::Control { name: format!("{title} {percent}%").into(), ..button }
        });
        page.setting(icon, title, tr!("So much is cleared already"), choices.into(), 64.0);
    }
    page.finish(vec![kit.cancel(), kit.primary("race", tr!("Even race"), start(None))])
}
