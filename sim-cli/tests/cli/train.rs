//! `train`, and its `bot.json` in the other commands.

use crate::support::{Desk, games, number, repository};

const FIRST_GAME: &str = "dominion --set kingdom=first-game";

#[test]
fn in_every_game_it_writes_a_bot_that_results_keep() {
    let desk = Desk::new();
    for game in games() {
        let ran = desk.ok(&format!("train {game} --games 8 --seed 1 --out {game}"));
        assert!(ran.stdout.contains("worst match-up"), "{}", ran.stdout);
        let bot = format!("{game}/bot.json");
        desk.ok(&format!(
            "run {game} {bot} --against random --games 4 --seed 1 --out first-{game}"
        ));
        desk.ok(&format!("run {game} {game}/imitation.toml --against random --games 4"));
        std::fs::remove_file(desk.path(&bot)).unwrap();
        desk.ok(&format!("repeat first-{game} --out again-{game}"));
        desk.assert_same(&format!("first-{game}"), &format!("again-{game}"));
    }
}

#[test]
fn it_tells_the_plans_the_openings_and_a_file_that_imitates_the_bot() {
    let desk = Desk::new();
    desk.write(
        "mine.toml",
        "game = 'dominion'\nname = '<b>mine'\nrules.buy = ['Province', 'Gold']",
    );
    let ran =
        desk.ok(&format!("train {FIRST_GAME} --games 600 --seed 1 --out o --against mine.toml"));
    let page = desk.read("o/train.html");
    for words in ["plan-4.json", "imitation.toml", "smithy", "opens"] {
        assert!(ran.stdout.contains(words) && page.contains(words), "{words}\n{}", ran.stdout);
    }
    assert!(ran.stdout.contains(desk.read("o/imitation.toml").trim_end()));
    assert!(ran.stdout.contains("<b>mine") && !page.contains("<b>mine"));
    desk.ok(&format!("run {FIRST_GAME} o/plan-2.json o/imitation.toml --games 4"));

    let rows = desk.csv("o/train.csv");
    let rate = |bot, other| {
        number(
            rows.iter().find(|it| it["bot"] == bot && it["opponents"] == other).unwrap(),
            "win_rate",
        )
    };
    assert!((rate("bot", "plan-2") + rate("plan-2", "bot") - 1.0).abs() < 1e-5);
    assert!(rows.iter().all(|row| row["opponents"] != "random" && row["opponents"] != row["bot"]));
    let summary = desk.ok("resume o --format json").json();
    assert_eq!(summary["matchups"].as_array().unwrap().len(), rows.len());
}

#[test]
fn threads_change_no_file_and_more_games_go_on_from_the_folder() {
    let (desk, train) = (Desk::new(), "train duel --seed 1");
    desk.ok(&format!("{train} --games 1000 --threads 1 --out one"));
    desk.ok(&format!("{train} --games 1000 --threads 3 --out three"));
    desk.assert_same("one", "three");
    assert!(desk.ok("train duel --games 1000 --out one").stderr.contains("complete already"));

    let before = desk.read("one/bot.json");
    assert!(desk.ok(&format!("{train} --games 2000 --out one")).stderr.contains("from game 1,001"));
    desk.ok("resume three --games 2000");
    desk.assert_same("one", "three");
    let after = desk.read("one/bot.json");
    assert!(after != before && after.contains("--games 1000, and again with --games 2000"));
}

#[test]
fn a_deck_goes_into_the_bot_that_has_learnt_it() {
    let desk = Desk::new();
    let ran = desk.ok("train weiss grove --games 4 --seed 1 --out o");
    assert!(ran.stdout.contains("default pilot"), "{}", ran.stdout);
    desk.ok("run weiss o/bot.json mcts:rollout=o/bot.json,iterations=2 --games 2");
    desk.refuses("run weiss o/bot.json:deck=tide default", &["has not learnt"]);
    assert!(desk.read("o/imitation.toml").contains("deck = \"grove\""));

    desk.copy(&repository().join("examples/weiss"), "own");
    let database = "--set database=own/database";
    desk.ok(&format!("train weiss own/bakery.txt {database} --games 4 --seed 1 --out mine"));
    assert_eq!(desk.read("mine/imitation-deck.txt"), desk.read("own/bakery.txt"));
    desk.ok(&format!("run weiss mine/imitation.toml mine/bot.json {database} --games 2"));
}

#[test]
fn what_cannot_be_trained_is_refused_and_nothing_is_lost() {
    let desk = Desk::new();
    desk.ok("train duel --games 20 --seed 1 --out o");
    desk.write("mine/bot.json", "mine");
    let before = desk.read("o/train.json");
    for (arguments, words) in [
        ("train duel aggressive", "starts from no bot"),
        ("train duel --against mcts", "too slow"),
        ("train dominion --players 1", "solitaire"),
        ("train duel --games 1e13", "at most"),
        ("train duel --games 10 --out o", "20 games already"),
        ("train duel --set health=9 --out o", "holds another training"),
        ("train duel --out mine", "holds a bot.json already"),
        ("train duel --against o/bot.json --out o --force", "would delete"),
        ("run duel --out o", "already"),
        ("report o", "holds a training"),
        ("resume o --rounds 3", "takes no --rounds"),
    ] {
        desk.refuses(arguments, &[words]);
    }
    assert!(desk.read("o/train.json") == before && desk.read("mine/bot.json") == "mine");

    desk.write("cut.json", &desk.read("o/bot.json")[..2000]);
    desk.refuses("run duel cut.json random", &["cut.json is damaged", "line 1"]);
    desk.write("o/train.json", before.replace("\"ranking\":[0]", "\"ranking\":[7]"));
    desk.refuses("resume o --games 40", &["train.json is damaged"]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_a_league_that_goes_on() {
    use crate::support::{Ran, signal, wait_until};

    let desk = Desk::new();
    let mut endless = desk.command("train duel --games 1e9 --seed 1 --out o");
    let child = endless.env("WINRATE_CHECKPOINT_MS", "0").spawn().unwrap();
    let played = || {
        let stored: serde_json::Value = serde_json::from_str(&desk.read("o/train.json")).unwrap();
        stored["league"]["played"].as_u64().unwrap()
    };
    wait_until(|| desk.path("o/train.json").exists() && played() > 0);
    signal(&child, "INT");
    let stopped = Ran::from(child.wait_with_output().unwrap());
    assert_eq!(stopped.status, Some(130), "{}", stopped.stderr);
    assert!(stopped.stderr.contains("resume o") && !desk.path("o/bot.json").exists());
    desk.ok(&format!("resume o --games {}", played() + 100));
    desk.ok("run duel o/bot.json random --games 2");
}
