//! The editor's special tiles and goals.

use llk_engine::{BoardFile, GoalFault, Layers, Pos};
use llk_play::editor::{Brush, Draft, DraftAim, DraftError, Mirror};

const BLOCK: &str = "? ? ? ?\n? ? ? ?\n? ? ? ?";

fn opened(text: &str) -> Draft {
    Draft::from_file(&BoardFile::parse(text).unwrap())
}

fn dab(draft: &mut Draft, row: u8, col: u8, brush: Brush) {
    draft.begin_stroke();
    draft.paint(Pos::new(row, col), brush, Mirror::default());
}

/// The file as another player would read it, once it is known to be dealt with a proof of its goal.
fn shared(draft: &Draft) -> BoardFile {
    let file = BoardFile::parse(&draft.to_file().unwrap().to_string()).unwrap();
    let dealt = file.deal(0).unwrap();
    assert!(file.header.goal.target(&dealt.board).is_reached_by(&dealt.board, &dealt.solution));
    file
}

#[test]
fn every_brush_paints_its_word_in_the_mirror_too_and_is_undone() {
    let brushes = [
        (Brush::Ice(Layers::One), "?+ice"),
        (Brush::Ice(Layers::Two), "?+ice2"),
        (Brush::Crate(Layers::One), "#+crate"),
        (Brush::Crate(Layers::Two), "#+crate2"),
        (Brush::Lock, "?+lock"),
        (Brush::Key, "?+key"),
        (Brush::Fuse(7), "?+fuse7"),
        (Brush::Fuse(0), "?+fuse1"),
        (Brush::Fuse(5000), "?+fuse999"),
        (Brush::FaceDown, "?+back"),
        (Brush::Gift, "?+gift"),
        (Brush::Stack, "?+on+?"),
        (Brush::TallStack, "?+on+?+on+?"),
    ];
    for (brush, word) in brushes {
        let mut draft = opened("? ? ? ?\n? ? ? ?\n? ? ? ?+key");
        let before = draft.cells().to_vec();
        draft.paint(Pos::new(1, 1), brush, Mirror { left_right: true, top_bottom: false });
        assert_eq!(shared(&draft).rows()[0], [word, "?", "?", word]);
        draft.undo();
        assert_eq!(draft.cells(), before);
    }
}

#[test]
fn a_brush_keeps_fixed_pictures_and_the_plain_ones_take_marks_off() {
    let mut draft = opened("a+ice b+on+c #+crate\na b c");
    dab(&mut draft, 1, 1, Brush::Tile);
    dab(&mut draft, 1, 2, Brush::TallStack);
    dab(&mut draft, 1, 3, Brush::Stone);
    dab(&mut draft, 2, 1, Brush::Stack);
    dab(&mut draft, 2, 2, Brush::Gift);
    assert_eq!(draft.to_file().unwrap().rows(), [["a", "b+on+c+on+?", "#"], ["a+on+?", "b+gift", "c"]]);
}

#[test]
fn marks_that_no_deal_gets_past_are_named() {
    let fault = |text| opened(text).to_file().err();
    assert_eq!(fault("? . ?+ice"), Some(DraftError::IceOutOfReach(Pos::new(1, 3))));
    assert_eq!(fault("?+ice2 ? ? ?"), Some(DraftError::IceOutOfReach(Pos::new(1, 1))));
    assert_eq!(fault("?+ice2 ?+on+? ? ? ?"), None);
    assert_eq!(fault("drift: right\n? ? ? . ?+ice"), None);
    assert_eq!(fault("goal: collect 2\n? ? ? . ?+ice"), None);
    assert_eq!(fault("?+fuse1 ?+fuse1 ?+fuse2 ?+fuse2"), None);
    assert_eq!(
        fault("?+fuse1 ?+fuse1 ?+fuse1 ?+fuse2"),
        Some(DraftError::FusesTooShort { fuses: 3, moves: 1 })
    );
}

#[test]
fn a_goal_that_the_drawing_cannot_meet_is_named() {
    let fault = |aim, moves| {
        let mut draft = opened(BLOCK);
        draft.set_aim(aim);
        draft.set_moves(moves);
        draft.to_file().err()
    };
    assert_eq!(fault(DraftAim::Thaw, None), Some(GoalFault::NoIce.into()));
    assert_eq!(fault(DraftAim::Rescue, None), Some(GoalFault::NoAnimals.into()));
    let too_many = GoalFault::TooFewTiles { asked: 14, most: 12 };
    assert_eq!(fault(DraftAim::Collect { tiles: 14 }, None), Some(too_many.into()));
    let too_soon = GoalFault::TooFewMoves { limit: 2, fewest: 3 };
    assert_eq!(fault(DraftAim::Collect { tiles: 6 }, Some(2)), Some(too_soon.into()));
}

#[test]
fn a_collection_is_whole_pairs_and_its_limit_waits_while_the_aim_is_to_clear() {
    let mut draft = opened(BLOCK);
    draft.set_moves(Some(5));
    assert_eq!((draft.moves(), shared(&draft).header.goal.is_clear()), (None, true));
    draft.set_aim(DraftAim::Collect { tiles: 7 });
    let file = shared(&draft);
    assert_eq!((file.written_aim().unwrap(), file.header.goal.moves), ("collect 6".to_owned(), Some(5)));
    assert_eq!(file.header.kinds, Some(4), "three pairs are one picture");

    let mut named = opened("goal: collect 2 狗\n猫 猫 ? ? ? ?");
    named.set_aim(DraftAim::Collect { tiles: 4 });
    assert_eq!(shared(&named).written_aim().unwrap(), "collect 4 狗");
}

#[test]
fn locks_become_cages_for_a_rescue_and_an_odd_animal_gets_a_twin() {
    let mut draft = opened("猫 猫 ? ?\n? ? ? ?+key");
    draft.set_aim(DraftAim::Rescue);
    dab(&mut draft, 1, 3, Brush::Lock);
    assert_eq!(shared(&draft).rows(), [["猫", "猫", "🐰+lock", "?"], ["?", "?", "🐰", "?+key"]]);
    dab(&mut draft, 1, 4, Brush::Lock);
    assert_eq!(shared(&draft).rows(), [["猫", "猫", "🐰+lock", "🐰+lock"], ["?", "?", "?", "?+key"]]);
    dab(&mut draft, 1, 1, Brush::Lock);
    assert_eq!(shared(&draft).rows()[0], ["猫+lock", "猫", "?+lock", "?+lock"]);
}

#[test]
fn animals_that_a_file_names_stay_its_goal_while_they_are_on_the_board() {
    let free = opened("goal: rescue 兔\n兔 兔 ? ?");
    assert_eq!(shared(&free).written_aim().unwrap(), "rescue 兔");

    let mut draft = opened("goal: rescue 兔\n兔 兔 ? ?+key\n猫+lock 猫 ? ?");
    draft.set_aim(DraftAim::Rescue);
    assert_eq!(shared(&draft).written_aim().unwrap(), "rescue 兔");
    dab(&mut draft, 1, 1, Brush::Stone);
    dab(&mut draft, 1, 2, Brush::Stone);
    assert_eq!(shared(&draft).written_aim().unwrap(), "rescue");
}

#[test]
fn caged_animals_follow_the_locks_as_they_are_redrawn() {
    let mut draft = opened("goal: rescue\n兔+lock 兔 ? ?+key\n猫 猫 ? ?");
    dab(&mut draft, 2, 1, Brush::Lock);
    assert_eq!(shared(&draft).header.goal.aim.pictures().len(), 2);
}
