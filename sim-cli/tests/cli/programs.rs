//! Programs as bots, under the command. The protocol itself is tested in `winrate-strategies`.

use std::process::Command;
use std::time::{Duration, Instant};

use crate::support::{Desk, Ran, number, signal, wait_until};

const BOT: &str = "'exec:sh bot.sh'";
const INHERIT: &str = r#"echo '{"move": "..."}'"#;
/// Starts a child, notes both ids, and neither answers nor reads again.
const HANG: &str = "trap '' HUP INT TERM; sleep 600 & echo $$ $! >> ids; echo stuck >&2; wait";

/// A desk with `bot.sh`, which knows its `$game` since it started.
fn desk_with_bot(on_decide: &str) -> Desk {
    let script = format!(
        r#"echo $$ >> starts; game=0
        while read -r line; do
          case $line in
            '{{"type":"hello"'*) echo '{{"protocol": 1, "decisions": ["buy"]}}' ;;
            '{{"type":"begin"'*) game=$((game + 1)) ;;
            '{{"type":"decide"'*) {on_decide} ;;
          esac
        done
        echo bye; echo $game >> saved"#
    );
    let desk = Desk::new();
    desk.write("bot.sh", script);
    desk
}

/// Waits until none of the processes in a file is running. One that nobody has reaped is not.
fn wait_for_the_end_of(desk: &Desk, file: &str) {
    let is_running = |id: &str| match std::fs::read_to_string(format!("/proc/{id}/stat")) {
        Ok(status) => !status.contains(") Z "),
        Err(_) => {
            let probe = Command::new("sh").args(["-c", &format!("kill -s 0 {id}")]).output();
            probe.unwrap().status.success()
        }
    };
    let ids = desk.read(file);
    assert!(!ids.trim().is_empty());
    wait_until(|| !ids.split_whitespace().any(is_running));
}

#[test]
fn each_thread_and_seat_keeps_one_process_which_may_save_its_work_at_the_end() {
    let desk = desk_with_bot(INHERIT);
    desk.ok(&format!("run dominion {BOT} --games 12 --threads 1 --out o"));
    assert_eq!(desk.read("starts").lines().count(), 2);
    assert_eq!(desk.read("saved"), "12\n12\n");
}

#[test]
fn silence_past_the_move_time_forfeits_and_ends_the_program_and_its_children() {
    let desk = desk_with_bot(&format!("if [ $game = 2 ]; then {HANG}; else {INHERIT}; fi"));
    let ran = desk
        .ok(&format!("run dominion {BOT} smithy --games 2 --threads 1 --move-time 900ms --out o"));
    assert!(
        ran.stderr.contains("bot forfeited a game: it gave no answer in 0.9 s"),
        "{}",
        ran.stderr
    );
    assert!(ran.stderr.contains("| stuck"), "{}", ran.stderr);
    assert_eq!(number(&desk.csv("o/matchups.csv")[0], "forfeits"), 1.0);
    wait_for_the_end_of(&desk, "ids");
}

#[test]
fn no_child_outlives_a_run_that_is_interrupted_or_killed() {
    for (name, status) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
        let desk = desk_with_bot(HANG);
        let run = format!("run dominion {BOT} smithy --threads 1 --move-time 500 --out o");
        let child = desk.command(&run).spawn().unwrap();
        wait_until(|| std::fs::read_to_string(desk.path("ids")).is_ok_and(|ids| !ids.is_empty()));
        let start = Instant::now();
        signal(&child, name);
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert!(start.elapsed() < Duration::from_secs(30));
        assert_eq!(ran.status, status, "{}", ran.stderr);
        assert_eq!(desk.record("o")["tallies"][0]["blocks"], 0, "the broken game is not counted");
        wait_for_the_end_of(&desk, "ids");
    }
}

#[test]
fn a_program_that_cannot_start_or_fails_every_game_fails_the_run() {
    let desk = desk_with_bot("echo oops");
    desk.fails("run dominion exec:./absent smithy", 1, &["cannot start `./absent`"]);
    desk.fails(&format!("run dominion {BOT} smithy --games 2"), 1, &["every game", "`oops`"]);
    desk.fails(&format!("run dominion {BOT} smithy --games 1M"), 1, &["first 10 games", "`oops`"]);
}

#[test]
fn check_says_whether_a_program_keeps_to_the_protocol_and_repeats() {
    let check = format!("check dominion {BOT} --games 2");
    let ran = desk_with_bot(INHERIT).ok(&check);
    assert!(ran.stdout.contains("follows the protocol") && ran.stdout.contains("the same games"));

    let tires = format!(r#"if [ $game -gt 6 ]; then echo '{{"move": null}}'; else {INHERIT}; fi"#);
    assert!(desk_with_bot(&tires).ok(&check).stderr.contains("will not repeat"));

    let ran = desk_with_bot(r#"echo '{"move": "buy Silvr"}'"#).fails(&check, 1, &["forfeited"]);
    assert!(ran.stdout.contains("`buy Silvr` is not a legal move"), "{}", ran.stdout);
}

#[test]
fn a_stored_search_runs_its_program_only_when_allowed() {
    let desk = desk_with_bot(INHERIT);
    desk.ok(&format!(
        "tune dominion militia --against {BOT} --rounds 1 --games 1 --threads 1 --out o"
    ));
    let starts = desk.read("starts");
    desk.ok("resume o");
    desk.refuses("resume o --rounds 2", &["stored as `sh bot.sh`", "--allow-exec"]);
    assert_eq!(desk.read("starts"), starts);
}

#[test]
fn a_move_time_that_is_none_is_refused() {
    for time in ["0", "-1", "nan", "1e30", "soon"] {
        Desk::new()
            .refuses(&format!("run dominion {BOT} --move-time {time}"), &["such as 2, 0.5s"]);
    }
}
