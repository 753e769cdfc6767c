//! Importing a player's pictures.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};
use llk_art::{MAX_PHOTO_BYTES, PhotoError, Picture, TileLook, import_photo, is_picture_file, scenery, tile};

/// Red, green, blue and white quarters in the middle square, between black margins.
fn quarters(width: u32, height: u32) -> DynamicImage {
    let colours = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255; 3]];
    let half = width.min(height) / 2;
    let pixel = |x: u32, y: u32| {
        let inside = x.abs_diff(width / 2) <= half && y.abs_diff(height / 2) <= half;
        let quarter = usize::from(x >= width / 2) + 2 * usize::from(y >= height / 2);
        Rgb(if inside { colours[quarter] } else { [0; 3] })
    };
    RgbImage::from_fn(width, height, pixel).into()
}

fn encode(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A JPEG whose header claims this size.
fn claiming(width: u16, height: u16) -> Vec<u8> {
    let mut file = encode(&quarters(16, 16), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice([height, width].map(u16::to_be_bytes).as_flattened());
    file
}

fn svg(body: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">{body}</svg>"#).into()
}

fn linking(href: &str) -> Vec<u8> {
    svg(&format!(r#"<image width="40" height="20" href="{href}"/>"#))
}

fn embedding(mime: &str, file: &[u8]) -> Vec<u8> {
    linking(&format!("data:{mime};base64,{}", BASE64_STANDARD.encode(file)))
}

fn imported(file: &[u8]) -> RgbImage {
    image::load_from_memory(&import_photo(file).unwrap()).unwrap().into_rgb8()
}

/// The initials of the colours near the four corners, in reading order.
fn corners(square: &RgbImage) -> String {
    let (near, far) = (square.width() / 8, square.width() * 7 / 8);
    let initial = |(x, y)| match square.get_pixel(x, y).0.map(|value| value > 127) {
        [true, false, false] => 'r',
        [false, true, false] => 'g',
        [false, false, true] => 'b',
        [true, true, true] => 'w',
        _ => '?',
    };
    [(near, near), (far, near), (near, far), (far, far)].map(initial).iter().collect()
}

#[test]
fn every_format_is_cropped_to_the_middle_and_made_small() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    for (format, width, height, side) in [
        (Png, 1100, 1040, 256),
        (Jpeg, 300, 600, 256),
        (WebP, 90, 40, 40),
        (Gif, 50, 70, 50),
        (Bmp, 301, 270, 256),
        (Jpeg, 1030, 1500, 256),
    ] {
        let file = encode(&quarters(width, height), format);
        let square = imported(&file);
        assert_eq!(square.dimensions(), (side, side));
        assert_eq!(corners(&square), "rgbw", "{format:?}");
    }
    let square = imported(&svg(r#"<path d="M0 0H40V20H0"/><path d="M10 0H30V20H10" fill="red"/>"#));
    assert_eq!((square.dimensions(), corners(&square).as_str()), ((256, 256), "rrrr"));
}

#[test]
fn a_strip_one_pixel_high_still_makes_a_tile() {
    let stored = import_photo(&encode(&DynamicImage::new_luma16(5000, 1), ImageFormat::Png)).unwrap();
    let tile = tile(&Picture::from_photo(&stored, 1).unwrap(), TileLook::Plain, 40);
    assert!(tile.pixel(20, 20).unwrap().red() < 8);
}

#[test]
fn the_same_file_gives_the_same_bytes_and_its_tile_shows_the_photo() {
    let file = encode(&quarters(120, 80), ImageFormat::Png);
    let stored = import_photo(&file).unwrap();
    assert_eq!(stored, import_photo(&file).unwrap());
    let tile = tile(&Picture::from_photo(&stored, 1).unwrap(), TileLook::Plain, 100);
    let face = image::load_from_memory(&tile.encode_png().unwrap()).unwrap().crop_imm(20, 15, 60, 60);
    assert_eq!(corners(&face.into_rgb8()), "rgbw");
}

#[test]
fn all_eight_exif_orientations_are_turned_upright() {
    let upright = ["rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"];
    for (orientation, expected) in (1..).zip(upright) {
        let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation][..], &[0; 7]];
        // The large one is decoded at half size, by another decoder.
        for picture in [quarters(96, 64), quarters(1100, 1024)] {
            let mut file = Vec::new();
            let mut encoder = JpegEncoder::new(&mut file);
            encoder.set_exif_metadata(exif.concat()).unwrap();
            picture.write_with_encoder(encoder).unwrap();
            assert_eq!(corners(&imported(&file)), expected, "orientation {orientation}");
        }
    }
}

#[test]
fn an_interlaced_png_gives_the_same_photo() {
    // A picture this narrow leaves some of the seven passes empty.
    let files: [(&[u8], u32); 2] =
        [(include_bytes!("photos/interlaced-13.png"), 13), (include_bytes!("photos/interlaced-3.png"), 3)];
    for (file, side) in files {
        let plain = image::load_from_memory(file).unwrap();
        assert_eq!(plain.width(), side);
        assert_eq!(import_photo(file).unwrap(), import_photo(&encode(&plain, ImageFormat::Png)).unwrap());
    }
}

#[test]
fn a_format_that_is_not_read_is_named() {
    let files: [(&[u8], &str); 6] = [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x14ftypmif1\0\0\0\0mif1", "HEIF"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", "AVIF"),
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"MM\0*\0\0\0\x08", "TIFF"),
        (b"\xff\x0a\xfa", "JPEG XL"),
    ];
    for (file, name) in files {
        assert_eq!(import_photo(file), Err(PhotoError::Unsupported(name)));
        assert!(is_picture_file(file));
    }
}

#[test]
fn pictures_are_told_from_other_files_by_their_first_bytes() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    for format in [Bmp, Gif, Jpeg, Png, WebP] {
        assert!(is_picture_file(&encode(&quarters(16, 16), format)[..32]), "{format:?}");
    }
    let prologue = "\u{feff}<?xml version='1.0'?>\n<!-- a > b -->\n<!DOCTYPE svg [<!ENTITY a 'b'>]>\n";
    assert!(is_picture_file(&[prologue.as_bytes(), &svg("")].concat()));
    let video = "\0\0\0\x14ftypisom\0\0\0\0mp42";
    for other in
        ["", "BM BM\nP1 P1\nBM BM\nP1 P1", "P1 P1", "猫 猫", "{}", "<html><svg>", "title: <svg>", video]
    {
        assert!(!is_picture_file(other.as_bytes()), "{other}");
    }
}

