//! Random commands, with the promises checked after each.

use llk_engine::{BoardFile, Drift, Pos, Random, Verdict, random, solve};
use llk_play::{Game, Mode, Outlook, Replay, Setup};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::pick_pair;

fn new_game(random: &mut Random) -> Game {
    let drift = Drift::ALL.choose(random).unwrap().name();
    let keys = ["", "clock: 200\ntools: 2 1 2", "edge: closed"].choose(random).unwrap();
    let rows = ["? ? ? ? ? ?\n? ? # ? ? ?\n? ? ? . ? ?\n? ? ? ? ? ?", &"? ? ? ? ? ? ? ?\n".repeat(6)];
    let file =
        BoardFile::parse(&format!("drift: {drift}\nkinds: 11\n{keys}\n{}", rows.choose(random).unwrap()));
    Game::new(Setup::from_file(Mode::File, &file.unwrap(), random.random()).unwrap())
}

fn meddle(game: &mut Game, random: &mut Random) {
    match random.random_range(0..40) {
        0 => game.shuffle(random.random()),
        1 | 2 => game.undo(),
        3 => game.redo(),
        4 => game.rewind(),
        5 | 6 => game.ask_hint(),
        7 => game.toggle_bomb(),
        8 if random.random_ratio(1, 20) => game.show_move(),
        8..14 => game.advance(random.random_range(0..9_000)),
        14..20 => {
            game.question().map_or(vec![], |asked| game.answer(asked.ticket, solve(&asked.board, 2_000)))
        }
        20..28 => game.board().moves().choose(random).map_or(vec![], |&pair| pick_pair(game, pair)),
        _ => game.pick(Pos::new(random.random_range(0..8), random.random_range(0..10))),
    };
}

/// `LLK_MONKEY_COMMANDS=1000000` makes this the long run in the docs.
#[test]
fn no_sequence_of_commands_breaks_a_game() {
    let commands = std::env::var("LLK_MONKEY_COMMANDS").map_or(20_000, |count| count.parse().unwrap());
    let random = &mut random(2027);
    let mut game = new_game(random);
    for count in 0..commands {
        meddle(&mut game, random);
        let board = game.board();
        assert!(board.kind_counts().iter().all(|count| count % 2 == 0));
        assert!(game.selected().is_none_or(|pos| board.get(pos).kind().is_some()));
        assert!(game.hint().is_none_or(|hint| board.links(hint.pair)));
        assert!(!game.is_jammed() || game.can_shuffle());
        assert!(!game.is_waiting() || game.question().is_some());
        match game.outlook() {
            Outlook::Winnable(line) => assert!(board.is_won_by(line)),
            Outlook::Lost => assert!(!matches!(solve(board, 200), Verdict::Winnable(_))),
            Outlook::Pending | Outlook::Unknown => {}
        }
        if count % 20 == 0 || game.outcome().is_some() {
            let saved: Replay =
                serde_json::from_str(&serde_json::to_string(&game.replay()).unwrap()).unwrap();
            let loaded = saved.verify().unwrap();
            let state = |game: &Game| {
                (game.board().clone(), game.help(), game.can_redo(), game.summary(), game.replay())
            };
            assert_eq!(state(&loaded), state(&game));
        }
        if game.outcome().is_some() {
            game = new_game(random);
        }
    }
}
