//! A private X server and session bus, with a mouse, a keyboard and eyes.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConfigureWindowAux, ConnectionExt as _, ImageFormat,
    InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, MOTION_NOTIFY_EVENT, MapState, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::program::Program;
use crate::wait_for;

// X keysyms. A letter's is its ASCII code.
pub const ENTER: u32 = 0xff0d;
pub const ESCAPE: u32 = 0xff1b;
pub const DEAD_ACUTE: u32 = 0xfe51;
pub const LEFT: u32 = 0xff51;
pub const UP: u32 = 0xff52;
pub const RIGHT: u32 = 0xff53;
pub const DOWN: u32 = 0xff54;

pub struct Desk {
    x: RustConnection,
    root: Window,
    display: String,
    bus: String,
    _servers: [Program; 2],
}

impl Desk {
    pub fn start() -> Result<Self> {
        let xvfb = ["-displayfd", "1", "-screen", "0", "2560x1600x24", "-nolisten", "tcp"];
        let (server, number) = serve("Xvfb", &xvfb)?;
        let (bus_server, bus) = serve("dbus-daemon", &["--session", "--nofork", "--print-address"])?;
        let display = format!(":{number}");
        let (x, screen) = x11rb::connect(Some(&display))?;
        let root = x.setup().roots[screen].root;
        x.damage_query_version(1, 1)?.reply()?;
        x.damage_create(x.generate_id()?, root, ReportLevel::RAW_RECTANGLES)?;
        Ok(Self { x, root, display, bus, _servers: [server, bus_server] })
    }

    /// Starts a program on this desk, away from the user's own session.
    pub fn run(&self, command: &mut Command) -> Result<Program> {
        wait_for("the last window to close", || Ok(self.window()?.is_none().then_some(())))?;
        Program::start(
            command
                .env("DISPLAY", &self.display)
                .env_remove("WAYLAND_DISPLAY")
                .env("DBUS_SESSION_BUS_ADDRESS", &self.bus),
        )
    }

    /// The main window, once it is on screen. With no window manager it stands at the top left.
    pub fn window(&self) -> Result<Option<Window>> {
        let is_main = |&window: &Window| {
            let shown = self.x.get_window_attributes(window).ok().and_then(|asked| asked.reply().ok());
            shown.is_some_and(|shown| shown.map_state == MapState::VIEWABLE)
                && self.size(window).is_ok_and(|[width, _]| width > 300)
        };
        Ok(self.x.query_tree(self.root)?.reply()?.children.into_iter().find(is_main))
    }

    pub fn size(&self, window: Window) -> Result<[u16; 2]> {
        let geometry = self.x.get_geometry(window)?.reply()?;
        Ok([geometry.width, geometry.height])
    }

    pub fn focus(&self, window: Window) -> Result<()> {
        Ok(self.x.set_input_focus(InputFocus::POINTER_ROOT, window, CURRENT_TIME)?.check()?)
    }

    pub fn resize(&self, window: Window, [width, height]: [u32; 2]) -> Result<()> {
        Ok(self
            .x
            .configure_window(window, &ConfigureWindowAux::new().width(width).height(height))?
            .check()?)
    }

    fn fake(&self, kind: u8, detail: u8, [x, y]: [i16; 2]) -> Result<()> {
        self.x.xtest_fake_input(kind, detail, CURRENT_TIME, self.root, x, y, 0)?;
        Ok(self.x.sync()?)
    }

    pub fn point(&self, at: [i16; 2]) -> Result<()> {
        self.fake(MOTION_NOTIFY_EVENT, 0, at)
    }

    pub fn click(&self, at: [i16; 2]) -> Result<()> {
        self.point(at)?;
        [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT].into_iter().try_for_each(|kind| self.fake(kind, 1, at))
    }

    /// Puts `keysym` on the keyboard's last key.
    pub fn add_key(&self, keysym: u32) -> Result<()> {
        Ok(self.x.change_keyboard_mapping(1, self.x.setup().max_keycode, 1, &[keysym])?.check()?)
    }

    pub fn key(&self, keysym: impl Into<u32>) -> Result<()> {
        let (keysym, first, last) = (keysym.into(), self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first + 1)?.reply()?;
        let index = map
            .keysyms
            .chunks(map.keysyms_per_keycode.into())
            .position(|key| key[0] == keysym)
            .context("no such key")?;
        [KEY_PRESS_EVENT, KEY_RELEASE_EVENT]
            .into_iter()
            .try_for_each(|kind| self.fake(kind, first + index as u8, [0, 0]))
    }

    /// Four bytes a pixel.
    pub fn pixels(&self, [x, y]: [i16; 2], [width, height]: [u16; 2]) -> Result<Vec<u8>> {
        Ok(self.x.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, u32::MAX)?.reply()?.data)
    }

    /// The server's time of each drawing since the last call, in milliseconds.
    pub fn drawings(&self) -> Result<Vec<u32>> {
        self.x.sync()?;
        let mut times = Vec::new();
        while let Some(event) = self.x.poll_for_event()? {
            if let Event::DamageNotify(damage) = event {
                times.push(damage.timestamp);
            }
        }
        Ok(times)
    }
}

/// Starts a server, and reads the line in which it says where it listens.
fn serve(program: &str, arguments: &[&str]) -> Result<(Program, String)> {
    let mut server = Program::start(Command::new(program).args(arguments).stdout(Stdio::piped()))?;
    let output = server.child.stdout.as_mut().context("the output is piped")?;
    let address =
        BufReader::new(output).lines().next().with_context(|| format!("{program} did not start"))??;
    Ok((server, address))
}
