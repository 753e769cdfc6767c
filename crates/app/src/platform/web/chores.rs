//! Work that can wait for a lull, so that it never comes between a tap and its answer.

use std::cell::Cell;
use std::rc::Rc;

use slint::winit_030::winit::event::{Touch, TouchPhase};
use wasm_bindgen::closure::Closure;

use super::browser;
use crate::gallery::Gallery;

/// Milliseconds within which a tapping finger lifts, and within which that is answered.
const TAP: f64 = 250.0;
const ANSWER: f64 = 60.0;
/// Milliseconds between two looks for a lull, and between two tiles that are drawn ahead.
const STEP: u32 = 20;
/// A new board's tiles have landed after so many milliseconds.
const DEAL: u32 = 500;

thread_local! {
    static BUSY_UNTIL: Cell<f64> = const { Cell::new(0.0) };
    static DRAWING_AHEAD: Cell<bool> = const { Cell::new(false) };
}

pub fn note_touch(touch: &Touch) {
    match touch.phase {
        TouchPhase::Started => BUSY_UNTIL.set(browser::millis() + TAP),
        TouchPhase::Ended => BUSY_UNTIL.set(browser::millis() + ANSWER),
        TouchPhase::Moved | TouchPhase::Cancelled => {}
    }
}

/// Does `chore` in the first lull after so many milliseconds.
pub fn after(millis: u32, chore: Box<dyn FnOnce()>) {
    let try_it = || if browser::millis() < BUSY_UNTIL.get() { after(STEP, chore) } else { chore() };
    browser::after(Closure::once_into_js(try_it), millis);
}

/// Call for every frame, which may show new tiles.
pub fn draw_ahead(gallery: &Rc<Gallery>) {
    if !DRAWING_AHEAD.replace(true) {
        draw_next(DEAL, Rc::clone(gallery));
    }
}

fn draw_next(millis: u32, gallery: Rc<Gallery>) {
    let draw = || if gallery.draw_ahead() { draw_next(STEP, gallery) } else { DRAWING_AHEAD.set(false) };
    after(millis, Box::new(draw));
}
