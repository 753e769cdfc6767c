//! Whether a press was meant for what is now under it. Times are in milliseconds.

/// A press this soon and this near to another is its echo, as in a double click.
const ECHO: u64 = 450;
const ECHO_REACH: f32 = 16.0;
/// Presses this close together are one run.
const RUN_GAP: u64 = 1_100;
/// Nobody has read a prompt this soon.
const READING: u64 = 300;

#[derive(Clone, Copy)]
struct Click {
    time: u64,
    /// In logical pixels.
    place: [f32; 2],
    /// Another page or dialog has come since.
    outdated: bool,
}

#[derive(Default)]
pub struct PressGuard {
    last_press: Option<u64>,
    last_click: Option<Click>,
    /// When a prompt came that nobody asked for, while the run of presses from before it goes on.
    prompt: Option<u64>,
}

impl PressGuard {
    /// Another page or dialog has come on top, perhaps without being asked for.
    pub fn view_changed(&mut self, now: u64, unasked: bool) {
        self.prompt = unasked.then_some(now);
        if let Some(click) = &mut self.last_click {
            click.outdated = true;
        }
    }

    /// A run of presses that began before a prompt never answers it.
    pub fn admit_key(&mut self, now: u64) -> bool {
        let in_run = self.last_press.replace(now).is_some_and(|last| now - last < RUN_GAP);
        self.prompt.take_if(|shown| !in_run && now - *shown >= READING);
        self.prompt.is_none()
    }

    /// An echo counts only on something `repeatable` that was there for the first press too.
    pub fn admit_pointer(&mut self, now: u64, place: [f32; 2], repeatable: bool) -> bool {
        let is_echo = self.last_click.is_some_and(|last| {
            let near = (last.place[0] - place[0]).hypot(last.place[1] - place[1]) < ECHO_REACH;
            near && now - last.time < ECHO && (last.outdated || !repeatable)
        });
        let admitted = self.admit_key(now) && !is_echo;
        if admitted {
            self.last_click = Some(Click { time: now, place, outdated: false });
        }
        admitted
    }
}
