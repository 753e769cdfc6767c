//! A board as a coloured grid, for a terminal.

use anstyle::{Ansi256Color, Style};
use llk_engine::{BoardFile, Cell, Kind};
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

use crate::output::harmless;

/// Longer names are cut, so that one of them cannot stretch every column. Marks never are.
const WIDEST_NAME: usize = 12;
const FAINT: Style = Style::new().dimmed();

/// Black on one of the 64 light colours of the terminal's colour cube, with neighbours far apart.
fn style(cell: Cell) -> Style {
    let Some(Kind(kind)) = cell.kind() else { return FAINT };
    let shade = kind.wrapping_mul(23).wrapping_add(11);
    let [red, green, blue] = [0, 2, 4].map(|shift| 2 + (shade >> shift & 3));
    Ansi256Color(16).on(Ansi256Color(16 + 36 * red + 6 * green + blue))
}

/// The cells in aligned columns, with row and column numbers.
pub fn draw(file: &BoardFile) -> String {
    let names = file.written_names();
    let name = |kind: Kind| harmless(&names[kind.index()]).unicode_truncate(WIDEST_NAME).0.to_owned();
    let words: Vec<String> = file.board.cells().iter().map(|cell| cell.word(name)).collect();
    let width = words.iter().map(|word| word.width()).max().unwrap_or(0).max(2);
    let columns = usize::from(file.board.width());
    let ruler: String = (1..=columns).map(|column| format!(" {column:>width$} ")).collect();
    let mut text = format!("{FAINT}   {ruler}{FAINT:#}\n");
    for ((row, words), cells) in (1..).zip(words.chunks(columns)).zip(file.board.cells().chunks(columns)) {
        text += &format!("{FAINT}{row:>2}{FAINT:#} ");
        for (word, &cell) in words.iter().zip(cells) {
            let style = style(cell);
            text += &format!("{style} {} {style:#}", word.unicode_pad(width, Alignment::Right, true));
        }
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn columns_line_up_whatever_the_names() {
        for (name, columns) in
            [("熊猫", 21), ("🐱", 15), ("\u{202e}[2J", 36), ("\u{1b}[2J", 15), (&"长".repeat(999), 45)]
        {
            let drawn = draw(&BoardFile::parse(&format!("{name} a .\na # {name}")).unwrap());
            assert!(!drawn.contains("\u{1b}[2J") && !drawn.contains('\u{202e}'));
            let plain = anstream::adapter::strip_str(&drawn).to_string();
            assert_eq!(plain.lines().map(str::width).collect::<Vec<_>>(), [columns; 3], "{plain}");
        }
    }

    #[test]
    fn a_marked_tile_shows_its_whole_mark_in_its_picture_s_colour() {
        let file = BoardFile::parse("hippopotamuses+fuse12 #+crate2 hippopotamuses").unwrap();
        let plain = anstream::adapter::strip_str(&draw(&file)).to_string();
        let words: Vec<&str> = plain.lines().last().unwrap().split_whitespace().collect();
        assert_eq!(words, ["1", "hippopotamus+fuse12", "#+crate2", "hippopotamus"]);
        assert_eq!(style(file.board.cells()[0]), style(file.board.cells()[2]));
    }

    #[test]
    fn every_picture_has_its_own_colour() {
        assert_eq!((0..64).map(|kind| style(Cell::Tile(Kind(kind)))).collect::<HashSet<_>>().len(), 64);
    }
}
