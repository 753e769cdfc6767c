//! The memory that a large photo takes. The peak is the whole process's, so this test stands alone.
#![cfg(target_os = "linux")]

use std::io::Write;

use image::codecs::jpeg::JpegEncoder;
use image::{GenericImageView, Rgb};
use llk_art::import_photo;

/// 24 megapixels, which take 69 MiB when they are held whole.
const WIDTH: u32 = 6000;
const HEIGHT: u32 = 4000;

/// A picture that takes no memory.
struct Grey;

impl GenericImageView for Grey {
    type Pixel = Rgb<u8>;

    fn dimensions(&self) -> (u32, u32) {
        (WIDTH, HEIGHT)
    }

    fn get_pixel(&self, _: u32, _: u32) -> Rgb<u8> {
        Rgb([128; 3])
    }
}

fn png() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH, HEIGHT);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header().unwrap();
    let mut rows = writer.stream_writer().unwrap();
    for _ in 0..HEIGHT {
        rows.write_all(&[128; 3 * WIDTH as usize]).unwrap();
    }
    rows.finish().unwrap();
    writer.finish().unwrap();
    file
}

fn peak_mebibytes() -> u32 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() / 1024
}

#[test]
fn a_large_photo_is_never_held_whole() {
    let mut jpeg = Vec::new();
    JpegEncoder::new(&mut jpeg).encode_image(&Grey).unwrap();
    for file in [jpeg, png()] {
        import_photo(&file).unwrap();
        assert!(peak_mebibytes() < 50, "{} MiB", peak_mebibytes());
    }
}
