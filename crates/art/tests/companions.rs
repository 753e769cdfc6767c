//! The worlds' companions, judged by their pixels.

use std::collections::HashSet;

use llk_art::{THEMES, companion};

fn worlds() -> impl Iterator<Item = &'static str> {
    THEMES.iter().map(|theme| theme.id).filter(|&id| id != "table")
}

#[test]
fn every_world_has_its_own_companion_and_other_ids_get_the_first() {
    let pictures: HashSet<_> = worlds().map(|id| companion(id, 36).take()).collect();
    assert_eq!(pictures.len(), 12);
    for id in ["table", "unknown"] {
        assert!(companion(id, 36) == companion("animals", 36));
    }
}

#[test]
fn a_companion_stands_on_the_bottom_edge_and_is_cut_off_at_no_other() {
    const SIZE: u32 = 200;
    for id in worlds() {
        let picture = companion(id, SIZE);
        let solid = |x, y| picture.pixel(x, y).unwrap().alpha() > 127;
        assert!((0..SIZE).any(|x| solid(x, SIZE - 2)), "{id} floats");
        assert!((0..SIZE).all(|i| !solid(i, 0) && !solid(0, i) && !solid(SIZE - 1, i)), "{id} is cut off");
        let covered = picture.pixels().iter().filter(|pixel| pixel.is_opaque()).count();
        assert!(covered as u32 > SIZE * SIZE / 3, "{id} covers {covered} pixels");
    }
}

#[test]
fn a_companion_can_be_drawn_at_any_size() {
    for size in [0, 1, 2, 37] {
        let picture = companion("snow", size);
        assert_eq!((picture.width(), picture.height()), (size.max(1), size.max(1)));
    }
}
