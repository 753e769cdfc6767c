//! Holds the screens, hands them what happens, and carries out the actions that they return.

mod advice;
mod backup;
mod display;
mod games;
mod inbox;
mod overlay;
mod perform;
mod rooms;
mod saving;
mod scenery;
mod stack;
mod state;

pub use display::Display;
pub use state::{App, Launch};

use llk_store::Device;
use llk_ui::{Dialog, Page};
use slint::{Image, SharedString};

use crate::gallery::Backdrop;
use crate::host::{Answer, JobId, Report, Wanted};
use crate::screen::{Action, Input, Visit};
use crate::window::Metrics;
use crate::words::{language, tr, troubles};
use backup::Purpose;
use perform::{deliver, perform_all};
use state::Link;

/// A wake-up this many milliseconds late means that the program or the computer has slept.
const OVERSLEPT: u64 = 1_500;

/// All that can change the app.
pub enum Happening {
    Input(Input),
    Report(Report),
    /// A board's tiles have changed their size.
    Zoomed,
}

/// Lets time catch up, takes what has happened, and then does whatever follows from the new state.
pub fn update(app: &mut App, happening: Happening) {
    let seen = app.stack.get(app.stack.top()).serial;
    catch_up(app);
    match happening {
        // A room may have closed meanwhile, and the press was not meant for what has come in its place.
        Happening::Input(_) if app.stack.get(app.stack.top()).serial != seen => {}
        Happening::Input(input) => deliver(app, app.stack.top(), input),
        Happening::Report(report) => receive(app, report),
        Happening::Zoomed => app.scenery.stretch(&app.cx.gallery, app.cx.now),
    }
    settle(app);
}

fn catch_up(app: &mut App) {
    let (now, local_time, cx) = (app.host.millis(), app.host.now(), &mut app.cx);
    // Some systems stop the steady clock in their sleep, and some do not.
    let by_calendar = u64::try_from(local_time.duration_since(&cx.local_time).as_millis()).unwrap_or(0);
    let elapsed = now - cx.now;
    let slept = app.wake_at.is_some_and(|due| cx.now + elapsed.max(by_calendar) > due + OVERSLEPT);
    if local_time.date() != cx.today() {
        app.stack.outdate();
    }
    (cx.now, cx.local_time, cx.seed) = (now, local_time, app.host.seed());
    app.overlay.advance(now);
    deliver(app, app.stack.top(), if slept { Input::LookedAway } else { Input::Tick(elapsed) });
    if slept {
        deliver(app, app.stack.top(), Input::Tick(0));
    }
    if let Some(room) = app.stack.room().filter(|&room| room != app.stack.top()) {
        deliver(app, room, Input::Tick(0));
    }
}

