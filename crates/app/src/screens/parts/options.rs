//! The choices that Custom and the editor share: size, pictures, clock, edge and drift.

use std::ops::RangeInclusive;

use llk_engine::{Drift, Edge, MAX_KINDS};
use llk_play::Custom;
use llk_ui::{BoardOptions, Choice, Dial, GameWindow, Range, Setting};
use slint::{ComponentHandle, SharedString};

use crate::window::fill;
use crate::words::{minutes, names, tr};

pub fn dial(setting: Setting, title: SharedString, value: usize, range: RangeInclusive<usize>) -> Dial {
    let (least, most) = (*range.start() as i32, *range.end() as i32);
    let range = Range { value: value as i32, least, most, shown: value.to_string().into() };
    Dial { setting, title, range }
}

/// No clock comes after the longest one.
pub fn clock_dial(clock: Option<u32>) -> Dial {
    let place = Custom::CLOCKS.partition_point(|&offered| clock.is_none_or(|seconds| offered < seconds));
    let mut dial = dial(Setting::Clock, tr!("clock"), place, 0..=Custom::CLOCKS.len());
    dial.range.shown = clock.map_or_else(|| tr!("no-clock"), minutes);
    dial
}

/// Shows `now`, with `more` dials after those for the board.
pub fn show(ui: &GameWindow, now: &Custom, more: Vec<Dial>) {
    let board = vec![
        dial(Setting::Columns, tr!("columns"), now.width, Custom::SIDES),
        dial(Setting::Rows, tr!("rows"), now.height, Custom::SIDES),
        dial(Setting::Kinds, tr!("pictures"), now.kinds, 1..=MAX_KINDS),
    ];
    let choice = |drift: Drift| Choice {
        name: names::drift(drift),
        icon: names::drift_icon(drift),
        chosen: drift == now.drift,
        ..Choice::default()
    };
    let view = ui.global::<BoardOptions>();
    fill(view.get_dials(), [board, more].concat());
    view.set_fenced(now.edge == Edge::Closed);
    view.set_drift(tr!("drift-is", drift = names::drift(now.drift).to_string()));
    fill(view.get_drifts(), Drift::ALL.map(choice));
}

/// `now` with one choice changed.
pub fn changed(mut now: Custom, setting: Setting, value: usize) -> Custom {
    match setting {
        Setting::Columns => now.width = value,
        Setting::Rows => now.height = value,
        Setting::Kinds => now.kinds = value,
        Setting::Clock => now.clock = Custom::CLOCKS.get(value).copied(),
        Setting::Edge => now.edge = if value == 0 { Edge::Open } else { Edge::Closed },
        Setting::Drift => now.drift = Drift::ALL[value],
        Setting::Hints => now.tools.hints = value as u32,
        Setting::Shuffles => now.tools.shuffles = value as u32,
        Setting::Bombs => now.tools.bombs = value as u32,
        _ => {}
    }
    now
}
