use llk_engine::Pace;
use llk_play::{
    Command, Difficulty, Event, Finish, Form, Game, Ghost, Match, Occupant, Outcome, Playback, RaceResult,
    Refusal, Request, SeatId, TileId, Viewing,
};

use crate::support::{Play, classic, reloaded};

const RIVAL: SeatId = SeatId(1);

fn against(ghost: &Match) -> Match {
    Request::Ghost(Ghost::Friend, ghost.own().run().into()).deal(Form::Full, 0).unwrap()
}

fn won(mut played: Match, millis: u64) -> Match {
    played.win(millis);
    played
}

fn result(race: &Match) -> (Finish, u8, Option<RaceResult>) {
    let summary = race.summary().unwrap();
    assert!(race.replay().verify(Some(&summary)).is_ok());
    (summary.finish, summary.stars, summary.race)
}

fn placed(place: u32, margin: Option<i64>) -> Option<RaceResult> {
    Some(RaceResult { rival: Occupant::Ghost(Ghost::Friend), margin, place, seats: 2 })
}

#[test]
fn the_quicker_run_wins_and_a_tie_goes_to_the_player() {
    let race = against(&won(classic(), 2_000));
    for (millis, margin) in [(1_900, 80), (2_000, 0)] {
        let race = won(race.clone(), millis);
        assert_eq!(
            (race.winner(), result(&race)),
            (Some(SeatId::FIRST), (Finish::Won, 3, placed(1, Some(margin))))
        );
    }
}

#[test]
fn a_lost_race_is_recorded_as_lost_with_its_rival_and_margin() {
    let mut race = against(&won(classic(), 2_000));
    race.follow_proof(0..79, 2_000);
    race.advance_to(159_999);
    let events = race.advance_to(168_000);
    assert!(matches!(events[..], [(RIVAL, Event::Cleared { .. }), (RIVAL, Event::Ended(Outcome::Cleared))]));
    assert_eq!((race.winner(), race.is_over(), race.summary()), (Some(RIVAL), false, None));
    race.follow_proof(79..80, 0);
    assert_eq!((race.winner(), result(&race)), (Some(RIVAL), (Finish::Beaten, 0, placed(2, Some(-80)))));
    assert_eq!(race.restarted().game(RIVAL).board(), &classic().setup().board);
}

#[test]
fn a_ghost_that_timed_out_has_no_time_to_beat() {
    let mut ghost = classic();
    ghost.follow_proof(0..70, 100);
    ghost.run_out_of_time();
    assert_eq!(Playback::new(ghost.own().run()).unwrap().cleared_at(), None);
    assert_eq!(result(&won(against(&ghost), 3_500)), (Finish::Won, 3, placed(1, None)));
    let mut both_late = against(&ghost);
    both_late.run_out_of_time();
    assert_eq!((both_late.winner(), result(&both_late)), (None, (Finish::TimeUp, 0, placed(1, None))));
    assert_eq!(both_late.send(Command::Overtime), [Event::Refused(Refusal::NotAllowed)]);
}

#[test]
fn a_ghost_waits_for_the_first_pick_and_takes_no_commands() {
    let mut race = against(&won(classic(), 2_000));
    assert_eq!(race.advance_to(60_000), []);
    for seat in [RIVAL, SeatId(2), SeatId(usize::MAX)] {
        assert_eq!(
            race.apply(seat, 0, Command::Pick(TileId(0))),
            [(seat, Event::Refused(Refusal::NoSuchSeat))]
        );
    }
    assert_eq!(race.send(Command::ShowMove), [Event::Refused(Refusal::NotAllowed)]);
    race.follow_proof(0..2, 5_000);
    assert_eq!([race.game(RIVAL).pairs_left(), reloaded(&race).game(RIVAL).pairs_left()], [75; 2]);
}

#[test]
fn the_computer_has_three_paces() {
    let paces = [Pace::Slow, Pace::Steady, Pace::Quick];
    let times =
        paces.map(|pace| Game::simulated(classic().setup().clone().untimed(), pace, 1).cleared_at().unwrap());
    assert!(times[0] > times[1] && times[1] > times[2], "{times:?}");
    let race = won(Request::Computer(Difficulty::Normal, Pace::Quick).deal(Form::Full, 1).unwrap(), 9_000);
    let rival = race.summary().unwrap().race.unwrap().rival;
    assert_eq!((race.winner(), rival), (Some(RIVAL), Occupant::Computer(Pace::Quick)));
}

#[test]
fn playback_seeks_both_ways() {
    let mut playback = Playback::new(won(classic(), 1_000).own().run()).unwrap();
    for (time, tiles) in [(105, 140), (9_999, 0), (30, 154), (0, 160)] {
        playback.seek(time);
        assert_eq!(playback.game().board().tile_count(), tiles);
    }
}

#[test]
fn a_viewer_sees_each_move_made_while_the_clock_stood() {
    let mut solo = classic();
    for _ in 0..80 {
        solo.send(Command::ShowMove);
    }
    let mut viewing = Viewing::new(Playback::new(solo.own().run()).unwrap());
    let mut tiles_at = |at| {
        viewing.seek(at);
        viewing.game().board().tile_count()
    };
    let mut seen: Vec<usize> = (0..500).chain([100]).map(&mut tiles_at).collect();
    seen.dedup();
    assert_eq!(seen, (0..=80).rev().chain([65]).map(|pairs| 2 * pairs).collect::<Vec<_>>());
}
