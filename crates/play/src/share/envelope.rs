//! What every version of a code has around its body, and finding that among other text.

use llk_engine::{MAX_FILE_BYTES, narrow};
use percent_encoding::percent_decode;

use super::CodeError;
use super::digits::{ALPHABET, BASE, value_of};

const MARK: &str = "LLK";
/// The version that is written. Every earlier one is read.
const VERSION: u8 = 2;
const LENGTH_DIGITS: u32 = 3;
const CHECKSUM_DIGITS: u32 = 6;
const LENGTH_AT: usize = MARK.len() + 1;
const BODY_AT: usize = LENGTH_AT + LENGTH_DIGITS as usize;
/// How many starts of a code are tried in one text, so that a text full of them is refused quickly.
const MAX_STARTS: usize = 64;

fn base62(number: u64, digits: u32) -> String {
    (0..digits).rev().map(|place| char::from(ALPHABET[(number / BASE.pow(place) % BASE) as usize])).collect()
}

fn checksum(text: &str) -> String {
    base62(crc32fast::hash(text.as_bytes()).into(), CHECKSUM_DIGITS)
}

/// The whole code; `None` if the body is too long for one.
pub(super) fn seal(body: &str) -> Option<String> {
    let length = Some(body.len() as u64).filter(|&length| length < BASE.pow(LENGTH_DIGITS))?;
    let signed = format!("{MARK}{}{}{body}", VERSION, base62(length, LENGTH_DIGITS));
    Some(format!("{signed}{}", checksum(&signed)))
}

/// The version and body of the first whole code in `text`.
pub(super) fn open(text: &str) -> Result<(u8, String), CodeError> {
    let searched = &text.as_bytes()[..text.len().min(MAX_FILE_BYTES)];
    let text: String = percent_decode(searched).decode_utf8_lossy().chars().map(narrow).collect();
    let digits: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    let mut first_fault = None;
    for code in starts(&digits).take(MAX_STARTS) {
        let version = code.as_bytes()[MARK.len()] - b'0';
        match body(code) {
            Ok(body) if version <= VERSION => return Ok((version, body.to_owned())),
            Ok(_) => return Err(CodeError::Newer),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    // The cells `L L K 1` of a faulty board file are not a damaged code.
    Err(first_fault.filter(|_| starts(&text).next().is_some()).unwrap_or(CodeError::NotFound))
}

/// The rest of `text` from each mark that a version follows.
fn starts(text: &str) -> impl Iterator<Item = &str> {
    let marked = text.match_indices(MARK).map(|(at, _)| &text[at..]);
    marked.filter(|code| matches!(code.as_bytes().get(MARK.len()), Some(b'1'..=b'9')))
}

fn body(code: &str) -> Result<&str, CodeError> {
    let length = code.get(LENGTH_AT..BODY_AT).ok_or(CodeError::Cut)?;
    let end = BODY_AT + length.bytes().filter_map(value_of).fold(0, |sum, digit| sum * BASE + digit) as usize;
    let stated = code.get(end..end + CHECKSUM_DIGITS as usize).ok_or(CodeError::Cut)?;
    if stated == checksum(&code[..end]) { Ok(&code[BODY_AT..end]) } else { Err(CodeError::Altered) }
}
