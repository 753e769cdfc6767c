//! All text has a translation, and the font has all of its characters.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use lianliankan::{FONT, set_language, translate};
use llk_play::{campaign, puzzle};
use llk_store::{Language, Store};
use skrifa::{FontRef, MetadataProvider};

use crate::robot::Robot;
use crate::tour::tour;

/// The English of every `tr!` under `folder`.
fn phrases(folder: &Path) -> BTreeSet<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let in_file = |path: &Path| {
        let code = fs::read_to_string(path).unwrap();
        let calls = code.match_indices("tr!(").filter(|&(at, _)| !code[..at].ends_with(char::is_alphabetic));
        calls.filter_map(|(at, _)| code[at..].split('"').nth(1).map(str::to_owned)).collect()
    };
    paths.flat_map(|path| if path.is_dir() { phrases(&path) } else { in_file(&path) }).collect()
}

fn english() -> BTreeSet<String> {
    phrases(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn missing_glyphs(text: &str) -> BTreeSet<char> {
    let charmap = FontRef::new(FONT).unwrap().charmap();
    text.chars().filter(|&c| c != '\n' && charmap.map(c).is_none()).collect()
}

#[test]
fn every_phrase_is_translated_and_no_translation_is_spare() {
    set_language(Language::Chinese);
    for phrase in english() {
        let chinese = translate(&phrase);
        assert!(chinese != phrase && !chinese.is_empty(), "{phrase:?} has no translation");
        assert_eq!(chinese.matches("{}").count(), phrase.matches("{}").count(), "{phrase:?}");
    }
    let catalogued = include_str!("../../assets/zh-CN.po")
        .lines()
        .filter_map(|line| line.strip_prefix("msgid \"")?.strip_suffix('"'));
    assert_eq!(
        catalogued.filter(|phrase| !phrase.is_empty()).map(str::to_owned).collect::<BTreeSet<_>>(),
        english()
    );
}

#[test]
fn the_font_has_every_character_of_the_games_own_text() {
    set_language(Language::Chinese);
    let mut text: String = english().iter().flat_map(|phrase| [phrase, translate(phrase)]).collect();
    text.extend(llk_art::THEMES.iter().flat_map(|theme| theme.name));
    text.extend(campaign::worlds().iter().flat_map(|world| world.name));
    let files =
        campaign::levels().map(|level| &level.file).chain(puzzle::all().iter().map(|puzzle| &puzzle.file));
    text.extend(
        files.flat_map(|file| [file.header.title.as_deref(), file.header.title_zh.as_deref()]).flatten(),
    );
    assert_eq!(missing_glyphs(&text), BTreeSet::new());
    assert_eq!(missing_glyphs("张梓涵 🐼"), BTreeSet::from(['🐼']));
}

#[test]
fn no_screen_shows_a_character_that_the_font_lacks() {
    tour(Language::Chinese, [1280, 800], |robot, screen| {
        let shown: String =
            robot.all().iter().filter_map(|element| element.accessible_label()).map(String::from).collect();
        assert_eq!(missing_glyphs(&shown), BTreeSet::new(), "{screen}");
    });
}

#[test]
fn a_board_file_shows_its_title_in_the_players_language() {
    let file = Some("title: Pond\ntitle-zh: 池塘\nA A");
    assert!(Robot::launch(Store::in_memory(), Language::Chinese, file).sees("池塘"));
    assert!(Robot::new(file).sees("Pond"));
}
