//! The dialogs of share codes: copying one, pasting one, and a friend's run.

use std::rc::Rc;

use llk_play::{Opponent, Replay};
use llk_ui::{Extra, Sheet, Tone};

use super::Dialog;
use crate::App;
use crate::board::diagram;
use crate::view::{Kit, Page, Styled};
use crate::words::played;

/// More than this cannot be a message with a code in it, and is not put in the field.
const LONGEST_SHOWN: usize = 4_000;

impl App {
    pub(crate) fn ask_for_code(&mut self) {
        self.show(Dialog::Paste { text: String::new(), trouble: None });
    }
}

pub fn share(kit: &Kit, replay: &Rc<Replay>, with_run: bool, text: &str, copied: bool) -> Sheet {
    let mut page = Page::new(kit, tr!("Share"), 520.0);
    if copied {
        page.note("check", tr!("Copied"), tr!("Paste it to a friend, who can then play this very board."));
    } else {
        page.note(
            "paste",
            tr!("Copy this code"),
            tr!("Paste it to a friend, who can then play this very board."),
        );
    }
    page.extra(Extra::Code, text);
    let choice = |icon: &str, label: String, wanted: bool| {
        let replay = Rc::clone(replay);
        kit.button(icon, label, move |app| app.share(Rc::clone(&replay), wanted)).chosen(with_run == wanted)
    };
    if !replay.commands.is_empty() {
        page.buttons(
            vec![choice("tile", tr!("Board only"), false), choice("race", tr!("With my run"), true)],
            130.0,
            52.0,
        );
    }
    page.finish(vec![kit.primary("check", tr!("OK"), App::back)])
}

pub fn paste(kit: &Kit, text: &str, trouble: Option<&str>) -> Sheet {
    let mut page = Page::new(kit, tr!("Play a code"), 520.0);
    let shown = if text.len() > LONGEST_SHOWN { "" } else { text };
    page.field("share", tr!("The code that a friend sent"), shown, |app, text| {
        let too_long = text.len() > LONGEST_SHOWN;
        app.dialog = Some(Dialog::Paste { text: text.clone(), trouble: None });
        if too_long {
            app.play_code(&text);
        }
    });
    page.text(
        trouble.map_or_else(|| tr!("Paste the whole message: the code is found in it."), str::to_owned),
    );
    let text = text.to_owned();
    page.finish(vec![
        kit.cancel(),
        kit.button("paste", tr!("Paste"), |app| app.host.paste(|app, text| app.play_code(&text)))
            .tone(Tone::Blue),
        kit.primary("play", tr!("Play"), move |app| app.play_code(&text)).after_field(),
    ])
}

pub fn invitation(app: &App, kit: &Kit, run: &Rc<Replay>) -> Sheet {
    let mut page = Page::new(kit, tr!("A friend's run"), 480.0);
    page.figure(diagram(&run.setup.board, app.theme(), false, None), (kit.metrics.height * 0.26).min(190.0));
    page.headline(tr!("{} points", run.score), tr!("Time: {}", played(run.time)));
    let [raced, played, watched] = [(); 3].map(|()| Rc::clone(run));
    let choices = vec![
        kit.primary("race", tr!("Race it"), move |app| app.race_run(Opponent::Friend, Replay::clone(&raced))),
        kit.button("play", tr!("Play alone"), move |app| {
            app.start(played.setup.clone().enlarged(app.settings.large))
        }),
        kit.button("replay", tr!("Replay"), move |app| app.watch(&watched)),
    ];
    page.buttons(choices, 84.0, 84.0);
    page.finish(vec![kit.cancel()])
}
