//! Whole games, many games, and kills.

use anyhow::{Context, Result, ensure};
use llk_engine::{Drift, random};
use rand::RngExt;

use crate::desk::{DEAD_ACUTE, DOWN, Desk, ENTER, LEFT, UP};
use crate::game::{Game, board_file};
use crate::{pause, wait_for};

const PICK_MILLIS: u64 = 33;

pub fn play(desk: &Desk) -> Result<()> {
    let data = tempfile::tempdir()?;
    let game = Game::open_classic(desk, data.path())?;
    let aim = game.aim([16, 10])?;
    game.link(&aim, &game.proof(&aim)?, PICK_MILLIS)?;
    let record = wait_for("the record", || Ok(game.store().records().first().cloned()))?;
    let replayed =
        game.store().replay(record.id).context("the replay is missing")?.verify(Some(&record.summary))?;
    let replayed = replayed.game(llk_play::SeatId::FIRST);
    ensure!(
        record.summary.is_won() && replayed.log().len() == 80,
        "picks were dropped: {:?}",
        record.summary
    );
    println!("play: won Classic at 30 picks a second with none dropped, for {} points", replayed.score());
    Ok(())
}

pub fn dead_keys(desk: &Desk) -> Result<()> {
    let data = tempfile::tempdir()?;
    desk.add_key(DEAD_ACUTE)?;
    let game = Game::open(desk, data.path(), None)?;
    let name = [DEAD_ACUTE, 'e'.into(), DEAD_ACUTE, ' '.into(), 'x'.into()];
    for keys in [&[UP, LEFT, ENTER][..], &[DOWN, ENTER], &[UP, UP], &name, &[ENTER], &[ENTER]] {
        // A caret blinks, so the screen is never still.
        pause(1_000);
        keys.iter().try_for_each(|&key| desk.key(key))?;
    }
    let added = wait_for("the new player", || Ok(game.store().players().get(1).cloned()))?;
    ensure!(added.name == "é'x", "the name was read as {:?}", added.name);
    println!("dead keys: typed {}", added.name);
    Ok(())
}

pub fn growth(desk: &Desk) -> Result<()> {
    let data = tempfile::tempdir()?;
    let game = Game::open_classic(desk, data.path())?;
    let aim = game.aim([16, 10])?;
    for number in 1..=200 {
        game.link(&aim, &game.proof(&aim)?, 2)?;
        wait_for("the record", || Ok((game.store().records().len() == number).then_some(())))?;
        pause(1_400);
        if [1, 10, 50, 100, 150, 200].contains(&number) {
            println!("growth: {:.1} MiB after {number} games", game.program.memory("VmRSS")?);
        }
        desk.key(ENTER)?;
    }
    Ok(())
}

pub fn kills(desk: &Desk) -> Result<()> {
    let (data, random) = (tempfile::tempdir()?, &mut random(2027));
    let (file, dealt) = board_file(data.path(), [40, 40, 40], Drift::Down, 1)?;
    let mut game = Game::open(desk, data.path(), Some(&file))?;
    game.settle()?;
    let aim = game.aim([40, 40])?;
    game.link(&aim, &dealt.solution[..1], PICK_MILLIS)?;
    let (mut done, mut lost) = (1, 0);
    for kill in 1..=200 {
        // The first move shows that the game did continue; the kill comes during or after the second.
        game.link(&aim, &dealt.solution[done..=done], 0)?;
        wait_for("the continued game to take a move", || {
            Ok(game.saved().filter(|saved| saved.log().len() > done))
        })?;
        game.link(&aim, &dealt.solution[done + 1..=done + 1], 0)?;
        std::thread::sleep(std::time::Duration::from_micros(random.random_range(0..30_000)));
        drop(game);

        game = Game::open(desk, data.path(), None)?;
        let saved = game.saved().with_context(|| format!("no game after kill {kill}"))?.log().len();
        ensure!(saved > done, "kill {kill} lost more than the last move");
        (lost, done) = (lost + done + 2 - saved, saved);
        desk.key(ENTER)?;
    }
    println!("kills: all 200 restarts continued; {lost} of them had lost the last move, and none more");
    Ok(())
}
