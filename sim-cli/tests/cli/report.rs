//! `winrate report`. The page itself is opened in Chromium by `browser-tests/`.

use crate::support::{Desk, games, number};

#[test]
fn every_game_has_every_part_of_the_report() {
    let desk = Desk::new();
    let parts = [
        "Standings",
        "Head to head",
        "Seat advantage",
        "How games ended",
        "Game length",
        "Why a bot won",
        "Turn by turn",
        "What each bot bought, and when",
        "Repeat this run",
    ];
    for game in games() {
        let ran = desk.ok(&format!("run {game} big-money random --games 24 --out {game}"));
        assert_eq!(desk.ok(&format!("report {game}")).stdout, ran.stdout);
        let page = desk.read(&format!("{game}/report.html"));
        for part in parts {
            assert!(page.contains(&format!("<h2>{part}</h2>")), "{game} lacks {part}");
        }
        assert!(!page.contains("NaN") && !page.contains("http://") && !page.contains("https://"));
        assert!(desk.csv(&format!("{game}/stats.csv")).iter().any(|row| number(row, "mean") > 0.0));
    }
}

#[test]
fn the_counters_are_those_of_the_games() {
    let desk = Desk::new();
    desk.write("money.toml", "game = 'dominion'\n[rules]\nbuy = ['Province', 'Gold', 'Silver']\n");
    desk.ok("run dominion money.toml money.toml --games 100 --log-games --report --out r");
    let games = desk.csv("r/games.csv");
    let points = games.iter().filter(|row| row["bot"] == "money").map(|row| number(row, "points"));
    let provinces = points.map(|points| (points - 3.0) / 6.0).sum::<f64>() / 100.0;
    let row = &desk.csv("r/stats.csv")[0];
    assert_eq!([&row["bot"], &row["stat"], &row["games"]], ["money", "Provinces gained", "100"]);
    assert!((number(row, "mean") - provinces).abs() < 1e-3);
}

#[test]
fn the_command_in_the_report_repeats_the_run() {
    let desk = Desk::new();
    let commands = [
        "run dominion smithy:copies=1 --against witch --set kingdom=Moat,Mine --players 3 --games 9",
        "compare dominion smithy big-money --margin 0.02 --log-games",
        "sweep dominion smithy witch --vary smithy.copies=0..1 --games 8 --seed 4 --shard 1/2",
    ];
    for (number, command) in commands.iter().enumerate() {
        desk.ok(&format!("{command} --report --out first{number}"));
        let page = desk.read(&format!("first{number}/report.html"));
        let repeat = page.rsplit("<pre>winrate ").next().unwrap().split("</pre>").next().unwrap();
        desk.ok(&format!("{repeat} --report --out again{number}"));
        desk.assert_same(&format!("first{number}"), &format!("again{number}"));
    }
}

#[test]
fn a_name_stays_text_everywhere() {
    let desk = Desk::new();
    let bots = "'smithy:name=<script>' 'witch:name==1+1'";
    let sweep = format!("sweep dominion {bots} --vary max_turns=500,600 --games 8");
    let ran = desk.ok(&format!("{sweep} --log-games --report --out r"));
    assert!(ran.stdout.contains("<script>") && ran.stdout.contains("=1+1"));
    for name in desk.names_in("r") {
        let text = desk.read(&format!("r/{name}"));
        if name.ends_with(".csv") {
            assert!(text.contains("'=1+1"), "{name}");
            assert_eq!(text.matches("=1+1").count(), text.matches("'=1+1").count(), "{name}");
        } else if name != "run.json" {
            assert!(text.contains("&#60;script&#62;") && !text.contains("<script"), "{name}");
        }
    }
}
