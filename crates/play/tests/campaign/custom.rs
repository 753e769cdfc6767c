use llk_engine::{Drift, Edge};
use llk_play::lesson::Topic;
use llk_play::{Custom, Specials};

fn all() -> Specials {
    Topic::ALL.to_vec().into()
}

#[test]
fn each_special_tile_comes_alone_when_it_is_asked_for_alone() {
    for topic in Topic::ALL {
        let setup = Custom { specials: Specials::NONE.with(topic, true), ..Custom::default() }.setup(3);
        assert_eq!(Topic::on(&setup.board), [topic]);
        assert!(setup.board.is_won_by(&setup.proof), "{topic:?}");
    }
}

#[test]
fn without_special_tiles_the_deal_is_that_of_the_plain_shape() {
    let custom = Custom {
        specials: Specials::NONE.with(Topic::Ice, true).with(Topic::Ice, false),
        ..Custom::default()
    };
    assert_eq!(custom.setup(5).board, custom.shape().deal(5).unwrap().board);
}

#[test]
fn any_size_edge_and_drift_is_dealt_with_a_proof_and_from_6_by_6_with_every_special_tile() {
    let sizes = [(2, 2), (2, 3), (4, 2), (4, 4), (2, 48), (48, 2), (6, 6), (12, 8), (19, 14)];
    for (seed, drift) in (0..).zip(Drift::ALL) {
        for (width, height) in sizes {
            for edge in [Edge::Open, Edge::Closed] {
                let custom =
                    Custom { width, height, kinds: 64, drift, edge, specials: all(), ..Custom::default() };
                let setup = custom.setup(seed);
                assert!(setup.board.is_won_by(&setup.proof), "{custom:?}");
                assert!(setup.board.has_marks(), "{custom:?}");
                if width.min(height) >= 6 {
                    assert_eq!(Topic::on(&setup.board), Topic::ALL, "{custom:?}");
                }
            }
        }
    }
}

#[test]
fn the_largest_board_has_every_special_tile() {
    let custom = Custom { width: 48, height: 48, drift: Drift::Down, specials: all(), ..Custom::default() };
    let setup = custom.setup(1);
    assert!(setup.board.is_won_by(&setup.proof));
    assert_eq!(Topic::on(&setup.board), Topic::ALL);
}

#[test]
fn special_tiles_are_stored_by_name_and_settings_without_them_open() {
    let custom = Custom { specials: vec![Topic::FaceDown, Topic::Ice].into(), ..Custom::default() };
    let mut stored = serde_json::to_value(custom).unwrap();
    assert_eq!(serde_json::from_value::<Custom>(stored.clone()).unwrap(), custom);
    let specials = stored.as_object_mut().unwrap().remove("specials");
    assert_eq!(specials, Some(serde_json::json!(["ice", "face-down"])));
    assert_eq!(serde_json::from_value::<Custom>(stored).unwrap(), Custom::default());
}
