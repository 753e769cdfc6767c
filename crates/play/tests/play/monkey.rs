//! Random commands from any seat, with the promises checked after each.

use std::collections::HashSet;

use llk_engine::{BoardFile, Drift, Pace, Random, Verdict, random, solve};
use llk_play::{
    Command, Form, Game, Ghost, Match, Mode, Outlook, Request, SeatId, Setup, Tile, TileId, Tool,
};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{link, reloaded};

const MARKED: &str = "
    ?+gift ?+on+? ?      ?+back ?+key  ?
    ?      ?+ice  ?      #+crate ?     ?+fuse7
    ?+lock ?      ?+gift ?      ?+ice2 ?
    ?      ?+gift ?+on+?+on+? ? ?      ?+gift";

fn new_match(random: &mut Random) -> Match {
    let drift = Drift::ALL.choose(random).unwrap().name();
    let keys = ["", "clock: 200\ntools: 2 1 2", "edge: closed"].choose(random).unwrap();
    let rows = [
        "? ? ? ? ? ?\n? ? # ? ? ?\n? ? ? . ? ?\n? ? ? ? ? ?",
        &"? ? ? ? ? ? ? ?\n".repeat(6),
        MARKED,
        &MARKED.replace("+fuse7", ""),
    ];
    let file =
        BoardFile::parse(&format!("drift: {drift}\nkinds: 11\n{keys}\n{}", rows.choose(random).unwrap()));
    let setup = Setup::from_file(Mode::File, &file.unwrap(), random.random()).unwrap();
    let mut played = Match::solo(setup.clone());
    if random.random_ratio(1, 5) {
        let run = Game::simulated(setup.clone(), Pace::Steady, random.random()).run();
        played = Request::Ghost(Ghost::Friend, run.into()).deal(Form::Full, 0).unwrap();
    }
    for _ in 0..*[0, 0, 0, 0, 0, 1, 1, 2, 7].choose(random).unwrap() {
        let partner = *played.people().collect::<Vec<_>>().choose(random).unwrap();
        played =
            if random.random() { played.with_partner(partner) } else { played.with_person(setup.clone()) };
    }
    played
}

fn any_command(played: &Match, seat: SeatId, random: &mut Random) -> Command {
    let [first, second] = [(); 2].map(|()| TileId(random.random_range(0..50)));
    match random.random_range(0..28) {
        0 => Command::Shuffle { seed: random.random() },
        1 | 2 => Command::Undo,
        3 => Command::Redo,
        4 => Command::Rewind,
        5 | 6 => Command::Hint,
        7 => Command::ToggleBomb,
        8 if random.random_ratio(1, 20) => Command::ShowMove,
        8 => Command::Overtime,
        9 | 10 => Command::Link(first, second),
        11..19 => match played.game(seat).board().moves().choose(random) {
            Some(&pair) => link(played, seat, pair),
            None => Command::Shuffle { seed: random.random() },
        },
        _ => Command::Pick(first),
    }
}

fn meddle(played: &mut Match, random: &mut Random) {
    let seat = SeatId(random.random_range(0..played.seats().count()));
    match random.random_range(0..1_000) {
        0 => *played = played.restarted(),
        1..150 => _ = played.advance_to(played.now() + random.random_range(0..9_000)),
        150..300 => {
            if let Some(asked) = played.question() {
                played.answer(asked.ticket, solve(&asked.board, 2_000));
            }
        }
        _ => {
            let before = played.replay();
            let events = played.apply(seat, played.now(), any_command(played, seat, random));
            let is_changed = |(index, game): (usize, &Game)| game.log() != before.boards[index].moves;
            let changed: Vec<usize> =
                played.live_boards().filter(|&it| is_changed(it)).map(|it| it.0).collect();
            assert!(changed.iter().all(|&board| board == before.seats[seat.0].board), "{events:?}");
        }
    }
}

fn check_seat(played: &Match, seat: SeatId) {
    let (game, hand) = (played.game(seat), played.hand(seat));
    let board = game.board();
    assert!(board.kind_counts().iter().all(|count| count % 2 == 0));
    let mut ids = HashSet::new();
    let as_dealt = game.setup().board.cells();
    assert!(game.tiles().all(|tile| ids.insert(tile.id) && usize::from(tile.id.0) < as_dealt.len()));
    let is_as_dealt = |tile: Tile| as_dealt[usize::from(tile.id.0)] == tile.state;
    assert!(game.setup().board.has_marks() || game.tiles().all(is_as_dealt));
    assert!(hand.selected.is_none_or(|id| game.tile(id).unwrap().state.can_be_picked()));
    assert!(hand.hint.is_none_or(|hint| board.links(hint.pair)));
    assert!(!game.is_jammed() || !played.is_social() && game.price(Tool::Shuffle).is_ok());
    assert!(!hand.is_waiting() || played.question().is_some());
    let tally = game.tally();
    assert_eq!(tally.earned + tally.time_bonus - tally.prices, game.score());
    match game.outlook() {
        Outlook::Winnable(line) => assert!(board.is_won_by(line)),
        Outlook::Lost => assert!(!matches!(solve(board, 200), Verdict::Winnable(_))),
        Outlook::Pending | Outlook::Unknown => {}
    }
}

/// `LLK_MONKEY_COMMANDS=1000000` makes this the long run in the docs.
#[test]
fn no_sequence_of_commands_breaks_a_match() {
    let commands = std::env::var("LLK_MONKEY_COMMANDS").map_or(30_000, |count| count.parse().unwrap());
    let random = &mut random(2027);
    let mut played = new_match(random);
    for count in 0..commands {
        meddle(&mut played, random);
        for seat in played.people() {
            check_seat(&played, seat);
        }
        if count % 20 == 0 || played.is_over() {
            let state = |played: &Match| {
                let of = |game: &Game| (game.tiles().collect::<Vec<_>>(), game.help(), game.can_redo());
                let games: Vec<_> = played.people().map(|seat| of(played.game(seat))).collect();
                (games, played.winner(), played.summary(), played.replay())
            };
            assert_eq!(state(&reloaded(&played)), state(&played));
            assert_eq!(played.replay().verify(played.summary().as_ref()).err(), None);
        }
        // Lingering gives Overtime its chance.
        if played.is_over() && random.random_ratio(1, 20) {
            played = new_match(random);
        }
    }
}
