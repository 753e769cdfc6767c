use std::f32::consts::TAU;

use super::*;
use crate::cue::{HIGHEST_COMBO, SHORT_FUSE};
use crate::limiter::CEILING;
use crate::note::hertz;

const RATE: u32 = 24_000;

const CUES: [Cue; 21] = [
    Cue::Tap,
    Cue::Pick,
    Cue::Unpick,
    Cue::Link { combo: 0 },
    Cue::Link { combo: 5 },
    Cue::Link { combo: u32::MAX },
    Cue::Miss,
    Cue::Hint,
    Cue::Shuffle,
    Cue::Bomb,
    Cue::Undo,
    Cue::Warning,
    Cue::LowTime,
    Cue::Win,
    Cue::Loss,
    Cue::Deal,
    Cue::Rattle,
    Cue::Flip,
    Cue::Medal,
    Cue::Fanfare,
    Cue::Ending,
];

/// What a move can set off besides its link.
const WITH_A_LINK: [Cue; 13] = [
    Cue::Crack,
    Cue::Thaw,
    Cue::Knock,
    Cue::Smash,
    Cue::Unlock,
    Cue::Fuse { moves: 1 },
    Cue::Fuse { moves: 3 },
    Cue::Fuse { moves: u16::MAX },
    Cue::Fizzle,
    Cue::Gift,
    Cue::Unstack,
    Cue::Collect,
    Cue::Rescue,
];

fn mixer(effects: f32, music: f32) -> Mixer {
    let mut mixer = Mixer::new(RATE, 7);
    mixer.apply(Command::Volumes { effects, music });
    mixer
}

fn playing(cue: Cue, volume: f32) -> Mixer {
    let mut mixer = mixer(volume, 0.0);
    mixer.apply(Command::Play(cue));
    mixer
}

/// The louder side of each frame.
fn levels(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let frames = (0..(seconds * mixer.rate) as usize).map(|_| mixer.next_frame());
    frames
        .inspect(|frame| assert!(frame.iter().all(|sample| sample.is_finite())))
        .map(|[left, right]| left.abs().max(right.abs()))
        .collect()
}

fn loudest(levels: &[f32]) -> f32 {
    levels.iter().copied().fold(0.0, f32::max)
}

fn left(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let frames = (seconds * mixer.rate) as usize;
    (0..frames).map(|_| mixer.next_frame()[0]).collect()
}

/// The degree of the scale that is strongest in the next 50 ms, by a Fourier sum at each.
fn strongest_degree(mixer: &mut Mixer) -> i32 {
    let samples = left(mixer, 0.05);
    let strength = |degree: &i32| {
        let turn = TAU * hertz(*degree) / mixer.rate;
        let (mut re, mut im) = (0.0, 0.0);
        for (i, sample) in samples.iter().enumerate() {
            re += sample * (turn * i as f32).cos();
            im += sample * (turn * i as f32).sin();
        }
        f32::hypot(re, im)
    };
    (-5..20).max_by(|a, b| strength(a).total_cmp(&strength(b))).unwrap()
}

#[test]
fn every_cue_starts_within_5_ms_is_audible_and_ends() {
    for cue in CUES.into_iter().chain(WITH_A_LINK) {
        let mut mixer = playing(cue, 1.0);
        assert!(!mixer.is_idle());
        assert!(loudest(&levels(&mut mixer, 0.005)) > 0.02, "{cue:?}");
        let peak = loudest(&levels(&mut mixer, 13.0));
        assert!((0.1..CEILING).contains(&peak), "{cue:?} peaks at {peak}");
        assert!(mixer.is_idle(), "{cue:?}");
        assert_eq!(loudest(&levels(&mut mixer, 0.1)), 0.0, "{cue:?}");
    }
}

#[test]
fn no_two_cues_have_the_same_score() {
    let cues = [&CUES[..], &WITH_A_LINK].concat();
    for (index, cue) in cues.iter().enumerate() {
        assert!(cues[..index].iter().all(|other| other.score() != cue.score()), "{cue:?}");
    }
}

#[test]
fn what_a_move_sets_off_is_heard_beside_its_link_and_needs_no_limiting() {
    for combo in [1, 5, u32::MAX] {
        let link = levels(&mut playing(Cue::Link { combo }, 1.0), 1.0);
        for cue in WITH_A_LINK {
            let alone = loudest(&levels(&mut playing(cue, 1.0), 1.0));
            let share = alone / loudest(&link);
            assert!((0.25..1.5).contains(&share), "{cue:?} is {share} of link {combo}");
            let mut both = playing(Cue::Link { combo }, 1.0);
            both.apply(Command::Play(cue));
            assert!(loudest(&levels(&mut both, 1.0)) < CEILING * 0.99, "{cue:?} with link {combo}");
        }
    }
}

