use llk_engine::{BoardFile, Cell, Drift, Edge, MAX_SIDE, Pos};
use llk_play::editor::{Brush, Draft, DraftError, Mirror};
use llk_play::{campaign, puzzle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PLAIN: Mirror = Mirror { left_right: false, top_bottom: false };
const NAMED: &str = "title: Pond\ntitle-zh: 池塘\ntools: 1 2 3\nstars: 90 60\ntheme: food\n猫 狗 ?\n狗 猫 ?";

fn opened(text: &str) -> Draft {
    Draft::from_file(&BoardFile::parse(text).unwrap())
}

fn picture(draft: &Draft) -> String {
    let mark = |cell: &Cell| match cell {
        Cell::Empty => '.',
        Cell::Stone => '#',
        Cell::Tile(_) => 'o',
        Cell::Crate(_) | Cell::Marked(..) => '+',
    };
    draft
        .cells()
        .chunks(draft.width())
        .map(|row| row.iter().map(mark).collect())
        .collect::<Vec<String>>()
        .join(" ")
}

#[test]
fn a_new_draft_can_be_dealt_at_once() {
    let draft = Draft::default();
    assert_eq!((draft.width(), draft.height(), draft.can_undo()), (10, 8, false));
    assert!(draft.to_file().unwrap().deal(0).is_ok());
}

#[test]
fn mirrors_paint_the_reflections() {
    let painted = |left_right, top_bottom| {
        let mut draft = opened("? ? ? ?\n? ? ? ?\n? ? ? ?");
        draft.paint(Pos::new(1, 1), Brush::Stone, Mirror { left_right, top_bottom });
        picture(&draft)
    };
    assert_eq!(painted(false, false), "#ooo oooo oooo");
    assert_eq!(painted(true, false), "#oo# oooo oooo");
    assert_eq!(painted(false, true), "#ooo oooo #ooo");
    assert_eq!(painted(true, true), "#oo# oooo #oo#");
}

#[test]
fn a_stroke_is_one_step_and_one_that_changes_nothing_is_none() {
    let mut draft = opened("? ? ? ?");
    draft.begin_stroke();
    draft.paint(Pos::new(1, 1), Brush::Gap, PLAIN);
    draft.paint(Pos::new(1, 2), Brush::Gap, PLAIN);
    draft.resize(3, 2);
    assert_eq!(picture(&draft), "..o ...");
    draft.undo();
    draft.begin_stroke();
    [Pos::new(1, 3), Pos::new(0, 1), Pos::new(2, 1)]
        .into_iter()
        .for_each(|pos| draft.paint(pos, Brush::Tile, PLAIN));
    assert_eq!((picture(&draft).as_str(), draft.can_redo()), ("..oo", true));
    draft.undo();
    assert_eq!((picture(&draft).as_str(), draft.can_undo()), ("oooo", false));
    draft.redo();
    draft.clear();
    assert_eq!((picture(&draft).as_str(), draft.can_redo()), ("....", false));
    draft.undo();
    assert_eq!(picture(&draft), "..oo");
}

#[test]
fn odd_and_empty_drawings_are_not_boards() {
    let mut draft = opened("? ? ? ?");
    draft.paint(Pos::new(1, 1), Brush::Stone, PLAIN);
    assert_eq!(draft.to_file(), Err(DraftError::OddTiles(3)));
    draft.clear();
    assert_eq!(draft.to_file(), Err(DraftError::NoTiles));
}

#[test]
fn every_built_in_file_passes_through_unchanged() {
    let files = campaign::drawn_levels()
        .flat_map(|level| [false, true].map(|compact| level.file(compact)))
        .chain(puzzle::all().iter().map(|puzzle| puzzle.file.clone()));
    for file in files {
        assert_eq!(Draft::from_file(&file).to_file().unwrap(), file);
    }
}

#[test]
fn a_picture_that_loses_its_twin_is_left_to_the_dealer() {
    let mut draft = opened(NAMED);
    draft.paint(Pos::new(1, 2), Brush::Tile, PLAIN);
    draft.paint(Pos::new(1, 1), Brush::Gap, Mirror { left_right: true, ..PLAIN });
    (draft.kinds, draft.title) = (30, "Puddle".to_owned());
    let expected = "title: Puddle\ndrift: none\nedge: open\nkinds: 2\ntools: 1 2 3\nstars: 90 60\ntheme: food\n\
        . 狗 .\n狗 ? ?\n";
    assert_eq!(draft.to_file().unwrap().to_string(), expected);
}

#[test]
fn spoilt_text_is_no_draft() {
    let text = serde_json::to_string(&opened("? ?")).unwrap();
    let read = |text: &str| serde_json::from_str::<Draft>(text).ok();
    assert_eq!(read(&text), Some(opened("? ?")));
    let too_wide = format!("{:?}", [["."; MAX_SIDE + 1].join(" ")]);
    for canvas in ["[]", r#"[""]"#, r#"["?","? ?"]"#, r#"["65"]"#, r#"["-3"]"#, &too_wide] {
        assert_eq!(read(&text.replace(r#"["? ?"]"#, canvas)), None, "{canvas}");
    }
    assert_eq!(read(&text[1..]), None);
}

#[test]
fn a_draft_with_its_tools_and_stars_as_arrays_still_reads() {
    let mut stored = serde_json::to_value(opened(NAMED)).unwrap();
    stored["opened"]["tools"] = serde_json::json!([1, 2, 3]);
    stored["opened"]["stars"] = serde_json::json!([90, 60]);
    assert_eq!(serde_json::from_value::<Draft>(stored).unwrap(), opened(NAMED));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_draft_survives_a_quit_and_any_board_from_it_reads_back(
        edits in prop::collection::vec((0..7usize, 0..6u8, 0..6u8, any::<[bool; 2]>()), 0..30),
        title in "\\PC{0,12}",
        kinds in 0..99usize,
    ) {
        let mut draft = opened(NAMED);
        (draft.title, draft.kinds, draft.drift, draft.edge, draft.clock) = (title, kinds, Drift::Up, Edge::Closed, Some(90));
        for (action, row, col, [left_right, top_bottom]) in edits {
            match [Brush::Tile, Brush::Tile, Brush::Stone, Brush::Gap].get(action) {
                Some(&brush) => draft.paint(Pos::new(row, col), brush, Mirror { left_right, top_bottom }),
                None if action == 4 => draft.resize(usize::from(col) * 12, row.into()),
                None if action == 5 => draft.undo(),
                None => draft.redo(),
            }
        }
        let back: Draft = serde_json::from_str(&serde_json::to_string(&draft).unwrap()).unwrap();
        prop_assert_eq!((back.cells(), back.width(), &back.title), (draft.cells(), draft.width(), &draft.title));
        prop_assert_eq!(back.to_file(), draft.to_file());
        if let Ok(file) = draft.to_file() {
            prop_assert_eq!(BoardFile::parse(&file.to_string()).unwrap().rows(), file.rows());
        }
    }
}

#[test]
fn a_draft_keeps_the_marks_of_its_file() {
    let text = "a+ice2 ?+on+b #+crate ?+lock\na+key b+fuse9 . ?+on+?+on+?\n?+gift . . .";
    let mut draft = opened(text);
    let stored: Draft = serde_json::from_str(&serde_json::to_string(&draft).unwrap()).unwrap();
    assert_eq!(stored.to_file().unwrap().rows(), BoardFile::parse(text).unwrap().rows());

    draft.paint(Pos::new(2, 2), Brush::Gap, Mirror::default());
    assert_eq!(draft.to_file(), Err(DraftError::OddTiles(9)));
    draft.paint(Pos::new(3, 1), Brush::Gap, Mirror::default());
    assert_eq!(draft.to_file().unwrap().rows()[0][1], "?+on+?", "the covered b has lost its twin");
    draft.paint(Pos::new(2, 1), Brush::Gap, Mirror::default());
    draft.paint(Pos::new(3, 1), Brush::Tile, Mirror::default());
    assert_eq!(draft.to_file(), Err(DraftError::LockWithoutKey));
}
