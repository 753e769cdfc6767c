//! X11: reading the table of dead keys once, not twice.
//!
//! winit puts accents together with xkbcommon. Where no input method is running it also opens Xlib's own,
//! which parses the same table again, and that takes a quarter of the game's start. Told of a file that
//! cannot be opened, Xlib does without the table, while xkbcommon goes on to the user's or the locale's.

#![expect(unsafe_code)]

const TABLE: &str = "XCOMPOSEFILE";

pub fn leave_to_xkbcommon() {
    let is_only_thread = std::fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1);
    if is_only_thread && std::env::var_os(TABLE).is_none() {
        // SAFETY: there is no other thread that could be reading the environment.
        unsafe { std::env::set_var(TABLE, "") };
    }
}
