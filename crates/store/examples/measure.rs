//! Times a store of many finished Classic games: `cargo run --release -p llk-store --example measure [GAMES]`.

use std::time::Instant;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use llk_engine::Pace;
use llk_play::{Difficulty, Game, Setup};
use llk_store::{GameId, Store};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Prints the median time of `runs` runs, and returns the last result.
fn timed<T>(what: &str, runs: usize, mut run: impl FnMut() -> T) -> T {
    let mut time = || {
        let start = Instant::now();
        let result = run();
        (start.elapsed(), result)
    };
    let mut times: Vec<_> = (1..runs).map(|_| time().0).collect();
    let (last, result) = time();
    times.push(last);
    times.sort();
    println!("{what:<44}{:>10.3} ms", times[runs / 2].as_secs_f64() * 1000.0);
    result
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count: usize = std::env::args().nth(1).map_or(Ok(10_000), |text| text.parse())?;
    let play = |seed| Game::simulated(Setup::classic(Difficulty::Normal, false, seed), Pace::Quick, seed);
    let games: Vec<_> = (0..50).map(play).filter_map(|game| Some((game.replay(), game.summary()?))).collect();
    let (mut random, mut now) = (Xoshiro256PlusPlus::seed_from_u64(1), Timestamp::UNIX_EPOCH);
    let mut finish = |store: &Store| {
        let (replay, summary) = games[random.random_range(0..games.len())].clone();
        now += SignedDuration::from_millis(3_600_001);
        store.finish_game(GameId(random.random()), replay, summary, "小明", &now.to_zoned(TimeZone::UTC));
    };
    let dir = tempfile::tempdir()?;
    let open = |name: &str| Store::open(Some(dir.path().join(name)));
    let save = |store: &Store| store.save_game(GameId(1), games[0].0.clone(), Timestamp::UNIX_EPOCH);
    let launch = || {
        let store = open("data");
        (store.settings(), store.unfinished())
    };

    save(&open("data"));
    timed("launch, no records", 21, launch);
    let source = Store::in_memory();
    (0..count).for_each(|_| finish(&source));
    let (file, store) = (source.export(), open("data"));
    println!("{count} games make an export of {:.1} MB", file.len() as f64 / 1e6);
    timed("import, the call", 1, || store.import(&file))?;
    timed("import, writing afterwards", 1, || store.flush());
    timed("export", 3, || store.export());
    timed("launch", 21, launch);
    assert_eq!(timed("records(), first call", 21, || open("data").records()).len(), count);
    timed("records(), later calls", 21, || store.records());
    timed("finish_game() and records()", 21, || (finish(&store), store.records()));
    timed("save_game(), the call", 101, || save(&store));
    timed("save_game(), until it is on disk", 101, || (save(&store), store.flush()));
    std::fs::remove_dir_all(dir.path().join("data/records"))?;
    let rebuilt = open("data");
    timed("records(), rebuilding the index", 1, || rebuilt.records());
    Ok(())
}
