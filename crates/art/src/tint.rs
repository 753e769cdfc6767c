//! The colours of a tile's body. Theme files name them in lower case.

use resvg::tiny_skia::Color;

/// Colours are `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Tint {
    /// The face, at its top and at its bottom.
    pub face: [u32; 2],
    /// The bevel round the face, at its top and at its bottom.
    pub bevel: [u32; 2],
    /// The thick lower edge.
    pub lip: u32,
    /// The line round a sticker.
    pub outline: u32,
}

const WHITE: u32 = 0xffffff;

const fn pale(face: [u32; 2], bevel: u32, lip: u32, outline: u32) -> Tint {
    Tint { face, bevel: [WHITE, bevel], lip, outline }
}

const fn deep(face: [u32; 2], bevel: [u32; 2], lip: u32) -> Tint {
    Tint { face, bevel, lip, outline: WHITE }
}

pub(crate) const CREAM: Tint = pale([0xfffefa, 0xfbefd9], 0xfffaf0, 0xd2ab78, 0x5a3a22);
pub(crate) const ROSE: Tint = pale([0xffeef2, 0xffc8d7], 0xffe6ed, 0xe07f9f, 0x662a3c);
pub(crate) const PEACH: Tint = pale([0xfff1e4, 0xffd2b5], 0xffeadb, 0xe0906a, 0x63321c);
pub(crate) const MINT: Tint = pale([0xf1fde6, 0xbfedb2], 0xe4f9da, 0x69b867, 0x28482a);
pub(crate) const AQUA: Tint = pale([0xe4fcf8, 0xa5eae4], 0xd6f8f4, 0x45b2b2, 0x1b4750);
pub(crate) const SKY: Tint = pale([0xe3f4ff, 0xa6d5ff], 0xd6edff, 0x579ade, 0x223c62);
pub(crate) const LILAC: Tint = pale([0xf4edff, 0xd3c1fb], 0xebe2ff, 0x9a7edc, 0x3f2c66);

/// The tints that dark ink can be read on, with neighbours far apart in hue.
pub(crate) const PALE: [Tint; 7] = [SKY, ROSE, MINT, PEACH, LILAC, CREAM, AQUA];

pub(crate) const NIGHT: Tint = deep([0x3a49b4, 0x232a7c], [0xb4c0ff, 0x7482e6], 0x4753b8);
pub(crate) const PLUM: Tint = deep([0x9446bc, 0x62278e], [0xecc0ff, 0xb673dc], 0x7f3fab);
pub(crate) const OCEAN: Tint = deep([0x1f9cc8, 0x136aa4], [0xb4ecff, 0x5cb9e6], 0x1a74ad);

/// Mahjong faces on a jade back.
const fn on_jade(face: [u32; 2]) -> Tint {
    Tint { face, lip: 0x2fb57c, ..CREAM }
}

pub(crate) const IVORY: Tint = on_jade([0xfffffb, 0xf6eed8]);
pub(crate) const CELADON: Tint = on_jade([0xe9f8e0, 0xbfe5b4]);
pub(crate) const PORCELAIN: Tint = on_jade([0xe2efff, 0xb2d2fa]);
pub(crate) const BLUSH: Tint = on_jade([0xffe8e2, 0xf9c3b8]);

pub(crate) const GOLD: Tint =
    Tint { face: [0xfff9c4, 0xffd545], bevel: [0xff9d14, 0xf2660a], lip: 0xb8470a, outline: 0x5e2c06 };
pub(crate) const STONE: Tint = deep([0x959ca6, 0x6e7682], [0xcdd2d8, 0x878f9a], 0x4b525e);

pub(crate) fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, 255)
}