fn photo(picture: &DynamicImage, side: u32, quality: u8) -> Picture {
    let mut file = Vec::new();
    let smaller = picture.resize(side, side, image::imageops::FilterType::Triangle).into_rgb8();
    smaller.write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality)).unwrap();
    Picture::from_photo(&import_photo(&file).unwrap(), 1).unwrap()
}

#[test]
fn a_photo_looks_like_its_other_sizes_and_qualities_and_like_no_other() {
    let views = ["animals", "food", "toys", "characters", "mahjong", "stars", "table"]
        .map(|id| scenery(id, 800, 600));
    // These three differ only in a picture on the same tile.
    let faces =
        ["cat", "tiger", "fox"].map(|key| tile(llk_art::picture(key).unwrap(), TileLook::Selected, 400));
    let drawn = views
        .iter()
        .chain(&faces)
        .map(|bitmap| image::load_from_memory(&bitmap.encode_png().unwrap()).unwrap());
    let plain = [[200, 30, 30], [30, 30, 200], [30, 130, 30], [255; 3]]
        .map(|rgb| RgbImage::from_pixel(64, 64, Rgb(rgb)).into());
    let mut earlier: Vec<Picture> = Vec::new();
    for (index, original) in drawn.chain(plain).enumerate() {
        let best = photo(&original, 800, 95);
        for (side, quality) in [(800, 30), (320, 75), (120, 60)] {
            assert!(best.looks_like(&photo(&original, side, quality)), "{index} at {side} px");
        }
        assert!(!earlier.iter().any(|other| other.looks_like(&best)), "{index}");
        earlier.push(best);
    }
}

#[test]
fn white_on_transparent_stays_visible() {
    let square = imported(&svg(r#"<circle cx="20" cy="10" r="5" fill="white"/>"#));
    assert!(square.get_pixel(128, 128)[0] > square.get_pixel(4, 4)[0] + 50);
}

#[test]
fn an_svg_shows_what_it_embeds_and_nothing_from_outside() {
    let png = encode(&quarters(80, 40), ImageFormat::Png);
    assert_eq!(corners(&imported(&embedding("image/png", &png))), "rgbw");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("outside.png");
    std::fs::write(&path, png).unwrap();
    let direct = linking(path.to_str().unwrap());
    let trusting = resvg::usvg::Tree::from_data(&direct, &Default::default()).unwrap();
    assert!(trusting.root().has_children(), "a trusting parser follows this link");
    let by_url = linking(&format!("file://{}", path.display()));
    for file in [embedding("image/svg+xml", &direct), direct, by_url] {
        assert_eq!(import_photo(&file), Err(PhotoError::Unreadable));
    }
}

#[test]
fn files_that_show_nothing_are_unreadable() {
    let png = encode(&quarters(80, 40), ImageFormat::Png);
    let clear = encode(&DynamicImage::new_rgba8(8, 8), ImageFormat::Png);
    let files = [&b""[..], b"hello", b"GIF89a", b"\x1f\x8b\x08", &png[..png.len() / 2], &clear, &svg("")];
    for file in files {
        assert_eq!(import_photo(file), Err(PhotoError::Unreadable));
        assert_eq!(Picture::from_photo(file, 1), Err(PhotoError::Unreadable));
    }
}

#[test]
fn too_many_bytes_or_pixels_are_refused() {
    let bomb = claiming(9000, 9000);
    let long_svg = svg(&" ".repeat(5 << 20));
    for file in [vec![0; MAX_PHOTO_BYTES + 1], long_svg, embedding("image/jpeg", &bomb), bomb] {
        assert_eq!(import_photo(&file), Err(PhotoError::TooLarge));
    }
    assert_eq!(Picture::from_photo(&claiming(257, 257), 1), Err(PhotoError::TooLarge));
}

#[test]
fn an_svg_nested_too_deep_for_the_stack_is_refused() {
    let nested = |depth| {
        svg(&format!(r#"{}<circle r="20"/>{}"#, "<g opacity='.99'>".repeat(depth), "</g>".repeat(depth)))
    };
    assert!(import_photo(&nested(40)).is_ok());
    for file in [nested(50_000), embedding("image/svg+xml", &nested(50_000))] {
        assert_eq!(import_photo(&file), Err(PhotoError::Unreadable));
    }
}

#[test]
fn a_fifty_megapixel_photo_is_within_the_limits() {
    // The decoder pads a short file out to its claimed size, which spares encoding a real one.
    assert_eq!(imported(&claiming(8160, 6144)).dimensions(), (256, 256));
}
