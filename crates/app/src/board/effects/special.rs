//! Each special tile's own animation.

use llk_art::TileLook;
use llk_engine::{Cell, Mark, Pos};
use llk_play::{Change, Reward, Tile};
use llk_ui::{Icon, Spark, Spot};

use super::{DRAW, Effects, Stage};
use crate::board::{Prints, face_up};
use crate::gallery::Figure;
use crate::words::names;

/// How long a key takes to reach a lock.
const KEY_FLIGHT: i64 = 330;

fn shifted(spot: &Spot, right: f32, down: f32) -> Spot {
    Spot { x: spot.x + right, y: spot.y + down }
}

impl Effects {
    /// `tile` is as and where it stood before the move.
    pub(super) fn change(&mut self, tile: Tile, change: Change, stage: &Stage, prints: &mut Prints) {
        let picture = prints.number(Figure::Face(stage.look.faces.face(tile.state, TileLook::Plain)));
        let (old_look, here) =
            (Spark { picture, delay: DRAW, ..stage.still(tile.pos, 320) }, stage.geometry.spot(tile.pos));
        let chip = if matches!(tile.state, Cell::Crate(_)) { Icon::Crate } else { Icon::Ice };
        match change {
            Change::Cracked => self.crumble(tile.pos, chip, 3, stage),
            Change::Thawed => {
                self.spark(Spark { end_size: 1.35, ..old_look }, stage);
                self.crumble(tile.pos, chip, 6, stage);
            }
            Change::Broken => {
                self.spark(Spark { end_size: 0.5, fall: 0.5, ..old_look }, stage);
                self.crumble(tile.pos, chip, 6, stage);
            }
            // The last key flies to it, and the lock springs off.
            Change::Unlocked => {
                let key = self.last_key.map_or(here.clone(), |pos| stage.geometry.spot(pos));
                let flight = Spark {
                    from: key,
                    icon: Icon::Key,
                    size: 0.7,
                    ..stage.still(tile.pos, KEY_FLIGHT + 150)
                };
                self.spark(flight, stage);
                self.spark(Spark { delay: KEY_FLIGHT, life: 120, ..old_look }, stage);
                let (to, delay) = (shifted(&here, 0.5, -1.0), KEY_FLIGHT);
                let lock = Spark { to, delay, icon: Icon::Lock, fall: 1.8, ..stage.still(tile.pos, 600) };
                self.spark(Spark { size: 0.6, end_size: 0.6, ..lock }, stage);
            }
            Change::Shortened(_) => {
                let (from, to) = (shifted(&here, 0.38, -0.1), shifted(&here, 0.5, -0.6));
                let flame = Spark { from, to, icon: Icon::Flame, delay: DRAW, ..stage.still(tile.pos, 420) };
                self.spark(Spark { size: 0.45, end_size: 0.2, ..flame }, stage);
            }
            Change::BurntOut => {
                let flame = Spark { icon: Icon::Flame, end_size: 2.0, ..stage.still(tile.pos, 800) };
                self.spark(Spark { to: shifted(&here, 0.0, -0.4), delay: DRAW, ..flame }, stage);
            }
            // The top of the stack is lifted off.
            Change::Uncovered => {
                let top = tile.state.kind().map_or(tile.state, Cell::Tile);
                let picture = prints.number(Figure::Face(stage.look.faces.face(top, TileLook::Plain)));
                self.spark(Spark { picture, to: shifted(&here, -0.3, -0.9), life: 420, ..old_look }, stage);
            }
            Change::Lifted => self.spark(Spark { to: shifted(&here, 0.0, -0.6), ..old_look }, stage),
        }
    }

    /// Chips fly off to both sides and fall.
    fn crumble(&mut self, pos: Pos, icon: Icon, chips: u8, stage: &Stage) {
        for chip in (0..chips).filter(|_| !stage.plain && !stage.look.calm) {
            let (spark, across) = (stage.still(pos, 520), f32::from(chip) / f32::from(chips - 1) - 0.5);
            let to = shifted(&spark.from, 1.7 * across, -0.5 - 0.3 * f32::from(chip % 2));
            self.spark(
                Spark { to, icon, fall: 1.5, size: 0.36, end_size: 0.24, delay: DRAW, ..spark },
                stage,
            );
        }
    }

    /// The box bursts, and what was in it floats up.
    pub(super) fn unwrap_gift(&mut self, pos: Pos, reward: Reward, stage: &Stage) {
        self.spark(Spark { icon: Icon::Gift, end_size: 1.7, delay: DRAW, ..stage.still(pos, 300) }, stage);
        let prize = Spark { icon: names::reward(reward).0, delay: DRAW + 150, ..stage.still(pos, 800) };
        self.spark(Spark { to: shifted(&prize.from, 0.0, -1.1), ..prize }, stage);
    }

    /// A tile that counts towards the goal flies off the top of the board, where the count is.
    pub(super) fn gather(&mut self, tile: Tile, stage: &Stage, prints: &mut Prints) {
        let Some(picture) = stage.look.faces.picture(face_up(tile.state)) else { return };
        let picture = prints.number(Figure::Sticker(picture.clone()));
        let to = Spot { x: (f32::from(stage.geometry.shown_size()[0]) + 1.0) / 2.0, y: -0.6 };
        self.spark(Spark { picture, to, end_size: 0.6, delay: DRAW, ..stage.still(tile.pos, 800) }, stage);
    }

    /// A face-down tile that showed `before` is turned over, one way or the other.
    pub(in crate::board) fn flip(&mut self, before: Tile, now: Tile, stage: &Stage, prints: &mut Prints) {
        let is_down = |tile: Tile| tile.state.mark() == Some(Mark::Back);
        if is_down(before) != is_down(now) && before.pos == now.pos && !stage.look.calm {
            let picture = prints.number(Figure::Face(stage.look.faces.face(before.state, TileLook::Plain)));
            self.spark(Spark { picture, flips: true, ..stage.still(now.pos, 160) }, stage);
        }
    }
}
