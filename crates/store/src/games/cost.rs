//! What a move costs in a long game, counted in bytes.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use jiff::Timestamp;
use llk_play::{Command, Custom, GameId, Match, PlayerId, Rules, SeatId, Setup};

use crate::Store;
use crate::backend::Backend;
use crate::backend::memory::Memory;
use crate::storage::Storage;

/// Counts the bytes of every name and document that passes.
#[derive(Default)]
struct Metered {
    memory: Memory,
    bytes: AtomicU64,
}

impl Metered {
    fn pass(&self, bytes: usize) -> &Memory {
        self.bytes.fetch_add(bytes as u64, Ordering::Relaxed);
        &self.memory
    }
}

impl Backend for Arc<Metered> {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let found = self.pass(name.len()).read(name)?;
        Ok(found.inspect(|bytes| _ = self.pass(bytes.len())))
    }

    fn write(&self, name: &str, bytes: &[u8], durable: bool) -> io::Result<()> {
        self.pass(name.len() + bytes.len()).write(name, bytes, durable)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.pass(name.len()).remove(name)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.pass(from.len() + to.len()).rename(from, to)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.memory.list(folder).inspect(|names| _ = self.pass(names.concat().len()))
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        self.pass(name.len()).stamp(name)
    }
}

#[test]
fn the_800th_shuffle_on_the_largest_board_costs_no_more_than_the_first_ones() {
    let (id, backend) = (GameId(1), Arc::new(Metered::default()));
    let open = || Store::on(Storage::new(backend.clone()));
    let setup = Custom { width: 48, height: 48, kinds: 64, ..Custom::default() }.setup(1);
    let (mut store, mut played) = (open(), Match::solo(Setup { rules: Rules::RELAXED, ..setup }));
    let (mut moved, mut allocated) = (Vec::new(), Vec::new());
    for seed in 0..800 {
        if seed == 750 {
            store = open();
            played = store.load_game(id).unwrap();
        }
        played.apply(SeatId::FIRST, played.now() + 700, Command::Shuffle { seed });
        backend.bytes.store(0, Ordering::Relaxed);
        // This store has no thread, so the count takes in the writing too.
        let save = || store.save_game(id, PlayerId::default(), &played, Timestamp::UNIX_EPOCH);
        allocated.push(allocation_counter::measure(save).bytes_total);
        moved.push(backend.bytes.load(Ordering::Relaxed));
    }
    for (what, costs) in [("read and written", moved), ("allocated", allocated)] {
        let [early, ever] = [&costs[..30], &costs].map(|costs| *costs.iter().max().unwrap());
        println!("most bytes {what} by a save: {early} in the first 30, {ever} in all 800");
        assert!(ever < early + early / 10);
    }
    assert_eq!(played.game(SeatId::FIRST).help().shuffles, 800);
    assert!(open().load_game(id).unwrap().replay() == played.replay());
    assert_eq!(store.take_notices(), []);
}
