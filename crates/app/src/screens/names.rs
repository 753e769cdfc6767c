//! What things are called on screen.

use llk_engine::{BoardFile, Drift};
use llk_play::{Difficulty, Help, Mode, Opponent, campaign, puzzle};

use crate::words::either;

pub fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => tr!("Easy"),
        Difficulty::Normal => tr!("Normal"),
        Difficulty::Hard => tr!("Hard"),
    }
}

/// A rating from 0 to 100, in a word and a number.
pub fn rating(rating: u8) -> String {
    let word = match rating {
        0..30 => tr!("Easy"),
        30..55 => tr!("Normal"),
        55..80 => tr!("Hard"),
        _ => tr!("Expert"),
    };
    format!("{word} {rating}/100")
}

pub fn mode(mode: &Mode) -> String {
    match mode {
        Mode::Classic(level) => format!("{} · {}", tr!("Classic"), difficulty(*level)),
        Mode::Relaxed => tr!("Relaxed"),
        Mode::Challenge { round, .. } => tr!("Challenge · round {}", round),
        Mode::Custom => tr!("Custom"),
        Mode::File => tr!("Board file"),
        Mode::Level(id) => {
            campaign::level(id).map_or_else(|| tr!("Levels"), |level| tr!("Level {}", level.number))
        }
        Mode::Puzzle(id) => {
            let found = puzzle::all().iter().find(|puzzle| puzzle.id == id);
            found.map_or_else(|| tr!("Puzzles"), |puzzle| tr!("Puzzle {}", puzzle.number))
        }
        Mode::Daily(day) => tr!("Daily · {}-{}", day.month(), day.day()),
        Mode::Shared => tr!("Shared board"),
        Mode::Race => tr!("Race"),
        Mode::Practice => tr!("Practice"),
        Mode::Lesson(_) => tr!("Lesson"),
    }
}

pub fn mode_icon(mode: &Mode) -> &'static str {
    match mode {
        Mode::File => "folder",
        Mode::Level(_) => "levels",
        Mode::Shared => "share",
        Mode::Practice => "replay",
        Mode::Lesson(_) => "help",
        named => named.name(),
    }
}

/// The title in the player's language, or else in the other.
pub fn titled(titles: [&Option<String>; 2]) -> Option<String> {
    let [english, chinese] = titles.map(Option::as_deref);
    let title = either([english.or(chinese), chinese.or(english)].map(Option::unwrap_or_default));
    (!title.is_empty()).then(|| title.to_owned())
}

pub fn title(file: &BoardFile) -> String {
    titled([&file.header.title, &file.header.title_zh]).unwrap_or_else(|| tr!("Untitled"))
}

pub fn drift(drift: Drift) -> String {
    match drift {
        Drift::None => tr!("Still"),
        Drift::Down => tr!("Down"),
        Drift::Up => tr!("Up"),
        Drift::Left => tr!("Left"),
        Drift::Right => tr!("Right"),
        Drift::SplitVertical => tr!("Apart, up and down"),
        Drift::SplitHorizontal => tr!("Apart, left and right"),
        Drift::GatherVertical => tr!("Together, up and down"),
        Drift::GatherHorizontal => tr!("Together, left and right"),
        Drift::ShearHorizontal => tr!("Top left, bottom right"),
        Drift::ShearVertical => tr!("Left down, right up"),
        Drift::Outward => tr!("Outward"),
        Drift::Inward => tr!("Inward"),
    }
}

pub fn drift_icon(drift: Drift) -> String {
    format!("drift-{}", drift.name())
}

pub fn opponent(opponent: Opponent) -> String {
    match opponent {
        Opponent::Myself => tr!("My best"),
        Opponent::Friend => tr!("Friend"),
        Opponent::SlowComputer => tr!("Tortoise"),
        Opponent::SteadyComputer => tr!("Panda"),
        Opponent::QuickComputer => tr!("Hare"),
        Opponent::Neighbour => tr!("Keyboard"),
    }
}

/// The help that a game used, or that it used none.
pub fn help(help: Help) -> String {
    let counts = [
        (tr!("Hint"), help.hints),
        (tr!("Shuffle"), help.shuffles),
        (tr!("Bomb"), help.bombs),
        (tr!("Undo"), help.undos),
    ];
    let used: Vec<String> =
        counts.iter().filter(|tool| tool.1 > 0).map(|(name, count)| format!("{name} ×{count}")).collect();
    if used.is_empty() { tr!("No tools") } else { used.join(" ") }
}

/// The name on a record.
pub fn player(name: &str) -> String {
    if name.trim().is_empty() { tr!("Player") } else { name.to_owned() }
}
