//! Puts the icon, the name and the version into the Windows program, where Explorer finds them.

use std::env;
use std::error::Error;
use std::fs::File;
use std::path::Path;

use image::ExtendedColorType;
use image::codecs::ico::{IcoEncoder, IcoFrame};
use winresource::WindowsResource;

const SIZES: [u32; 7] = [16, 20, 24, 32, 48, 64, 256];
const NAME: &str = "Happy Lianliankan 欢乐连连看";

/// Does nothing unless the target is Windows.
pub fn embed(out: &Path) -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_OS")? != "windows" {
        return Ok(());
    }
    let mut frames = Vec::new();
    for size in SIZES {
        let pixels = llk_art::app_icon(size).take_demultiplied();
        frames.push(IcoFrame::as_png(&pixels, size, size, ExtendedColorType::Rgba8)?);
    }
    let icon = out.join("icon.ico");
    IcoEncoder::new(File::create(&icon)?).encode_images(&frames)?;
    WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", NAME)
        .set("FileDescription", NAME)
        .compile()?;
    Ok(())
}