fn receive(app: &mut App, report: Report) {
    let top = app.stack.top();
    let takes_lists = matches!(app.stack.view(&app.cx).page, Some(Page::Lists | Page::ListEditor));
    match report {
        Report::Wake => {}
        Report::Done(job, answer) => take_answer(app, job, answer),
        Report::Reading(name) => app.overlay.say(tr!("reading-file", name = name), app.cx.now),
        Report::Chosen(Wanted::PhotoFolder, files) if files.is_empty() => {
            perform_all(app, top, vec![Action::complain(tr!("no-photos-in-folder"))]);
        }
        // On the pages of word lists, what is dropped is one.
        Report::Chosen(Wanted::Board, files) if takes_lists => app.inbox.add(Some(Wanted::Words), files),
        Report::Dropped(file) if takes_lists => app.inbox.add(Some(Wanted::Words), vec![file]),
        Report::Chosen(wanted, files) => app.inbox.add(Some(wanted), files),
        Report::Dropped(file) => app.inbox.add(None, vec![file]),
        Report::NoChooser { can_drop } => {
            let text = if can_drop { tr!("no-chooser-but-drop") } else { tr!("no-chooser") };
            perform_all(app, top, vec![Action::complain(text)]);
        }
        Report::Saved(Ok(())) | Report::Offered => {
            let words =
                if matches!(report, Report::Offered) { tr!("handed-to-browser") } else { tr!("saved") };
            app.overlay.say(words, app.cx.now);
            backup::take_handover(app);
        }
        Report::Shared => backup::take_handover(app),
        Report::Saved(Err(error)) => {
            perform_all(app, top, vec![Action::complain(tr!("cannot-save-file", cause = error.to_string()))]);
        }
        Report::NoDownloads => {
            let other_way = backup::without_downloads(app);
            perform_all(app, top, vec![other_way]);
        }
        Report::Copied => match app.backup.purpose.take() {
            Some(Purpose::Clipboard) => {
                let told = backup::tell_copied(app);
                perform_all(app, top, vec![told]);
            }
            _ => deliver(app, top, Input::Copied),
        },
        Report::Pasted(text) => match app.backup.purpose.take() {
            Some(Purpose::Clipboard) => app.inbox.add(Some(Wanted::Backup), vec![backup::as_file(text)]),
            _ => deliver(app, top, Input::Pasted(text)),
        },
        Report::Link(fragment) => app.unopened_link = Some(fragment),
        Report::RoomWanted => perform_all(app, top, vec![Action::Visit(Visit::Host)]),
        Report::Socket(attempt, event) => {
            if let Some(room) = app.stack.room() {
                deliver(app, room, Input::Socket(attempt, event));
            }
        }
        Report::Voices(languages) => app.cx.voices = languages,
        Report::Downloaded => {
            let (was, is_waiting) = (language(), app.overlay.words == tr!("still-downloading"));
            app.apply_settings();
            if is_waiting && language() != was {
                app.overlay.say(SharedString::new(), app.cx.now);
            }
            app.scenery.draw_again(&app.cx.gallery);
            app.stack.outdate();
        }
        Report::Back => {
            let actions = app.stack.get_mut(top).screen.back(&app.cx);
            perform_all(app, top, actions);
        }
        Report::LookedAway => deliver(app, top, Input::LookedAway),
        Report::Hidden(hidden) => {
            app.hidden = hidden;
            app.apply_volumes();
            if hidden {
                deliver(app, top, Input::LookedAway);
            }
        }
        Report::Fullscreen(fullscreen) => app.set_device(Device { fullscreen, ..app.cx.device.clone() }),
        Report::Reshaped { size, scale, dark } => {
            app.scenery.resize(size, scale, &app.cx.gallery, app.cx.now);
            if std::mem::replace(&mut app.cx.dark, dark) != dark {
                app.stack.outdate();
            }
        }
        Report::Closing => {
            deliver(app, top, Input::LookedAway);
            app.remember_size();
            app.store.flush();
        }
    }
}

fn take_answer(app: &mut App, job: JobId, answer: Answer) {
    match answer {
        Answer::Backdrop(pixels) if app.scenery.is_waiting_for(job) => {
            app.scenery.image = Image::from_rgb8(pixels)
        }
        Answer::File { name, contents } => {
            app.overlay.say(SharedString::new(), app.cx.now);
            let action = app.inbox.take(&name, contents, &app.store, &mut app.cx);
            app.read_player(app.cx.player.id);
            perform_all(app, app.stack.top(), action.into_iter().collect());
        }
        answer => {
            if let Some(owner) = app.stack.owner_of(job) {
                deliver(app, owner, Input::Answer(answer));
            }
        }
    }
}

fn settle(app: &mut App) {
    let reading = app.inbox.carry_on(&*app.host, &app.cx);
    perform_all(app, app.stack.top(), reading);
    let told = saving::take_stored(app);
    perform_all(app, app.stack.top(), told);
    backup::carry_on(app);
    if app.scenery.settle(&app.cx.gallery, app.cx.now) {
        app.remember_size();
    }
    open_link(app);
    let postponed = app.postponed.take();
    perform_all(app, app.stack.top(), postponed.into_iter().collect());
    rooms::carry_on(app);
    let advice = advice::consider(app);
    perform_all(app, app.stack.top(), advice.into_iter().collect());
    settle_screens(app);
    settle_link(app);
    let view = app.stack.view(&app.cx);
    let is_playing = view.page == Some(Page::Play) && view.dialog == Dialog::None;
    app.host.keep_awake((is_playing || app.stack.room().is_some()) && !app.hidden);
    app.host.set_depth(app.stack.top());

    let page = &app.stack.get(app.stack.page_index(&app.cx)).screen;
    let backdrop = page.backdrop(&app.cx).unwrap_or_else(|| Backdrop::Scenery(app.cx.theme().id));
    app.scenery.order(backdrop, &*app.host);

    saving::watch(app);

    // Time passes only for the screen on top, and for a room's connection.
    let room = app.stack.room().and_then(|room| app.stack.get(room).screen.due_unseen(&app.cx));
    let top = app.stack.get(app.stack.top()).screen.due(&app.cx);
    let advice = app.advice_due.filter(|&due| due > app.cx.now);
    let dues =
        [top, room, app.overlay.due(), app.scenery.settles_at, app.backup.due, advice, saving::due(app)];
    // What fell due during a pause is due now, and is no sign of a sleep.
    app.wake_at = dues.into_iter().flatten().min().map(|due| due.max(app.cx.now));
}

