//! The built-in bots are as strong as they are said to be, and play as their names say.

use crate::support::Contest;

const RULE_BOTS: [&str; 6] =
    ["builder", "buy-most-expensive", "big-money", "cities", "roads", "development"];

fn without_offers() -> Contest {
    Contest::of("catan").set("offers=0")
}

#[test]
fn value_wins_most_games_against_three_builders() {
    let played = without_offers().bot("value").against("builder").play(400);
    played.win_rate("value").assert_above(0.65);
}

#[test]
fn value_is_ahead_of_every_rule_bot() {
    for field in &RULE_BOTS[1..] {
        let played = without_offers().bot("value").against(field).play(400);
        played.win_rate("value").assert_above(0.25);
    }
}

#[test]
fn value_is_ahead_with_trade_and_between_two_players_too() {
    let contest = Contest::of("catan").bot("value").against("development");
    contest.play(400).win_rate("value").assert_above(0.25);
    contest.players(2).play(400).win_rate("value").assert_above(0.5);
}

#[test]
fn games_between_the_three_plans_finish() {
    let played = without_offers().bot("cities").bot("roads").bot("development").play(1400);
    assert_eq!(played.ended_by("forfeit").mean, 0.0);
    assert!(played.ended_by("unfinished").mean < 0.001);
}

#[test]
fn no_bot_forfeits_under_extreme_settings() {
    for (players, rules) in [
        (2, "points = 15\ndiscard_limit = 9\nfriendly_robber = true"),
        (3, "points = 22\ndiscard_limit = 95\nmax_turns = 200"),
        (4, "points = 3\ndiscard_limit = 0\noffers = 100\nboard = 'unrestricted'"),
    ] {
        let contest = Contest::of("catan").players(players).rules(rules).bot("value").bot("random");
        let played = RULE_BOTS.into_iter().fold(contest, Contest::bot).play(1);
        assert!(played.records.iter().all(|game| game.forfeit.is_none()), "{rules}");
    }
}
