//! The built-in themes: what they hold, and that their pictures can be told apart.

use llk_art::likeness::{DISTINCT, closest_pair};
use llk_art::{Picture, PictureId, THEMES, import_photo, picture, picture_of_emoji, pictures_for, theme};

/// The most kinds that a board can have.
const MOST: usize = 64;

#[test]
fn themes_are_found_by_id_and_have_enough_pictures() {
    let ids = [
        "animals",
        "food",
        "toys",
        "characters",
        "mahjong",
        "stars",
        "bamboo",
        "snow",
        "desert",
        "reef",
        "terraces",
        "clouds",
        "table",
    ];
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
fn early_boards_get_the_best_loved_pictures() {
    let first: Vec<_> = THEMES[0].pictures[..4].iter().map(Picture::id).collect();
    assert_eq!(first, ["cat", "dog", "rabbit", "panda"].map(PictureId::BuiltIn));
    for key in ["shrimp", "snake", "mushroom"] {
        assert!(THEMES.iter().all(|theme| !theme.pictures[..40].contains(picture(key).unwrap())), "{key}");
    }
}

#[test]
fn pictures_are_found_by_key() {
    let faces = "cat dog rabbit panda turtle fox lion bear chick penguin frog pig monkey owl fish";
    for key in faces.split(' ') {
        assert_eq!(picture(key).unwrap().id(), PictureId::BuiltIn(key));
    }
    assert_eq!(picture("Cat"), None);
}

#[test]
fn an_emoji_finds_its_picture_with_or_without_a_variation_selector() {
    for (emoji, key) in
        [("🐶", "dog"), ("🐶\u{fe0f}", "dog"), ("✈\u{fe0f}", "aeroplane"), ("🧜\u{200d}♀", "mermaid")]
    {
        assert_eq!(picture_of_emoji(emoji).unwrap().id(), PictureId::BuiltIn(key));
    }
    for text in ["", "\u{fe0f}", "🐶🐶", "山", "dog", "🧑"] {
        assert_eq!(picture_of_emoji(text), None);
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
    let ids: Vec<_> = pictures.iter().map(Picture::id).collect();
    assert_eq!(ids, [PictureId::Photo(1), PictureId::Photo(3), THEMES[0].pictures[0].id()]);
    for count in 0..=MOST {
        assert_eq!(pictures_for(&THEMES[4], &own, count).len(), count);
    }
}
