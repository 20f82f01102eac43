//! Agreement with an independent simulator, and with the program that the game comes from.

use crate::support::{Contest, Played};

const GAMES: u64 = 100_000;
const REFERENCE_GAMES: u64 = 2_000_000;

/// The first bot's win rate, ties, seat 1's win rate, and the mean and deviation of the turns.
type Reference = [f64; 5];

#[track_caller]
fn check(bots: [&str; 2], settings: &[&str], reference: Reference, games: u64) -> Played {
    let contest = settings.iter().fold(Contest::of("duel"), |contest, set| contest.set(set));
    let played = contest.bot(bots[0]).bot(bots[1]).play(GAMES);
    let [win_rate, ties, first_seat, turns, deviation] = reference;
    played.win_rate(bots[0]).assert_agrees(win_rate, games);
    played.ties(bots[0]).assert_rate_agrees(ties, 5, games);
    played.seat_win_rate(1).assert_agrees(first_seat, games);
    played.assert_turns(turns, deviation, games);
    assert_eq!(played.ended_by("unfinished").mean + played.ended_by("forfeit").mean, 0.0);
    played
}

#[track_caller]
fn match_up(bots: [&str; 2], settings: &[&str], reference: Reference, ended_by_cards: f64) {
    let played = check(bots, settings, reference, REFERENCE_GAMES);
    played.ended_by("cards").assert_rate_agrees(ended_by_cards, 4, REFERENCE_GAMES);
}

const MIRROR: [&str; 2] = ["aggressive", "buy-most-expensive"];
const RIVALS: [&str; 2] = ["aggressive", "acquisitive"];

#[test]
fn aggressive_against_itself() {
    match_up(MIRROR, &[], [0.5, 0.00009, 0.7367, 14.838, 1.56], 0.0008);
}

#[test]
fn aggressive_against_acquisitive() {
    match_up(RIVALS, &[], [0.8078, 0.00016, 0.6222, 14.879, 1.55], 0.0020);
}

#[test]
fn aggressive_against_the_original_acquisitive() {
    let bots = ["aggressive", "acquisitive-original"];
    match_up(bots, &[], [0.5984, 0.00013, 0.7006, 14.908, 1.56], 0.0010);
}

#[test]
fn attack_only_against_aggressive() {
    match_up(["attack-only", "aggressive"], &[], [0.6692, 0.0, 0.7333, 14.804, 1.74], 0.0);
}

#[test]
fn aggressive_against_big_money() {
    match_up(["aggressive", "big-money"], &[], [0.9447, 0.0, 0.5433, 15.030, 1.69], 0.0001);
}

#[test]
fn with_more_health_the_cards_run_out() {
    match_up(RIVALS, &["health=80"], [0.8489, 0.01533, 0.5926, 23.024, 1.96], 0.8691);
}

#[test]
fn each_other_reading_of_the_rules() {
    for (setting, reference, games) in [
        ("shuffle_starters=true", [0.5, 0.00015, 0.6772, 15.097, 1.52], REFERENCE_GAMES),
        ("finish_round=true", [0.5, 0.00005, 0.4618, 15.572, 1.53], REFERENCE_GAMES),
        ("spend_last_coin=false", [0.5, 0.00002, 0.7265, 16.564, 1.49], REFERENCE_GAMES),
        ("ends_when=deck-empty", [0.5, 0.00058, 0.7366, 14.831, 1.54], REFERENCE_GAMES),
        ("cleanup=deck", [0.5, 0.0, 0.5405, 53.945, 5.39], 400_000),
    ] {
        check(MIRROR, &[setting], reference, games);
    }
    let settings = ["health=80", "ends_when=deck-empty"];
    check(RIVALS, &settings, [0.8221, 0.02026, 0.6068, 20.005, 2.07], REFERENCE_GAMES);
}
