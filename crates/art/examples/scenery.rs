//! Writes every scenery, icon and logo as PNG: `cargo run -p llk-art --example scenery -- FOLDER`.

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;

use llk_art::{THEMES, icon, icon_names, logo, scenery};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    std::fs::create_dir_all(&folder)?;
    for theme in THEMES.iter() {
        for (width, height) in [(1280, 800), (360, 640), (1680, 720)] {
            let name = format!("scenery-{width}x{height}-{}.png", theme.id);
            let start = Instant::now();
            let picture = scenery(theme.id, width, height);
            println!("{name}: drawn in {:.1?}", start.elapsed());
            picture.save_png(folder.join(name))?;
        }
    }
    for name in icon_names() {
        let picture = icon(name, 96).ok_or("a listed icon is missing")?;
        picture.save_png(folder.join(format!("icon-{name}.png")))?;
    }
    logo(false, 900, 300).save_png(folder.join("logo-zh.png"))?;
    logo(true, 900, 300).save_png(folder.join("logo-en.png"))?;
    Ok(())
}
