//! Windows and macOS: the default output device, through `cpal`.

use std::sync::mpsc;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::thread::{Failure, SharedFeed};

/// Plays the feed until the speaker is dropped, with the stream paused whenever it is idle.
pub fn play(feed: &SharedFeed) -> Result<(), Failure> {
    let lock = || feed.lock().map_err(|error| error.to_string());
    let device = cpal::default_host().default_output_device();
    let device = device.ok_or("no output device")?;
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels);
    lock()?.mixer.set_rate(config.sample_rate);

    let (finished, stops) = mpsc::channel();
    let failed = finished.clone();
    let shared = feed.clone();
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        samples.fill(0.0);
        // The sound thread holds the lock while it sleeps, and a last callback may come then.
        let Ok(mut feed) = shared.try_lock() else {
            return;
        };
        feed.catch_up();
        for frame in samples.chunks_exact_mut(channels) {
            for (sample, value) in frame.iter_mut().zip(feed.mixer.next_frame()) {
                *sample = value;
            }
        }
        if feed.is_finished() {
            let _ = finished.send(Ok(()));
        }
    };
    let on_error = move |error: cpal::Error| match error.kind() {
        ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
        _ => drop(failed.send(Err(error))),
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;

    while lock()?.wait_for_sound() {
        stops.try_iter().collect::<Result<(), _>>()?;
        stream.play()?;
        stops.recv()??;
        stream.pause()?;
    }
    Ok(())
}
