//! The player's language. English is written in the code, and Chinese in `assets/zh-CN.po`.

use std::cell::Cell;
use std::fmt::{Display, Write};

use llk_play::Tenths;
use llk_store::Language;

static CHINESE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/chinese.rs"));

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

/// Text in the player's language, with each `{}` filled by the next argument.
macro_rules! tr {
    ($english:literal $(, $argument:expr)* $(,)?) => {
        $crate::words::fill($crate::words::translate($english), &[$(&$argument),*])
    };
}

/// Chooses the language of all later text.
pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// The language that the system asks for.
pub fn system_language() -> Language {
    let chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    if chinese { Language::Chinese } else { Language::English }
}

/// `english` in the player's language.
pub fn translate(english: &str) -> &str {
    let chinese = CHINESE.binary_search_by_key(&english, |entry| entry.0).map(|index| CHINESE[index].1);
    either([english, chinese.unwrap_or(english)])
}

/// One of a name's two forms, English and Chinese.
pub fn either([english, chinese]: [&str; 2]) -> &str {
    if language() == Language::Chinese { chinese } else { english }
}

pub fn fill(template: &str, arguments: &[&dyn Display]) -> String {
    let mut text = String::new();
    for (index, part) in template.split("{}").enumerate() {
        text.push_str(part);
        if let Some(argument) = arguments.get(index) {
            write!(text, "{argument}").expect("a string takes any text");
        }
    }
    text
}

/// `3:07`.
pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Time played, in whole seconds.
pub fn played(time: Tenths) -> String {
    minutes(time / 10)
}

/// About how wide `text` is, in ems, erring on the wide side.
pub fn ems(text: &str) -> f32 {
    let width = |c: char| match c {
        ' ' | 'i' | 'j' | 'l' | '.' | ',' | ':' | '\'' | '!' => 0.28,
        'f' | 'r' | 't' | 'I' => 0.4,
        'm' | 'w' | 'M' | 'W' | '%' => 0.9,
        'A'..='Z' => 0.68,
        _ if c.is_ascii() => 0.58,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}

#[cfg(test)]
mod tests {
    #[test]
    fn braces_in_a_players_text_stay_text() {
        assert_eq!(super::fill("{} and {}", &[&"{}", &2]), "{} and 2");
    }
}
