//! What happens to a result folder that exists already, or is not sound.

use serde_json::Value;

use crate::support::{Desk, Ran};

const RUN: &str = "run dominion smithy witch --games 100";
const READERS: [&str; 4] = ["report r", "replay r --game 1", "resume r", "merge r --out joined"];

#[test]
fn the_same_experiment_is_done_already_and_lends_its_seed() {
    let desk = Desk::new();
    let strategy = desk.ok("show dominion smithy").stdout;
    desk.write("here/mine.toml", &strategy)
        .write("there/mine.toml", strategy.replace('\n', "\r\n"));
    let first = desk.ok("run dominion here/mine.toml witch --games 100 --out r");
    let again = desk.ok("run dominion there/mine.toml witch --games 100 --out r");
    assert!(again.stderr.contains("complete already"));
    assert_eq!(first.stdout, again.stdout);
    desk.write("here/mine.toml", strategy.replace("Gold", "Market"));
    desk.refuses("run dominion here/mine.toml witch --games 100 --out r", &["strategy of mine"]);
}

#[test]
fn other_results_are_refused_with_what_differs() {
    let desk = Desk::new();
    desk.ok(&format!("{RUN} --seed 1 --out r"));
    desk.copy(&desk.path("r"), "before");
    let others = [
        (format!("{RUN} --seed 2"), "the seed (1 and 2)"),
        (format!("{RUN} --set max_turns=99"), "the settings"),
        (format!("{RUN} --players 3"), "the players (2 and 3)"),
        (format!("{RUN} --log-games"), "--log-games"),
        (format!("{RUN} --against militia"), "the field"),
        (RUN.replace("100", "200"), "`winrate resume r --games 200`"),
        (RUN.replace("run", "compare"), "the command (run and compare)"),
    ];
    for (command, difference) in others {
        desk.refuses(&format!("{command} --out r"), &[difference, "--force"]);
    }
    desk.assert_same("r", "before");
}

#[test]
fn force_replaces_the_results_and_keeps_other_files() {
    let desk = Desk::new();
    desk.write("r/notes.txt", "mine").write("fresh/notes.txt", "mine");
    desk.ok("sweep dominion smithy --vary max_turns=5,6 --games 2 --log-games --report --out r");
    desk.ok(&format!("{RUN} --seed 1 --out r --force"));
    desk.ok(&format!("{RUN} --seed 1 --out fresh"));
    desk.assert_same("r", "fresh");
    assert_eq!(desk.read("r/notes.txt"), "mine");
}

#[test]
fn a_table_of_the_users_own_is_not_overwritten() {
    let desk = Desk::new();
    desk.write("r/standings.csv", "mine");
    desk.refuses(&format!("{RUN} --out r"), &["standings.csv", "--force"]);
    assert_eq!(desk.read("r/standings.csv"), "mine");
}

#[test]
fn force_keeps_a_users_file_that_has_the_name_of_one_of_winrates() {
    let desk = Desk::new();
    let own = ["r/best.toml", "r/games.csv", "r/sweep.svg"];
    for name in own {
        desk.write(name, "mine");
    }
    for seed in 1..=2 {
        desk.ok(&format!("{RUN} --seed {seed} --out r --force"));
        assert_eq!(own.map(|name| desk.read(name)), ["mine"; 3]);
    }
}

#[test]
fn a_damaged_truncated_or_newer_record_is_refused_by_every_reader() {
    let desk = Desk::new();
    desk.ok(&format!("{RUN} --out r"));
    let sound = desk.read("r/run.json");
    let edits: [(&str, Value, &str); 8] = [
        ("/format", 2.into(), "newer winrate"),
        ("/tallies/0/bots/0/wins", 101.into(), "do not add up"),
        ("/tallies/0/blocks", u64::MAX.into(), "do not add up"),
        ("/tallies/0/matchups/0/turns", u64::MAX.into(), "do not add up"),
        ("/tallies", Value::Array(Vec::new()), "do not add up"),
        ("/study/games", 200.into(), "do not add up"),
        ("/study/experiment/players", 0.into(), "damaged"),
        ("/study/shard", "0/0".into(), "damaged"),
    ];
    for (pointer, value, words) in edits {
        desk.write("r/run.json", &sound);
        desk.edit_record("r", |record| *record.pointer_mut(pointer).unwrap() = value);
        READERS.iter().for_each(|reader| drop(desk.refuses(reader, &["run.json", words])));
    }
    for text in ["", "[]", &sound[..sound.len() / 2]] {
        desk.write("r/run.json", text);
        READERS.iter().for_each(|reader| drop(desk.refuses(reader, &["run.json is damaged"])));
    }
}

#[test]
fn results_of_another_revision_are_shown_but_never_mixed_with_new_games() {
    let desk = Desk::new();
    let ran = desk.ok(&format!("{RUN} --out r"));
    desk.edit_record("r", |record| record["study"]["experiment"]["revision"] = 0.into());
    let report = desk.ok("report r");
    assert_eq!(report.stdout, ran.stdout);
    assert!(report.stderr.contains("another revision"));
    for command in ["resume r --games 200", "replay r --game 1", &format!("{RUN} --out r")] {
        desk.refuses(command, &["revision"]);
    }
}

