//! Writes every scenery, map, companion, icon and logo as PNG: `cargo run -p llk-art --example scenery -- FOLDER`.

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;

use llk_art::{Bitmap, Icon, THEMES, app_icon, companion, icon, logo, scenery, world_map};

#[path = "../tests/common/serpentine.rs"]
mod serpentine;
use serpentine::serpentine;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    std::fs::create_dir_all(&folder)?;
    for theme in THEMES.iter() {
        for size in [36, 200] {
            companion(theme.id, size).save_png(folder.join(format!("companion-{size}-{}.png", theme.id)))?;
        }
        for (width, height, columns) in [(1280, 800, 4), (360, 640, 3), (1680, 720, 6)] {
            let save = |kind: &str, draw: &dyn Fn() -> Bitmap| {
                let name = format!("{kind}-{width}x{height}-{}.png", theme.id);
                let start = Instant::now();
                let picture = draw();
                println!("{name}: drawn in {:.1?}", start.elapsed());
                picture.save_png(folder.join(name))
            };
            save("scenery", &|| scenery(theme.id, width, height))?;
            save("map", &|| world_map(theme.id, &serpentine(columns), 5, width, height))?;
        }
    }
    for which in Icon::ALL {
        icon(which, 96).save_png(folder.join(format!("icon-{which:?}.png")))?;
    }
    app_icon(256).save_png(folder.join("app-icon.png"))?;
    logo(false, 900, 300).save_png(folder.join("logo-zh.png"))?;
    logo(true, 900, 300).save_png(folder.join("logo-en.png"))?;
    Ok(())
}
