//! Figures that were worked out apart from this code.

use crate::statistics::comparison::{radius, verdict};
use crate::statistics::{GROUPS, Moments, Schedule, Tally, Verdict, cycles, next_look, ratings};

#[test]
fn the_confidence_sequence_matches_the_worked_examples() {
    let examples = [
        (30, 3600, 432_000, "0.551516", None),
        (36, 4320, 518_400, "0.421829", Some(Verdict::First)),
        (1000, 54_000, 4_680_000, "0.044716", Some(Verdict::Second)),
        (1176, 70_560, 4_233_600, "0.010242", None),
        (1290, 77_400, 4_644_000, "0.009333", Some(Verdict::Equal)),
    ];
    for (blocks, sum, squares, expected_radius, expected_verdict) in examples {
        let moments = Moments::new(blocks, sum, squares, blocks * 120);
        assert_eq!(format!("{:.6}", radius(moments)), expected_radius);
        assert_eq!(verdict(moments, 0.0, 0.01), expected_verdict);
    }
}

#[test]
fn a_verdict_stands_only_if_the_open_games_could_not_overturn_it() {
    let of = |mean: u64, swing| {
        let sum = 100_000 * mean;
        verdict(Moments::new(100_000, sum, u128::from(sum * mean), 100_000 * 100), swing, 0.01)
    };
    assert_eq!([of(60, 0.09), of(40, 0.09)], [Some(Verdict::First), Some(Verdict::Second)]);
    assert_eq!([of(60, 0.1), of(40, 0.1)], [None, None]);
    assert_eq!([of(60, 0.11), of(40, 0.11)], [Some(Verdict::Open); 2]);
    assert_eq!([of(50, 0.005), of(50, 0.01)], [Some(Verdict::Equal), None]);
    assert_eq!(of(50, 0.5), Some(Verdict::Open));
}

#[test]
fn looks_come_every_six_blocks_and_then_every_tenth() {
    assert_eq!([0, 5, 6, 114, 120, 1176].map(next_look), [6, 6, 12, 120, 132, 1290]);
}

/// A tournament in which each match-up's members won these games, in blocks of one game.
fn with_wins(players: usize, bots: usize, wins: &[&[u64]]) -> (Schedule, Tally) {
    let schedule = Schedule::new(players, &["A", "B", "C", "D"][..bots], &[]).unwrap();
    let mut tally = Tally::empty(&schedule, 1);
    for (counts, wins) in tally.matchups.iter_mut().zip(wins) {
        let games: u64 = wins.iter().sum();
        tally.blocks = games;
        for (member, &wins) in counts.members.iter_mut().zip(*wins) {
            let score = serde_json::json!({
                "blocks": games, "games": games, "wins": wins, "ties": 0,
                "sum": 60 * wins, "squares": 3600 * wins,
            });
            member.score = serde_json::from_str(&score.to_string()).unwrap();
            member.groups[0] = 60 * wins;
        }
    }
    (schedule, tally)
}

fn elo((schedule, tally): &(Schedule, Tally)) -> String {
    let rated = ratings(schedule, tally).unwrap().into_iter();
    rated.map(|rating| format!("{:.2}", rating.elo)).collect::<Vec<_>>().join(" ")
}

#[test]
fn ratings_match_the_worked_examples() {
    assert_eq!(elo(&with_wins(2, 3, &[&[60, 40], &[75, 25], &[65, 35]])), "85.77 12.30 -98.06");
    assert_eq!(elo(&with_wins(2, 2, &[&[100, 0]])), "460.64 -460.64");
    assert_eq!(elo(&with_wins(4, 4, &[&[40, 30, 20, 10]])), "101.64 52.03 -17.69 -135.97");
}

#[test]
fn a_ratings_interval_comes_from_leaving_out_each_group() {
    let (schedule, mut tally) = with_wins(2, 2, &[&[340, 280]]);
    for group in 0..GROUPS {
        let members = &mut tally.matchups[0].members;
        members[0].groups[group] = 60 * (10 + group as u64 % 3);
        members[1].groups[group] = 60 * (10 - group as u64 % 3);
    }
    let rating = ratings(&schedule, &tally).unwrap()[0];
    let reach = rating.interval.unwrap().high - rating.elo;
    assert_eq!(format!("{:.2} {reach:.2}", rating.elo), "16.84 5.37");
}

#[test]
fn a_rating_has_no_interval_from_few_blocks_or_a_clean_sweep() {
    for wins in [[20, 10], [100, 0]] {
        let (schedule, tally) = with_wins(2, 2, &[&wins]);
        assert_eq!(ratings(&schedule, &tally).unwrap()[0].interval, None);
    }
}

#[test]
fn a_cycle_is_found_only_beyond_doubt() {
    let (schedule, tally) = with_wins(2, 3, &[&[70, 30], &[30, 70], &[70, 30]]);
    assert!(ratings(&schedule, &tally).unwrap().iter().all(|rating| rating.elo.abs() < 1e-6));
    assert_eq!(cycles(&schedule, &tally), [[0, 1, 2]]);
    let (schedule, tally) = with_wins(2, 3, &[&[70, 30], &[38, 62], &[70, 30]]);
    assert!(cycles(&schedule, &tally).is_empty());
    let (schedule, mut tally) = with_wins(2, 3, &[&[70, 30], &[30, 70], &[70, 30]]);
    tally.matchups[0].unfinished = 40;
    assert!(cycles(&schedule, &tally).is_empty());
}
