//! The map of a world's levels.

use llk_art::{Face, TileLook};
use llk_play::campaign::{self, Level, WORLD_LEVELS};
use llk_ui::{Control, Stage, Tone};

use super::{Dialog, Screen, names};
use crate::App;
use crate::gallery::Figure;
use crate::view::{Kit, StageParts, Styled};
use crate::words::either;

impl App {
    /// Opens the map where the player is.
    pub(crate) fn open_map(&mut self) {
        self.go(Screen::Map(world_of(self.progress().current_level())));
    }

    pub(crate) fn introduce(&mut self, level: &'static Level) {
        self.go(Screen::Map(world_of(level)));
        self.show(Dialog::Level(level));
    }
}

fn world_of(level: &Level) -> usize {
    (level.number - 1) / WORLD_LEVELS
}

/// Where each level stands, as shares of the map: a road that climbs from side to side.
fn stops(columns: usize, world: usize) -> Vec<[f32; 2]> {
    let rows = WORLD_LEVELS.div_ceil(columns);
    let stop = |index: usize| {
        let (row, along) = (index / columns, (index % columns) as f32 / (columns - 1) as f32);
        let across = if (row + world).is_multiple_of(2) { along } else { 1.0 - along };
        let sway = ((index * 5 + world * 3) as f32).sin() * 0.07;
        [0.17 + 0.66 * across, 0.96 - (row as f32 + 0.32 + 0.26 * along + sway) / rows as f32 * 0.92]
    };
    (0..WORLD_LEVELS).map(stop).collect()
}

pub fn stage(app: &App, kit: &Kit, number: usize) -> Stage {
    let (worlds, progress, metrics) = (campaign::worlds(), app.progress(), kit.metrics);
    let (world, current) = (&worlds[number], progress.current_level());
    let stars: usize = world.levels.iter().map(|level| usize::from(progress.stars(level.id))).sum();
    let mut pills = vec![kit.message(
        if metrics.width < 480.0 { "" } else { "levels" },
        format!("{} · {}", number + 1, either(world.name)),
    )];
    if metrics.width >= 480.0 {
        pills.push(kit.pill("star", tr!("Stars: {}", stars), format!("{stars} / {}", 3 * WORLD_LEVELS), ""));
    }
    let turn = |icon: &str, label: String, to: Option<usize>| {
        let to = to.filter(|&to| to < worlds.len());
        kit.button(icon, label, move |app| app.turn_to(Screen::Map(to.unwrap_or(number))))
            .wordless()
            .disabled(to.is_none())
    };
    let corner = vec![
        turn("back", tr!("Previous world"), number.checked_sub(1)),
        turn("next", tr!("Next world"), Some(number + 1)),
        kit.button("home", tr!("Home"), App::back).wordless(),
    ];
    let mut stage = StageParts { pills, corner, ..StageParts::default() }.place(metrics);

    let area = stage.free;
    let columns = if metrics.is_portrait() {
        3
    } else if metrics.is_compact() {
        6
    } else {
        4
    };
    let (stops, size) = (stops(columns, number), if metrics.is_compact() { 58.0 } else { 84.0 });
    let walked = world.levels.iter().filter(|level| progress.is_unlocked(level)).count().saturating_sub(1);
    let trail = Figure::Trail {
        theme: world.theme,
        stops: stops.clone(),
        walked,
        thickness: size * 0.46 / area.height,
    };
    stage.picture(area, kit.gallery.number(trail));
    // The world's own pictures stand by the road, between the levels.
    let between = stops.windows(2).filter(|ends| (ends[0][0] - ends[1][0]).abs() * area.width > size * 1.9);
    for (ends, picture) in between.zip(app.theme().pictures) {
        let [x, y] = [0, 1].map(|axis| (ends[0][axis] + ends[1][axis]) / 2.0);
        let figure = kit.gallery.number(Figure::Face(Face::Tile(picture.clone(), TileLook::Plain)));
        stage.picture(area.around([x, y - size * 0.48 / area.height], size * 0.52), figure);
    }
    for (level, stop) in world.levels.iter().zip(stops) {
        let (unlocked, stars, here) =
            (progress.is_unlocked(level), progress.stars(level.id), level.id == current.id);
        let button = kit.button("", level.number.to_string(), move |app| app.show(Dialog::Level(level)));
        let name = format!("{} {}", tr!("Level {}", level.number), names::title(&level.file));
        let button = match (unlocked, stars) {
            (false, _) => button.picture(kit.gallery.icon("lock")).disabled(true),
            (true, 0) => button.tone(Tone::Yellow),
            (true, _) => Control { stars: i32::from(stars) + 1, ..button.tone(Tone::Green) },
        };
        let button = Control { name: name.into(), round: true, ..button };
        stage.control(area.around(stop, size), if here { kit.first(button) } else { button });
        if here {
            stage.picture(
                area.around([stop[0], stop[1] - size * 0.86 / area.height], size * 0.7),
                kit.gallery.icon("pin"),
            );
        }
    }
    stage.finish()
}
