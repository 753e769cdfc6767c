//! Watching a replay.

use std::rc::Rc;

use llk_art::{Marker, Picture};
use llk_engine::Pair;
use llk_play::{Command, Inquest, Playback, Replay, Tenths, Viewing};
use llk_ui::{Pill, PillKind, Stage, Tone};

use super::{Dialog, Screen, play};
use crate::app::{App, Press, Task};
use crate::board::{self, BoardView, Look, Scene};
use crate::table::cue;
use crate::view::{Kit, StageParts, Styled, model};
use crate::words::played;

const SPEEDS: [u64; 4] = [1, 2, 4, 8];
/// How far an arrow key jumps, in milliseconds.
const JUMP: u64 = 5_000;

pub struct Watch {
    viewing: Viewing,
    view: BoardView,
    pictures: Rc<[Picture]>,
    /// How far in, in milliseconds.
    at: u64,
    speed: usize,
    playing: bool,
    /// The index of each command that provably lost the game.
    slips: Vec<usize>,
    marked: Option<Pair>,
    /// The dialog that it was opened from, which Back returns to.
    pub opened_from: Option<Dialog>,
    _inquest: Task,
}

impl Watch {
    pub fn theme(&self) -> Option<&str> {
        self.viewing.replay().setup.theme.as_deref()
    }

    fn length(&self) -> u64 {
        u64::from(self.viewing.length()) * 100
    }

    fn moment(&self, command: usize) -> u64 {
        u64::from(self.viewing.beat(command)) * 100
    }

    fn jump(&mut self, to: u64) {
        (self.at, self.marked) = (to.min(self.length()), None);
        self.viewing.seek((self.at / 100) as Tenths);
    }

    fn toggle(&mut self) {
        self.playing ^= true;
        self.jump(if self.playing && self.at == self.length() { 0 } else { self.at });
    }

    /// Stops just before the next losing move, and marks it.
    fn find_slip(&mut self) {
        let later = self.slips.iter().find(|&&slip| self.moment(slip) > self.at + 1);
        let Some(&slip) = later.or(self.slips.first()) else { return };
        self.jump(self.moment(slip).saturating_sub(1));
        self.playing = false;
        if let Command::Link(pair) | Command::Bomb(pair) = self.viewing.replay().commands[slip].1 {
            self.marked = Some(pair);
        }
    }
}

impl App {
    pub(crate) fn watch(&mut self, replay: &Replay) {
        let playback = match Playback::new(replay.clone()) {
            Ok(playback) => playback,
            Err(error) => return self.complain(tr!("This replay is damaged: {}", error)),
        };
        let mut inquest = Inquest::new(playback.clone());
        let found = |app: &mut App, slips| app.on_watch(|watch| watch.slips = slips);
        let asked = replay.setup.theme.as_deref();
        self.watch = Some(Watch {
            _inquest: self.spawn(move || inquest.step(), found),
            viewing: Viewing::new(playback),
            view: BoardView::new(&self.gallery, false),
            pictures: board::pictures(&replay.setup, self.theme_for(asked), self.own_pictures(asked)),
            at: 0,
            speed: 1,
            playing: true,
            slips: Vec::new(),
            marked: None,
            opened_from: self.dialog.take(),
        });
        self.go(Screen::Watch);
    }

    fn on_watch(&mut self, act: impl FnOnce(&mut Watch)) {
        self.watch.as_mut().map(act);
    }

    fn is_watching(&self) -> bool {
        self.screen() == Screen::Watch
            && self.dialog.is_none()
            && self.watch.as_ref().is_some_and(|watch| watch.playing)
    }

    pub(crate) fn tick_watch(&mut self, elapsed: u64) {
        let running = self.is_watching();
        let Some(watch) = &mut self.watch else { return };
        watch.view.expire(self.now);
        if !running {
            return;
        }
        watch.at = (watch.at + elapsed * SPEEDS[watch.speed]).min(watch.length());
        watch.playing = watch.at < watch.length();
        let events = watch.viewing.seek((watch.at / 100) as Tenths);
        events.iter().for_each(|event| watch.view.animate(event, self.now, watch.speed > 1));
        events.last().into_iter().for_each(|event| self.play(cue(event)));
    }

    pub(crate) fn watch_due(&self) -> Option<u64> {
        let effects = self.watch.as_ref()?.view.next_expiry();
        effects.into_iter().chain(self.is_watching().then_some(self.now + 50)).min()
    }

    pub(crate) fn settle_watch(&mut self) {
        let (metrics, calm) = (self.metrics(), self.settings.reduced_motion);
        let Some(watch) = &mut self.watch else { return };
        let mut scene = Scene::of(watch.viewing.game());
        scene.marks.extend(watch.marked.iter().flat_map(|pair| pair.ends()).map(|pos| (pos, Marker::Wrong)));
        watch.view.present(
            &scene,
            Look { pictures: Rc::clone(&watch.pictures), turned: metrics.turns(scene.size), calm },
        );
    }

    pub(crate) fn scrub(&mut self, fraction: f32) {
        self.on_watch(|watch| watch.jump((watch.length() as f32 * fraction) as u64));
    }

    /// Whether the replay took the key.
    pub(crate) fn press_in_watch(&mut self, press: Press) -> bool {
        let Some(watch) = &mut self.watch else { return false };
        match press {
            Press::Arrow([-1, _]) => watch.jump(watch.at.saturating_sub(JUMP)),
            Press::Arrow([1, _]) => watch.jump(watch.at + JUMP),
            Press::Enter | Press::Letter('p') => watch.toggle(),
            _ => return false,
        }
        true
    }
}

pub fn stage(kit: &Kit, watch: &Watch) -> Stage {
    let (game, length) = (watch.viewing.game(), watch.length().max(1) as f32);
    let scrubber = Pill {
        kind: PillKind::Scrubber,
        fraction: watch.at as f32 / length,
        marks: model(watch.slips.iter().map(|&slip| watch.moment(slip) as f32 / length)),
        ..kit.pill(
            if kit.metrics.is_portrait() { "" } else { "replay" },
            tr!("Replay"),
            played(game.time()),
            "8:88",
        )
    };
    let control = |icon: &str, label: String, act: fn(&mut Watch)| {
        kit.button(icon, label, move |app| app.on_watch(act))
    };
    let (icon, label) = if watch.playing { ("pause", tr!("Pause")) } else { ("play", tr!("Watch")) };
    let speed = control("fast", tr!("Speed ×{}", SPEEDS[watch.speed]), |watch| {
        watch.speed = (watch.speed + 1) % SPEEDS.len()
    });
    let mut tools = vec![control(icon, label, Watch::toggle).tone(Tone::Yellow), speed.tone(Tone::Blue)];
    tools.extend(
        (!watch.slips.is_empty())
            .then(|| control("warning", tr!("The slip"), Watch::find_slip).tone(Tone::Coral)),
    );
    let take_over = |app: &mut App| {
        let game = app.watch.as_ref().map(|watch| watch.viewing.game());
        if let Some(setup) = game.map(|game| game.setup().practice(game.board())) {
            app.start(setup);
        }
    };
    tools.push(
        kit.button("hand", tr!("Take over"), take_over)
            .tone(Tone::Green)
            .disabled(game.board().tile_count() == 0),
    );
    let parts = StageParts {
        pills: vec![scrubber, play::score(kit, game)],
        corner: vec![kit.back().wordless()],
        tools,
        seats: vec![watch.view.board(tr!("Board")).into()],
        aside: None,
    };
    parts.place(kit.metrics).finish()
}
