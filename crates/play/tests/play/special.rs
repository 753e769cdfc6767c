//! Special tiles in a match.

use llk_engine::{BoardFile, Obstacle, Pos, Verdict};
use llk_play::{
    Change, Command, Event, Game, Match, Move, Outlook, Refusal, Reward, Rules, SeatId, Supply, TileId, Tool,
    Tools,
};

use crate::support::{Play, pair, reloaded, setup_on, solo_on};

fn changes(events: &[Event]) -> Vec<(u16, Change)> {
    let change = |event: &Event| match event {
        Event::Changed { tile, change } => Some((tile.id.0, *change)),
        _ => None,
    };
    events.iter().filter_map(change).collect()
}

fn rewards(events: &[Event]) -> Vec<Reward> {
    let reward =
        |event: &Event| if let Event::Rewarded { reward, .. } = event { Some(*reward) } else { None };
    events.iter().filter_map(reward).collect()
}

#[test]
fn a_move_tells_what_it_changed_and_undo_puts_it_back() {
    let rows = "drift: down\nB+ice C+ice2 D+lock\nA+key A+on+B #+crate\n#+crate2 C+fuse3 D";
    let mut solo = solo_on(rows, Rules::RELAXED);
    let dealt: Vec<_> = solo.own().tiles().collect();
    let events = solo.pick_pair(pair([2, 1], [2, 2]));
    use Change::*;
    let expected = [
        (0, Thawed),
        (1, Cracked),
        (2, Unlocked),
        (4, Uncovered),
        (5, Broken),
        (6, Cracked),
        (7, Shortened(2)),
    ];
    assert_eq!(changes(&events), expected);
    assert_eq!([[2, 1], [2, 2], [2, 3]].map(|pos| solo.id_at(pos).0), [0, 4, 2]);
    assert_eq!(solo.own().tile(TileId(5)), None);
    assert!(reloaded(&solo).own().tiles().eq(solo.own().tiles()));
    solo.send(Command::Undo);
    assert!(solo.own().tiles().eq(dealt));
}

#[test]
fn a_frozen_or_locked_tile_says_why_it_cannot_be_picked() {
    let mut solo = solo_on("A A+ice B+lock B+key", Rules::RELAXED);
    let frozen = [Event::Unpickable(TileId(1), Obstacle::Frozen(Pos::new(1, 2)))];
    let locked = Obstacle::Locked { at: Pos::new(1, 3), keys: vec![Pos::new(1, 4)] };
    solo.send(Command::ToggleBomb);
    solo.pick([1, 1]);
    assert_eq!(solo.pick([1, 2]), frozen);
    assert_eq!(solo.pick([1, 3]), [Event::Unpickable(TileId(2), locked)]);
    assert_eq!(solo.send(Command::Link(TileId(1), TileId(0))), frozen);
    assert_eq!((solo.held().selected, solo.own().log().len()), (Some(TileId(0)), 0));
}

#[test]
fn a_burnt_fuse_is_a_dead_end_that_rewind_or_a_shuffle_leaves() {
    let mut solo = solo_on("A+fuse1 A B B C+fuse9 C", Rules::RELAXED);
    solo.think();
    let events = solo.pick_pair(pair([1, 3], [1, 4]));
    assert_eq!((changes(&events)[0], events.last()), ((0, Change::BurntOut), Some(&Event::Jammed)));
    assert_eq!((solo.own().outlook(), solo.is_over()), (&Outlook::Lost, false));
    solo.send(Command::ToggleBomb);
    let last = pair([1, 5], [1, 6]);
    assert_eq!(solo.pick_pair(last), [Event::Missed(last, Some(Obstacle::BurntOut(Pos::new(1, 1))))]);

    let mut shuffled = solo.clone();
    assert_eq!(changes(&shuffled.send(Command::Shuffle { seed: 1 })), [(0, Change::Lifted)]);
    assert!(matches!(shuffled.own().outlook(), Outlook::Winnable(_)));
    assert_eq!(shuffled.replay().verify(None).err(), None);
    solo.send(Command::Rewind);
    assert_eq!(solo.held().wrong_pair, Some(pair([1, 3], [1, 4])));
}

