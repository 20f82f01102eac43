//! Agreement with an independent simulator, and with icesphere/star-realms-simulator.

use crate::support::{Contest, Played};

const GAMES: u64 = 100_000;
const REFERENCE_GAMES: u64 = 400_000;

fn against_most_expensive(contest: Contest, bot: &str) -> Played {
    let played = contest.bot(bot).bot("buy-most-expensive").play(GAMES);
    assert_eq!(played.ended_by("authority").mean, 1.0);
    played
}

/// The bot's win rate, seat 1's, and the mean and deviation of the turns.
#[track_caller]
fn check(bot: &str, [win_rate, first_seat, turns, deviation]: [f64; 4]) {
    let played = against_most_expensive(Contest::of("star-realms"), bot);
    played.win_rate(bot).assert_agrees(win_rate, REFERENCE_GAMES);
    played.seat_win_rate(1).assert_agrees(first_seat, REFERENCE_GAMES);
    played.assert_turns(turns, deviation, REFERENCE_GAMES);
}

#[test]
fn buy_most_expensive() {
    check("buy-most-expensive", [0.5, 0.5337, 30.577, 7.18]);
}

#[test]
fn big_money() {
    check("big-money", [0.3278, 0.5416, 28.540, 7.42]);
}

#[test]
fn scrap_starters() {
    check("scrap-starters", [0.5381, 0.5369, 29.919, 7.04]);
}

#[test]
fn use_everything() {
    check("use-everything", [0.6390, 0.5348, 26.693, 5.14]);
}

#[test]
fn three_players() {
    let played = Contest::of("star-realms").players(3).bot("buy-most-expensive").play(GAMES);
    for (seat, win_rate) in [(1, 0.3761), (2, 0.3046), (3, 0.3194)] {
        played.seat_win_rate(seat).assert_agrees(win_rate, 120_000);
    }
    played.assert_turns(48.051, 8.82, 120_000);
}

/// The public engine has endless Explorers, and was run without the Needle.
#[test]
fn the_public_engine() {
    let contest =
        Contest::of("star-realms").set("piles=160 Explorer").set("cards.Stealth Needle.copies=0");
    for (bot, games, [win_rate, first_seat, turns]) in [
        ("scrap-starters", 380_000, [0.5333, 0.5336, 30.412]),
        ("use-everything", 30_000, [0.6470, 0.5308, 26.906]),
    ] {
        let played = against_most_expensive(contest.clone(), bot);
        played.win_rate(bot).assert_agrees(win_rate, games);
        played.seat_win_rate(1).assert_agrees(first_seat, games);
        played.turns().assert_agrees(turns, games);
    }
}
