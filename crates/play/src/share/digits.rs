//! Packing choices into base-62 digits. One choice among `n` takes log₆₂ `n` digits, fractions included.

pub(super) const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
pub(super) const BASE: u64 = 62;

/// The reader keeps this many times the room that a choice needs, so that rounding wastes little.
const SLACK: u64 = 256;

/// A number is a choice of the first of these ranges that holds it, then its place in that range.
const RANGES: [(u64, u64); 4] = [(0, 32), (32, 96), (128, 4096), (0, 1 << 32)];

pub(super) fn value_of(digit: u8) -> Option<u64> {
    ALPHABET.iter().position(|&known| known == digit).map(|value| value as u64)
}

fn byte_values(ascii: bool) -> usize {
    if ascii { 128 } else { 256 }
}

/// Grows `room` until it has space for a choice among `count`, takes that space, and says how
/// many digits it drew.
fn make_room(room: &mut u64, count: u64) -> usize {
    let mut drawn = 0;
    while *room < count * SLACK {
        *room *= BASE;
        drawn += 1;
    }
    *room /= count;
    drawn
}

#[derive(Default)]
pub(super) struct Writer {
    /// Each choice, and how many there were to choose from.
    choices: Vec<(u64, u64)>,
}

impl Writer {
    pub fn choice(&mut self, index: usize, count: usize) {
        self.choices.push((index as u64, count as u64));
    }

    /// Writes where `item` comes in `items`; `None` if it is not there.
    pub fn among<T: PartialEq>(&mut self, items: &[T], item: &T) -> Option<()> {
        self.choice(items.iter().position(|other| other == item)?, items.len());
        Some(())
    }

    pub fn flag(&mut self, flag: bool) {
        self.choice(flag.into(), 2);
    }

    pub fn number(&mut self, number: u32) {
        let number = u64::from(number);
        let range = RANGES.iter().take_while(|(first, count)| number >= first + count).count();
        self.choice(range, RANGES.len());
        let (first, count) = RANGES[range];
        self.choices.push((number - first, count));
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u32);
        self.flag(text.is_ascii());
        for byte in text.bytes() {
            self.choice(byte.into(), byte_values(text.is_ascii()));
        }
    }

    /// Does backwards what the reader will do.
    pub fn finish(self) -> String {
        let mut room = 1;
        let draws: Vec<usize> = self.choices.iter().map(|&(_, count)| make_room(&mut room, count)).collect();
        let (mut value, mut digits) = (0, Vec::new());
        for ((index, count), drawn) in self.choices.into_iter().zip(draws).rev() {
            value = value * count + index;
            for _ in 0..drawn {
                digits.push(char::from(ALPHABET[(value % BASE) as usize]));
                value /= BASE;
            }
        }
        digits.into_iter().rev().collect()
    }
}

/// Every method gives `None` for digits that no [`Writer`] wrote.
pub(super) struct Reader<'a> {
    digits: std::str::Bytes<'a>,
    /// What has been drawn and not yet used. It is always below `room`.
    value: u64,
    room: u64,
}

impl<'a> Reader<'a> {
    pub fn new(digits: &'a str) -> Self {
        Self { digits: digits.bytes(), value: 0, room: 1 }
    }

    fn take(&mut self, count: u64) -> Option<u64> {
        for _ in 0..make_room(&mut self.room, std::num::NonZero::new(count)?.get()) {
            self.value = self.value * BASE + value_of(self.digits.next()?)?;
        }
        let index = self.value % count;
        self.value /= count;
        (self.value < self.room).then_some(index)
    }

    pub fn choice(&mut self, count: usize) -> Option<usize> {
        self.take(count as u64).map(|index| index as usize)
    }

    pub fn among<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        self.choice(items.len()).map(|index| items[index])
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.among(&[false, true])
    }

    pub fn number(&mut self) -> Option<u32> {
        let (first, count) = self.among(&RANGES)?;
        u32::try_from(first + self.take(count)?).ok()
    }

    pub fn text(&mut self) -> Option<String> {
        let (length, values) = (self.number()?, byte_values(self.flag()?));
        let bytes = (0..length).map(|_| self.choice(values).map(|byte| byte as u8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    }

    /// Whether nothing is left over.
    pub fn is_spent(&self) -> bool {
        self.digits.len() == 0 && self.value == 0
    }
}
