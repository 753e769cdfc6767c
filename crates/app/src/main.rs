//! `lianliankan`: opens the game.

#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    lianliankan::platform::run()
}