#[test]
fn a_fuse_ticks_a_step_higher_with_each_of_its_last_moves() {
    let degree = |moves| strongest_degree(&mut playing(Cue::Fuse { moves }, 1.0));
    for moves in 1..=SHORT_FUSE {
        assert_eq!(degree(moves), degree(moves + 1) + 1);
    }
    assert_eq!(degree(999), degree(SHORT_FUSE + 1));
}

#[test]
fn a_storm_over_music_reaches_the_ceiling_and_never_passes_it() {
    let mut mixer = mixer(1.0, 1.0);
    let mut peak = 0.0_f32;
    for tick in 0..60 {
        mixer.apply(Command::Play(Cue::Pick));
        for _ in 0..=tick % 20 {
            mixer.apply(Command::Play(CUES[tick % CUES.len()]));
        }
        peak = peak.max(loudest(&levels(&mut mixer, 1.0 / 30.0)));
    }
    assert!((peak - CEILING).abs() < 0.001, "{peak}");
}

#[test]
fn limiting_keeps_the_shape_of_the_wave() {
    let mut loud = mixer(1.0, 0.0);
    for _ in 0..10 {
        loud.apply(Command::Play(Cue::Pick));
    }
    let at_ceiling = levels(&mut loud, 0.3).into_iter().filter(|&level| level > CEILING * 0.999);
    assert!((1..20).contains(&at_ceiling.count()));
}

#[test]
fn no_volume_is_exact_silence_and_no_work() {
    for off in [0.0, -1.0, f32::NAN] {
        let mut mixer = mixer(off, off);
        mixer.apply(Command::Play(Cue::Win));
        assert!(mixer.is_idle());
        assert_eq!(loudest(&levels(&mut mixer, 0.5)), 0.0);
    }
}

#[test]
fn half_volume_is_12_db_down_and_more_than_full_is_full() {
    let peak = |volume| loudest(&levels(&mut playing(Cue::Pick, volume), 0.1));
    assert!((peak(0.5) / peak(1.0) - 0.25).abs() < 0.001);
    assert_eq!(peak(f32::INFINITY), peak(1.0));
}

#[test]
fn muting_fades_without_a_click_and_then_idles() {
    let mut steady = mixer(1.0, 1.0);
    steady.apply(Command::Play(Cue::Loss));
    left(&mut steady, 0.3);
    let mut muted = steady.clone();
    let (effects, music) = (0.0, 0.0);
    muted.apply(Command::Volumes { effects, music });

    let pairs = left(&mut muted, 0.1).into_iter().zip(left(&mut steady, 0.1));
    let gains: Vec<f32> =
        pairs.filter(|(_, steady)| steady.abs() > 0.01).map(|(muted, steady)| muted / steady).collect();
    assert_eq!((gains[0], gains[gains.len() - 1]), (1.0, 0.0));
    assert!(gains.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.02));
    assert_eq!(loudest(&levels(&mut muted, 0.6)), 0.0);
    assert!(muted.is_idle());
}

#[test]
fn a_link_rises_a_step_with_each_combo_and_stays_at_the_top() {
    let degree = |combo| strongest_degree(&mut playing(Cue::Link { combo }, 1.0));
    for combo in 1..HIGHEST_COMBO {
        assert_eq!(degree(combo + 1), degree(combo) + 1);
    }
    assert_eq!(degree(1000), degree(HIGHEST_COMBO));
}

#[test]
fn a_waiting_cue_keeps_its_pitch_on_a_device_of_any_rate() {
    for rate in [8_000, 44_100, 192_000] {
        let mut mixer = playing(Cue::Link { combo: 1 }, 1.0);
        mixer.set_rate(rate);
        assert_eq!(strongest_degree(&mut mixer), 3);
    }
}

#[test]
fn music_stays_under_the_effects_rests_and_goes_on() {
    let mut mixer = mixer(1.0, 1.0);
    mixer.set_rate(4_000);
    let seconds: Vec<f32> = (0..130).map(|_| loudest(&levels(&mut mixer, 1.0))).collect();
    let link = loudest(&levels(&mut playing(Cue::Link { combo: 1 }, 1.0), 0.5));
    assert!(seconds[0] > 0.02 && loudest(&seconds) < link);
    let rest = seconds.iter().position(|&peak| peak == 0.0).unwrap();
    assert!(rest > 60 && loudest(&seconds[rest..]) > 0.05, "{seconds:?}");
}
