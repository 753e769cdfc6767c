//! The rows that Custom and the editor share: size, pictures, drift, edge and clock.

use std::ops::RangeInclusive;

use llk_engine::{Drift, Edge, MAX_KINDS};
use llk_play::Custom;
use llk_ui::Control;

use super::names;
use crate::App;
use crate::view::{Kit, Page, Styled};
use crate::words::minutes;

/// The clocks on offer, in seconds.
const CLOCKS: [u32; 13] = [30, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1200, 1800, 3600];

/// The same choices with one number changed.
type With = fn(Custom, usize) -> Custom;

/// One less and one more, where they are in range.
pub fn steps(value: usize, range: RangeInclusive<usize>) -> [Option<usize>; 2] {
    [value.checked_sub(1), value.checked_add(1)].map(|step| step.filter(|step| range.contains(step)))
}

/// Adds the rows for `now`. A change goes to `set`, with everything else as it was.
pub fn add(page: &mut Page, kit: &Kit, now: Custom, with_clock: bool, set: fn(&mut App, Custom)) {
    let numbers: [(_, _, _, _, With); 3] = [
        ("drift-split-horizontal", tr!("Columns"), now.width, Custom::SIDES, |all, width| Custom {
            width,
            ..all
        }),
        ("drift-split-vertical", tr!("Rows"), now.height, Custom::SIDES, |all, height| Custom {
            height,
            ..all
        }),
        ("tile", tr!("Pictures"), now.kinds, 1..=MAX_KINDS, |all, kinds| Custom { kinds, ..all }),
    ];
    for (icon, name, value, range, with) in numbers {
        let stepper = kit.stepper(&name, value.to_string(), steps(value, range), move |app, value| {
            set(app, with(now, value))
        });
        page.setting(icon, name, String::new(), stepper, 46.0);
    }

    // No clock comes after the longest one.
    let seconds = now.clock.unwrap_or(u32::MAX);
    let shorter = CLOCKS.into_iter().rfind(|&clock| clock < seconds).map(Some);
    let longer = now.clock.map(|_| CLOCKS.into_iter().find(|&clock| clock > seconds));
    let shown = now.clock.map_or_else(|| tr!("None"), minutes);
    let stepper = kit.stepper(&tr!("Clock"), shown, [shorter, longer], move |app, clock| {
        set(app, Custom { clock, ..now })
    });
    if with_clock {
        page.setting("clock", tr!("Clock"), String::new(), stepper, 46.0);
    }

    let edges = [(Edge::Open, tr!("Open")), (Edge::Closed, tr!("Closed"))].map(|(edge, name)| {
        kit.button("", name, move |app| set(app, Custom { edge, ..now })).chosen(now.edge == edge)
    });
    page.setting("fullscreen", tr!("Edge"), String::new(), edges.into(), 74.0);

    let drifts = Drift::ALL.map(|drift| {
        let button = kit.button(&names::drift_icon(drift), names::drift(drift), move |app| {
            set(app, Custom { drift, ..now })
        });
        button.wordless().chosen(now.drift == drift)
    });
    page.setting(
        "motion",
        tr!("Drift: {}", names::drift(now.drift)),
        String::new(),
        Vec::<Control>::from(drifts),
        48.0,
    );
}
