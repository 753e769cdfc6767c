//! What each event of a game looks like. Times are in milliseconds and distances in cells.

mod special;

use std::f32::consts::TAU;

use llk_art::{Marker, TileLook};
use llk_engine::{Mark, Obstacle, Path, Pos, random};
use llk_play::{Event, Scoring, Tile};
use llk_ui::{Beam, Combo, Icon, Spark, Spot};
use rand::RngExt;
use slint::Color;

use super::{Geometry, Look, Prints, Scene, face_up};
use crate::gallery::Figure;
use crate::window::Fleeting;

const LINK_COLOR: Color = Color::from_rgb_u8(0xff, 0xa3, 0x1a);
const WRONG_COLOR: Color = Color::from_rgb_u8(0xe5, 0x39, 0x2d);
/// The path draws itself in this time; then the tiles pop and the others slide.
pub const DRAW: i64 = 110;
const EXPLAIN: i64 = 1300;
/// How long a card's two tiles are pointed out after a wrong answer.
const CORRECT: i64 = 2600;

/// Where and when an effect plays.
pub struct Stage<'a> {
    pub geometry: Geometry,
    pub look: &'a Look,
    pub plain: bool,
    pub now: u64,
}

impl Stage<'_> {
    fn still(&self, pos: Pos, life: i64) -> Spark {
        let at = self.geometry.spot(pos);
        Spark { from: at.clone(), to: at, size: 1.0, end_size: 1.0, life, ..Spark::default() }
    }
}

#[derive(Default)]
pub struct Effects {
    pub beams: Fleeting<Beam>,
    pub sparks: Fleeting<Spark>,
    pub combo: Fleeting<Combo>,
    /// A pair's points, for whichever of its cells the drift leaves empty.
    points: Vec<(Pos, Spark)>,
    /// Where the latest key was cleared.
    last_key: Option<Pos>,
}

impl Effects {
    pub fn due(&self) -> Option<u64> {
        let dues = [self.beams.due(), self.sparks.due(), self.combo.due()];
        dues.into_iter().flatten().min()
    }

    pub fn update(&mut self, scene: &Scene, now: u64) {
        self.beams.advance(now);
        self.sparks.advance(now);
        self.combo.advance(if scene.hidden { u64::MAX } else { now });
        let is_empty = |pos: Pos| scene.tiles.iter().all(|tile| tile.pos != pos);
        if let Some((_, spark)) =
            std::mem::take(&mut self.points).into_iter().rfind(|(pos, _)| is_empty(*pos))
        {
            show_in_time(&mut self.sparks, spark, now);
        }
    }

    pub(super) fn start(&mut self, event: &Event, stage: &Stage, prints: &mut Prints) {
        match event {
            Event::Cleared { tiles, path, points, combo } => {
                for &tile in tiles {
                    self.pop(tile, path.is_none(), *combo, stage, prints);
                }
                if let Some(path) = path {
                    self.trace(path, LINK_COLOR, 420, stage);
                }
                self.combo.advance(u64::MAX);
                if !stage.plain && *points > 0 {
                    self.cheer(tiles, *points, *combo, stage);
                }
            }
            Event::Missed(_, Some(Obstacle::OneTurnTooMany(route))) => {
                self.trace(route, WRONG_COLOR, EXPLAIN, stage)
            }
            Event::Missed(pair, Some(Obstacle::Blocked { route, by })) => {
                self.trace(route, WRONG_COLOR, EXPLAIN, stage);
                let from_start =
                    if route.points().first() == Some(&pair.from) { by.first() } else { by.last() };
                if let Some(&first) = from_start {
                    let picture = prints.marker(Marker::Wrong);
                    self.spark(Spark { picture, ..stage.still(first, EXPLAIN) }, stage);
                }
            }
            Event::Missed(_, Some(obstacle)) | Event::Unpickable(_, obstacle) => {
                let (places, marker) = match obstacle {
                    Obstacle::Locked { keys, .. } => (&keys[..], Marker::Twin),
                    Obstacle::BurntOut(pos) => (std::slice::from_ref(pos), Marker::Wrong),
                    _ => return,
                };
                for &pos in places {
                    self.spark(Spark { picture: prints.marker(marker), ..stage.still(pos, EXPLAIN) }, stage);
                }
            }
            Event::WrongAnswer(right) => {
                for pos in right.ends() {
                    self.spark(
                        Spark { picture: prints.marker(Marker::Hint), ..stage.still(pos, CORRECT) },
                        stage,
                    );
                }
            }
            Event::Changed { tile, change } => self.change(*tile, *change, stage, prints),
            Event::Rewarded { tile, reward } => self.unwrap_gift(tile.pos, *reward, stage),
            Event::Shuffled | Event::Travelled | Event::Hinted | Event::Ended(_) => {
                self.combo.advance(u64::MAX)
            }
            _ => {}
        }
    }

