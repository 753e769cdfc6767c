//! Letter keys by their place, for keyboard layouts without Latin letters.

use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::keyboard::{KeyCode, PhysicalKey};

use crate::note_key_place;

/// The letters that the game listens for.
const PLACES: [(KeyCode, char); 9] = [
    (KeyCode::KeyB, 'b'),
    (KeyCode::KeyH, 'h'),
    (KeyCode::KeyL, 'l'),
    (KeyCode::KeyM, 'm'),
    (KeyCode::KeyP, 'p'),
    (KeyCode::KeyR, 'r'),
    (KeyCode::KeyS, 's'),
    (KeyCode::KeyY, 'y'),
    (KeyCode::KeyZ, 'z'),
];

/// Call with every event, before Slint has it.
pub fn note_place(event: &WindowEvent) {
    if let WindowEvent::KeyboardInput { event, .. } = event {
        let place = PLACES.iter().find(|(code, _)| event.physical_key == PhysicalKey::Code(*code));
        note_key_place(place.map(|&(_, letter)| letter));
    }
}
