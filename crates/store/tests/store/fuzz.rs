//! Seeded mutations of the samples. `LLK_MUTATIONS` sets how many.

use llk_play::Match;
use llk_store::{Imported, Store, read_replay};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::samples::{V1_EXPORT, V1_RACE, V2_EXPORT};
use crate::support::*;

fn mutations(original: &[u8], count: u64) -> impl Iterator<Item = Vec<u8>> {
    const NUMBERS: [&str; 9] =
        ["0", "1", "3", "49", "255", "-1", "4294967295", "18446744073709551615", "1e99"];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    (0..number_from_env("LLK_MUTATIONS").unwrap_or(count)).map(move |_| {
        let mut bytes = original.to_vec();
        for _ in 0..random.random_range(1..=2) {
            let [at, other] = [(); 2].map(|()| random.random_range(0..bytes.len()));
            let span = |from: usize, length: usize| from..(from + length).min(bytes.len());
            let length = random.random_range(1..40);
            let (range, with) = match random.random_range(0..7) {
                0 => (span(at, 1), vec![random.random()]),
                1 => (span(at, 1), vec![bytes[other]]),
                2 => (span(at, length), vec![]),
                3 => (span(at, 0), bytes[span(other, length)].to_vec()),
                // Another number leaves the JSON whole, and so reaches the rules.
                _ => {
                    let start = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
                    let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                    (span(start, digits), NUMBERS.choose(&mut random).unwrap().bytes().collect())
                }
            };
            bytes.splice(range, with);
        }
        bytes
    })
}

#[test]
fn a_mutated_replay_is_refused_or_loads_to_a_game_that_saves() {
    let mut outcomes = [0; 3];
    let v2_race = std::fs::read(sample("v2/data/replays/0000000000000012.json")).unwrap();
    for bytes in mutations(V1_RACE, 3000).chain(mutations(&v2_race, 3000)) {
        match read_replay(&bytes).map(|(replay, _)| Match::load(&replay)) {
            Err(_) => outcomes[0] += 1,
            Ok(Err(_)) => outcomes[1] += 1,
            Ok(Ok(played)) => {
                assert_eq!(Match::load(&played.replay()).unwrap().replay(), played.replay());
                outcomes[2] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 0), "{outcomes:?}");
}

#[test]
fn a_mutated_export_changes_nothing_or_merges_once() {
    let (empty, mut merged) = (Store::in_memory().export(None), 0);
    for bytes in mutations(V1_EXPORT, 400).chain(mutations(V2_EXPORT, 400)) {
        let store = Store::in_memory();
        if store.import(&bytes).is_err() {
            assert_eq!(store.export(None), empty);
            continue;
        }
        assert_eq!(Imported { photos: Vec::new(), ..store.import(&bytes).unwrap() }, NOTHING_NEW);
        let copy = Store::in_memory();
        copy.import(&store.export(None)).unwrap();
        assert_eq!(contents(&copy), contents(&store));
        merged += 1;
    }
    assert!(merged > 0);
}
