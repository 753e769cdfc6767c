//! Whether a press was meant for what is now under it. Times are in milliseconds.

/// A press this soon and this near to another is its echo, as in a double click.
const ECHO: Reach = Reach { time: 450, distance: 16.0 };
/// Where a wrong press would cost something, a slow and shaky double click counts too.
const SLOW_ECHO: Reach = Reach { time: 900, distance: 64.0 };
/// Presses this close together are one run.
const RUN_GAP: u64 = 1_100;
/// Once a prompt has stood this long, unhurried presses are meant for it, and only quick ones are a run.
const SEEN: u64 = 3_000;
const QUICK_RUN_GAP: u64 = 650;
/// Nobody has read a prompt this soon.
const READING: u64 = 300;

struct Reach {
    time: u64,
    distance: f32,
}

/// Why a press that is already under way must not answer a dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Caution {
    #[default]
    None,
    /// One of its answers throws something away.
    Costly,
    /// It came by itself.
    Unasked,
}

#[derive(Clone, Copy)]
struct Click {
    time: u64,
    /// In logical pixels.
    place: [f32; 2],
    /// That of the page or dialog that has come since, if one has.
    followed_by: Option<Caution>,
}

#[derive(Default)]
pub struct PressGuard {
    last_press: Option<u64>,
    last_click: Option<Click>,
    /// When a prompt came that nobody asked for, while the run of presses from before it goes on.
    prompt: Option<u64>,
}

impl PressGuard {
    /// Another page or dialog has come on top.
    pub fn view_changed(&mut self, now: u64, caution: Caution) {
        self.prompt = (caution == Caution::Unasked).then_some(now);
        if let Some(click) = &mut self.last_click {
            click.followed_by = Some(caution);
        }
    }

    /// A run of presses that began before a prompt never answers it.
    pub fn admit_key(&mut self, now: u64) -> bool {
        let last = self.last_press.replace(now);
        self.prompt.take_if(|shown| {
            let gap = if now - *shown < SEEN { RUN_GAP } else { QUICK_RUN_GAP };
            now - *shown >= READING && last.is_none_or(|last| now - last >= gap)
        });
        self.prompt.is_none()
    }

    /// An echo counts only on something `repeatable` that was there for the first press too.
    pub fn admit_pointer(&mut self, now: u64, place: [f32; 2], repeatable: bool) -> bool {
        let is_echo = self.last_click.is_some_and(|last| {
            let reach = if last.followed_by == Some(Caution::Costly) { SLOW_ECHO } else { ECHO };
            let near = (last.place[0] - place[0]).hypot(last.place[1] - place[1]) < reach.distance;
            near && now - last.time < reach.time && (last.followed_by.is_some() || !repeatable)
        });
        let admitted = self.admit_key(now) && !is_echo;
        if admitted {
            self.last_click = Some(Click { time: now, place, followed_by: None });
        }
        admitted
    }
}
