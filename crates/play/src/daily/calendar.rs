//! The dates of the solar terms and the festivals in China.

use jiff::ToSpan;
use jiff::civil::{Date, date};

pub(super) const SOLAR_TERMS: usize = 24;

/// The years in which the solar terms below fall on their true dates.
const TERM_YEARS: std::ops::RangeInclusive<i16> = 2020..=2099;

/// A straight line through the moments at which a term comes, in Beijing time.
struct Term {
    /// Seconds from the start of 2020.
    first: i64,
    /// Seconds from one year's to the next.
    period: i64,
}

/// From Minor Cold, in January.
#[rustfmt::skip]
const TERMS: [Term; SOLAR_TERMS] = [
    Term { first:    450_355, period: 31_556_973 }, // 小寒
    Term { first:  1_724_174, period: 31_556_972 }, // 大寒
    Term { first:  2_998_124, period: 31_556_968 }, // 立春
    Term { first:  4_280_355, period: 31_556_962 }, // 雨水
    Term { first:  5_569_884, period: 31_556_952 }, // 惊蛰
    Term { first:  6_866_384, period: 31_556_941 }, // 春分
    Term { first:  8_178_528, period: 31_556_928 }, // 清明
    Term { first:  9_498_657, period: 31_556_915 }, // 谷雨
    Term { first: 10_832_016, period: 31_556_904 }, // 立夏
    Term { first: 12_174_130, period: 31_556_891 }, // 小满
    Term { first: 13_524_741, period: 31_556_882 }, // 芒种
    Term { first: 14_880_770, period: 31_556_876 }, // 夏至
    Term { first: 16_240_970, period: 31_556_873 }, // 小暑
    Term { first: 17_599_551, period: 31_556_874 }, // 大暑
    Term { first: 18_953_699, period: 31_556_878 }, // 立秋
    Term { first: 20_302_659, period: 31_556_886 }, // 处暑
    Term { first: 21_642_832, period: 31_556_896 }, // 白露
    Term { first: 22_973_182, period: 31_556_908 }, // 秋分
    Term { first: 24_292_383, period: 31_556_921 }, // 寒露
    Term { first: 25_599_708, period: 31_556_934 }, // 霜降
    Term { first: 26_895_252, period: 31_556_946 }, // 立冬
    Term { first: 28_182_927, period: 31_556_957 }, // 小雪
    Term { first: 29_463_025, period: 31_556_965 }, // 大雪
    Term { first: 30_737_007, period: 31_556_971 }, // 冬至
];

/// The lunar months that have a festival.
#[derive(Clone, Copy)]
enum Month {
    First,
    Fifth,
    Seventh,
    Eighth,
    Ninth,
    Twelfth,
}

