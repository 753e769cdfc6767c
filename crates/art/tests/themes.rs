//! The built-in themes: what they hold, and that their pictures can be told apart.

use std::collections::BTreeSet;

use llk_art::likeness::{DISTINCT, closest_pair};
use llk_art::{Picture, THEMES, import_photo, pictures_for, theme};

/// The most kinds that a board can have.
const MOST: usize = 64;

#[test]
fn themes_are_found_by_id_and_have_enough_pictures() {
    let ids = ["animals", "food", "toys", "characters", "mahjong", "stars"];
    assert_eq!(THEMES.each_ref().map(|theme| theme.id), ids);
    for id in ids {
        let theme = theme(id).unwrap();
        assert_eq!(theme.id, id);
        assert!(theme.pictures.len() >= 40, "{id}");
    }
    assert_eq!(theme("mahjong").unwrap().pictures.len(), 42);
    assert!(theme("photos").is_none());
}

#[test]
fn every_picture_on_a_board_has_a_name_of_its_own_in_both_languages() {
    for theme in &THEMES {
        let pictures = pictures_for(theme, &[], MOST);
        for language in 0..2 {
            let names: BTreeSet<_> = pictures.iter().map(|p| p.name()[language]).collect();
            assert_eq!(names.len(), MOST, "{}", theme.id);
            assert!(names.iter().all(|name| name.is_ascii() == (language == 0)));
        }
    }
}

#[test]
fn no_two_pictures_on_a_board_look_alike_even_when_some_are_borrowed() {
    for theme in &THEMES {
        let pictures = pictures_for(theme, &[], MOST);
        assert_eq!(&pictures[..theme.pictures.len()], theme.pictures);
        let (distance, pair) = closest_pair(&pictures).unwrap();
        assert!(distance >= DISTINCT, "{}: {pair:?} at {distance:.1}", theme.id);
    }
}

#[test]
fn easy_boards_get_pictures_well_clear_of_the_threshold() {
    for theme in &THEMES {
        let (distance, pair) = closest_pair(&theme.pictures[..12]).unwrap();
        assert!(distance >= DISTINCT * 1.3, "{}: {pair:?} at {distance:.1}", theme.id);
    }
}

#[test]
fn own_pictures_come_first_and_count_once() {
    let photo = |colour: &str, number| {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="9" fill="{colour}"/></svg>"#);
        Picture::from_photo(&import_photo(svg.as_bytes()).unwrap(), number).unwrap()
    };
    let own = [photo("red", 1), photo("red", 2), photo("blue", 3)];
    let pictures = pictures_for(&THEMES[0], &own, 3);
    let names: Vec<_> = pictures.iter().map(Picture::name).collect();
    assert_eq!(names, [["photo 1", "照片 1"], ["photo 3", "照片 3"], ["panda", "熊猫"]]);
    for count in 0..=MOST {
        assert_eq!(pictures_for(&THEMES[4], &own, count).len(), count);
    }
}
