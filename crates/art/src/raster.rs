//! SVG to pixels, at the exact physical size: the software renderer cannot scale smoothly.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefDataResolverFn, ImageHrefResolver, Options, Tree};

/// Premultiplied RGBA pixels.
pub type Bitmap = Pixmap;

/// Parses one of our own SVGs, which embed no pictures and link to none.
pub(crate) fn parse(svg: &[u8]) -> Result<Tree, resvg::usvg::Error> {
    parse_with(svg, Box::new(|_, _, _| None))
}

/// As [`parse`], with `resolve_data` deciding on the pictures that are embedded in it.
pub(crate) fn parse_with(
    svg: &[u8],
    resolve_data: ImageHrefDataResolverFn,
) -> Result<Tree, resvg::usvg::Error> {
    let options = Options {
        image_href_resolver: ImageHrefResolver { resolve_data, resolve_string: Box::new(|_, _| None) },
        ..Options::default()
    };
    Tree::from_data(svg, &options)
}

/// A transparent bitmap of at least one pixel.
pub(crate) fn blank(width: u32, height: u32) -> Bitmap {
    Pixmap::new(width.max(1), height.max(1)).expect("a screen's worth of pixels fits in memory")
}

/// Draws one of our own SVGs centred in `width` × `height` pixels, as large as fits.
pub(crate) fn draw(svg: &str, width: u32, height: u32) -> Bitmap {
    let tree = parse(svg.as_bytes()).expect("built-in art is valid SVG");
    let mut bitmap = blank(width, height);
    let (size, width, height) = (tree.size(), width as f32, height as f32);
    let scale = (width / size.width()).min(height / size.height());
    let fit = Transform::from_scale(scale, scale)
        .post_translate((width - size.width() * scale) / 2.0, (height - size.height() * scale) / 2.0);
    resvg::render(&tree, fit, &mut bitmap.as_mut());
    bitmap
}

/// Draws SVG elements whose units are pixels. They start with no fill, and with round ends and joins.
pub(crate) fn draw_shapes(elements: &str, width: f32, height: f32) -> Bitmap {
    let (width, height) = (width.max(1.0), height.max(1.0));
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="none" stroke-linecap="round" stroke-linejoin="round">{elements}</svg>"#
    );
    draw(&svg, width as u32, height as u32)
}
