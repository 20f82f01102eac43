//! `winrate run`, and the files that it writes.

use std::io::{BufRead, BufReader};

use crate::support::{BUYS_NOTHING, Desk, games, number, parse_csv};

const THREE_BOTS: &str = "run dominion big-money smithy witch --games 600";

#[test]
fn the_files_have_the_promised_columns() {
    let desk = Desk::new();
    desk.ok(&format!("{THREE_BOTS} --out r --log-games --report"));
    let score = "games,wins,ties,losses,win_rate,ci_low,ci_high";
    let columns = [
        ("standings", format!("rank,bot,{score},elo,elo_low,elo_high")),
        (
            "matchups",
            format!("matchup,bot,opponents,copies,{score},mean_turns,unfinished,forfeits"),
        ),
        ("seats", format!("matchup,seat,bot,{score}")),
        ("games", "matchup,game,seat,bot,result,points,turns,ending".to_owned()),
        ("stats", "bot,stat,mean,games,mean_when_won,mean_when_lost".to_owned()),
    ];
    for (file, header) in columns {
        assert_eq!(desk.read(&format!("r/{file}.csv")).lines().next(), Some(&*header));
    }
    assert_eq!(desk.record("r")["complete"], true);
}

#[test]
fn every_table_agrees_with_a_recount_of_the_games() {
    let desk = Desk::new();
    desk.ok("run dominion big-money smithy --players 3 --games 300 --seed 1 --out r --log-games");
    let games = desk.csv("r/games.csv");
    assert_eq!(games.len(), 2 * 300 * 3);
    let tables: [(&str, &[&str]); 3] = [
        ("standings", &["bot"]),
        ("matchups", &["matchup", "bot"]),
        ("seats", &["matchup", "seat", "bot"]),
    ];
    for (file, keys) in tables {
        for row in desk.csv(&format!("r/{file}.csv")) {
            let (mut counts, mut share) = ([0.0; 3], 0.0);
            for table in games.chunks(3) {
                let winners = table.iter().filter(|seat| seat["result"] != "loss").count();
                for seat in table.iter().filter(|seat| keys.iter().all(|&k| seat[k] == row[k])) {
                    let result = ["win", "tie", "loss"].iter().position(|r| *r == seat["result"]);
                    counts[result.unwrap()] += 1.0;
                    share += if seat["result"] == "loss" { 0.0 } else { 1.0 / winners as f64 };
                }
            }
            assert_eq!(counts, ["wins", "ties", "losses"].map(|column| number(&row, column)));
            let rate = number(&row, "win_rate");
            assert!((share / number(&row, "games") - rate).abs() < 1e-6, "{row:?}");
            assert!(number(&row, "ci_low") < rate && rate < number(&row, "ci_high"), "{row:?}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_number_of_threads_in_every_game() {
    let desk = Desk::new();
    for game in games() {
        let run = format!("run {game} big-money random --games 120 --log-games");
        for threads in [1, 2, 7] {
            desk.ok(&format!("{run} --seed 5 --threads {threads} --out {game}/{threads}"));
            desk.assert_same(&format!("{game}/1"), &format!("{game}/{threads}"));
        }
        desk.ok(&format!("{run} --seed 6 --out {game}/other"));
        let [ours, other] = ["1", "other"].map(|out| desk.read(&format!("{game}/{out}/games.csv")));
        assert_ne!(ours, other, "{game}");
    }
}

#[test]
fn with_no_bot_every_game_ranks_its_built_in_ones_in_a_new_folder() {
    for game in games() {
        let desk = Desk::new();
        let ran = desk.ok(&format!("run {game} --games 1"));
        desk.ok(&format!("run {game} --games 1"));
        let folders = desk.names_in("results");
        assert_eq!(folders.len(), 2);
        assert!(folders.iter().all(|name| name.starts_with(game) && !name.contains(':')));
        for word in ["big-money", "buy-most-expensive", "random", "The first seat wins", "seed"] {
            assert!(ran.stdout.contains(word), "{}", ran.stdout);
        }
    }
}

#[test]
fn the_order_of_the_bots_changes_no_standing() {
    let desk = Desk::new();
    let standings = |bots| {
        desk.ok(&format!("run dominion {bots} --players 4 --games 96 --seed 1 --format csv")).stdout
    };
    assert_eq!(standings("smithy witch"), standings("witch smithy"));
}

#[test]
fn csv_and_json_on_standard_output_hold_the_standings() {
    let desk = Desk::new();
    let csv = desk.ok(&format!("{THREE_BOTS} --seed 1 --out r --format csv")).stdout;
    assert_eq!(csv, desk.read("r/standings.csv"));
    let json = desk.ok(&format!("{THREE_BOTS} --out r --format json")).json();
    assert_eq!((&json["seed"], &json["games"]), (&1.into(), &1800.into()));
    for (row, object) in parse_csv(&csv).iter().zip(json["standings"].as_array().unwrap()) {
        assert_eq!(object["bot"], row["bot"]);
        assert_eq!(object["win_rate"], number(row, "win_rate"));
    }
}

#[test]
fn a_field_fills_the_other_seats() {
    let desk = Desk::new();
    let ran = desk.ok("run dominion smithy witch --against random --players 3 --games 30 --out r");
    let rows = desk.csv("r/matchups.csv");
    let rows: Vec<String> = rows
        .iter()
        .map(|row| format!("{} {} {}", row["bot"], row["copies"], row["games"]))
        .collect();
    assert_eq!(rows, ["smithy 1 30", "random 2 60", "witch 1 30", "random 2 60"]);
    assert!(ran.stdout.contains("random (field)"));
}

#[test]
fn an_unfinished_game_is_told_long_before_the_run_ends() {
    let desk = Desk::new();
    desk.write("idle.toml", BUYS_NOTHING);
    let mut child = desk.command("run dominion idle.toml idle.toml --games 1e12").spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let told: Vec<String> = lines.take(3).collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(told[1].starts_with("warning: ") && told[1].contains("unfinished"), "{told:?}");
    assert!(told[2].contains("winrate replay results/"), "{told:?}");
}

#[test]
fn strict_fails_on_unfinished_games_and_keeps_the_results() {
    let desk = Desk::new();
    desk.write("idle.toml", BUYS_NOTHING);
    desk.fails("run dominion idle.toml idle.toml --games 4 --strict --out r", 1, &["4 unfinished"]);
    let row = &desk.csv("r/matchups.csv")[0];
    assert_eq!(["ties", "unfinished", "opponents"].map(|c| &*row[c]), ["4", "4", "idle#2"]);
    desk.ok("run dominion smithy witch --games 4 --strict");
}

#[test]
fn a_file_saved_by_any_editor_gives_the_same_results() {
    let desk = Desk::new();
    let strategy =
        "# café\ngame = \"dominion\"\n[rules]\nbuy = [\"Province\", \"Gold\", \"Smithy\"]\n";
    let rules = "game = \"dominion\"\n[cards.Smithy]\ncost = 3\n";
    let savers: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "  \r\n\r\n")).into(),
        |text| text.to_uppercase().replace("\"G", "\" G").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.chars().map(|c| c as u8).collect(),
    ];
    let results = savers.map(|save| {
        desk.write("mine.toml", save(strategy)).write("rules.toml", save(rules));
        let run = "run dominion mine.toml big-money --rules rules.toml --games 200 --seed 1";
        desk.ok(&format!("{run} --format csv")).stdout
    });
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::new();
    desk.ok("run dominion smithy witch --games 2 --out r");
    let commands = ["report r", "report r --format csv", "replay r --game 1", "list dominion"];
    for arguments in commands.into_iter().chain(["", "show dominion", "completions bash"]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(arguments).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{arguments}: {output:?}");
    }
}

