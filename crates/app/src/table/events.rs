//! What each event of a game sounds like, and what it sets going.

use llk_play::{Event, Outcome, Refusal, Side, Tool};
use llk_sound::Cue;

use crate::app::App;
use crate::board::confetti;

/// Milliseconds from a move to the prompt that it brings.
const PROMPT_DELAY: u64 = 450;
const LESSON_DELAY: u64 = 900;

impl App {
    pub(super) fn react(&mut self, side: Side, events: Vec<Event>) {
        for event in events {
            let (now, guardian) = (self.now, self.has_guardian());
            let Some(table) = &mut self.table else { return };
            let recorded = side == Side::Rival && !table.is_side_by_side();
            table.views[side as usize].animate(&event, now, recorded);
            if recorded {
                if event == Event::Ended(Outcome::Won) && !table.session.is_over() {
                    self.say(tr!("Your rival has finished. Keep going!"));
                }
                continue;
            }
            // The press that clears a pair is spent, however long it is held.
            table.held.take_if(|_| matches!(event, Event::Cleared { .. }));
            let untouched = !table.session.game.can_undo();
            match event {
                Event::Cleared { .. } if table.lesson_step().is_some() && table.taught_pair().is_none() => {
                    table.next_step.get_or_insert(now + LESSON_DELAY);
                }
                // Two players share no dialog, so a stuck one is shuffled free at once.
                Event::Jammed | Event::NoWayToWin if table.is_side_by_side() => self.shuffle(side),
                Event::Jammed => table.prompt_at = now + PROMPT_DELAY,
                Event::NoWayToWin => (table.told_lost, table.next_step) = (true, None),
                Event::Doomed if untouched => table.told_lost = !table.direct,
                Event::Doomed if !guardian => continue,
                Event::Ended(outcome) => {
                    (table.prompt_at, table.next_step) = (now + 2 * PROMPT_DELAY, None);
                    if outcome == Outcome::Won && !self.settings.reduced_motion {
                        let metrics = self.metrics();
                        confetti(&mut self.confetti, &self.gallery, metrics.width / metrics.height, now);
                    }
                }
                Event::Refused(refusal) => {
                    table.next_step = None;
                    excuse(refusal).into_iter().for_each(|text| self.say(text));
                }
                _ => {}
            }
            self.play(cue(&event));
        }
    }

    /// Whether the player is told as soon as a move has lost the game.
    pub(crate) fn has_guardian(&self) -> bool {
        self.settings.guardian || self.mode() == Some(&llk_play::Mode::Relaxed)
    }
}

pub fn cue(event: &Event) -> Cue {
    match event {
        Event::Picked(_) | Event::Missed(_, None) => Cue::Pick,
        Event::Released => Cue::Unpick,
        Event::Missed(..) | Event::Refused(_) => Cue::Miss,
        Event::Cleared { path: None, .. } => Cue::Bomb,
        Event::Cleared { combo, .. } => Cue::Link { combo: *combo },
        Event::Shuffled => Cue::Shuffle,
        Event::Travelled => Cue::Undo,
        Event::Hinted => Cue::Hint,
        Event::Doomed | Event::NoWayToWin | Event::Jammed => Cue::Warning,
        Event::Ended(Outcome::Won) => Cue::Win,
        Event::Ended(Outcome::TimeUp) => Cue::Loss,
    }
}

fn excuse(refusal: Refusal) -> Option<String> {
    match refusal {
        Refusal::UsedUp(Tool::Hint) => Some(tr!("No hints left")),
        Refusal::UsedUp(Tool::Shuffle) => Some(tr!("No shuffles left")),
        Refusal::UsedUp(Tool::Bomb) => Some(tr!("No bombs left")),
        Refusal::NoSuchShuffle => {
            Some(tr!("The stones leave no shuffle that can be won. Try a bomb, or go back."))
        }
        Refusal::NoWinKnown => Some(tr!("No way to win is known from here. A shuffle always gives one.")),
        Refusal::Over | Refusal::Illegal(_) | Refusal::NoSuchStep => None,
    }
}