#[test]
fn a_later_pair_of_a_line_is_not_taken_on_trust_with_a_fuse_or_a_stack() {
    let fused = [pair([1, 1], [1, 4]), pair([1, 2], [1, 3]), pair([1, 5], [1, 6])];
    // The last pair of this line means the lower tiles of two stacks whose tops link now.
    let stacked = [pair([1, 1], [1, 2]), pair([2, 1], [2, 2]), pair([1, 2], [2, 2])];
    for (rows, line) in [("A+fuse1 B B A C C", fused), ("edge: closed\nA A+on+B\nA A+on+B", stacked)] {
        let mut solo = solo_on(rows, Rules::RELAXED);
        assert!(solo.own().board().is_won_by(&line));
        solo.answer(solo.question().unwrap().ticket, Verdict::Winnable(line.to_vec()));
        solo.send(Command::Hint);
        assert_eq!(solo.held().hint.unwrap().pair, line[0]);
        solo.pick_pair(line[2]);
        assert!(!matches!(solo.own().outlook(), Outlook::Winnable(_)), "{rows}");
    }
}

#[test]
fn a_shuffle_spreads_a_last_stack_under_ids_of_the_board() {
    let mut solo = solo_on("A A B+on+B", Rules::RELAXED);
    assert_eq!(solo.pick_pair(pair([1, 1], [1, 2])).last(), Some(&Event::Jammed));
    assert_eq!(changes(&solo.send(Command::Shuffle { seed: 0 })), [(2, Change::Lifted)]);
    assert_eq!(
        solo.own().tiles().map(|tile| (tile.id.0, tile.pos.col)).collect::<Vec<_>>(),
        [(1, 2), (2, 3)]
    );
}

#[test]
fn the_referee_refuses_a_shuffle_that_moves_adds_or_needlessly_lifts_a_mark() {
    let mut setup = setup_on("A A B+ice B", Rules::RELAXED);
    setup.proof = vec![pair([1, 1], [1, 2]), pair([1, 3], [1, 4])];
    let shuffle = |rows| {
        let board = BoardFile::parse(rows).unwrap().board.into();
        Game::new(setup.clone()).apply(Move::Shuffle { board, proof: Vec::new() })
    };
    assert_eq!(shuffle("A B A+ice B"), Ok(vec![Event::Shuffled]));
    for rows in ["A A+ice B B", "A+gift A B+ice B", "A A B+ice2 B", "A A B B"] {
        assert_eq!(shuffle(rows), Err(Refusal::NoSuchShuffle), "{rows}");
    }
}

const GIFTS: &str = "A+gift A+gift B+gift B C C";

#[test]
fn gifts_give_each_supply_in_turn_and_undo_gains_nothing() {
    let mut solo = solo_on(GIFTS, Rules::counted(Some(60), Tools { hints: 0, shuffles: 0, bombs: 1 }));
    let supplies =
        |solo: &Match| (solo.own().clock(), solo.own().supply(Tool::Hint), solo.own().supply(Tool::Bomb));
    assert_eq!(rewards(&solo.pick_pair(pair([1, 1], [1, 2]))), [Reward::Time(15), Reward::Hint]);
    assert_eq!(rewards(&solo.pick_pair(pair([1, 3], [1, 4]))), [Reward::Bomb]);
    let won = (Some(75), Supply::Counted(1), Supply::Counted(2));
    assert_eq!(supplies(&solo), won);
    solo.send(Command::Undo);
    solo.send(Command::Undo);
    assert_eq!(rewards(&solo.pick_pair(pair([1, 3], [1, 4]))), []);
    assert_eq!(rewards(&solo.pick_pair(pair([1, 1], [1, 2]))), [Reward::Bomb]);
    solo.wait(70_000);
    assert_eq!((supplies(&solo), supplies(&reloaded(&solo)), solo.is_over()), (won, won, false));
}

#[test]
fn a_gift_suits_the_game_s_supplies() {
    let first_two = |rules| rewards(&solo_on(GIFTS, rules).pick_pair(pair([1, 1], [1, 2])));
    assert_eq!(first_two(Rules::RELAXED), [Reward::Bomb; 2]);
    assert_eq!(first_two(Rules::PUZZLE), [Reward::Points(20); 2]);
    let mut classic = solo_on(GIFTS, Rules::CLASSIC);
    classic.pick_pair(pair([1, 1], [1, 2]));
    classic.think();
    classic.send(Command::Hint);
    assert_eq!((classic.own().score(), classic.own().price(Tool::Hint)), (10, Ok(20)), "one hint was free");
}

#[test]
fn a_partner_lets_go_of_a_stack_whose_top_has_gone() {
    let mut played = solo_on("A+on+B A B", Rules::RELAXED).with_partner(SeatId::FIRST);
    played.apply(SeatId(1), 3_000, Command::Pick(TileId(0)));
    assert_eq!(played.hand(SeatId(1)).selected, Some(TileId(0)));
    played.pick_pair(pair([1, 1], [1, 2]));
    assert_eq!(played.hand(SeatId(1)).selected, None);
}
