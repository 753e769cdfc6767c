//! The lifetime medals: a metal disc on a ribbon, each with its own emblem.

use crate::diagram::lay;
use crate::raster::{self, Bitmap};
use crate::{Icon, icon, picture, sticker};

const MEDAL: &str = include_str!("../../assets/icons/medal.svg");
/// Where the emblem sits in that drawing, as shares of its side.
const EMBLEM_SIDE: f32 = 0.44;
const EMBLEM_CENTRE_Y: f32 = 0.605;
/// The opacity of a medal that is not earned, out of 255.
const FAINT: u16 = 110;

#[derive(Clone, Copy)]
enum Metal {
    Bronze,
    Silver,
    Gold,
}

#[derive(Clone, Copy)]
enum Emblem {
    Icon(Icon),
    /// The key of a built-in picture.
    Picture(&'static str),
}

/// By the medal's id.
const DESIGNS: [(&str, Metal, Emblem); 24] = [
    ("first-board", Metal::Bronze, Emblem::Icon(Icon::Classic)),
    ("hundred-boards", Metal::Silver, Emblem::Icon(Icon::Trophy)),
    ("thousand-pairs", Metal::Bronze, Emblem::Picture("cherries")),
    ("mountain-of-pairs", Metal::Gold, Emblem::Picture("diamond")),
    ("week", Metal::Bronze, Emblem::Picture("chick")),
    ("month", Metal::Silver, Emblem::Picture("dog")),
    ("hundred-days", Metal::Gold, Emblem::Picture("turtle")),
    ("streak", Metal::Silver, Emblem::Picture("rainbow")),
    ("comeback", Metal::Bronze, Emblem::Icon(Icon::Restart)),
    ("late", Metal::Bronze, Emblem::Picture("snail")),
    ("better", Metal::Silver, Emblem::Picture("rocket")),
    ("unaided", Metal::Silver, Emblem::Picture("lion")),
    ("combo", Metal::Silver, Emblem::Icon(Icon::Flame)),
    ("races", Metal::Bronze, Emblem::Icon(Icon::Race)),
    ("stars", Metal::Silver, Emblem::Icon(Icon::Star)),
    ("first-world", Metal::Bronze, Emblem::Icon(Icon::Levels)),
    ("all-worlds", Metal::Gold, Emblem::Icon(Icon::Crown)),
    ("endless", Metal::Gold, Emblem::Icon(Icon::Endless)),
    ("puzzles", Metal::Bronze, Emblem::Icon(Icon::Puzzle)),
    ("all-puzzles", Metal::Gold, Emblem::Picture("owl")),
    ("stamps", Metal::Bronze, Emblem::Icon(Icon::Stamp)),
    ("full-month", Metal::Gold, Emblem::Picture("mooncake")),
    ("festival", Metal::Silver, Emblem::Picture("lantern")),
    ("solar-terms", Metal::Silver, Emblem::Picture("four-leaf-clover")),
];

impl Metal {
    /// The style that the drawing's classes take their colours from.
    fn style(self) -> String {
        let [light, rim, dark, ribbon] = match self {
            Metal::Bronze => ["#ffe3c2", "#dd9450", "#a85f26", "#35b257"],
            Metal::Silver => ["#fbfdff", "#c3d0e0", "#8496b0", "#2f8cf0"],
            Metal::Gold => ["#fff7c2", "#ffc629", "#e0800c", "#ea3b45"],
        };
        format!(
            "<style>.face{{fill:{light};stroke:{dark}}}.rim{{fill:{rim}}}.ribbon{{fill:{ribbon}}}</style>"
        )
    }
}

/// The medal with this id, `size` pixels square. One that is not `earned` is grey and faint. An unknown
/// id gets the first.
pub fn medal(id: &str, earned: bool, size: u32) -> Bitmap {
    let (_, metal, emblem) = DESIGNS.into_iter().find(|&(known, ..)| known == id).unwrap_or(DESIGNS[0]);
    let mut bitmap = raster::draw(&MEDAL.replace("<style/>", &metal.style()), size, size);
    let size = size as f32;
    let emblem = match emblem {
        Emblem::Icon(which) => icon(which, (size * EMBLEM_SIDE * 0.92) as u32),
        // A sticker has a margin of its own.
        Emblem::Picture(key) => {
            sticker(picture(key).expect("emblems are built in"), (size * EMBLEM_SIDE * 1.1).max(1.0) as u32)
        }
    };
    let half = emblem.width() as f32 / 2.0;
    lay(&mut bitmap, &emblem, (size / 2.0 - half).round(), (size * EMBLEM_CENTRE_Y - half).round());
    if !earned {
        fade_to_grey(&mut bitmap);
    }
    bitmap
}

fn fade_to_grey(bitmap: &mut Bitmap) {
    for pixel in bitmap.data_mut().as_chunks_mut().0 {
        let [red, green, blue, alpha] = pixel.map(u16::from);
        let [grey, alpha] =
            [(2 * red + 5 * green + blue) / 8, alpha].map(|value| (value * FAINT / 255) as u8);
        *pixel = [grey, grey, grey, alpha];
    }
}