fn settle_screens(app: &mut App) {
    let metrics =
        Metrics::new(app.scenery.logical_size(), app.cx.settings.style == Some(llk_play::Style::Elder));
    let asked = app.stack.asked_theme().and_then(llk_art::theme);
    let before = std::mem::replace(&mut app.cx.metrics, metrics);
    let turned = (before.is_portrait(), before.is_small()) != (metrics.is_portrait(), metrics.is_small());
    if std::mem::replace(&mut app.cx.asked_theme, asked).map(|it| it.id) != asked.map(|it| it.id) || turned {
        app.stack.outdate();
    }
    app.cx.in_game = app.stack.game().is_some();
    for index in app.stack.visible(&app.cx) {
        let entry = app.stack.get_mut(index);
        if !std::mem::replace(&mut entry.loaded, true) {
            entry.screen.load(&app.store, &app.cx);
        }
        let actions = entry.screen.settle(&app.cx);
        perform_all(app, index, actions);
    }
    // The map knows its world only once it has loaded.
    app.cx.asked_theme = app.stack.asked_theme().and_then(llk_art::theme);
}

/// A link waits until it is known who is playing. That is known of someone who has a seat in its room.
fn open_link(app: &mut App) {
    let page = app.stack.get(app.stack.page_index(&app.cx)).screen.view(&app.cx).page;
    let choosing = matches!(page, Some(Page::Players | Page::Profile));
    let Some(fragment) = &app.unopened_link else { return };
    // A desktop is handed the whole link.
    let link = app.cx.own_server.as_ref().map_or_else(|| fragment.clone(), |own| format!("{own}#{fragment}"));
    let visit = Visit::from_link(&link);
    let is_seated = visit.as_ref().is_some_and(|visit| rooms::has_seat(app, visit));
    let Some(fragment) = app.unopened_link.take_if(|_| !choosing || is_seated) else { return };
    let action = match visit {
        Some(visit) => Action::Visit(visit),
        None if link.contains("#room") => Action::complain(tr!("link-cut")),
        None => {
            app.link = Link::Opened;
            let shared = llk_play::share::decode(&fragment);
            shared.map_or_else(|error| Action::complain(troubles::code(error)), Action::shared)
        }
    };
    let chosen = (page == Some(Page::Players)).then_some(Action::Back);
    perform_all(app, app.stack.top(), chosen.into_iter().chain([action]).collect());
}

/// A link stays in the address, for a reload to find, until its game is stored or declined.
fn settle_link(app: &mut App) {
    let view = app.stack.get(app.stack.top()).screen.view(&app.cx);
    let game = app.stack.game().filter(|_| view.page == Some(Page::Play));
    let undecided = matches!(view.page, None | Some(Page::Replay | Page::ListEditor))
        || game.is_some_and(|(.., game)| !game.can_be_saved());
    if app.link == Link::Opened && !undecided {
        if let Some((_, id, game)) = game.filter(|(.., game)| !game.is_over()) {
            app.store.save_game(id, app.cx.player.id, game, app.cx.local_time.timestamp());
        }
        app.link = Link::Storing;
    }
    if app.link == Link::Storing && !app.store.is_writing() {
        app.link = Link::Settled;
        if app.store.flush() {
            app.host.forget_link();
        }
    }
}
