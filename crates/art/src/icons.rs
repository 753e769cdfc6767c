//! The interface's icons, the application icon and the logo.

use std::sync::LazyLock;

use resvg::tiny_skia::Transform;
use resvg::usvg::{Node, Tree};

use crate::raster::{self, Bitmap};

const APP: &str = "app";
const APP_ICON: &str = include_str!("../assets/brand/icon.svg");
const LOGO: &str = include_str!("../assets/brand/logo.svg");

/// One top-level group for each icon, named by its id.
static SPRITE: LazyLock<Tree> = LazyLock::new(|| {
    raster::parse(include_bytes!("../assets/icons/icons.svg")).expect("the icons are valid SVG")
});

/// Every name that [`icon`] knows.
pub fn icon_names() -> impl Iterator<Item = &'static str> {
    SPRITE.root().children().iter().map(Node::id).chain([APP])
}

/// The icon called `name`, `size` pixels square. `"app"` is the application icon.
pub fn icon(name: &str, size: u32) -> Option<Bitmap> {
    if name == APP {
        return Some(raster::draw(APP_ICON, size, size));
    }
    let mut icons = SPRITE.root().children().iter();
    let node = icons.find(|node| node.id() == name)?;
    let mut bitmap = raster::blank(size, size);
    let scale = size as f32 / SPRITE.size().width();
    draw_in_place(node, Transform::from_scale(scale, scale), &mut bitmap);
    Some(bitmap)
}

/// [`icon`] mirrored about its main diagonal, for a board whose rows are shown as columns.
pub fn icon_transposed(name: &str, size: u32) -> Option<Bitmap> {
    let upright = icon(name, size)?;
    let side = upright.width() as usize;
    let mut transposed = upright.clone();
    for (index, pixel) in transposed.pixels_mut().iter_mut().enumerate() {
        *pixel = upright.pixels()[index % side * side + index / side];
    }
    Some(transposed)
}

/// The 3:1 logo, centred and as large as fits. `english` adds a ribbon with the English name.
pub fn logo(english: bool, width: u32, height: u32) -> Bitmap {
    if english {
        raster::draw(LOGO, width, height)
    } else {
        let without_ribbon = LOGO.replace(r#"id="ribbon""#, r#"display="none""#);
        raster::draw(&without_ribbon, width, height)
    }
}

/// Draws one top-level group of an SVG, with `transform` applied to the SVG's own coordinates.
pub(crate) fn draw_in_place(node: &Node, transform: Transform, bitmap: &mut Bitmap) {
    // `render_node` moves the node's bounding box to the origin; this moves it back.
    if let Some(bounds) = node.abs_layer_bounding_box() {
        let transform = transform.pre_translate(bounds.x(), bounds.y());
        resvg::render_node(node, transform, &mut bitmap.as_mut());
    }
}
