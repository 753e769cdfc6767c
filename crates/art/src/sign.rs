//! What a special tile wears over its picture. Each has an outline of its own, so none relies on colour.

use crate::diagram::{Face, lay};
use crate::raster::{self, Bitmap};
use crate::tile::plain_tile;
use crate::{Marker, TileLook, marker};

/// How far each tile of a stack lies from the one below, as a share of a cell.
const STACK_STEP: f32 = 0.125;
/// A dark line round each tile of a stack, without which pale tiles run together.
const STACK_EDGE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect x="3" y="3" width="97" height="97" rx="19" fill="#20252e"/></svg>"##;
/// A fuse this short is drawn as urgent.
const SHORT_FUSE: u16 = 3;
/// The strokes of 0 to 9, each 12 wide and 22 high.
pub(crate) const DIGITS: [&str; 10] = [
    "M0 6a6 6 0 0 1 12 0v10a6 6 0 0 1-12 0z",
    "M2 4 7 0v22",
    "M0 5C1-2 13-2 12 7 11 12 3 16 0 22h12",
    "M0 2C10-5 17 9 5 10 18 12 11 27 0 20",
    "M9 22V0L-1 15h14",
    "M11 0H2L1 10C16 4 16 28 0 20",
    "M9 0Q0 4 0 16a6 6 0 1 0 0-.1",
    "M0 0h12L4 22",
    "M6 10a5 5 0 1 0-.1 0 6 6 0 1 0 .1 0",
    "M3 22Q12 18 12 6a6 6 0 1 0 0 .1",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Ice,
    /// A second layer, over [`Sign::Ice`].
    Frost,
    /// A crate's second layer.
    Bands,
    Lock,
    Key,
    Gift,
    /// So many moves are left.
    Fuse(u16),
    /// So many tiles lie under this one.
    Stack(u8),
    /// A marker that stays on the tile and moves with it, as [`Marker::Cage`] does.
    Marker(Marker),
}

impl From<Marker> for Sign {
    fn from(marker: Marker) -> Self {
        Sign::Marker(marker)
    }
}

/// `face` with `sign` on it, in a cell of `size` × `size` pixels.
pub(crate) fn signed(face: &Face, sign: Sign, size: u32) -> Bitmap {
    let draw = |svg: &str| raster::draw(svg, size, size);
    let over = match sign {
        Sign::Ice => draw(include_str!("../assets/themes/markers/ice.svg")),
        Sign::Frost => draw(include_str!("../assets/themes/markers/frost.svg")),
        Sign::Bands => draw(include_str!("../assets/themes/markers/bands.svg")),
        Sign::Lock => draw(include_str!("../assets/themes/markers/lock.svg")),
        Sign::Key => draw(include_str!("../assets/themes/markers/key.svg")),
        Sign::Gift => draw(include_str!("../assets/themes/markers/gift.svg")),
        Sign::Fuse(moves) => draw(&fuse(moves)),
        Sign::Marker(which) => marker(which, size),
        Sign::Stack(below) => return stack(face, below, size),
    };
    let mut bitmap = face.draw(size);
    lay(&mut bitmap, &over, 0.0, 0.0);
    bitmap
}

/// A round bomb in the corner, which widens to hold its number.
fn fuse(moves: u16) -> String {
    let number = moves.to_string();
    let width = 23 + 18 * number.len();
    let (left, fill) = (97 - width, if moves <= SHORT_FUSE { "#b3140c" } else { "#20252e" });
    let digit = |(place, digit): (usize, u8)| {
        let (x, strokes) = (left + 14 + 18 * place, DIGITS[usize::from(digit - b'0')]);
        format!(r#"<path transform="translate({x} 65)" d="{strokes}"/>"#)
    };
    let digits: String = number.bytes().enumerate().map(digit).collect();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="none" stroke="#fff" stroke-linecap="round" stroke-linejoin="round">
<path stroke="#20252e" stroke-width="6" d="M82 58 88 46"/>
<path fill="#ffd21f" stroke="#b3140c" stroke-width="2" d="M89 32 92 40 99 42 93 47 94 54 87 50 80 52 83 45 79 39 86 39Z"/>
<rect x="{left}" y="56" width="{width}" height="41" rx="20.5" fill="{fill}" stroke-width="3"/>
<g stroke-width="4.6">{digits}</g></svg>"##
    )
}

/// The tiles below peep out at the bottom right.
fn stack(top: &Face, below: u8, size: u32) -> Bitmap {
    let step = (size as f32 * STACK_STEP).floor();
    let side = size - step as u32 * u32::from(below);
    let mut bitmap = raster::blank(size, size);
    let edge = raster::draw(STACK_EDGE, side, side);
    for depth in (1..=below).rev() {
        let offset = step * f32::from(depth);
        lay(&mut bitmap, &edge, offset, offset);
        lay(&mut bitmap, &plain_tile(depth, TileLook::Plain, side), offset, offset);
    }
    lay(&mut bitmap, &edge, 0.0, 0.0);
    lay(&mut bitmap, &top.draw(side), 0.0, 0.0);
    lay(&mut bitmap, &raster::draw(&layers(below + 1), size, size), 0.0, 0.0);
    bitmap
}

/// A badge with a bar for each tile of a stack, since at a phone's size the edges alone are too thin.
fn layers(tiles: u8) -> String {
    let height = 12 + 14 * u32::from(tiles);
    let bars: String = (0..tiles).map(|bar| format!("M63 {}h23", 84 - 14 * bar)).collect();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke="#fff" stroke-linecap="round">
<rect x="52" y="{}" width="45" height="{height}" rx="9" fill="#20252e" stroke-width="3"/><path stroke-width="8" d="{bars}"/></svg>"##,
        97 - height
    )
}
