//! What starting and ending a game means for the store.

use llk_play::standings::is_new_best;
use llk_play::{GameId, Match, Mode, Record, Request, Style, lesson};
use llk_store::{Finished, Store};
use llk_ui::{Icon, Tone};

use crate::screen::{Action, Context, Question, Recorded, Reply};
use crate::window::Caution;
use crate::words::{names, tr};

/// What must come before a new game: the question of an unfinished one, or a new player's lesson.
pub fn obstacle(request: &Request, mode: &Mode, store: &Store, cx: &Context) -> Option<Action> {
    if let Some(old) = store.unfinished(cx.player.id).into_iter().find(|old| old.mode.shares_save_with(mode))
    {
        let instead = vec![Action::Discard(old.id), Action::Start(request.clone())];
        return Some(Action::ask(Question {
            title: tr!("unfinished-game"),
            text: tr!("unfinished-game-text", game = names::mode(&old.mode).to_string()),
            replies: vec![
                Reply::new(Icon::Play, tr!("continue"), Tone::Yellow, vec![Action::Resume(old.id)]),
                Reply::new(Icon::Restart, tr!("new-game"), Tone::Coral, instead),
            ],
            caution: Caution::Costly,
            ..Question::default()
        }));
    }
    // A level teaches as it goes, and a child has no text to get past.
    let exempt =
        cx.settings.lesson_seen || matches!(mode, Mode::Level(_)) || cx.settings.style == Some(Style::Child);
    let (setup, _) = lesson::step(0).filter(|_| !exempt)?;
    Some(Action::TryOut { setup: Box::new(setup), then: Some(request.clone()) })
}

/// Charges a new game with the help that the player has had on its deal.
pub fn with_earlier_help(game: Match, store: &Store, cx: &Context) -> Match {
    let earlier = store.earlier_help(cx.player.id, game.setup().deal_id());
    game.with_earlier_help(earlier)
}

/// Stores a match that is over.
pub fn finish(id: GameId, game: &Match, store: &Store, cx: &Context) -> Recorded {
    let Some(summary) = game.summary() else {
        store.discard_game(id);
        return Recorded::default();
    };
    // The next round is stored first, so that a kill between the two cannot end the run.
    let next_round = game.game(llk_play::SeatId::FIRST).next_round().map(|setup| {
        let next = GameId(cx.seed);
        let round = with_earlier_help(Match::solo(setup), store, cx);
        store.save_game(next, cx.player.id, &round, cx.local_time.timestamp());
        next
    });
    match store.finish_game(game, Record::new(id, cx.player.id, summary, &cx.local_time)) {
        Finished::Recorded => {
            Recorded { new_best: is_new_best(&store.records(), id), twice: false, next_round }
        }
        Finished::AlreadyRecorded => {
            if let Some(next) = next_round {
                store.discard_game(next);
            }
            Recorded { twice: true, ..Recorded::default() }
        }
    }
}