#[test]
fn a_pipe_gets_no_colour_and_no_progress() {
    let ran = Desk::new().ok(THREE_BOTS);
    assert!(![ran.stdout, ran.stderr].concat().contains(['\x1b', '\r']));
}

#[test]
fn a_name_keeps_its_letters_in_a_national_encoding() {
    let names: [(&[u8], &str); 2] = [
        (b"\x82\xa9\x82\xb6\x89\xae\x82\xcc\x8d\xec\x90\xed", "かじ屋の作戦"),
        (b"\xca\xf3\xe7\xed\xe8\xf6\xe0 \xe8 \xe4\xe5\xed\xfc\xe3\xe8", "Кузница и деньги"),
    ];
    for (bytes, name) in names {
        let desk = Desk::new();
        desk.write("mine.toml", [b"game = 'duel'\nname = '", bytes, b"'\n"].concat());
        assert!(desk.ok("run duel mine.toml random --games 2").stdout.contains(name));
    }
}

#[test]
fn an_empty_rules_file_is_refused() {
    let desk = Desk::new();
    for (game, text) in games().zip(["", "\n", "\u{feff}", " \r\n", "\t"]) {
        desk.write("rules.toml", text);
        desk.refuses(&format!("run {game} --rules rules.toml"), &["rules.toml is empty"]);
    }
}

#[test]
fn two_files_of_one_name_are_told_apart_by_their_paths() {
    let desk = Desk::new();
    let smithy = desk.ok("show dominion smithy").stdout;
    desk.write("old/mine.toml", &smithy)
        .write("new/mine.toml", &smithy)
        .write("witch.toml", &smithy);
    let names = |bots: &str| {
        let rows =
            parse_csv(&desk.ok(&format!("run dominion {bots} --games 2 --format csv")).stdout);
        let mut names: Vec<String> = rows.into_iter().map(|row| row["bot"].clone()).collect();
        names.sort();
        names
    };
    assert_eq!(names("old/mine.toml --against new/mine.toml"), ["new/mine.toml", "old/mine.toml"]);
    assert_eq!(names("witch.toml witch old/mine.toml"), ["mine", "witch", "witch.toml"]);
    assert_eq!(names("old/mine.toml old/mine.toml"), ["mine", "mine#2"]);
    let sweep = "sweep dominion old/mine.toml new/mine.toml --vary new/mine.toml.copies=0,1";
    desk.ok(&format!("{sweep} --games 2"));
}
