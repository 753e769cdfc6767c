//! A game took a new id each time it was continued, so its old saves are known only by their moves.

use llk_play::{GameId, Match, Record, RulesVersion};

use crate::games::GameFile;

type Reader<'a> = &'a dyn Fn(GameId) -> Option<GameFile>;

fn is_old(save: &GameFile) -> bool {
    save.boards[0].setup.rules.version == RulesVersion::V1
}

/// Whether `later` is the game of `save`, at the same point or further on.
fn carries_on(later: &GameFile, save: &GameFile) -> bool {
    // Two goes at one puzzle may well share their first move, which is made before the clock starts.
    let could_be_chance = save.boards[0].moves.len() < 2 && later.saved_at < save.saved_at;
    save.is_part_of(later) && !could_be_chance && Match::load(&later.clone().into_replay()).is_ok()
}

/// Those of `saves` that another carries on from. `whole` gives a save with all its moves.
pub fn continued_saves(saves: &[(GameId, GameFile)], whole: Reader) -> Vec<GameId> {
    let mut continued = Vec::new();
    for (id, save) in saves.iter().filter(|(_, save)| is_old(save)) {
        let on_same_deal =
            |(other, file): &&(GameId, GameFile)| other != id && file.boards[0].setup == save.boards[0].setup;
        let is_later = |(other, _): &(GameId, GameFile)| {
            whole(*id).zip(whole(*other)).is_some_and(|(save, later)| {
                (later.progress(), later.saved_at, other) > (save.progress(), save.saved_at, id)
                    && carries_on(&later, &save)
            })
        };
        if saves.iter().filter(on_same_deal).any(is_later) {
            continued.push(*id);
        }
    }
    continued
}

/// Whether the game of a whole `save` was finished under another id. `replay` gives a record's replay.
pub fn was_finished(save: &GameFile, records: &[Record], replay: Reader) -> bool {
    let run = &save.boards[0];
    let could_be_it =
        |record: &&Record| record.summary.mode == run.setup.mode && record.summary.time >= run.time;
    let mut replays = records.iter().rev().filter(could_be_it).filter_map(|record| replay(record.id));
    is_old(save) && replays.any(|finished| carries_on(&finished, save))
}
