use llk_engine::{Drift, Verdict, solve};
use llk_play::{
    Custom, Difficulty, Event, Game, Inquest, Outcome, Outlook, Playback, Question, Rules, Setup,
};

use crate::support::{TRAP, TRAP_MOVE, game_on, pair, pick_pair};

/// Answers every question on the spot, as the window does in the background.
fn think(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(Question { ticket, board, budget }) = game.question() {
        events.extend(game.answer(ticket, solve(&board, budget)));
    }
    events
}

/// `LLK_HINT_GAMES=1000` makes this the long run in the docs.
#[test]
fn following_hints_always_wins_through_shuffles_and_reloads() {
    let games = std::env::var("LLK_HINT_GAMES").map_or(5, |games| games.parse().unwrap());
    for (drift, seed) in Drift::ALL.into_iter().flat_map(|drift| (0..games).map(move |seed| (drift, seed))) {
        let setup = Custom { width: 16, height: 10, kinds: 40, drift, ..Custom::default() }.setup(seed);
        let mut game = Game::new(Setup { rules: Rules::RELAXED, ..setup });
        for turn in 0..80 {
            if turn == seed % 160 {
                game.shuffle(seed);
            }
            if turn == 40 {
                game = game.replay().verify().unwrap();
            }
            assert_eq!(game.ask_hint(), [Event::Hinted]);
            let hint = game.hint().unwrap();
            assert!(hint.safe);
            pick_pair(&mut game, hint.pair);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won), "{drift:?} {seed}");
    }
}

#[test]
fn asking_again_costs_nothing_more() {
    let mut game = Game::new(Setup::classic(Difficulty::Hard, false, 3));
    for pair in game.setup().proof.clone().into_iter().take(8) {
        pick_pair(&mut game, pair);
    }
    let before = game.score();
    for _ in 0..50 {
        assert_eq!(game.ask_hint(), [Event::Hinted]);
        game.undo();
        game.redo();
    }
    assert_eq!((game.score(), game.help().hints), (before - 20, 1));
}

#[test]
fn a_hint_stays_for_its_own_tiles_and_empties_the_hand() {
    let mut game = game_on(TRAP, Rules::RELAXED);
    game.pick([1, 2].into());
    game.ask_hint();
    assert!(game.is_waiting());
    assert_eq!(think(&mut game), [Event::Hinted]);
    let hint = game.hint().unwrap();
    assert_eq!(game.pick(hint.pair.from), [Event::Picked(hint.pair.from)]);
    assert_eq!(game.hint(), Some(hint));
    game.pick([2, 2].into());
    assert_eq!(game.hint(), None);
}

#[test]
fn a_lost_position_is_named_and_rewind_marks_the_wrong_pair() {
    let mut game = game_on(TRAP, Rules::CLASSIC);
    let start = game.board().clone();
    pick_pair(&mut game, TRAP_MOVE);
    assert_eq!(think(&mut game), [Event::Doomed]);
    assert_eq!((game.ask_hint(), game.help().hints), (vec![Event::NoWayToWin], 0));
    assert!(pick_pair(&mut game, pair([1, 4], [2, 4])).contains(&Event::Jammed));
    assert_eq!(game.rewind(), [Event::Travelled]);
    assert_eq!((game.board(), game.wrong_pair()), (&start, Some(TRAP_MOVE)));
}

#[test]
fn an_answer_for_an_old_position_is_never_shown() {
    let mut game = game_on(TRAP, Rules::RELAXED);
    pick_pair(&mut game, TRAP_MOVE);
    let old = game.question().unwrap();
    game.undo();
    pick_pair(&mut game, pair([1, 4], [2, 4]));
    game.ask_hint();
    assert_eq!(game.answer(old.ticket, Verdict::Unwinnable), []);
    assert_eq!((game.outlook(), game.hint()), (&Outlook::Pending, None));
}

#[test]
fn without_a_verdict_a_hint_does_not_claim_to_be_safe() {
    let mut game = game_on(TRAP, Rules::RELAXED);
    game.ask_hint();
    game.answer(game.question().unwrap().ticket, Verdict::Unknown);
    assert!(game.hint().is_some_and(|hint| !hint.safe && game.board().links(hint.pair)));
    assert_eq!(think(&mut game), [Event::Hinted], "a longer search follows, and mends the hint");
    assert_eq!((game.hint().map(|hint| hint.safe), game.help().hints), (Some(true), 1));
}

#[test]
fn show_me_wins_and_sets_no_record() {
    let mut game = game_on(TRAP, Rules::CLASSIC);
    think(&mut game);
    (0..4).for_each(|_| drop(game.show_move()));
    assert_eq!((game.outcome(), game.summary(), game.score()), (Some(Outcome::Won), None, 0));
    assert_eq!(game.replay().verify().unwrap().summary(), None);
}

#[test]
fn an_inquest_finds_the_move_that_lost_the_game() {
    let mut game = game_on(TRAP, Rules::RELAXED);
    for pair in [TRAP_MOVE, pair([1, 4], [2, 4])] {
        game.pick(pair.from);
        game.advance(2_500);
        game.pick(pair.to);
    }
    game.shuffle(0);
    let mut inquest = Inquest::new(Playback::new(game.replay()).unwrap());
    assert_eq!(std::iter::repeat_with(|| inquest.step()).flatten().next(), Some(vec![0]));
}
