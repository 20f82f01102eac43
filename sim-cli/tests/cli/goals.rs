//! `--goal`, `idle`, and cards as parameters.

use crate::support::{Desk, Row, games, number, repository};

/// The duel's first hands are fixed: 3 money with 2 attack, and then 5 money.
#[test]
fn a_goal_is_met_in_the_turn_that_meets_it() {
    let desk = Desk::new();
    let goals = "--goal 'money >= 5' --goal 'opponent_health <= 28' --goal 'turn < 0'";
    let ran = desk.ok(&format!("run duel aggressive --against idle {goals} --games 40 --out o"));
    assert!(ran.stdout.contains("mean turn"), "{}", ran.stdout);
    assert!(
        desk.read("o/goals.csv").starts_with("bot,goal,turn,games,reached,share,ci_low,ci_high")
    );
    let rows = desk.csv("o/goals.csv");
    let shares = |goal: &str| {
        let own = rows.iter().filter(|row| row["bot"] == "aggressive" && row["goal"] == goal);
        Vec::from_iter(own.map(|row| number(row, "share")))
    };
    assert_eq!(shares("money >= 5")[..2], [0.0, 1.0]);
    assert_eq!(shares("opponent_health <= 28")[0], 1.0);
    assert_eq!(shares("turn < 0").last(), Some(&0.0));
    assert!(desk.read("o/goals.svg").contains("money &#62;= 5"));
}

#[test]
fn a_goal_changes_no_game() {
    for game in games() {
        let desk = Desk::new();
        let run = format!("run {game} --games 4 --seed 1");
        desk.ok(&format!("{run} --out plain"));
        desk.ok(&format!("{run} --out watched --goal 'turn >= 3'"));
        assert_eq!(desk.read("plain/matchups.csv"), desk.read("watched/matchups.csv"), "{game}");
        let rows = desk.csv("watched/goals.csv");
        // There the word counts both players' turns, and seat 2 may meet it between its own.
        let own_turn = if game == "weiss" { 2.0 } else { 3.0 };
        assert!(rows.iter().any(|row| number(row, "turn") == own_turn));
        for row in rows {
            assert_eq!(
                number(&row, "share"),
                f64::from(number(&row, "turn") >= own_turn),
                "{game}"
            );
        }
    }
}

#[test]
fn goals_are_resumed_sharded_and_swept_like_wins() {
    let desk = Desk::new();
    let rest = "dominion smithy --players 1 --goal 'owned(Province) >= 4' --seed 1";
    desk.ok(&format!("run {rest} --games 90 --out whole"));
    desk.ok(&format!("run {rest} --games 30 --out resumed"));
    desk.ok("resume resumed --games 90");
    desk.assert_same("whole", "resumed");
    for shard in [1, 2] {
        desk.ok(&format!("run {rest} --games 90 --shard {shard}/2 --out part-{shard}"));
    }
    desk.ok("merge part-1 part-2 --out merged");
    assert_eq!(desk.read("whole/goals.csv"), desk.read("merged/goals.csv"));

    let swept = desk.ok(&format!("sweep {rest} --games 90 --vary smithy.copies=0,1 --out swept"));
    assert!(swept.stdout.contains("owned(Province) >= 4"), "{}", swept.stdout);
    assert!(desk.csv("swept/goals.csv").len() > desk.csv("whole/goals.csv").len());
}

#[test]
fn a_mistyped_goal_is_pointed_at() {
    let desk = Desk::new();
    desk.refuses("run dominion --goal 'coin >= 5'", &["--goal", "did you mean `coins`?"]);
    desk.refuses("run dominion --goal 'owned(Provence) > 1'", &["did you mean `Province`?"]);
    desk.refuses("run dominion --goal 'card.cost > 1'", &["a goal cannot use"]);
    desk.refuses("run dominion --goal ''", &["--goal"]);
}

#[test]
fn idle_acquires_nothing_and_is_in_no_default_line_up() {
    for game in games() {
        let desk = Desk::new();
        desk.ok(&format!("run {game} --against idle --games 2 --seed 1 --out o --report"));
        let is_idle = |row: &Row| row["bot"].starts_with("idle");
        assert_eq!(desk.csv("o/standings.csv").into_iter().filter(is_idle).count(), 1, "{game}");
        let mut acquired = desk.csv("o/acquired.csv").into_iter().filter(is_idle);
        assert!(acquired.all(|row| number(&row, "bought") == 0.0), "{game}");
    }
}

#[test]
fn one_sweep_ranks_the_openings_of_a_board() {
    let desk = Desk::new();
    desk.copy(&repository().join("examples/dominion/opening.toml"), "opening.toml");
    let rest = "big-money --set kingdom=first-game --games 200 --seed 1";
    let vary = "--vary opening.first --vary opening.second=Silver,Village";
    let ran = desk.ok(&format!("sweep dominion opening.toml {rest} {vary} --out s"));
    let rows = desk.csv("s/sweep.csv");
    let rate = |first: &str, second: &str| {
        let mut own = rows.iter().filter(|row| row["bot"] == "opening");
        let row = own.find(|row| row["opening.first"] == first && row["opening.second"] == second);
        number(row.unwrap(), "win_rate")
    };
    assert_eq!(rate("Silver", "Silver"), 0.5);
    assert!(rate("Smithy", "Silver") > 0.6 && rate("Silver", "Village") < 0.45, "{}", ran.stdout);

    desk.ok(&format!("run dominion opening.toml:first=militia {rest} --out r"));
    assert_eq!(number(&desk.csv("r/standings.csv")[0], "win_rate"), rate("Militia", "Silver"));
    desk.refuses("run dominion opening.toml:first=Smity", &["did you mean `Smithy`?"]);
}
