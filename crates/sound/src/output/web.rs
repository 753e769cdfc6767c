//! The browser: clips queued on a Web Audio context, which plays them on a thread of its own.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextOptions, AudioScheduledSourceNode};

use super::reel::{CLIP, Clip, Reel};
use crate::Cue;
use crate::mixer::{Command, Mixer};

/// A power of two: every frame's time is then an exact number of seconds, and clips join cleanly.
const RATE: u32 = 32_768;

/// Frames between a command and its sound, in which the first new clip must be rendered.
const LEAD: u64 = RATE as u64 / 32;

/// Frames kept queued. The page can stall for nearly this long without a gap.
const AHEAD: u64 = RATE as u64 * 5 / 8;

/// A slow phone renders this many clips in a few milliseconds. More at a time would hold up a press.
const CLIPS_AT_A_TIME: usize = 2;

/// While the queue is short, and once it is full.
const TOP_UP_MS: i32 = 62;
const KEEP_UP_MS: i32 = 115;

pub struct Output(Rc<RefCell<Player>>);

impl Output {
    pub fn open() -> Option<Self> {
        let seed = js_sys::Math::random().to_bits();
        let window = web_sys::window()?;
        Some(Self(Rc::new_cyclic(|player: &Weak<RefCell<Player>>| {
            let callback = |act: fn(&mut Player) -> Result<(), JsValue>| {
                let player = player.clone();
                Closure::new(move || {
                    if let Some(player) = player.upgrade() {
                        let _ = act(&mut player.borrow_mut());
                    }
                })
            };
            RefCell::new(Player {
                window,
                reel: Reel::new(Mixer::new(RATE, seed)),
                context: None,
                queued: Vec::new(),
                waiting: Vec::new(),
                on_timer: callback(|player| player.top_up(CLIPS_AT_A_TIME)),
                on_frame: callback(|player| player.set_timer(0)),
                timer: None,
                frame: None,
            })
        })))
    }

    pub fn send(&self, command: Command) {
        // A browser that refuses leaves the game silent.
        let _ = self.0.borrow_mut().take(command);
    }
}

struct Player {
    window: web_sys::Window,
    reel: Reel,
    context: Option<AudioContext>,
    /// The clips that are not over, each with the frame at which it ends.
    queued: Vec<(u64, AudioScheduledSourceNode)>,
    /// Commands that the mixer has yet to hear of.
    waiting: Vec<Command>,
    on_timer: Closure<dyn Fn()>,
    on_frame: Closure<dyn Fn()>,
    timer: Option<i32>,
    frame: Option<i32>,
}

impl Player {
    fn take(&mut self, command: Command) -> Result<(), JsValue> {
        if self.context.is_none() && matches!(command, Command::Play(_)) {
            // Before the first touch a context would be refused, with a warning in the console.
            let activation = self.window.navigator().user_activation();
            if !activation.is_undefined() && !activation.has_been_active() {
                return Ok(());
            }
            let options = AudioContextOptions::new();
            options.set_sample_rate(RATE as f32);
            self.context = Some(AudioContext::new_with_context_options(&options)?);
        }
        let Some(context) = &self.context else {
            self.reel.splice(0, command);
            return Ok(());
        };
        // Safari wakes a context only during a touch.
        let _ = context.resume()?;
        self.waiting.push(command);
        if matches!(command, Command::Volumes { .. } | Command::Play(Cue::Tap)) {
            // A button may open a screen, which stalls the page.
            return self.top_up(usize::MAX);
        }
        // The frame that answers a move is drawn before its sound is mixed. A hidden page has no frames.
        self.cancel_frame();
        self.frame = Some(self.window.request_animation_frame(self.on_frame.as_ref().unchecked_ref())?);
        self.set_timer(TOP_UP_MS)
    }

    /// Takes in the commands and adds to the queue, then sets the timer, or lets the context sleep if all is played.
    fn top_up(&mut self, most_clips: usize) -> Result<(), JsValue> {
        let Some(context) = self.context.clone() else { return Ok(()) };
        let now = present_frame(&context) + LEAD;
        for command in self.waiting.drain(..) {
            self.reel.splice(now, command);
            for (_, source) in self.queued.drain(..) {
                source.stop_with_when(seconds(now))?;
            }
        }
        self.queued.retain(|&(end, _)| end > now);
        for _ in 0..most_clips {
            let Some(clip) = self.reel.next_clip(now, now + AHEAD) else { break };
            self.queued.push((clip.start + CLIP as u64, start(&context, &clip)?));
        }
        if self.reel.is_idle() {
            self.cancel_timer();
            return context.suspend().map(drop);
        }
        let is_short = self.queued.last().is_none_or(|&(end, _)| end + (CLIP as u64) < now + AHEAD);
        self.set_timer(if is_short { TOP_UP_MS } else { KEEP_UP_MS })
    }

    fn set_timer(&mut self, millis: i32) -> Result<(), JsValue> {
        self.cancel_timer();
        let callback = self.on_timer.as_ref().unchecked_ref();
        self.timer =
            Some(self.window.set_timeout_with_callback_and_timeout_and_arguments_0(callback, millis)?);
        Ok(())
    }

    fn cancel_timer(&mut self) {
        if let Some(timer) = self.timer.take() {
            self.window.clear_timeout_with_handle(timer);
        }
    }

    fn cancel_frame(&mut self) {
        if let Some(frame) = self.frame.take() {
            let _ = self.window.cancel_animation_frame(frame);
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.cancel_timer();
        self.cancel_frame();
        if let Some(context) = &self.context {
            let _ = context.close();
        }
    }
}

fn present_frame(context: &AudioContext) -> u64 {
    (context.current_time() * f64::from(RATE)) as u64
}

fn seconds(frame: u64) -> f64 {
    frame as f64 / f64::from(RATE)
}

fn start(context: &AudioContext, clip: &Clip) -> Result<AudioScheduledSourceNode, JsValue> {
    let buffer = context.create_buffer(2, CLIP as u32, RATE as f32)?;
    for (channel, samples) in (0..).zip(&clip.channels) {
        buffer.copy_to_channel(samples, channel)?;
    }
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start_with_when(seconds(clip.start))?;
    Ok(source.into())
}
