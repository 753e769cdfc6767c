use llk_engine::{Board, BoardFile, Cell, Fuse, Mark, Pair};
use llk_play::lesson::{self, Topic};
use llk_play::{Command, Event, Game, Match, Mode, Move, Next, Reward, SeatId};

/// Every way to play `board` until no move is left, with the board that it ends on.
fn every_line(board: &Board) -> Vec<(Vec<Pair>, Board)> {
    let mut lines = Vec::new();
    for pair in board.moves() {
        let mut next = board.clone();
        next.play(pair).unwrap();
        let rests = every_line(&next).into_iter();
        lines.extend(rests.map(|(rest, end)| ([&[pair.sorted()], &rest[..]].concat(), end)));
    }
    if lines.is_empty() { vec![(Vec::new(), board.clone())] } else { lines }
}

#[test]
fn each_lesson_is_small_has_only_its_topic_and_leads_to_no_other() {
    for topic in Topic::ALL {
        let setup = lesson::of(topic);
        assert!(setup.board.width() <= 6 && setup.board.height() <= 4, "{topic:?}");
        assert!((2..=5).contains(&setup.proof.len()), "{topic:?}");
        assert_eq!(Topic::on(&setup.board), [topic]);
        let Mode::Lesson(number) = setup.mode else { panic!("{:?}", setup.mode) };
        assert_eq!(Topic::of_lesson(number), Some(topic));

        let mut solo = Match::solo(setup.clone());
        for pos in setup.proof.iter().flat_map(|pair| pair.ends()) {
            let tile = solo.game(SeatId::FIRST).tile_at(pos).unwrap().id;
            solo.apply(SeatId::FIRST, solo.now() + 500, Command::Pick(tile));
        }
        assert_eq!((solo.winner(), solo.next()), (Some(SeatId::FIRST), Next::Lesson(None)), "{topic:?}");
        assert_eq!(solo.summary(), None);
    }
    for number in [0, lesson::STEPS - 1, lesson::STEPS + Topic::ALL.len()] {
        assert_eq!(Topic::of_lesson(number), None);
    }
}

#[test]
fn no_order_of_play_jams_and_the_fuse_burns_out_only_if_its_pair_is_left() {
    for topic in Topic::ALL {
        let setup = lesson::of(topic);
        let lost: Vec<_> =
            every_line(&setup.board).into_iter().filter(|(_, end)| end.tile_count() > 0).collect();
        assert_eq!(lost.len(), usize::from(topic == Topic::Fuse), "{topic:?}");
        for (line, end) in lost {
            assert!(end.is_burnt_out() && !line.contains(&setup.proof[1]));
        }
    }
}

#[test]
fn what_blocks_play_must_be_undone_by_the_first_move() {
    for topic in [Topic::Ice, Topic::Crate, Topic::Lock, Topic::Fuse, Topic::Stack] {
        let setup = lesson::of(topic);
        let first_moves: Vec<Pair> = setup.board.moves().into_iter().map(Pair::sorted).collect();
        assert_eq!(first_moves, setup.proof[..1], "{topic:?}");
        let mut after = setup.board.clone();
        after.play(setup.proof[0]).unwrap();
        let changed = |pos| setup.board.get(pos).is_special() && after.get(pos) != setup.board.get(pos);
        assert!(after.positions().any(changed), "{topic:?}");
        if topic == Topic::Fuse {
            let pointed = after.get(setup.proof[1].from);
            assert_eq!(pointed.mark(), Fuse::new(2).map(Mark::Fuse));
        }
    }
}

#[test]
fn every_pair_of_the_face_down_lesson_turns_a_tile() {
    let setup = lesson::of(Topic::FaceDown);
    for pair in setup.proof {
        assert!(pair.ends().iter().any(|&pos| matches!(setup.board.get(pos), Cell::Marked(_, Mark::Back))));
    }
}

#[test]
fn the_first_two_pairs_of_the_gift_lesson_give_a_hint_and_a_bomb() {
    let setup = lesson::of(Topic::Gift);
    let mut game = Game::new(setup.clone());
    let events = setup.proof[..2].iter().flat_map(|&pair| game.apply(Move::Link(pair)).unwrap());
    let rewards: Vec<Reward> = events
        .filter_map(|event| if let Event::Rewarded { reward, .. } = event { Some(reward) } else { None })
        .collect();
    assert_eq!(rewards, [Reward::Hint, Reward::Bomb]);
}

#[test]
fn a_board_lists_each_of_its_topics_once() {
    let topics = |text| Topic::on(&BoardFile::parse(text).unwrap().board);
    assert_eq!(topics("A A\nB B"), []);
    assert_eq!(
        topics("A+on+B+on+B A+key #+crate2\nC+ice2 C+ice #"),
        [Topic::Ice, Topic::Crate, Topic::Lock, Topic::Stack]
    );
}