/// For each lunar year from this one, the day of the solar year on which each [`Month`] begins.
const FIRST_LUNAR_YEAR: i16 = 2019;
#[rustfmt::skip]
const NEW_MOONS: [[u16; 6]; 81] = [
    [36, 154, 213, 242, 272, 360], [25, 173, 232, 261, 291, 379], [43, 161, 220, 250, 279, 368], // 2019
    [32, 150, 210, 239, 269, 357], [22, 169, 228, 258, 288, 376], [41, 158, 217, 247, 277, 366], // 2022
    [29, 147, 235, 265, 294, 384], [48, 166, 225, 254, 283, 373], [37, 156, 214, 244, 273, 362], // 2025
    [26, 145, 233, 263, 292, 381], [44, 163, 222, 251, 281, 369], [34, 152, 211, 241, 270, 359], // 2028
    [23, 171, 230, 260, 289, 378], [42, 160, 219, 249, 278, 367], [31, 148, 207, 237, 266, 385], // 2031
    [50, 167, 226, 256, 285, 374], [39, 157, 216, 245, 274, 363], [28, 147, 235, 264, 293, 382], // 2034
    [46, 165, 223, 253, 282, 370], [35, 154, 213, 242, 272, 360], [24, 143, 232, 261, 291, 379], // 2037
    [43, 162, 221, 250, 280, 369], [32, 150, 209, 239, 268, 357], [22, 169, 228, 257, 287, 376], // 2040
    [41, 158, 217, 246, 276, 365], [30, 148, 207, 265, 295, 384], [48, 166, 225, 254, 283, 372], // 2043
    [37, 155, 214, 244, 273, 361], [26, 145, 233, 263, 292, 380], [45, 163, 223, 252, 282, 370], // 2046
    [33, 151, 211, 240, 270, 359], [23, 170, 229, 259, 289, 378], [42, 160, 218, 248, 278, 367], // 2049
    [32, 149, 208, 237, 296, 386], [50, 167, 226, 255, 285, 374], [39, 157, 216, 245, 274, 363], // 2052
    [28, 146, 235, 264, 293, 382], [46, 165, 224, 254, 283, 371], [35, 153, 212, 242, 271, 360], // 2055
    [24, 172, 231, 261, 290, 379], [43, 161, 220, 250, 279, 369], [33, 151, 209, 239, 268, 358], // 2058
    [21, 169, 227, 257, 286, 376], [40, 158, 217, 246, 276, 365], [29, 148, 207, 265, 295, 383], // 2061
    [48, 167, 226, 255, 284, 373], [36, 155, 214, 244, 273, 361], [26, 144, 233, 262, 292, 380], // 2064
    [45, 163, 222, 252, 281, 370], [34, 152, 211, 241, 270, 359], [23, 170, 229, 258, 288, 377], // 2067
    [42, 160, 218, 248, 277, 366], [31, 149, 208, 237, 296, 385], [50, 168, 227, 256, 286, 374], // 2070
    [38, 157, 216, 245, 274, 363], [27, 146, 234, 264, 293, 382], [46, 164, 224, 253, 283, 371], // 2073
    [36, 154, 213, 242, 272, 361], [24, 171, 230, 260, 290, 379], [43, 161, 220, 249, 279, 368], // 2076
    [33, 151, 209, 239, 268, 357], [22, 170, 228, 258, 287, 376], [40, 158, 217, 246, 276, 364], // 2079
    [29, 148, 206, 265, 295, 383], [48, 166, 225, 255, 284, 373], [37, 155, 215, 244, 274, 362], // 2082
    [26, 143, 232, 262, 292, 380], [45, 162, 221, 251, 281, 370], [34, 152, 211, 240, 270, 359], // 2085
    [24, 171, 230, 259, 288, 378], [41, 160, 218, 247, 277, 366], [30, 149, 208, 237, 296, 385], // 2088
    [49, 168, 227, 256, 286, 374], [38, 157, 216, 246, 275, 364], [27, 145, 234, 264, 293, 382], // 2091
    [46, 164, 223, 253, 282, 371], [36, 153, 212, 242, 271, 361], [25, 172, 231, 260, 290, 379], // 2094
    [43, 161, 219, 249, 278, 367], [32, 151, 209, 238, 268, 356], [21, 170, 228, 258, 287, 375], // 2097
];

enum Festival {
    Solar {
        month: i8,
        day: i8,
    },
    /// Day 0 is the last of the month before.
    Lunar {
        month: Month,
        day: u16,
    },
}

/// In the order of their boards.
const FESTIVALS: [Festival; 11] = [
    Festival::Solar { month: 1, day: 1 },              // 元旦
    Festival::Lunar { month: Month::First, day: 0 },   // 除夕
    Festival::Lunar { month: Month::First, day: 1 },   // 春节
    Festival::Lunar { month: Month::First, day: 15 },  // 元宵
    Festival::Lunar { month: Month::Fifth, day: 5 },   // 端午
    Festival::Lunar { month: Month::Seventh, day: 7 }, // 七夕
    Festival::Lunar { month: Month::Eighth, day: 15 }, // 中秋
    Festival::Lunar { month: Month::Ninth, day: 9 },   // 重阳
    Festival::Lunar { month: Month::Twelfth, day: 8 }, // 腊八
    Festival::Solar { month: 6, day: 1 },              // 儿童节
    Festival::Solar { month: 10, day: 1 },             // 国庆
];

/// Which solar term begins on `day`, counted from 0.
pub(super) fn solar_term(day: Date) -> Option<usize> {
    if !TERM_YEARS.contains(&day.year()) {
        return None;
    }
    let years = i64::from(day.year() - TERM_YEARS.start());
    let days = day.duration_since(date(*TERM_YEARS.start(), 1, 1)).as_hours() / 24;
    TERMS.iter().position(|term| (term.first + years * term.period) / (24 * 60 * 60) == days)
}

/// Which festival `day` is, counted from 0. Of two, it is the lunar one.
pub(super) fn festival(day: Date) -> Option<usize> {
    let today = FESTIVALS.iter().enumerate().filter(|(_, festival)| festival.falls_on(day));
    today.min_by_key(|(_, festival)| matches!(festival, Festival::Solar { .. })).map(|(index, _)| index)
}

impl Festival {
    fn falls_on(&self, today: Date) -> bool {
        match *self {
            Festival::Solar { month, day } => (today.month(), today.day()) == (month, day),
            // A lunar year runs on into the next solar one.
            Festival::Lunar { month, day } => [today.year() - 1, today.year()]
                .into_iter()
                .any(|year| lunar_date(year, month, day) == Some(today)),
        }
    }
}

fn lunar_date(year: i16, month: Month, day: u16) -> Option<Date> {
    let new_moon = NEW_MOONS.get(usize::try_from(year - FIRST_LUNAR_YEAR).ok()?)?[month as usize];
    Some(date(year, 1, 1) + (i64::from(new_moon + day) - 2).days())
}
