//! `winrate compare`.

use crate::support::{BUYS_NOTHING, Desk, games, number};

#[test]
fn the_better_bot_is_named_whichever_comes_first() {
    let desk = Desk::new();
    for (bots, verdict) in [("smithy big-money", "first"), ("big-money smithy", "second")] {
        let command = format!("compare dominion {bots} --seed 1");
        assert!(desk.ok(&command).stdout.contains("smithy is better than big-money.\nsmithy wins"));
        let json = desk.ok(&format!("{command} --format json")).json();
        assert_eq!((&json["verdict"], &json["better"]), (&verdict.into(), &"smithy".into()));
        assert!(json["games"].as_u64().unwrap() < 2000, "{json}");
    }
}

#[test]
fn every_game_finds_that_buying_the_most_expensive_beats_random() {
    for game in games() {
        let command = format!("compare {game} buy-most-expensive random --seed 1 --format json");
        assert_eq!(Desk::new().ok(&command).json()["better"], "buy-most-expensive", "{game}");
    }
}

#[test]
fn a_bot_equals_itself_within_the_margin() {
    let command = "compare dominion witch witch --margin 3% --seed 1 --format json";
    let json = Desk::new().ok(command).json();
    assert_eq!((&json["verdict"], &json["margin"]), (&"equal".into(), &0.03.into()));
    assert!(json["ci_low"].as_f64().unwrap() > 0.47 && json["ci_high"].as_f64().unwrap() < 0.53);
}

#[test]
fn at_the_limit_it_is_undecided_and_resume_takes_it_to_the_same_verdict() {
    let desk = Desk::new();
    let command = "compare dominion smithy militia --seed 1";
    assert!(desk.ok(&format!("{command} --games 20 --out short")).stdout.contains("Undecided"));
    assert!(desk.ok("resume short --games 1M").stdout.contains("is better than"));
    desk.ok(&format!("{command} --games 1M --out whole"));
    desk.assert_same("short", "whole");
}

#[test]
fn the_verdict_is_the_same_on_any_number_of_threads() {
    let desk = Desk::new();
    for threads in [1, 2, 7] {
        let command = "compare dominion smithy militia --players 3 --seed 2 --log-games";
        desk.ok(&format!("{command} --threads {threads} --out {threads}"));
        desk.assert_same("1", &threads.to_string());
    }
}

#[test]
fn against_a_field_the_score_is_half_the_lead_in_win_rate() {
    let desk = Desk::new();
    let command = "compare dominion witch smithy --against big-money militia --seed 1";
    let json = desk.ok(&format!("{command} --out r --format json")).json();
    let standings = desk.csv("r/standings.csv");
    let rate = |bot| number(standings.iter().find(|row| row["bot"] == bot).unwrap(), "win_rate");
    let score = (1.0 + rate("witch") - rate("smithy")) / 2.0;
    assert!((json["score"].as_f64().unwrap() - score).abs() < 2e-6, "{json}");
    assert_eq!(json["better"], "witch");
}

#[test]
fn the_tables_hold_the_interval_that_survives_stopping() {
    let desk = Desk::new();
    let json = desk.ok("compare dominion smithy big-money --seed 1 --out r --format json").json();
    let row = &desk.csv("r/standings.csv")[0];
    assert_eq!(json["ci_low"], number(row, "ci_low"));
    assert_eq!(row["elo_low"], "");
    assert_eq!(desk.ok("report r --format json").json(), json);
}

#[test]
fn there_is_no_verdict_that_unfinished_games_could_overturn() {
    let desk = Desk::new();
    desk.write("duchies.toml", "game = 'dominion'\n[rules]\nbuy = ['Duchy', 'Silver']\n");
    desk.write("idle.toml", BUYS_NOTHING);
    let ran = desk.ok("compare dominion duchies.toml idle.toml --seed 1 --out r");
    let why = "unfinished games could overturn any verdict";
    assert!(ran.stdout.contains("Undecided between duchies and idle"), "{}", ran.stdout);
    let json = desk.ok("report r --format json").json();
    assert_eq!((&json["verdict"], &json["complete"]), (&"undecided".into(), &true.into()));
    assert!(json["notices"].to_string().contains(why) && json["games"].as_u64() < Some(1000));

    let cut_short = [("duel", 3), ("star-realms", 3), ("catan", 12), ("weiss", 2)];
    for (game, turns) in cut_short {
        let command = format!("compare {game} big-money random --set max_turns={turns} --seed 1");
        assert!(desk.ok(&command).stdout.contains(why), "{game}");
    }
}

#[test]
fn a_few_unfinished_games_do_not_keep_back_a_clear_verdict() {
    let command = "compare dominion witch big-money --set max_turns=48 --seed 1 --format json";
    let json = Desk::new().ok(command).json();
    assert!(json["unfinished"].as_u64() > Some(0) && json["better"] == "witch", "{json}");
}

#[test]
fn expect_fails_unless_the_verdict_is_the_one_asked_for() {
    let desk = Desk::new();
    let cases = [
        ("smithy big-money", [0, 0]),
        ("big-money smithy", [1, 1]),
        ("witch witch --margin 5%", [1, 0]),
        ("smithy militia --games 12", [1, 1]),
    ];
    for (bots, statuses) in cases {
        for (expected, status) in ["better", "not-worse"].into_iter().zip(statuses) {
            let command = format!("compare dominion {bots} --seed 1 --expect {expected}");
            let ran = desk.run(&command);
            assert_eq!(ran.status, Some(status), "{command}");
            assert!(ran.stdout.contains("win rate"), "the results are printed either way");

            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let unread = desk.command(&command).stdout(writer).output().unwrap();
            assert_eq!(unread.status.code(), Some(status), "{command}, with its output unread");
        }
    }
}
