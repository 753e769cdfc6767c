//! What several screens share.

pub mod family;
pub mod options;
pub mod outcome;
mod usual;

use llk_play::{Game, Style};
use llk_store::Language;
use llk_ui::{Choice, Icon, Reading, Tone, Tool, ToolButton};
use slint::SharedString;
pub use usual::usual;

use crate::gallery::{Figure, Print};
use crate::screen::Context;
use crate::words::{language, names, tr};

pub const STYLES: [Style; 3] = [Style::Child, Style::Standard, Style::Elder];

pub fn style_choices(chosen: Style) -> Vec<Choice> {
    let choice = |style: Style| {
        let (label, caption, icon) = names::style(style);
        Choice { label, caption, icon, chosen: style == chosen, ..Choice::default() }
    };
    STYLES.map(choice).into()
}

pub fn logo(cx: &Context) -> Print {
    cx.gallery.order(Figure::Logo { english: language() == Language::English })
}

pub fn score(game: &Game) -> Reading {
    let (name, text) = (tr!("score-is", score = game.score()), game.score().to_string().into());
    Reading { name, icon: Icon::Score, text, ..Reading::default() }
}

pub fn tool(tool: Tool, icon: Icon, label: SharedString, tone: Tone) -> ToolButton {
    ToolButton { tool, icon, label, tone, ..ToolButton::default() }
}
