//! Each theme's landscape and the colours that go with it.
//!
//! A scenery is an SVG of six top-level groups. `backdrop` is cropped to cover the window. The
//! others hold on to the bottom edge or a corner, so that a narrow window loses none of them.

use resvg::tiny_skia::{Color, Transform};
use resvg::usvg::Node;

use crate::pack;
use crate::raster::{self, Bitmap};

/// The interface colours that suit a scenery, as sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The plain colour shown until the scenery is ready.
    pub sky: [u8; 3],
    /// The panel under the tiles. White text on it has a contrast of at least 7:1.
    pub mat: [u8; 3],
    /// Title ribbons. White text on it has a contrast of at least 4.5:1.
    pub accent: [u8; 3],
}

struct Scene {
    theme_id: &'static str,
    palette: Palette,
}

macro_rules! scene {
    ($id:literal, sky $sky:literal, mat $mat:literal, accent $accent:literal) => {
        Scene { theme_id: $id, palette: Palette { sky: rgb($sky), mat: rgb($mat), accent: rgb($accent) } }
    };
}

static SCENES: [Scene; 13] = [
    scene!("animals", sky 0x9bdaf6, mat 0x17573f, accent 0xc9480f),
    scene!("food", sky 0xffddb6, mat 0x6b3526, accent 0xcf3358),
    scene!("toys", sky 0xa3e0f5, mat 0x174c80, accent 0xd23a32),
    scene!("characters", sky 0xd2eade, mat 0x21504f, accent 0xbd4030),
    scene!("mahjong", sky 0xa8588e, mat 0x134a40, accent 0xc22c34),
    scene!("stars", sky 0x292e6e, mat 0x171b45, accent 0x7050d0),
    scene!("bamboo", sky 0xd4efc6, mat 0x1d5232, accent 0xb4501a),
    scene!("snow", sky 0x2f5cb0, mat 0x1a3670, accent 0xcc3048),
    scene!("desert", sky 0xa4e0e8, mat 0x66361e, accent 0x0f7a86),
    scene!("reef", sky 0x26aadc, mat 0x0e3f70, accent 0xd03a52),
    scene!("terraces", sky 0xcfe8e6, mat 0x34502a, accent 0xc4421a),
    scene!("clouds", sky 0xe6b0e6, mat 0x46307c, accent 0xcc3038),
    scene!("table", sky 0x2c6e55, mat 0x17483a, accent 0x8a4a26),
];

/// The groups over the backdrop, back to front, with anchors as fractions of width and height.
const FOREGROUND: [(&str, (f32, f32)); 5] = [
    ("bottom", (0.5, 1.0)),
    ("top-left", (0.0, 0.0)),
    ("top-right", (1.0, 0.0)),
    ("bottom-left", (0.0, 1.0)),
    ("bottom-right", (1.0, 1.0)),
];

/// The width, in the SVG's units, in which the three bottom groups fit side by side.
const FOREGROUND_WIDTH: f32 = 1250.0;

/// A very wide window gives up mostly sky, and a little ground.
const BACKDROP_ANCHOR: (f32, f32) = (0.5, 0.9);

const fn rgb(hex: u32) -> [u8; 3] {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

fn scene(theme_id: &str) -> &'static Scene {
    let known = SCENES.iter().find(|scene| scene.theme_id == theme_id);
    known.unwrap_or(&SCENES[0])
}

/// The SVG of a theme's scenery, whose figures its map uses too. `None` until the pack has come.
pub(crate) fn source(theme_id: &str) -> Option<&'static str> {
    pack::file("scenery", scene(theme_id).theme_id).expect("every scene has its file").text()
}

/// The colours of a theme. An unknown id gets those of the first theme.
pub fn palette(theme_id: &str) -> Palette {
    scene(theme_id).palette
}

/// A theme's opaque, undistorted landscape for a window of any shape. An unknown id gets the first.
pub fn scenery(theme_id: &str, width: u32, height: u32) -> Bitmap {
    let mut bitmap = raster::blank(width, height);
    let [red, green, blue] = palette(theme_id).sky;
    bitmap.fill(Color::from_rgba8(red, green, blue, u8::MAX));
    let Some(svg) = source(theme_id) else { return bitmap };
    let tree = raster::parse(svg.as_bytes()).expect("the scenery is valid SVG");

    let (art, width, height) = (tree.size(), width as f32, height as f32);
    let mut draw = |id: &str, scale: f32, (across, down): (f32, f32)| {
        let place = Transform::from_scale(scale, scale)
            .post_translate((width - art.width() * scale) * across, (height - art.height() * scale) * down);
        let group = tree.node_by_id(id).expect("a scenery has all six groups");
        draw_in_place(group, place, &mut bitmap);
    };
    let cover = (width / art.width()).max(height / art.height());
    draw("backdrop", cover, BACKDROP_ANCHOR);
    let fit = (width / FOREGROUND_WIDTH).min(height / art.height());
    for (id, anchor) in FOREGROUND {
        draw(id, fit, anchor);
    }
    bitmap
}

/// Draws one top-level group of an SVG, with `transform` applied to the SVG's own coordinates.
pub(crate) fn draw_in_place(node: &Node, transform: Transform, bitmap: &mut Bitmap) {
    // `render_node` moves the node's bounding box to the origin; this moves it back.
    if let Some(bounds) = node.abs_layer_bounding_box() {
        let transform = transform.pre_translate(bounds.x(), bounds.y());
        resvg::render_node(node, transform, &mut bitmap.as_mut());
    }
}
