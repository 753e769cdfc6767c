//! A tile keeps its id, wherever it goes.

use std::collections::BTreeMap;

use llk_engine::{Cell, Drift, Pos};
use llk_play::{Command, Custom, Event, Match, Rules, SeatId, Setup, Tile, TileId};

use crate::support::{Play, link, solo_on};

fn places(solo: &Match) -> BTreeMap<TileId, Pos> {
    solo.own().tiles().map(|tile| (tile.id, tile.pos)).collect()
}

fn pictures(solo: &Match) -> BTreeMap<TileId, Cell> {
    solo.own().tiles().map(|tile| (tile.id, tile.state)).collect()
}

#[test]
fn ids_follow_every_slide_and_survive_shuffle_undo_and_redo() {
    for drift in Drift::ALL {
        let dealt = Custom { width: 6, height: 5, kinds: 3, drift, ..Custom::default() }.setup(2);
        let mut solo = Match::solo(Setup { rules: Rules::RELAXED, ..dealt });
        assert!(solo.own().tiles().eq(Tile::dealt(6, solo.setup().board.cells())));
        let mut seen = vec![places(&solo)];
        for pair in solo.setup().proof.clone().into_iter().take(10) {
            let mut expected = places(&solo);
            expected.retain(|_, pos| !pair.ends().contains(pos));
            let follow = |slide: llk_engine::Slide| {
                *expected.values_mut().find(|pos| **pos == slide.from).unwrap() = slide.to;
            };
            solo.own().board().clone().play_watching(pair, follow).unwrap();
            solo.send(link(&solo, SeatId::FIRST, pair));
            assert_eq!(places(&solo), expected, "{drift:?}");
            seen.push(expected);
        }
        let before = pictures(&solo);
        assert_eq!(solo.send(Command::Shuffle { seed: 1 }), [Event::Shuffled]);
        assert_eq!(pictures(&solo), before);
        seen.push(places(&solo));
        for expected in seen.iter().rev().skip(1) {
            solo.send(Command::Undo);
            assert_eq!(&places(&solo), expected);
        }
        for expected in &seen[1..] {
            solo.send(Command::Redo);
            assert_eq!(&places(&solo), expected);
        }
    }
}

#[test]
fn a_link_made_before_a_drift_lands_after_it() {
    let mut solo = solo_on("drift: down\nA A\nB B\nC C", Rules::RELAXED);
    let in_flight = Command::Link(solo.id_at([1, 1]), solo.id_at([1, 2]));
    solo.send(Command::Link(solo.id_at([3, 1]), solo.id_at([3, 2])));
    let [Event::Cleared { tiles, .. }] = &solo.send(in_flight)[..] else { panic!("the link was lost") };
    assert_eq!(tiles.map(|tile| (tile.id.0, tile.pos)), [(0, Pos::new(2, 1)), (1, Pos::new(2, 2))]);
    assert!(places(&solo).into_keys().eq([TileId(2), TileId(3)]));
}
