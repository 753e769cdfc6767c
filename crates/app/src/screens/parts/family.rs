//! The players as tables of records show them.

use std::rc::Rc;

use llk_play::standings::{League, Standing};
use llk_play::{PlayerId, Record};
use llk_store::{Player, Store};
use llk_ui::Place;
use slint::SharedString;

use crate::gallery::Print;
use crate::screen::Context;
use crate::words::{join, names, tr};

#[derive(Default)]
pub struct Family {
    members: Vec<(Player, Print)>,
    /// Oldest first. Those of removed players are left out.
    pub records: Rc<Vec<Record>>,
}

impl Family {
    pub fn load(store: &Store, cx: &Context) -> Self {
        let members: Vec<_> = store.players().into_iter().map(|it| (it.clone(), cx.face_of(&it))).collect();
        let is_member = |record: &Record| members.iter().any(|(player, _)| player.id == record.player);
        let mut records = store.records();
        if !records.iter().all(is_member) {
            Rc::make_mut(&mut records).retain(is_member);
        }
        Self { members, records }
    }

    pub fn name_and_face(&self, id: PlayerId) -> (SharedString, i32) {
        let member = self.members.iter().find(|(player, _)| player.id == id);
        member.map(|(player, face)| (names::player(player), face.number())).unwrap_or_default()
    }

    /// A line of a league's table or, with no league, of this week's.
    pub fn place(&self, standing: &Standing, league: Option<League>) -> Place {
        let count = standing.value;
        let value = match league {
            None => tr!("pair-count", count = count),
            Some(League::Levels) => tr!("star-count", count = count),
            Some(League::Daily) => tr!("day-count", count = count),
            Some(League::Puzzles) => tr!("solved-count", count = count),
            Some(League::Races) => tr!("win-count", count = count),
            Some(League::Other) => tr!("game-count", count = count),
            Some(_) => {
                join([tr!("points", count = count), standing.form.map(names::form).unwrap_or_default()])
            }
        };
        let (name, face) = self.name_and_face(standing.player);
        Place { face, name, value }
    }
}