    fn spark(&mut self, spark: Spark, stage: &Stage) {
        let calm = Spark { to: spark.from.clone(), end_size: spark.size, fall: 0.0, ..spark.clone() };
        show_in_time(&mut self.sparks, if stage.look.calm { calm } else { spark }, stage.now);
    }

    fn pop(&mut self, tile: Tile, bombed: bool, combo: u32, stage: &Stage, prints: &mut Prints) {
        let Tile { pos, state, .. } = tile;
        if state.mark() == Some(Mark::Key) {
            self.last_key = Some(pos);
        }
        let picture = prints.number(Figure::Face(stage.look.faces.face(face_up(state), TileLook::Selected)));
        self.spark(Spark { picture, delay: DRAW, end_size: 0.2, ..stage.still(pos, 220) }, stage);
        if stage.plain || stage.look.calm {
            return;
        }
        if stage.look.faces.is_wanted(face_up(state)) {
            self.gather(tile, stage, prints);
        }
        let (count, reach) =
            if bombed { (10, 1.5) } else { (5 + combo.min(10) / 2, 0.8 + 0.04 * combo.min(10) as f32) };
        let icons = [if bombed || combo >= 5 { Icon::Flame } else { Icon::Star }, Icon::Sparkle];
        for (ray, icon) in (0..count).zip(icons.into_iter().cycle()) {
            let spark = stage.still(pos, 380);
            let (down, right) = (TAU * ray as f32 / count as f32 + f32::from(pos.col + pos.row)).sin_cos();
            let to = Spot { x: spark.from.x + right * reach, y: spark.from.y + down * reach };
            let ray = Spark { to, icon, fall: 0.25, size: 0.45, end_size: 0.25, delay: DRAW, ..spark };
            self.spark(ray, stage);
        }
    }

    fn trace(&mut self, path: &Path, color: Color, life: i64, stage: &Stage) {
        let growth = if stage.look.calm { 0 } else { DRAW / path.lines() as i64 };
        for (index, [from, to]) in (0..).zip(stage.geometry.lines(path)) {
            let beam =
                Beam { from, to, delay: growth * index, growth, life, color, links: color == LINK_COLOR };
            self.beams.add(beam, stage.now + life as u64);
        }
    }

    fn cheer(&mut self, tiles: &[Tile; 2], points: u32, combo: u32, stage: &Stage) {
        let Scoring { combo_window, top_combo, .. } = Scoring::CURRENT;
        let (life, heat) = (i64::from(combo_window) * 100, combo.min(top_combo) as f32 / top_combo as f32);
        self.combo.add(Combo { heat, life }, stage.now + life as u64);
        let label = |pos| Spark { text: slint::format!("+{points}"), delay: DRAW, ..stage.still(pos, 700) };
        self.points = tiles.map(|tile| (tile.pos, label(tile.pos))).into();
    }
}

/// Points and what flies appear once the path is drawn, so they are made after the frame that answers the move.
fn show_in_time(sparks: &mut Fleeting<Spark>, spark: Spark, now: u64) {
    let end = now + (spark.delay + spark.life) as u64;
    if (spark.from != spark.to || !spark.text.is_empty()) && spark.delay >= DRAW {
        sparks.add_later(Spark { delay: spark.delay - DRAW, ..spark }, now + DRAW as u64, end);
    } else {
        sparks.add(spark, end);
    }
}

/// Stars thrown up from both bottom corners of a window `aspect` times as wide as high.
pub fn confetti(shower: &mut Fleeting<Spark>, aspect: f32, now: u64) {
    let random = &mut random(now);
    let width = 10.0 * aspect;
    for index in 0..48 {
        let (corner, inwards) = if index % 2 == 0 { (0.5, 1.0) } else { (width + 0.5, -1.0) };
        let from = Spot { x: corner, y: 10.5 };
        let to = Spot {
            x: corner + inwards * random.random_range(0.03..0.36) * width,
            y: random.random_range(-4.0..3.0),
        };
        let icon = [Icon::Star, Icon::Sparkle, Icon::Star, Icon::Crown, Icon::Sparkle][index % 5];
        let size = [0.45, 0.6, 0.75][index % 3];
        let (delay, life) = (DRAW + random.random_range(0..400), random.random_range(1400..2000));
        let spark =
            Spark { from, to, fall: 9.0, size, end_size: size, icon, delay, life, ..Spark::default() };
        show_in_time(shower, spark, now);
    }
}
