//! The one way to write a cell, for board files, stored rows and `llk`. They differ only in what
//! they call the pictures.

use crate::{Cell, Fuse, Kind, Layers, Mark};

/// Why a word with a mark in it is no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarkFault {
    #[error("a mark goes after a picture or ?, and only +crate and +crate2 go after #")]
    Misplaced,
    #[error("a tile has at most one mark, and the tiles of a stack have none")]
    SecondMark,
    #[error("ice and crates have one or two layers, as in +ice and +ice2")]
    Layers,
    #[error("a fuse takes a number of moves up to {}, as in +fuse6", Fuse::LONGEST)]
    FuseLength,
    #[error("a stack has two or three tiles, as in A+on+B+on+C")]
    StackHeight,
}

/// The first mark in a word, and what stands on either side of it.
struct Split<'a> {
    before: &'a str,
    /// In lower case, without its number.
    mark: &'static str,
    number: &'a str,
    after: Option<&'a str>,
}

/// `None` for a word such as `3+4`, where no `+` is followed by a mark.
fn split(word: &str) -> Option<Split<'_>> {
    word.match_indices('+').find_map(|(at, _)| {
        let rest = &word[at + 1..];
        let (part, after) = rest.split_once('+').map_or((rest, None), |(part, after)| (part, Some(after)));
        let (name, number) = part.split_at(part.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let known: &[&str] = match number {
            "" => &["ice", "crate", "fuse", "lock", "key", "back", "gift", "on"],
            _ => &["ice", "crate", "fuse"],
        };
        let mark = *known.iter().find(|known| known.eq_ignore_ascii_case(name))?;
        Some(Split { before: &word[..at], mark, number, after })
    })
}

pub(crate) fn has_mark(word: &str) -> bool {
    split(word).is_some()
}

/// The signs and names in a word, top first, whether or not its marks are sound.
pub(crate) fn bare_words(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(word);
    std::iter::from_fn(move || {
        let word = rest.take()?;
        let Some(Split { before, mark, after, .. }) = split(word) else { return Some(word) };
        rest = after.filter(|_| mark == "on");
        Some(before)
    })
}

/// Reads a word. `bare` reads each sign or name in it, as an unmarked cell.
pub(crate) fn read<E: From<MarkFault>>(
    word: &str,
    bare: &mut impl FnMut(&str) -> Result<Cell, E>,
) -> Result<Cell, E> {
    let Some(Split { before, mark, number, after }) = split(word) else { return bare(word) };
    let layers = || match number {
        "" | "1" => Ok(Layers::One),
        "2" => Ok(Layers::Two),
        _ => Err(MarkFault::Layers),
    };
    if after.is_some() && mark != "on" {
        return Err(MarkFault::SecondMark.into());
    }
    let top = match (bare(before)?, mark) {
        (Cell::Stone, "crate") => return Ok(Cell::Crate(layers()?)),
        (Cell::Tile(kind), _) => kind,
        _ => return Err(MarkFault::Misplaced.into()),
    };
    let mark = match mark {
        "ice" => Mark::Ice(layers()?),
        "fuse" => Mark::Fuse(number.parse().ok().and_then(Fuse::new).ok_or(MarkFault::FuseLength)?),
        "lock" => Mark::Lock,
        "key" => Mark::Key,
        "back" => Mark::Back,
        "gift" => Mark::Gift,
        "on" => {
            // Counting first keeps an endless stack from being read to its foot.
            let below = after.filter(|below| !below.is_empty() && bare_words(below).nth(2).is_none());
            match read(below.ok_or(MarkFault::StackHeight)?, bare)? {
                Cell::Tile(lowest) => Mark::On(lowest),
                Cell::Marked(middle, Mark::On(lowest)) => Mark::OnTwo(middle, lowest),
                Cell::Marked(..) => return Err(MarkFault::SecondMark.into()),
                Cell::Empty | Cell::Stone | Cell::Crate(_) => return Err(MarkFault::StackHeight.into()),
            }
        }
        _ => return Err(MarkFault::Misplaced.into()),
    };
    Ok(Cell::Marked(top, mark))
}

impl Cell {
    /// The cell's word, with each picture called what `name` says.
    pub fn word(self, name: impl Fn(Kind) -> String) -> String {
        let name = |kind| if kind == Kind::BLANK { "?".to_owned() } else { name(kind) };
        let number = |layers| if layers == Layers::Two { "2" } else { "" };
        match self {
            Cell::Empty => ".".to_owned(),
            Cell::Stone => "#".to_owned(),
            Cell::Crate(layers) => format!("#+crate{}", number(layers)),
            Cell::Tile(kind) => name(kind),
            Cell::Marked(kind, mark) => {
                let mark = match mark {
                    Mark::Ice(layers) => format!("ice{}", number(layers)),
                    Mark::Lock => "lock".to_owned(),
                    Mark::Key => "key".to_owned(),
                    Mark::Fuse(fuse) => format!("fuse{}", fuse.moves()),
                    Mark::Back => "back".to_owned(),
                    Mark::Gift => "gift".to_owned(),
                    Mark::On(lowest) => format!("on+{}", name(lowest)),
                    Mark::OnTwo(middle, lowest) => format!("on+{}+on+{}", name(middle), name(lowest)),
                };
                format!("{}+{mark}", name(kind))
            }
        }
    }
}
