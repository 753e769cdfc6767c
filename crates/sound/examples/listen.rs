//! Plays a script through the real output, printing each word as its turn comes.
//!
//! `cargo run --release -p llk-sound --example listen -- pick 0.5 link1 1 volumes=1,0.6 60`
//!
//! A word is a cue in lower case, `linkN`, `fuseN`, `volumes=EFFECTS,MUSIC`, or seconds to wait.

use std::error::Error;
use std::time::Duration;

use llk_sound::{Cue, Speaker};

fn cue(word: &str) -> Option<Cue> {
    Some(match word {
        "tap" => Cue::Tap,
        "pick" => Cue::Pick,
        "unpick" => Cue::Unpick,
        "miss" => Cue::Miss,
        "hint" => Cue::Hint,
        "shuffle" => Cue::Shuffle,
        "bomb" => Cue::Bomb,
        "undo" => Cue::Undo,
        "warning" => Cue::Warning,
        "lowtime" => Cue::LowTime,
        "win" => Cue::Win,
        "loss" => Cue::Loss,
        "deal" => Cue::Deal,
        "crack" => Cue::Crack,
        "thaw" => Cue::Thaw,
        "knock" => Cue::Knock,
        "smash" => Cue::Smash,
        "unlock" => Cue::Unlock,
        "rattle" => Cue::Rattle,
        "fizzle" => Cue::Fizzle,
        "flip" => Cue::Flip,
        "gift" => Cue::Gift,
        "unstack" => Cue::Unstack,
        "collect" => Cue::Collect,
        "rescue" => Cue::Rescue,
        "medal" => Cue::Medal,
        "fanfare" => Cue::Fanfare,
        "ending" => Cue::Ending,
        _ if word.starts_with("fuse") => Cue::Fuse { moves: word.strip_prefix("fuse")?.parse().ok()? },
        _ => Cue::Link { combo: word.strip_prefix("link")?.parse().ok()? },
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let speaker = Speaker::open();
    for word in std::env::args().skip(1) {
        println!("{word}");
        if let Some(cue) = cue(&word) {
            speaker.play(cue);
        } else if let Some(volumes) = word.strip_prefix("volumes=") {
            let (effects, music) = volumes.split_once(',').ok_or("two volumes are needed")?;
            speaker.set_volumes(effects.parse()?, music.parse()?);
        } else {
            let seconds = word.parse().map_err(|_| format!("unknown word {word}"))?;
            std::thread::sleep(Duration::try_from_secs_f32(seconds)?);
        }
    }
    Ok(())
}
