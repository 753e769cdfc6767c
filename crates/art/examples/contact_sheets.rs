//! Writes contact sheets of every theme and marker, and prints how distinct the pictures are.
//!
//! `cargo run -p llk-art --example contact_sheets -- FOLDER`

use std::{env, error::Error, fs, path::PathBuf};

use llk_art::likeness::{Glance, closest_pair};
use llk_art::{Bitmap, Face, Marker, Picture, Sign, THEMES, TileLook, marker, picture, pictures_for, tile};
use resvg::tiny_skia::{Color, PixmapPaint, Transform};

const COLUMNS: u32 = 12;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name a folder for the sheets")?);
    fs::create_dir_all(&folder)?;
    for theme in &THEMES {
        let tiles = |size| theme.pictures.iter().map(|p| tile(p, TileLook::Plain, size)).collect();
        sheet(tiles).save_png(folder.join(format!("{}.png", theme.id)))?;
        println!("{}: {} pictures", theme.id, theme.pictures.len());
        for count in [12, 24, theme.pictures.len(), 64] {
            if let Some((distance, pair)) = closest_pair(&pictures_for(theme, &[], count)) {
                println!("  closest of {count}: {distance:.1}, {pair:?}");
            }
        }
        println!("  best order: {}", most_distinct_first(theme.pictures).join(", "));
    }
    sheet(states).save_png(folder.join("markers.png"))?;
    let mut special = sheet(special_tiles);
    special.save_png(folder.join("special.png"))?;
    drain_colour(&mut special);
    special.save_png(folder.join("special-grey.png"))?;
    Ok(())
}

/// Starts with the first picture, then always takes the one least like any taken so far.
fn most_distinct_first(pictures: &[Picture]) -> Vec<String> {
    let mut left: Vec<_> = pictures.iter().map(|p| (p, Glance::at(p), f32::INFINITY)).collect();
    let mut order = Vec::new();
    while let Some(next) = (0..left.len()).rev().max_by(|&a, &b| left[a].2.total_cmp(&left[b].2)) {
        let (picture, taken, distance) = left.remove(next);
        order.push(format!("{picture:?} {distance:.1}"));
        for (_, glance, nearest) in &mut left {
            *nearest = nearest.min(glance.distance(&taken));
        }
    }
    order
}

/// A row for each theme: a picture in both looks and under every marker.
fn states(size: u32) -> Vec<Bitmap> {
    use {Marker::*, TileLook::*};
    let mut cells = Vec::new();
    for theme in &THEMES {
        let shown = |index: usize, look| tile(&theme.pictures[index], look, size);
        cells.extend([shown(0, Plain), shown(0, Selected), shown(1, Selected)]);
        let signs = [Cursor, Hint, Unsure, Twin, Wrong].map(|sign| (sign, Plain));
        for (index, (sign, look)) in
            signs.into_iter().chain([(Cursor, Selected), (Hint, Selected)]).enumerate()
        {
            let mut cell = shown(index + 2, look);
            paste(&mut cell, &marker(sign, size), 0, 0);
            cells.push(cell);
        }
        cells.extend([marker(Stone, size), marker(Blank, size)]);
    }
    cells
}

/// The pieces, then a row of every sign for each of some light and dark pictures.
fn special_tiles(size: u32) -> Vec<Bitmap> {
    use Sign::{Bands, Frost, Fuse, Gift, Ice, Key, Lock, Stack};
    let mut faces = Vec::new();
    for key in ["cat", "panda", "rabbit", "bear", "star", "hanzi-mountain", "dots-9"] {
        let plain = Face::Tile(picture(key).expect("it is built in").clone(), TileLook::Plain);
        faces.extend([plain.clone().with(Ice), plain.clone().with(Ice).with(Frost)]);
        let signs = [Lock, Key, Gift, Fuse(3), Fuse(48), Fuse(256), Stack(1), Stack(2)];
        faces.extend(signs.map(|sign| plain.clone().with(sign)));
        faces.extend([Marker::Cage, Marker::Wanted].map(|marker| plain.clone().with(marker)));
    }
    faces.extend([Marker::Stone, Marker::Blank, Marker::Back, Marker::Crate].map(Face::Marker));
    faces.push(Face::Marker(Marker::Crate).with(Bands));
    faces.iter().map(|face| face.draw(size)).collect()
}

fn drain_colour(sheet: &mut Bitmap) {
    for [red, green, blue, _] in sheet.data_mut().as_chunks_mut().0 {
        let grey = ((3 * u16::from(*red) + 6 * u16::from(*green) + u16::from(*blue)) / 10) as u8;
        [*red, *green, *blue] = [grey; 3];
    }
}

/// The cells at 96 px, and below them at 32 and 14 px, on the board's dark green.
fn sheet(cells: impl Fn(u32) -> Vec<Bitmap>) -> Bitmap {
    let large = cells(96);
    let rows = (large.len() as u32).div_ceil(COLUMNS);
    let mut sheet = Bitmap::new(COLUMNS * 96 + 32, rows * (96 + 32) + 48).expect("a sheet is small");
    sheet.fill(Color::from_rgba8(0x1f, 0x5f, 0x4a, 255));
    let below = rows * 96 + 32;
    for (cells, left, top) in [(large, 16, 16), (cells(32), 16, below), (cells(14), 440, below)] {
        for (index, cell) in (0..).zip(&cells) {
            let (column, row) = (index % COLUMNS, index / COLUMNS);
            paste(&mut sheet, cell, left + column * cell.width(), top + row * cell.height());
        }
    }
    sheet
}

fn paste(onto: &mut Bitmap, cell: &Bitmap, x: u32, y: u32) {
    onto.draw_pixmap(x as i32, y as i32, cell.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
}
