//! Tiles and markers, judged by their pixels.

use llk_art::{Bitmap, Face, Marker, Picture, THEMES, TileLook, import_photo, marker, sticker, tile};

const SIGNS: [Marker; 5] = [Marker::Cursor, Marker::Hint, Marker::Unsure, Marker::Twin, Marker::Wrong];
const LOOKS: [TileLook; 2] = [TileLook::Plain, TileLook::Selected];

/// A sticker, an inked face and a plain black photo.
fn samples() -> [Picture; 3] {
    let svg = br#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>"#;
    let photo = Picture::from_photo(&import_photo(svg).unwrap(), 1).unwrap();
    [THEMES[0].pictures[0].clone(), THEMES[4].pictures[0].clone(), photo]
}

fn solid(bitmap: &Bitmap) -> Vec<bool> {
    bitmap.pixels().iter().map(|pixel| pixel.alpha() > 200).collect()
}

fn share_that_differs<T: PartialEq>(a: &[T], b: &[T]) -> f32 {
    a.iter().zip(b).filter(|(a, b)| a != b).count() as f32 / a.len() as f32
}

#[test]
fn any_size_of_cell_can_be_drawn() {
    let pictures = samples();
    for size in (0..=20).chain([33, 121]) {
        let tiles = pictures.iter().flat_map(|picture| LOOKS.map(|look| tile(picture, look, size)));
        let markers = [Marker::Stone, Marker::Blank].iter().chain(&SIGNS).map(|&m| marker(m, size));
        let stickers = pictures.iter().map(|picture| sticker(picture, size));
        for bitmap in tiles.chain(markers).chain(stickers) {
            assert_eq!((bitmap.width(), bitmap.height()), (size.max(1), size.max(1)));
            // Renderers overflow on a premultiplied colour that is brighter than its alpha.
            let mut pixels = bitmap.data().chunks(4);
            assert!(pixels.all(|pixel| pixel.iter().all(|&value| value <= pixel[3])));
        }
    }
}

#[test]
fn special_tiles_differ_from_each_other_at_32_px_without_colour() {
    use llk_art::Sign::{Bands, Frost, Fuse, Gift, Ice, Key, Lock, Stack};
    let plain = Face::Tile(THEMES[0].pictures[0].clone(), TileLook::Plain);
    let signs = [Ice, Lock, Key, Gift, Fuse(6), Stack(1), Stack(2)].map(|sign| plain.clone().with(sign));
    let pieces = [Marker::Stone, Marker::Blank, Marker::Back, Marker::Crate].map(Face::Marker);
    let second_layers = [plain.clone().with(Ice).with(Frost), Face::Marker(Marker::Crate).with(Bands)];
    let goals = [Marker::Cage, Marker::Wanted].map(|marker| plain.clone().with(marker));
    let faces = [&[plain][..], &signs, &goals, &pieces, &second_layers].concat();
    let grey = |face: &Face| -> Vec<i32> {
        let level =
            |pixel: &[u8]| (3 * i32::from(pixel[0]) + 6 * i32::from(pixel[1]) + i32::from(pixel[2])) / 10;
        face.draw(32).data().chunks(4).map(level).collect()
    };
    for (index, one) in faces.iter().enumerate() {
        assert_eq!(one.draw(1).width(), 1);
        for (other_index, other) in faces[..index].iter().enumerate() {
            let unlike = grey(one).iter().zip(grey(other)).filter(|(a, b)| (*a - b).abs() > 48).count();
            assert!(unlike >= 50, "{index} and {other_index} differ in {unlike} pixels");
        }
    }
}

#[test]
fn signs_have_dark_lines_that_show_on_a_pale_tile_at_32_px() {
    use llk_art::Sign::{Fuse, Gift, Key, Lock, Stack};
    let is_dark = |pixel: &&[u8]| pixel[3] == 255 && 3 * u16::from(pixel[0]) + 6 * u16::from(pixel[1]) < 500;
    for sign in [Lock, Key, Gift, Fuse(6), Stack(1), Marker::Cage.into()] {
        let dark =
            Face::Plain(0, TileLook::Plain).with(sign).draw(32).data().chunks(4).filter(is_dark).count();
        assert!(dark >= 35, "{sign:?} has {dark} dark pixels");
    }
}

