//! `winrate replay`.

use serde_json::Value;

use crate::support::{BUYS_NOTHING, Desk, Row, games, number};

fn events(desk: &Desk, arguments: &str) -> Vec<Value> {
    let lines = desk.ok(&format!("replay {arguments} --format json")).stdout;
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_replays_as_logged(desk: &Desk, folder: &str) {
    let rows = desk.csv(&format!("{folder}/games.csv"));
    let is_one_game = |a: &Row, b: &Row| a["matchup"] == b["matchup"] && a["game"] == b["game"];
    let games: Vec<&[Row]> = rows.chunk_by(is_one_game).collect();
    for seats in games.iter().step_by(games.len() / 12 + 1) {
        let (matchup, game) = (&seats[0]["matchup"], &seats[0]["game"]);
        let events = events(desk, &format!("{folder} --matchup {matchup} --game {game}"));
        let (start, end) = (&events[0], events.last().unwrap());
        assert!(events.iter().any(|event| event["kind"] == "turn"));
        for (seat, row) in seats.iter().enumerate() {
            assert_eq!(start["bots"][seat], row["bot"]);
            assert_eq!(end["results"][seat], row["result"]);
            assert_eq!(end["points"][seat], number(row, "points"));
            assert_eq!(end["turns"], number(row, "turns"));
            assert_eq!(end["ending"], row["ending"]);
        }
    }
}

#[test]
fn a_replayed_game_ends_as_its_rows_in_every_game() {
    let desk = Desk::new();
    for game in games() {
        let bots = "big-money buy-most-expensive random";
        desk.ok(&format!("run {game} {bots} --games 20 --seed 3 --log-games --out {game}"));
        assert_replays_as_logged(&desk, game);
        let words = desk.ok(&format!("replay {game} --game 1")).stdout;
        assert!(words.contains("The game ends in turn") && !words.contains("{}"), "{words}");
    }
}

#[test]
fn a_shard_of_a_sweep_replays_too() {
    let desk = Desk::new();
    let sweep = "sweep dominion smithy witch --vary players=2..4 --games 48 --seed 1";
    desk.ok(&format!("{sweep} --shard 2/2 --log-games --out s"));
    assert_replays_as_logged(&desk, "s");
    desk.refuses("replay s --game 3", &["not played", "25 to 48"]);
}

#[test]
fn a_game_is_taken_from_the_first_match_up_that_has_it() {
    let desk = Desk::new();
    desk.ok("sweep dominion smithy witch --vary players=2,4 --games 2 --out s");
    assert_eq!(events(&desk, "s --game 4")[0]["matchup"], 2);
}

#[test]
fn lost_finds_the_first_game_that_a_bot_lost() {
    let desk = Desk::new();
    desk.ok("run dominion witch big-money random --games 200 --seed 1 --log-games --out r");
    let rows = desk.csv("r/games.csv");
    let loss = rows.iter().find(|row| row["bot"] == "witch" && row["result"] == "loss").unwrap();
    let start = &events(&desk, "r --lost Witch")[0];
    assert_eq!(start["matchup"], number(loss, "matchup"));
    assert_eq!(start["game"], number(loss, "game"));
    desk.refuses("replay r --lost witch --matchup 2", &["witch lost no game in match-up 2"]);
}

#[test]
fn unfinished_finds_such_a_game_after_the_strategy_file_is_gone() {
    let desk = Desk::new();
    desk.write("idle.toml", BUYS_NOTHING);
    desk.ok("run dominion witch idle.toml idle.toml --games 2 --out r");
    std::fs::remove_file(desk.path("idle.toml")).unwrap();
    let events = events(&desk, "r --unfinished");
    assert_eq!(events[0]["matchup"], 3);
    assert_eq!(events.last().unwrap()["ending"], "unfinished");
}

#[test]
fn a_game_that_is_not_there_is_refused() {
    let desk = Desk::new();
    desk.ok("run dominion witch smithy --games 10 --out r");
    desk.refuses("replay r", &["--game"]);
    desk.refuses("replay r --game 11", &["game 11 was not played", "1 to 10"]);
    desk.refuses("replay r --game 1 --matchup 2", &["no match-up 2"]);
    desk.refuses("replay r --lost which", &["`witch`"]);
    desk.refuses("replay r --forfeit", &["no game of this run was forfeited"]);
    desk.refuses("replay r --unfinished", &["no game of this run was unfinished"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_very_long_game_is_told_in_little_memory_and_is_too_long_for_a_page() {
    let desk = Desk::new();
    desk.write("idle.toml", crate::support::BUYS_NOTHING);
    desk.ok("run dominion idle.toml --set max_turns=30000 --games 1 --out r");
    let mut child = desk.command("replay r --game 1 --format json").spawn().unwrap();
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(child.stdout.take().unwrap()));
    assert!(lines.any(|line| line.unwrap().contains("\"turn\":29000")));
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kilobytes: u32 = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kilobytes < 50_000, "it took {kilobytes} kB");
    assert!(
        lines.last().unwrap().unwrap().contains("unfinished") && child.wait().unwrap().success()
    );
    desk.refuses("replay r --game 1 --web", &["up to 20000 moves", "leave out --web"]);
}
