//! Showing the table's games on its boards.

use std::rc::Rc;

use llk_art::{Marker, Picture};
use llk_play::Side;

use super::SIDES;
use crate::App;
use crate::board::{self, Look, Scene};

/// The pictures in use, after the theme that they are from and whether photos come first.
pub type Pictures = ((&'static str, bool), Rc<[Picture]>);

impl App {
    pub(super) fn present_table(&mut self) {
        let (theme, metrics, calm) = (self.theme(), self.metrics(), self.settings.reduced_motion);
        let Some(table) = &self.table else { return };
        let own = self.own_pictures(table.theme.as_deref());
        let source = (theme.id, !own.is_empty());
        let pictures = match &table.pictures {
            Some((from, pictures)) if *from == source => Rc::clone(pictures),
            _ => board::pictures(table.session.game.setup(), theme, own),
        };
        let Some(table) = &mut self.table else { return };
        table.pictures = Some((source, Rc::clone(&pictures)));
        for side in SIDES {
            let Some(game) = table.session.game_of(side) else { continue };
            let mut scene = Scene::of(game);
            if let Some((pair, next)) = table.taught_pair() {
                scene.marks = pair.ends().map(|pos| (pos, Marker::Hint)).into();
                (scene.route, scene.finger) = (game.board().path(pair), Some(next));
            }
            let turned = side == Side::Player && !table.is_side_by_side() && metrics.turns(scene.size);
            table.views[side as usize].present(&scene, Look { pictures: Rc::clone(&pictures), turned, calm });
        }
    }
}
