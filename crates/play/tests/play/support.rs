use llk_engine::{BoardFile, Pair};
use llk_play::{Event, Game, Mode, Rules, Setup};

pub fn game_on(text: &str, rules: Rules) -> Game {
    Game::new(Setup::unproven(Mode::File, rules, BoardFile::parse(text).unwrap().board))
}

pub fn pair(from: [u8; 2], to: [u8; 2]) -> Pair {
    Pair::new(from.into(), to.into())
}

/// Picks both tiles, and returns what the second pick did.
pub fn pick_pair(game: &mut Game, pair: Pair) -> Vec<Event> {
    game.pick(pair.from);
    game.pick(pair.to)
}

/// Wins by the deal's proof, taking `millis` for each pair.
pub fn win(game: &mut Game, millis: u64) {
    for pair in game.setup().proof.clone() {
        game.pick(pair.from);
        game.advance(millis);
        game.pick(pair.to);
    }
}

/// Winnable, but not after linking the two `A`s of the top row: that leaves crossed twins.
pub const TRAP: &str = "edge: closed\nA A # C\nA B # C\nB A # #";
pub const TRAP_MOVE: Pair = Pair::new(llk_engine::Pos::new(1, 1), llk_engine::Pos::new(1, 2));
