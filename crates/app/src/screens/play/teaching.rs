//! Lessons, and the finger that shows a learner the way.

use llk_engine::Pair;
use llk_play::campaign::{Level, Novelty};
use llk_play::lesson::{self, Topic};
use llk_play::{Event, GoalCount, Mode, Outlook, SeatId, Style};

use super::state::Play;
use crate::screen::{Action, Context};

/// How many pairs of a first level a finger points at.
const GUIDED_PAIRS: usize = 3;

impl Play {
    pub(super) fn lesson_step(&self) -> Option<usize> {
        match self.game.setup().mode {
            Mode::Lesson(step) => Some(step),
            _ => None,
        }
    }

    /// The special tile that this game is the lesson of.
    pub(super) fn topic(&self) -> Option<Topic> {
        Topic::of_lesson(self.lesson_step()?)
    }

    /// The pair that a finger points at. It begins with the lower tile, so that it never hides the twin.
    pub(super) fn guide(&self, cx: &Context) -> Option<Pair> {
        let game = self.game.game(SeatId::FIRST);
        let pair = match (&game.setup().mode, game.outlook()) {
            (_, Outlook::Winnable(line)) if self.topic().is_some() => *line.first()?,
            (&Mode::Lesson(step), _) => {
                lesson::step(step).map(|(_, pair)| pair).filter(|&it| game.board().links(it))?
            }
            (Mode::Level(id), _) if self.is_learning(id, cx) => self.game.nudge(true)?,
            _ => return None,
        };
        let Pair { from, to } = pair;
        let is_lower = if self.is_turned(cx) { to.col > from.col } else { to.row > from.row };
        Some(if is_lower { Pair::new(to, from) } else { pair })
    }

    /// A new player is shown the first pairs. A child reads no card, and is shown the way to each new goal.
    fn is_learning(&self, level_id: &str, cx: &Context) -> bool {
        let game = self.game.game(SeatId::FIRST);
        let novelty = Level::with_id(level_id).and_then(Level::novelty);
        let is_new_goal =
            matches!(novelty, Some(Novelty::Collect | Novelty::Thaw | Novelty::Rescue | Novelty::MoveLimit));
        let GoalCount { left, total } = game.goal_count();
        let is_beginner = !cx.settings.lesson_seen && game.log().len() < GUIDED_PAIRS;
        is_beginner || cx.settings.style == Some(Style::Child) && is_new_goal && left == total
    }

    /// A step of the first lesson ends with its pair, and a special tile's with its board.
    pub(super) fn ends_lesson(&self, event: &Event, cx: &Context) -> bool {
        match self.topic() {
            Some(_) => matches!(event, Event::Ended(_) | Event::Jammed),
            None => {
                self.lesson_step().is_some()
                    && matches!(event, Event::Cleared { .. })
                    && self.guide(cx).is_none()
            }
        }
    }

    /// A lesson that has come to a dead end begins again.
    pub(super) fn go_on_from_lesson(&mut self, next: Option<usize>, cx: &Context) -> Vec<Action> {
        match self.topic().filter(|_| !self.game.is_over()) {
            Some(topic) => {
                vec![Action::try_out(lesson::of(topic), self.after_lesson.take().map(|action| *action))]
            }
            None => self.end_lesson(next, cx),
        }
    }

    /// After a step of a lesson comes the `next` or, at its end, what the player asked for.
    pub(super) fn end_lesson(&mut self, next: Option<usize>, cx: &Context) -> Vec<Action> {
        let then = self.after_lesson.take().map(|action| *action);
        if let Some((setup, _)) = next.and_then(lesson::step) {
            return vec![Action::try_out(setup, then)];
        }
        let seen = Action::change(&cx.settings, |settings| match self.topic() {
            Some(topic) => _ = settings.taught.insert(topic),
            None => settings.lesson_seen = true,
        });
        [seen, Action::Back].into_iter().chain(then).collect()
    }
}
