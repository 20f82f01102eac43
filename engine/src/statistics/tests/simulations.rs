//! The intervals cover as often as they say, and a comparison errs no more often.

use std::f64::consts::LN_10;
use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::toy::{entrants, rules, tournament};
use crate::runner::{Detail, Playable, TournamentExt};
use crate::statistics::{Schedule, Tally, Verdict, cycles, next_look, ratings};
use crate::{Interval, Tournament};

fn play(tournament: &dyn Playable, blocks: Range<u64>) -> Tally {
    let halt = &AtomicBool::new(false);
    tournament.chunk_player().play_chunk(blocks, Detail::Counts, halt).unwrap().unwrap().tally
}

/// The share of some seeded runs in which an interval holds the `truth`.
fn coverage(runs: u64, truth: f64, interval: impl Fn(u64) -> Interval) -> f64 {
    let holds = |found: &Interval| (found.low..=found.high).contains(&truth);
    (0..runs).map(interval).filter(holds).count() as f64 / runs as f64
}

/// Within three standard errors of 95%, or a little above, as a score interval is at this size.
#[track_caller]
fn assert_covers(runs: u64, truth: f64, interval: impl Fn(u64) -> Interval) {
    let (found, error) = (coverage(runs, truth, interval), (0.95 * 0.05 / runs as f64).sqrt());
    assert!((0.95 - 3.0 * error..=0.96 + 3.0 * error).contains(&found), "{found}");
}

#[test]
fn the_interval_of_a_win_rate_covers_it() {
    // The last has match-ups that share deals: the mean of 60/100 and 60/80.
    let cases: [(usize, &[u32], f64); 4] = [
        (2, &[60, 40], 0.6),
        (2, &[97, 3], 0.97),
        (4, &[40, 30, 20, 10], 0.4),
        (2, &[60, 40, 20], 0.675),
    ];
    for (players, strengths, truth) in cases {
        assert_covers(1000, truth, |seed| {
            play(&tournament(players, strengths).seed(seed), 0..3000).bots[0].interval().unwrap()
        });
    }
}

#[test]
fn the_interval_of_a_rating_covers_it() {
    let strengths = [60, 40, 20];
    let logs = strengths.map(|strength| libm::log(f64::from(strength)));
    let truth = (logs[0] - logs.iter().sum::<f64>() / 3.0) * 400.0 / LN_10;
    assert_covers(1000, truth, |seed| {
        let tournament = tournament(2, &strengths).seed(seed);
        let rated = ratings(tournament.schedule(), &play(&tournament, 0..620)).unwrap();
        rated[0].interval.unwrap()
    });
}

#[test]
fn the_interval_of_a_rating_covers_it_where_few_deals_tell_the_bots_apart() {
    let cases: [(usize, &[u32], u64); 5] = [
        (2, &[100, 99], 50),
        (2, &[100, 92], 50),
        (2, &[100, 98], 300),
        (2, &[100, 97, 95], 60),
        (4, &[100, 98, 97, 94], 60),
    ];
    for (players, strengths, blocks) in cases {
        let logs: Vec<f64> = strengths.iter().map(|&it| libm::log(it.into())).collect();
        let truth = (logs[0] - logs.iter().sum::<f64>() / logs.len() as f64) * 400.0 / LN_10;
        let found = coverage(1000, truth, |seed| {
            let tournament = tournament(players, strengths).seed(seed);
            let rated = ratings(tournament.schedule(), &play(&tournament, 0..blocks)).unwrap();
            rated[0].interval.unwrap()
        });
        assert!(found >= 0.95, "{strengths:?}: {found}");
    }
}

#[test]
fn bots_that_are_nearly_equal_make_no_cycle() {
    let false_cycles = (0..200).filter(|&seed| {
        let tournament = tournament(2, &[50, 51, 52, 53, 54]).seed(seed);
        !cycles(tournament.schedule(), &play(&tournament, 0..100)).is_empty()
    });
    assert_eq!(false_cycles.count(), 0);
}

/// Plays a comparison until it stops.
fn compare(players: usize, strengths: [u32; 2], margin: f64, seed: u64) -> (Verdict, Interval) {
    let schedule = Schedule::comparing(players, &["a", "b"], &[]).unwrap();
    let tournament = Tournament::of_schedule(&rules(players), schedule, entrants(&strengths));
    let tournament = tournament.unwrap().seed(seed);
    let mut tally = tournament.empty_tally();
    loop {
        tally.merge(&play(&tournament, tally.blocks..next_look(tally.blocks)));
        let contrast = tally.contrast.unwrap();
        if let Some(verdict) = contrast.verdict(margin, 0.0) {
            return (verdict, contrast.interval().unwrap());
        }
    }
}

#[test]
fn a_comparison_seldom_errs_and_its_interval_survives_the_stop() {
    let lead_at_four = 55.0 / (55.0 + 3.0 * 45.0) - 45.0 / (45.0 + 3.0 * 55.0);
    // The first case lies just outside its margin, where "equal" is the tempting mistake.
    let cases = [
        (2, [52, 48], 0.019, 0.52, Verdict::First),
        (2, [40, 60], 0.01, 0.4, Verdict::Second),
        (4, [55, 45], 0.01, (1.0 + lead_at_four) / 2.0, Verdict::First),
        (2, [50, 50], 0.02, 0.5, Verdict::Equal),
    ];
    for (players, strengths, margin, truth, right) in cases {
        let runs: Vec<_> = (0..400).map(|seed| compare(players, strengths, margin, seed)).collect();
        let errors = runs.iter().filter(|(verdict, _)| *verdict != right).count();
        assert!(errors <= 20, "{strengths:?}: {errors} errors");
        assert!(coverage(400, truth, |seed| runs[seed as usize].1) >= 0.95, "{strengths:?}");
    }
}
