//! On a desktop, a thread owns the mixer and the device, so that the window never waits for either.

use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};

use super::device;
use crate::mixer::{Command, Mixer};

/// Frames a second, unless the device says otherwise.
pub const USUAL_RATE: u32 = 48_000;

pub struct Output(Sender<Command>);

impl Output {
    pub fn open() -> Option<Self> {
        let (sender, commands) = mpsc::channel();
        let thread = std::thread::Builder::new().name("sound".into());
        thread.spawn(|| run(commands, device::play)).ok()?;
        Some(Self(sender))
    }

    pub fn send(&self, command: Command) {
        // Without the thread the game is merely silent.
        let _ = self.0.send(command);
    }
}

/// Why a device cannot play. Nobody is told: silence says it.
pub type Failure = Box<dyn std::error::Error>;

/// A feed that a device's callback can share. The lock is uncontended while the device plays.
pub type SharedFeed = Arc<Mutex<Feed>>;

/// A mixer and the commands on their way to it.
pub struct Feed {
    pub mixer: Mixer,
    commands: Receiver<Command>,
    speaker_dropped: bool,
}

impl Feed {
    /// Applies the commands that have arrived.
    pub fn catch_up(&mut self) {
        loop {
            match self.commands.try_recv() {
                Ok(command) => self.mixer.apply(command),
                Err(error) => {
                    self.speaker_dropped = error == TryRecvError::Disconnected;
                    return;
                }
            }
        }
    }

    /// Whether the device should stop for now.
    pub fn is_finished(&self) -> bool {
        self.speaker_dropped || self.mixer.is_idle()
    }

    /// Sleeps until there is something to play. False means that the speaker is gone.
    pub fn wait_for_sound(&mut self) -> bool {
        while self.mixer.is_idle() && !self.speaker_dropped {
            self.wait_for_command();
        }
        !self.speaker_dropped
    }

    fn wait_for_command(&mut self) {
        match self.commands.recv() {
            Ok(command) => self.mixer.apply(command),
            Err(_) => self.speaker_dropped = true,
        }
    }
}

/// Plays until the speaker is dropped. A missing or lost device is tried again at the next command.
fn run(commands: Receiver<Command>, mut play: impl FnMut(&SharedFeed) -> Result<(), Failure>) {
    let feed = Arc::new(Mutex::new(Feed {
        mixer: Mixer::new(USUAL_RATE, RandomState::new().hash_one(())),
        commands,
        speaker_dropped: false,
    }));
    while play(&feed).is_err() {
        let Ok(mut feed) = feed.lock() else { return };
        feed.catch_up();
        feed.mixer.stop();
        feed.wait_for_command();
        if feed.speaker_dropped {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cue;

    #[test]
    fn without_a_device_the_thread_sleeps_keeps_no_cues_and_ends_with_the_speaker() {
        let (sender, commands) = mpsc::channel();
        let (report, tries) = mpsc::sync_channel(0);
        let thread = std::thread::spawn(move || {
            run(commands, |feed| {
                // Cues that arrive during a failed try must not be kept for later.
                feed.lock().unwrap().mixer.apply(Command::Play(Cue::Win));
                report.send(feed.clone()).unwrap();
                Err("no device".into())
            })
        });
        let feed = tries.recv().unwrap();
        drop(sender);
        assert_eq!(tries.iter().count(), 0);
        thread.join().unwrap();
        assert!(feed.lock().unwrap().mixer.is_idle());
    }

    #[test]
    fn a_muted_cue_does_not_wake_the_device() {
        let (sender, commands) = mpsc::channel();
        let (effects, music) = (0.0, 0.0);
        sender.send(Command::Volumes { effects, music }).unwrap();
        sender.send(Command::Play(Cue::Win)).unwrap();
        drop(sender);
        let mut woke = None;
        run(commands, |feed| {
            woke = Some(feed.lock().unwrap().wait_for_sound());
            Ok(())
        });
        assert_eq!(woke, Some(false));
    }
}
