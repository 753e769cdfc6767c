//! Lists the languages, and cuts the fonts down to what they need.

#[path = "build/fonts.rs"]
mod fonts;
#[path = "build/languages.rs"]
mod languages;
#[cfg(any(windows, feature = "windows-icon"))]
#[path = "build/windows_icon.rs"]
mod windows_icon;

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::process::Command;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // cpal names two functions of macOS 14.2 that the game never calls.
    if env::var("CARGO_CFG_TARGET_OS")? == "macos" {
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
    // Unpacked, the relocations add 2.5 MB to the file and to the game's memory.
    if glibc_minor().is_some_and(|minor| minor >= 36) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    let languages = languages::read()?;
    languages::write(&languages, &out)?;
    fonts::write(&languages, &out)?;
    #[cfg(any(windows, feature = "windows-icon"))]
    windows_icon::embed(&out)?;
    Ok(())
}

/// The 36 of glibc 2.36, if the game is built for this computer's own. Packages are linked for an older one.
fn glibc_minor() -> Option<u32> {
    if !cfg!(target_env = "gnu")
        || env::var("TARGET") != env::var("HOST")
        || env::var_os("RUSTC_LINKER").is_some()
    {
        return None;
    }
    let told = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?;
    str::from_utf8(&told.stdout).ok()?.trim().split('.').nth(1)?.parse().ok()
}
