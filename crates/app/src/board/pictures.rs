//! Which picture stands for each kind of tile in a game.

use std::rc::Rc;

use llk_art::{Picture, Theme, pictures_for};
use llk_engine::{MAX_KINDS, random};
use llk_play::Setup;
use rand::seq::SliceRandom;

/// A different picture for every kind on the board, and the same ones whenever it is played.
pub fn pictures(setup: &Setup, theme: &Theme, own: &[Picture]) -> Rc<[Picture]> {
    let kinds = setup.board.tiles().map(|(_, kind)| kind.index() + 1).max().unwrap_or(0);
    // Boards draw on half as many again as they need, for variety. The most distinct come first,
    // so an easy board still gets only those.
    let pool = if own.is_empty() { (kinds + kinds / 2).min(theme.pictures.len()) } else { own.len() };
    let mut pictures = pictures_for(theme, own, MAX_KINDS);
    let seed =
        setup.board.tiles().fold(0u64, |sum, (_, kind)| sum.wrapping_mul(67).wrapping_add(kind.0.into()));
    pictures[..pool.min(MAX_KINDS)].shuffle(&mut random(seed));
    // A board file that says 猫 or "cat" gets the cat, if the theme has one.
    for (kind, name) in setup.names.iter().enumerate().take(MAX_KINDS) {
        if let Some(named) = pictures.iter().position(|picture| picture.name().contains(&name.as_str())) {
            pictures.swap(kind, named);
        }
    }
    pictures.into()
}