#[test]
fn the_signs_of_a_goal_leave_the_middle_of_the_picture_clear() {
    for sign in [Marker::Cage, Marker::Wanted] {
        let bitmap = marker(sign, 100);
        let mut middle = (33..67).flat_map(|x| (33..63).map(move |y| (x, y)));
        assert!(middle.all(|(x, y)| bitmap.pixel(x, y).unwrap().alpha() == 0), "{sign:?}");
    }
}

#[test]
fn every_picture_stays_on_its_slab_and_leaves_a_gap_to_the_next() {
    for size in [14, 40] {
        let slab = solid(&marker(Marker::Blank, size));
        let side = size as usize;
        assert!((0..side).all(|i| !slab[i * side + side - 1] && !slab[(side - 1) * side + i]));
        assert!(slab.iter().filter(|&&solid| solid).count() > side * side * 4 / 5);
        for picture in THEMES.iter().flat_map(|theme| theme.pictures) {
            let spill = share_that_differs(&solid(&tile(picture, TileLook::Plain, size)), &slab);
            assert!(spill < 0.011, "{picture:?} at {size} px: {spill}");
        }
    }
}

#[test]
fn a_tile_for_a_word_is_pale_and_unlike_the_next() {
    let middle = |index, look| Face::Plain(index, look).draw(40).pixel(20, 20).unwrap();
    for index in 0..u8::MAX {
        let face = middle(index, TileLook::Plain);
        assert!(face.red().min(face.green()).min(face.blue()) > 180, "{index}");
        assert_ne!(face, middle(index + 1, TileLook::Plain));
        assert_ne!(face, middle(index, TileLook::Selected));
    }
}

#[test]
fn a_sticker_has_no_slab_and_is_not_cut_off() {
    for picture in THEMES[0].pictures {
        let covered = solid(&sticker(picture, 64));
        assert!(covered.iter().filter(|&&solid| solid).count() > 600, "{picture:?}");
        assert!(
            (0..64).all(|i| [i, i * 64, i * 64 + 63, 63 * 64 + i].iter().all(|&edge| !covered[edge])),
            "{picture:?}"
        );
    }
}

#[test]
fn a_selected_tile_has_a_frame_that_shows_without_colour() {
    for picture in samples() {
        let [plain, selected] = LOOKS.map(|look| {
            let edge = tile(&picture, look, 60).pixel(2, 30).unwrap();
            u32::from(edge.red()) + u32::from(edge.green()) + u32::from(edge.blue())
        });
        assert!(plain > selected + 200, "{picture:?}: {plain} and {selected}");
    }
}

#[test]
fn signs_differ_in_shape_have_both_edges_and_leave_the_picture_clear() {
    let signs = SIGNS.map(|sign| (sign, marker(sign, 100)));
    for (index, (sign, bitmap)) in signs.iter().enumerate() {
        let opaque = || bitmap.data().chunks(4).filter(|pixel| pixel[3] == 255);
        assert!(opaque().any(|pixel| pixel[..3].iter().all(|&v| v > 230)), "{sign:?}");
        assert!(opaque().any(|pixel| pixel[..3].iter().all(|&v| v < 100)), "{sign:?}");
        let mut middle = (32..68).flat_map(|x| (32..68).map(move |y| (x, y)));
        assert!(middle.all(|(x, y)| bitmap.pixel(x, y).unwrap().alpha() == 0), "{sign:?}");
        for (other, theirs) in &signs[..index] {
            let different = share_that_differs(&solid(bitmap), &solid(theirs));
            assert!(different > 0.06, "{sign:?} and {other:?}: {different}");
        }
    }
}
