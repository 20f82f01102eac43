//! Programs as bots, under the command. The protocol itself is tested in `winrate-strategies`.

use std::collections::BTreeSet;
use std::process::Command;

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
fn each_seat_of_each_rotation_keeps_one_process_which_may_save_its_work_at_the_end() {
    let desk = desk_with_bot(INHERIT);
    desk.ok(&format!("run dominion {BOT} --games 12 --threads 1 --out o"));
    assert_eq!(desk.read("starts").lines().count(), 4);
    assert_eq!(desk.read("saved"), "6\n6\n6\n6\n");
}

/// Notes the board of each game that it is shown, in a file for its process.
const CARTOGRAPHER: &str = r#"grep --line-buffered -Eo '^."type":"(hello|decide|end)|"hexes":.*' |
while read -r line; do
  case $line in
    *hello) echo '{"protocol": 1}' ;;
    *decide) echo '{"move": null}'; last=decide ;;
    *end) last=end ;;
    *) [ $last = end ] && echo "$line" | cksum >> seen/$$ ;;
  esac
done"#;

#[test]
fn no_process_is_shown_a_deal_twice_and_the_deals_stay_paired() {
    let commands = [
        "run catan BOT builder --players 2 --games 12",
        "run catan BOT builder cities roads --players 3 --games 15 --report",
        "sweep catan BOT builder --players 2 --games 6 --vary points=9,10",
        "compare catan BOT builder --players 3 --games 9",
    ];
    for command in commands {
        let desk = Desk::new();
        desk.write("bot.sh", CARTOGRAPHER).write("seen/none", "");
        let command = format!("{command} --set board=random --set max_turns=1 --seed 1");
        desk.ok(&format!("{} --out program", command.replace("BOT", BOT)));
        let mut all = Vec::new();
        for process in desk.names_in("seen") {
            let boards = desk.read(&format!("seen/{process}"));
            let distinct: BTreeSet<&str> = boards.lines().collect();
            assert_eq!(distinct.len(), boards.lines().count(), "{command}");
            all.extend(boards.lines().map(str::to_owned));
        }
        let deals = BTreeSet::from_iter(&all).len();
        assert!(deals >= 3 && all.len() >= 2 * deals, "{command}: {} of {deals}", all.len());
    }
}

#[test]
fn many_programs_play_the_games_of_their_defaults_under_a_low_limit_of_open_files() {
    let desk = desk_with_bot(INHERIT);
    let run = |bot: &str| {
        let bots: String =
            (1..=7).map(|n| format!(" {}", bot.replace('#', &n.to_string()))).collect();
        format!("run dominion{bots} --games 6 --seed 1 --set max_turns=4 --log-games --threads 2")
    };
    desk.ok(&format!("{} --out files", run("smithy:name=b#")));
    let programs = run("'exec:name=b#,defaults=smithy,command=sh bot.sh'");
    let script = format!("ulimit -Sn 32; exec \"$0\" {programs} --out programs");
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_winrate")]).current_dir(desk.path("."));
    let ran = Ran::from(command.output().unwrap());
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    assert_eq!(desk.read("programs/games.csv"), desk.read("files/games.csv"));
}

#[test]
fn force_replaces_nothing_for_a_program_that_cannot_play() {
    let desk = desk_with_bot("echo oops");
    desk.ok("run dominion smithy witch --games 10 --out r");
    desk.copy(&desk.path("r"), "before");
    for bot in ["exec:./absent", "'exec:sh absent.sh'", BOT] {
        for command in ["run dominion smithy", "tune dominion smithy --against"] {
            desk.fails(&format!("{command} {bot} --out r --force"), 1, &["nothing was replaced"]);
            desk.assert_same("r", "before");
        }
    }
}

#[test]
fn a_verdict_that_rests_on_forfeits_says_so() {
    let desk = desk_with_bot(&format!("if [ $game = 2 ]; then echo oops; else {INHERIT}; fi"));
    let twin = "'exec:name=twin,defaults=smithy,command=sh bot.sh'";
    let ran = desk.ok(&format!("compare dominion smithy {twin} --seed 1 --threads 1 --out r"));
    let verdict = "smithy is better than twin, but this verdict rests on forfeits: twin forfeited";
    assert!(ran.stdout.contains(verdict), "{}", ran.stdout);
    assert!(desk.ok("report r --format json").json()["notices"].to_string().contains("rests on"));

    let ran = desk.ok(&format!("compare dominion {twin} random --seed 1 --threads 1 --games 60"));
    assert!(ran.stdout.contains("forfeit") && !ran.stdout.contains("rests on"), "{}", ran.stdout);
}

#[test]
fn a_program_in_this_folder_is_found_by_its_path() {
    let desk = desk_with_bot(INHERIT);
    desk.fails("run dominion exec:bot.sh smithy", 1, &["write `exec:./bot.sh`"]);
    desk.fails("run dominion exec:./bot.sh smithy", 1, &["make it executable"]);
}

#[test]
fn silence_past_the_move_time_forfeits_and_ends_the_program_and_its_children() {
    // It does all that it ever will before the handshake, so no answer races the clock.
    let greeting = r#"read -r line; echo '{"protocol": 1}'; wait"#;
    let desk = Desk::new();
    desk.write("bot.sh", HANG.replace("wait", greeting));
    let run = format!("run dominion {BOT} smithy --games 4 --threads 1 --move-time 50ms --out o");
    desk.fails(&run, 1, &["bot forfeited a game: it gave no answer in 0.05 s", "| stuck"]);
    assert_eq!(number(&desk.csv("o/matchups.csv")[0], "forfeits"), 4.0);
    assert_eq!(desk.read("ids").lines().count(), 4, "it is started again for each game");
    wait_for_the_end_of(&desk, "ids");
}

#[test]
fn no_child_outlives_a_run_that_is_interrupted_or_killed() {
    for (name, status) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
        let desk = desk_with_bot(HANG);
        let run = format!("run dominion {BOT} smithy --threads 1 --move-time 24h --out o");
        let mut child = desk.command(&run).spawn().unwrap();
        wait_until(|| std::fs::read_to_string(desk.path("ids")).is_ok_and(|ids| !ids.is_empty()));
        signal(&child, name);
        wait_until(|| child.try_wait().unwrap().is_some());
        let ran = Ran::from(child.wait_with_output().unwrap());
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

    let tires = format!(r#"if [ $game -gt 3 ]; then echo '{{"move": null}}'; else {INHERIT}; fi"#);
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
