//! The share card.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{GrayImage, Luma};
use llk_art::{Bitmap, Diagram, Face, Marker, ShareCard, fits_qr_code, share_card};
use rxing::BarcodeFormat;

const LONGEST_LINK: usize = 586;

fn font() -> &'static [u8] {
    mupdf_fonts_droid::find_by_name("Droid Sans Fallback", false, false).unwrap().data
}

fn draw_in(fonts: &[&[u8]], title: &str, line: &str, link: Option<&str>) -> Bitmap {
    let faces = vec![([1, 1], Face::Marker(Marker::Blank))];
    let diagram = &Diagram { size: [4, 3], mat: [20, 80, 60], closed: false, faces, path: Vec::new() };
    let (theme, lines, footer) = ("animals", &[line], "扫码来玩");
    share_card(
        &ShareCard { theme, english: false, diagram, title, lines, stars: Some(2), link, footer },
        fonts,
    )
}

fn draw(title: &str, line: &str, link: Option<&str>) -> Bitmap {
    draw_in(&[font()], title, line, link)
}

fn link_of(length: usize) -> String {
    let code = (0u32..).map(|index| char::from(b'a' + (index * index / 7 % 26) as u8));
    "https://example.org/#LLK".chars().chain(code).take(length).collect()
}

fn grey(card: &Bitmap) -> GrayImage {
    GrayImage::from_fn(card.width(), card.height(), |x, y| Luma([card.pixel(x, y).unwrap().green()]))
}

/// As a chat program passes it on: a JPEG of half the size.
fn sent(card: &GrayImage) -> GrayImage {
    let mut jpeg = Vec::new();
    let half = resize(card, card.width() / 2, card.height() / 2, FilterType::Triangle);
    JpegEncoder::new_with_quality(&mut jpeg, 70).encode_image(&half).unwrap();
    image::load_from_memory(&jpeg).unwrap().into_luma8()
}

fn scan(picture: &GrayImage) -> String {
    let (width, height) = picture.dimensions();
    let found = rxing::helpers::detect_in_luma(picture.to_vec(), width, height, Some(BarcodeFormat::QR_CODE));
    found.map_or_else(|error| error.to_string(), |code| code.getText().to_owned())
}

/// The first and last column in which two cards differ.
fn changed_columns(one: &Bitmap, other: &Bitmap) -> (usize, usize) {
    let pixels = one.pixels().iter().zip(other.pixels()).enumerate();
    let columns: Vec<usize> = pixels.filter(|(_, (a, b))| a != b).map(|(index, _)| index % 1080).collect();
    (*columns.iter().min().unwrap(), *columns.iter().max().unwrap())
}

#[test]
fn the_code_scans_back_to_its_link_and_still_does_at_half_the_size() {
    for length in [30, 120, 250, 330, 400, 500, LONGEST_LINK] {
        let link = link_of(length);
        assert!(fits_qr_code(&link));
        let card = grey(&draw("小花猫", &"长".repeat(40), Some(&link)));
        assert_eq!(scan(&card), link, "{length} bytes");
        assert_eq!(scan(&sent(&card)), link, "{length} bytes, at half the size");
    }
}

#[test]
fn a_link_too_long_to_scan_is_left_out() {
    let link = link_of(LONGEST_LINK + 1);
    assert!(!fits_qr_code(&link));
    let card = draw("Kitten", "1240", Some(&link));
    assert!(card == draw("Kitten", "1240", None));
    assert_eq!((card.width(), card.height()), (1080, 1440));
    assert!(card.pixels().iter().all(|pixel| pixel.is_opaque()));
}

#[test]
fn words_of_any_length_or_kind_keep_to_their_places() {
    let link = link_of(100);
    let bare = draw("", "", Some(&link));
    let markup = r#""/><rect width="9999" height="9999" fill="red"/>&"#;
    for words in [markup, "两行\n字\0", &"很长的名字".repeat(500), &"i".repeat(5000)] {
        let (left, right) = changed_columns(&bare, &draw(words, "", Some(&link)));
        assert!(left >= 186 && right <= 894, "the title takes {left} to {right}");
        let (left, right) = changed_columns(&bare, &draw("", words, Some(&link)));
        assert!(left >= 30 && right <= 584, "the line takes {left} to {right}");
    }
}

#[test]
fn a_long_title_shrinks_before_it_is_cut() {
    let title = |length: usize, last: &str| draw(&("山".repeat(length - 1) + last), "", None);
    assert!(title(20, "水") != title(20, "火"));
    assert!(title(21, "水") == title(20, "…"));
}

#[test]
fn what_is_no_font_and_characters_that_no_font_has_are_passed_over() {
    let plain = draw("猫", "", None);
    assert!(draw_in(&[b"not a font", font()], "猫\u{10fffd}", "", None) == plain);
    assert!(draw_in(&[], "猫", "", None) != plain);
}
