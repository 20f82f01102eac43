//! Runs that are stopped, killed or out of disk lose nothing.

use std::process::{Child, Command, Stdio};
use std::time::Instant;

use winrate_engine::Rng;

use crate::support::{Desk, Ran, number, signal, wait_until};

fn start(desk: &Desk, arguments: &str) -> Child {
    desk.command(arguments).env("WINRATE_CHECKPOINT_MS", "5").spawn().unwrap()
}

/// Every file is whole, and the record is one that winrate accepts.
#[track_caller]
fn assert_readable(desk: &Desk, folder: &str) {
    let replay = desk.run(&format!("replay {folder} --game 1"));
    assert!(replay.status == Some(0) || replay.stderr.contains("not played"), "{replay:?}");
    for name in desk.names_in(folder).iter().filter(|name| name.ends_with(".csv")) {
        let text = desk.read(&format!("{folder}/{name}"));
        let commas = |line: Option<&str>| line.unwrap().matches(',').count();
        assert!(text.ends_with('\n'), "{name}");
        assert_eq!(commas(text.lines().next()), commas(text.lines().last()), "{name}");
    }
}

/// Stops a command at random moments until it has been stopped `stops` times, and holds each
/// folder that gets finished against that of an unbroken run.
fn assert_survives(command: &str, seed: u64, stops: u32) {
    let (desk, rng) = (Desk::new(), &mut Rng::new(seed));
    let began = Instant::now();
    desk.ok(&format!("{command} --out whole"));
    let span = began.elapsed() / 2;
    let mut stopped = 0;
    for round in 0.. {
        let folder = format!("broken{round}");
        let has_record = || desk.path(&format!("{folder}/run.json")).exists();
        loop {
            let again = match has_record() && rng.below(2) == 0 {
                true => format!("resume {folder}"),
                false => format!("{command} --out {folder}"),
            };
            let child = start(&desk, &again);
            if stopped < stops {
                std::thread::sleep(span.mul_f64(rng.fraction()));
                signal(&child, ["KILL", "KILL", "TERM", "INT"][rng.below(4)]);
            }
            let ran = Ran::from(child.wait_with_output().unwrap());
            if ran.status == Some(0) {
                break;
            }
            assert!(matches!(ran.status, None | Some(130)), "{ran:?}");
            if has_record() {
                stopped += 1;
                assert_readable(&desk, &folder);
            }
        }
        desk.assert_same("whole", &folder);
        if stopped >= stops {
            break;
        }
    }
}

#[test]
fn a_run_survives_being_killed() {
    assert_survives("run dominion smithy witch militia --games 12k --seed 1 --log-games", 1, 20);
}

#[test]
fn a_sweep_survives_being_killed() {
    let sweep = "sweep dominion smithy witch --vary smithy.copies=0..3";
    assert_survives(&format!("{sweep} --games 8k --seed 1 --log-games"), 2, 15);
}

#[test]
fn a_comparison_survives_being_killed() {
    let compare = "compare dominion smithy smithy:copies=1 --against witch --margin 0.004";
    assert_survives(&format!("{compare} --games 20k --seed 1 --log-games"), 3, 15);
}

#[test]
fn a_signal_leaves_true_tables_that_are_marked_as_partial() {
    for name in ["INT", "TERM"] {
        let desk = Desk::new();
        let child = start(&desk, "run dominion smithy witch --games 1e12 --seed 1 --out r");
        wait_until(|| desk.path("r/standings.csv").exists());
        signal(&child, name);
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!(ran.status, Some(130));
        assert!(ran.stdout.contains("partial") && ran.stderr.contains("`winrate resume r`"));
        assert_eq!(desk.record("r")["complete"], false);
        let played = number(&desk.csv("r/standings.csv")[0], "games");
        desk.ok(&format!("run dominion smithy witch --games {played} --seed 1 --out short"));
        assert_eq!(desk.read("r/matchups.csv"), desk.read("short/matchups.csv"));
    }
}

/// Runs a command that can write no file beyond some blocks, as if the disk were full.
fn with_little_room(desk: &Desk, blocks: u32, arguments: &str) -> Ran {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_winrate")]).current_dir(desk.path("."));
    command.env("WINRATE_CHECKPOINT_MS", "0").output().unwrap().into()
}

#[test]
fn a_failed_write_leaves_the_last_checkpoint_whole() {
    let desk = Desk::new();
    let command = "run dominion smithy witch --seed 1 --log-games";
    let ran = with_little_room(&desk, 200, &format!("{command} --games 10k --out r"));
    assert_eq!(ran.status, Some(1));
    assert!(
        ran.stderr.contains("games.csv") && ran.stderr.contains("`winrate resume r`"),
        "{ran:?}"
    );
    assert!(desk.record("r")["tallies"][0]["blocks"].as_u64().unwrap() > 0);

    let checkpoint = desk.read("r/run.json");
    let ran = with_little_room(&desk, 2, "resume r");
    assert!(ran.status == Some(1) && ran.stderr.contains("cannot write r/run.json"), "{ran:?}");
    assert_eq!(desk.read("r/run.json"), checkpoint);

    desk.ok("resume r");
    desk.ok(&format!("{command} --games 10k --out whole"));
    desk.assert_same("r", "whole");
}

#[test]
fn a_hang_up_does_not_stop_a_run_under_nohup() {
    let desk = Desk::new();
    let run = desk.command("run dominion smithy witch --games 1e12 --seed 1 --out r");
    let mut command = Command::new("nohup");
    command.arg(run.get_program()).args(run.get_args()).current_dir(desk.path("."));
    command.env("WINRATE_CHECKPOINT_MS", "5").stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    wait_until(|| desk.path("r/standings.csv").exists());
    signal(&child, "HUP");
    // A run that is stopped writes only once more.
    for _ in 0..5 {
        let before = desk.read("r/run.json");
        wait_until(|| desk.read("r/run.json") != before);
    }
    signal(&child, "TERM");
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_tethered_run_stops_with_whatever_started_it() {
    let desk = Desk::new();
    desk.ok("run dominion smithy witch --games 1e12 --plan --out r");
    let mut resume = desk.command("resume r --tethered");
    let child = resume.env("WINRATE_CHECKPOINT_MS", "5").stdin(Stdio::piped()).spawn().unwrap();
    wait_until(|| desk.path("r/standings.csv").exists());
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(130));
}
