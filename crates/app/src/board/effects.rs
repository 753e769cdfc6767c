//! What each event of a game looks like. Times are in milliseconds and distances in cells.

use std::collections::HashMap;
use std::f32::consts::TAU;

use llk_art::Marker;
use llk_engine::{Obstacle, Pair, Path, Pos, Slide, random};
use llk_play::Event;
use llk_ui::{Beam, Spark, Spot};
use rand::RngExt;
use slint::Color;

use super::{BoardView, Fleeting};
use crate::gallery::Gallery;

const LINK_COLOR: Color = Color::from_rgb_u8(0xff, 0xa3, 0x1a);
const WRONG_COLOR: Color = Color::from_rgb_u8(0xe5, 0x39, 0x2d);
const POINTS_COLOR: Color = Color::from_rgb_u8(0x9a, 0x4d, 0x00);
const COMBO_COLOR: Color = Color::from_rgb_u8(0xc6, 0x28, 0x28);
/// The path draws itself in this time; then the tiles pop and the others slide.
const DRAW: i64 = 110;
const EXPLAIN: i64 = 1300;

impl BoardView {
    /// Starts the animation of an event. A small board gets no words or particles.
    pub fn animate(&mut self, event: &Event, now: u64, small: bool) {
        match event {
            Event::Cleared { pair, path, slides, points, combo } => {
                self.pop(*pair, path.is_none(), now, small);
                self.slide(slides);
                if let Some(path) = path {
                    self.trace(path, LINK_COLOR, 420, now);
                }
                if !small {
                    self.cheer(*pair, *points, *combo, now);
                }
            }
            Event::Missed(pair, Some(obstacle)) => self.explain(*pair, obstacle, now),
            _ => {}
        }
    }

    fn spark(&mut self, spark: Spark, now: u64) {
        let end = now + (spark.delay + spark.life) as u64;
        let calm = Spark { to: spark.from.clone(), end_size: spark.size, fall: 0.0, ..spark.clone() };
        self.sparks.add(if self.is_calm() { calm } else { spark }, end);
    }

    fn still(&self, pos: Pos, picture: i32, life: i64) -> Spark {
        let at = self.geometry.spot(pos);
        Spark { from: at.clone(), to: at, size: 1.0, end_size: 1.0, picture, life, ..Spark::default() }
    }

    fn pop(&mut self, pair: Pair, bombed: bool, now: u64, small: bool) {
        for pos in pair.ends() {
            let Some(index) = self.pieces.iter().position(|piece| piece.pos == pos) else { continue };
            let cell = self.remove(index);
            self.spark(
                Spark { delay: DRAW, end_size: 0.2, ..self.still(pos, self.face(cell, true), 220) },
                now,
            );
            if small || self.is_calm() {
                continue;
            }
            let (count, reach, icons) =
                if bombed { (10, 1.5, ["challenge", "sparkle"]) } else { (6, 0.9, ["star", "sparkle"]) };
            for ray in 0..count {
                let spark = self.still(pos, self.gallery.icon(icons[ray % 2]), 380);
                let (down, right) =
                    (TAU * ray as f32 / count as f32 + f32::from(pos.col + pos.row)).sin_cos();
                let to = Spot { x: spark.from.x + right * reach, y: spark.from.y + down * reach };
                self.spark(Spark { to, fall: 0.25, size: 0.45, end_size: 0.25, delay: DRAW, ..spark }, now);
            }
        }
    }

    fn slide(&mut self, slides: &[Slide]) {
        let mut at: HashMap<Pos, usize> =
            self.pieces.iter().enumerate().map(|(index, piece)| (piece.pos, index)).collect();
        let (wait, travel) = if self.is_calm() { (0, 0) } else { (DRAW, 190) };
        for slide in slides {
            let Some(index) = at.remove(&slide.from) else { continue };
            at.insert(slide.to, index);
            let piece = &mut self.pieces[index];
            (piece.pos, piece.wait, piece.travel) = (slide.to, wait, travel);
        }
    }

    fn trace(&mut self, path: &Path, color: Color, life: i64, now: u64) {
        let growth = if self.is_calm() { 0 } else { DRAW / path.lines() as i64 };
        for (index, [from, to]) in (0..).zip(self.geometry.lines(path)) {
            self.beams.add(
                Beam { from, to, delay: growth * index, growth, life, color, links: color == LINK_COLOR },
                now + life as u64,
            );
        }
    }

    /// Words that float up from `pos`, kept clear of the board's sides.
    fn words(&self, pos: Pos, text: String, size: f32, color: Color, life: i64) -> Spark {
        let columns = f32::from(self.geometry.shown_size()[0]);
        let spot = self.geometry.spot(pos);
        let margin = if text.len() > 4 { (columns * 0.14).min(2.5) } else { 0.0 };
        let from = Spot { x: spot.x.clamp(1.0 + margin, columns - margin), y: spot.y - 0.45 };
        let to = Spot { x: from.x, y: from.y - 0.55 };
        Spark { from, to, size, text: text.into(), color, life, ..Spark::default() }
    }

    fn cheer(&mut self, pair: Pair, points: u32, combo: u32, now: u64) {
        if points > 0 {
            self.spark(
                Spark { delay: DRAW, ..self.words(pair.to, format!("+{points}"), 1.0, POINTS_COLOR, 520) },
                now,
            );
        }
        if combo > 1 {
            let size = 0.95 + 0.05 * combo.min(12) as f32;
            let from = if pair.from.distance(pair.to) > 2 {
                pair.from
            } else {
                Pos::new(pair.to.row - 1, pair.to.col)
            };
            self.spark(
                Spark { delay: DRAW, ..self.words(from, tr!("Combo ×{}", combo), size, COMBO_COLOR, 520) },
                now,
            );
        }
    }

    fn explain(&mut self, pair: Pair, obstacle: &Obstacle, now: u64) {
        let (route, by, why) = match obstacle {
            Obstacle::OneTurnTooMany(route) => (route, &[][..], tr!("One turn too many")),
            Obstacle::Blocked { route, by } => (route, &by[..], tr!("In the way")),
        };
        self.trace(route, WRONG_COLOR, EXPLAIN, now);
        for &pos in by {
            self.spark(self.still(pos, self.marker(Marker::Wrong), EXPLAIN), now);
        }
        let words = self.words(pair.to, why, 1.0, COMBO_COLOR, EXPLAIN);
        let above = |spot: &Spot| Spot { x: spot.x, y: spot.y - 0.25 };
        self.spark(Spark { from: above(&words.from), to: above(&words.from), ..words }, now);
    }
}

/// Stars thrown up from both bottom corners of a window `aspect` times as wide as high.
pub fn confetti(shower: &mut Fleeting<Spark>, gallery: &Gallery, aspect: f32, now: u64) {
    let random = &mut random(now);
    let width = 10.0 * aspect;
    for index in 0..48 {
        let (corner, inwards) = if index % 2 == 0 { (0.5, 1.0) } else { (width + 0.5, -1.0) };
        let to = Spot {
            x: corner + inwards * random.random_range(0.03..0.36) * width,
            y: random.random_range(-4.0..3.0),
        };
        let picture = gallery.icon(["star", "sparkle", "star", "crown", "sparkle"][index % 5]);
        let size = [0.45, 0.6, 0.75][index % 3];
        let (delay, life) = (random.random_range(0..500), random.random_range(1400..2000));
        let from = Spot { x: corner, y: 10.5 };
        let spark =
            Spark { from, to, fall: 9.0, size, end_size: size, picture, delay, life, ..Spark::default() };
        shower.add(spark, now + 2500);
    }
}