#[test]
fn an_extended_run_equals_one_that_was_longer_from_the_start() {
    for command in ["run", "sweep --vary players=2,3"] {
        let desk = Desk::new();
        let command = format!("{command} dominion smithy witch big-money --seed 1 --log-games");
        desk.ok(&format!("{command} --games 10 --out grown --report"));
        desk.ok("resume grown --games 50");
        desk.ok("resume grown --games 101");
        desk.ok(&format!("{command} --games 101 --out whole"));
        desk.assert_same("grown", "whole");
        desk.refuses("resume grown --games 50", &["more than 50 games"]);
    }
}

#[test]
fn a_log_that_has_lost_rows_is_neither_extended_nor_called_complete() {
    let desk = Desk::new();
    desk.ok(&format!("{RUN} --log-games --out r"));
    let kept: String = desk.read("r/games.csv").split_inclusive('\n').take(14).collect();
    for (half_a_row, cause) in
        [("", "lost rows"), ("1,7,", "has been changed, at or before line 15")]
    {
        desk.write("r/games.csv", format!("{kept}{half_a_row}"));
        desk.refuses("resume r --games 200", &["games.csv", cause]);
        desk.refuses(&format!("{RUN} --log-games --out r"), &["games.csv", cause]);
    }
    assert_eq!(desk.record("r")["complete"], true);
}

#[test]
fn two_processes_on_one_folder_leave_it_whole() {
    let desk = Desk::new();
    let command = "run dominion smithy witch --games 20k --seed 1 --log-games";
    let rivals = [(); 3].map(|()| desk.command(&format!("{command} --out r")).spawn().unwrap());
    let ran = rivals.map(|rival| Ran::from(rival.wait_with_output().unwrap()));
    assert!(ran.iter().all(|ran| ran.status == Some(0)), "{ran:?}");
    assert_eq!(ran.iter().filter(|ran| ran.stderr.contains("Playing")).count(), 1);
    desk.ok(&format!("{command} --out alone"));
    desk.assert_same("r", "alone");
}

#[test]
fn a_stored_program_runs_only_with_leave() {
    let desk = Desk::new();
    let command = "run dominion exec:absent-program random --games 2 --out r";
    desk.ok(&format!("{command} --plan"));
    desk.refuses("resume r", &["absent-program", "--allow-exec"]);
    desk.refuses(command, &["may have changed", "winrate resume r --allow-exec"]);
    assert!(desk.ok("report r").stderr.contains("--allow-exec"));
    desk.fails("resume r --allow-exec", 1, &["absent-program"]);
}

#[test]
fn force_deletes_no_file_that_the_command_reads() {
    let desk = Desk::new();
    desk.ok("tune duel aggressive --evolve --rounds 1 --games 24 --seed 1 --out t");
    desk.write("heir.toml", "game = 'duel'\nextends = 't/best.toml'");
    desk.copy(&desk.path("t"), "before");
    let commands = [
        "run duel t/best.toml aggressive",
        "compare duel heir.toml aggressive",
        "run duel mcts:rollout=./t/best.toml aggressive",
        "tune duel t/../t/best.toml --evolve",
    ];
    for command in commands {
        desk.refuses(&format!("{command} --out t --force"), &["would delete", "best.toml"]);
        desk.assert_same("t", "before");
    }
}

#[test]
fn a_table_that_cannot_be_replaced_costs_no_game() {
    let desk = Desk::new();
    let command = "run dominion smithy witch --games 2000 --seed 1";
    desk.ok(&format!("{command} --out whole"));
    desk.ok(&format!("{command} --plan --out r"));
    // No file can replace a folder, as on Windows none can one that a spreadsheet has open.
    desk.write("r/standings.csv/open", "");
    let ran = desk.command("resume r").env("WINRATE_CHECKPOINT_MS", "0").output().unwrap();
    let ran = Ran::from(ran);
    assert_eq!(ran.status, Some(1));
    assert!(ran.stdout.contains("2,000 games") && ran.stderr.contains("`winrate resume r`"));
    assert_eq!(ran.stderr.matches("the run goes on").count(), 1);
    for file in ["run.json", "matchups.csv"] {
        assert_eq!(desk.read(&format!("r/{file}")), desk.read(&format!("whole/{file}")));
    }
    std::fs::remove_dir_all(desk.path("r/standings.csv")).unwrap();
    desk.ok("resume r");
    desk.assert_same("r", "whole");
}

#[test]
fn games_of_another_revision_of_a_rust_bot_are_not_mixed_with_new_ones() {
    let desk = Desk::new();
    desk.ok("run duel random aggressive --games 2 --out r");
    desk.edit_record("r", |record| record["study"]["experiment"]["bots"][0]["revision"] = 9.into());
    desk.ok("report r");
    desk.refuses("resume r --games 4", &["another revision of the bot random"]);
}
