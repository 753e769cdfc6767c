//! Telling a picture's format from its first bytes.
//!
//! `image::guess_format` knows no HEIC, and takes a board file that starts with "BM" or "P1" for a
//! picture. Every signature here holds something that a board file cannot.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Jpeg,
    Png,
    WebP,
    Gif,
    Bmp,
    Svg,
    /// One that is never read, by name.
    Other(&'static str),
}

impl Format {
    pub fn of(start: &[u8]) -> Option<Self> {
        let at = |offset: usize, signature: &[u8]| {
            start.get(offset..).is_some_and(|rest| rest.starts_with(signature))
        };
        let signatures: [(&[u8], Self); _] = [
            (b"\xff\xd8\xff", Self::Jpeg),
            (b"\x89PNG", Self::Png),
            (b"GIF87a", Self::Gif),
            (b"GIF89a", Self::Gif),
            (b"II*\0", Self::Other("TIFF")),
            (b"MM\0*", Self::Other("TIFF")),
            (b"II+\0", Self::Other("TIFF")),
            (b"MM\0+", Self::Other("TIFF")),
            (b"IIU\0", Self::Other("RAW")),
            (b"IIRO\x08\0", Self::Other("RAW")),
            (b"FUJIFILMCCD-RAW", Self::Other("RAW")),
            (b"\xff\x0a", Self::Other("JPEG XL")),
            (b"\0\0\0\x0cJXL ", Self::Other("JPEG XL")),
            (b"\0\0\0\x0cjP  ", Self::Other("JPEG 2000")),
            (b"\xff\x4f\xff\x51", Self::Other("JPEG 2000")),
            (b"II\xbc\x01", Self::Other("JPEG XR")),
            (b"8BPS\0", Self::Other("PSD")),
            (b"\0\0\x01\0", Self::Other("ICO")),
            (b"qoif\0", Self::Other("QOI")),
            (b"v/1\x01", Self::Other("OpenEXR")),
        ];
        if let Some(&(_, format)) = signatures.iter().find(|(signature, _)| at(0, signature)) {
            Some(format)
        } else if at(0, b"RIFF") && at(8, b"WEBP") {
            Some(Self::WebP)
        } else if at(0, b"BM") && at(15, b"\0\0\0") {
            // Those zeros are the high bytes of the header's length.
            Some(Self::Bmp)
        } else if at(0, b"\0\0\0") && at(4, b"ftyp") {
            of_brands(&start[..start.len().min(start[3].into())])
        } else {
            is_svg(start).then_some(Self::Svg)
        }
    }
}

/// Videos share this container, whose first box lists the brands that the file belongs to.
fn of_brands(file_type: &[u8]) -> Option<Format> {
    let has = |wanted: &[&[u8]]| file_type.chunks(4).any(|brand| wanted.contains(&brand));
    let name = if has(&[b"avif", b"avis"]) {
        "AVIF"
    } else if has(&[b"heic", b"heix", b"hevc", b"hevx"]) {
        "HEIC"
    } else if has(&[b"mif1", b"msf1"]) {
        "HEIF"
    } else if has(&[b"crx "]) {
        "RAW"
    } else {
        return None;
    };
    Some(Format::Other(name))
}

/// Whether the first element, after any declarations and comments, is `svg`.
fn is_svg(start: &[u8]) -> bool {
    let text = start.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    loop {
        let end = match rest.as_bytes() {
            [b'<', b'!', b'-', b'-', ..] => "-->",
            [b'<', b'!' | b'?', ..] | [b']', ..] => ">",
            _ => return rest.starts_with("<svg"),
        };
        let Some((_, after)) = rest.split_once(end) else { return false };
        rest = after.trim_start();
    }
}
