//! `--shard`, `--plan` and `winrate merge`.

use crate::support::{Desk, games};

const RUN: &str = "run dominion smithy witch --games 100 --seed 1";

fn play_shards(desk: &Desk, command: &str, count: u32) {
    for shard in 1..=count {
        desk.ok(&format!("{command} --shard {shard}/{count} --out {shard}"));
    }
}

#[test]
fn merged_shards_equal_the_whole_run_in_any_order() {
    let of_games = games().map(|game| format!("run {game} big-money random --games 200"));
    let sweep = "sweep dominion smithy witch random --vary players=2..4 --games 150".to_owned();
    let with_empty_shards = "run dominion smithy witch --games 2".to_owned();
    for command in of_games.chain([sweep, with_empty_shards]) {
        let (desk, command) = (Desk::new(), format!("{command} --seed 1 --log-games"));
        let whole = desk.ok(&format!("{command} --out whole"));
        play_shards(&desk, &command, 3);
        for (out, shards) in [("a", "1 2 3"), ("b", "3 1 3 2 1"), ("b", "2 1 3")] {
            assert_eq!(desk.ok(&format!("merge {shards} --out {out}")).stdout, whole.stdout);
            desk.assert_same("whole", out);
        }
    }
}

#[test]
fn a_missing_or_unfinished_shard_is_named() {
    let desk = Desk::new();
    play_shards(&desk, RUN, 4);
    desk.ok(&format!("{RUN} --shard 3/4 --plan --out idle"));
    let faults = ["shard 2/4 is missing", "shard 3/4 in idle is unfinished"];
    desk.refuses("merge 1 idle 4 --out joined", &faults);
    assert!(!desk.path("joined").exists());
    desk.ok("merge 1 2 idle 3 4 --out joined");
}

#[test]
fn shards_of_different_runs_are_refused_with_what_differs() {
    let desk = Desk::new();
    play_shards(&desk, RUN, 2);
    let others = [
        (RUN.replace("seed 1", "seed 2") + " --shard 2/2", "the seed (1 and 2)"),
        (RUN.replace("100", "200") + " --shard 2/2", "the games (100 and 200)"),
        (RUN.replace("witch", "militia") + " --shard 2/2", "smithy;witch and smithy;militia"),
        (format!("{RUN} --shard 2/3"), "count (2 and 3)"),
        (RUN.to_owned(), "other is no shard"),
    ];
    for (command, difference) in others {
        desk.ok(&format!("{command} --out other --force"));
        desk.refuses("merge 1 other --out joined", &[difference]);
    }
    desk.edit_record("2", |record| record["study"]["experiment"]["revision"] = 0.into());
    desk.refuses("merge 1 2 --out joined", &["the rules revision"]);
}

#[test]
fn merge_overwrites_neither_a_shard_nor_other_results() {
    let desk = Desk::new();
    play_shards(&desk, RUN, 2);
    desk.refuses("merge 1 2 --out ./2 --force", &["one of the shards"]);
    desk.ok("run dominion militia witch --games 2 --out taken");
    desk.refuses("merge 1 2 --out taken", &["--force"]);
    desk.ok("merge 1 2 --out taken --force");
    desk.refuses("resume 1 --games 200", &["merge the shards"]);
    desk.refuses("resume taken --shard 1/2", &["--plan"]);
}

#[test]
fn a_shard_without_its_log_is_refused_before_anything_is_replaced() {
    let desk = Desk::new();
    play_shards(&desk, &format!("{RUN} --log-games"), 2);
    std::fs::remove_file(desk.path("2/games.csv")).unwrap();
    desk.ok("run dominion militia witch --games 2 --out taken");
    desk.copy(&desk.path("taken"), "before");
    desk.refuses("merge 1 2 --out taken --force", &["games.csv is missing"]);
    desk.assert_same("taken", "before");
}

#[test]
fn copies_of_a_plan_play_its_shards_without_its_files() {
    let desk = Desk::new();
    desk.write(
        "mine.toml",
        "game = 'dominion'\n[rules]\nbuy = ['Province', 'Gold', 'Moat', 'Silver']\n",
    );
    let command = "run dominion mine.toml witch --games 100 --seed 1";
    desk.ok(&format!("{command} --out whole"));
    desk.ok(&format!("{command} --plan --out plan"));
    std::fs::remove_file(desk.path("mine.toml")).unwrap();
    for shard in 1..=2 {
        desk.copy(&desk.path("plan"), &shard.to_string());
        desk.ok(&format!("resume {shard} --shard {shard}/2"));
    }
    desk.ok("merge 1 2 --out plan");
    desk.assert_same("whole", "plan");
}
