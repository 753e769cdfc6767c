//! Linux: a PulseAudio stream, which PipeWire serves too.
//!
//! This uses the `pulseaudio` crate's protocol layer. Its `Client` clears a mebibyte for every
//! read from the socket, which would cost more than all the synthesis.

use std::io::{BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::{self, Command, CommandReply, stream};

use super::thread::{Failure, Feed, SharedFeed, USUAL_RATE};

const FRAME_BYTES: u32 = 2 * size_of::<f32>() as u32;
const MILLISECOND_BYTES: u32 = USUAL_RATE / 1000 * FRAME_BYTES;

/// All the sound between the mixer and the loudspeaker. Less would break up on a busy computer.
const LATENCY_MS: u32 = 50;

/// The least that the server asks for at a time. Waking up is much of the cost of playing.
const REQUEST_MS: u32 = 15;

/// A server that says nothing for this long is given up. Waking a headset can take seconds.
const PATIENCE: Duration = Duration::from_secs(5);

/// Plays the feed until the speaker is dropped, with the stream corked whenever it is idle.
pub fn play(feed: &SharedFeed) -> Result<(), Failure> {
    let mut feed = feed.lock().map_err(|error| error.to_string())?;
    feed.mixer.set_rate(USUAL_RATE);
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(Command::CreatePlaybackStream(stream_parameters()))?;
    let channel = stream.channel;
    let cork = |cork| Command::CorkPlaybackStream(stream::CorkStreamParams { channel, cork });

    let mut wanted = stream.requested_bytes;
    while feed.wait_for_sound() {
        server.tell(cork(false))?;
        while !feed.is_finished() {
            server.write(channel, wanted, &mut feed)?;
            wanted = server.next_request()?;
        }
        server.tell(cork(true))?;
        // Otherwise the next cue would queue behind the silence left in the server's buffer.
        server.tell(Command::FlushPlaybackStream(channel))?;
    }
    Ok(())
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    let mut props = protocol::Props::new();
    props.set(protocol::Prop::MediaName, c"Effects and music");
    props.set(protocol::Prop::MediaRole, c"game");
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 2,
            sample_rate: USUAL_RATE,
        },
        channel_map: protocol::ChannelMap::stereo(),
        buffer_attr: stream::BufferAttr {
            target_length: LATENCY_MS * MILLISECOND_BYTES,
            minimum_request_length: REQUEST_MS * MILLISECOND_BYTES,
            ..Default::default()
        },
        flags: stream::StreamFlags { start_corked: true, adjust_latency: true, ..Default::default() },
        props,
        ..Default::default()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Failure> {
        let path = pulseaudio::socket_path_from_env().ok_or("no sound server")?;
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        // The server insists on a cookie of this length even where it does not check it.
        let cookie = pulseaudio::cookie_path_from_env()
            .and_then(|path| std::fs::read(path).ok())
            .unwrap_or_else(|| vec![0; 256]);
        let reply: protocol::AuthReply = server.ask(Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        }))?;
        server.version = server.version.min(reply.version);

        let mut props = protocol::Props::new();
        props.set(protocol::Prop::ApplicationName, c"Happy Lianliankan");
        server.ask::<protocol::SetClientNameReply>(Command::SetClientName(props))?;
        Ok(server)
    }

    fn tell(&mut self, command: Command) -> Result<(), Failure> {
        // Replies come in order, so the tag that would match them up is not needed.
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(())
    }

    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Result<Reply, Failure> {
        self.tell(command)?;
        let message = self.next_message()?;
        Ok(protocol::read_reply_message(&mut message.as_slice(), self.version)?.1)
    }

    /// A whole message, so that one which is only partly understood cannot spoil the next.
    fn next_message(&mut self) -> Result<Vec<u8>, Failure> {
        let descriptor = protocol::read_descriptor(&mut self.socket)?;
        let mut message = Vec::new();
        protocol::write_descriptor(&mut message, &descriptor)?;
        let mut body = self.socket.by_ref().take(descriptor.length.into());
        body.read_to_end(&mut message)?;
        Ok(message)
    }

    /// Waits for the server to ask for sound, and gives the number of bytes.
    fn next_request(&mut self) -> Result<u32, Failure> {
        loop {
            let message = self.next_message()?;
            match protocol::read_command_message(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_) | Command::Error(_))) => {
                    return Err("the stream was closed".into());
                }
                // Acknowledgements, underruns and moves to another device need no answer.
                _ => {}
            }
        }
    }

    fn write(&mut self, channel: u32, bytes: u32, feed: &mut Feed) -> Result<(), Failure> {
        feed.catch_up();
        if bytes < FRAME_BYTES {
            return Ok(());
        }
        let samples: Vec<_> =
            (0..bytes / FRAME_BYTES).map(|_| feed.mixer.next_frame().map(f32::to_le_bytes)).collect();
        // Gathered first, because the header alone would take five system calls.
        let mut message = Vec::new();
        protocol::write_memblock(&mut message, channel, samples.as_flattened().as_flattened(), 0)?;
        Ok(self.socket.get_mut().write_all(&message)?)
    }
}
