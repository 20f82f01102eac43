//! A game in a crate of its own gets winrate's commands.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A folder to run `pig` in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn run(&self, arguments: &[&str], typed: &str) -> Output {
        let keyboard = self.0.path().join("typed");
        fs::write(&keyboard, typed).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_pig"));
        command.current_dir(&self.0).args(arguments).stdin(fs::File::open(keyboard).unwrap());
        command.output().unwrap()
    }

    #[track_caller]
    fn typing(&self, arguments: &[&str], typed: &str) -> String {
        let output = self.run(arguments, typed);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn ok(&self, line: &str) -> String {
        self.typing(&Vec::from_iter(line.split(' ')), "")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn win_rate(json: &str, bot: &str) -> f64 {
    let results: Value = serde_json::from_str(json).unwrap();
    let mut standings = results["standings"].as_array().unwrap().iter();
    standings.find(|row| row["bot"] == bot).unwrap()["win_rate"].as_f64().unwrap()
}

#[test]
fn it_lists_its_own_game_and_bots_alone() {
    let desk = Desk::new();
    let games = desk.ok("list");
    assert!(games.contains("pig") && !games.contains("dominion"), "{games}");
    let manual = desk.ok("list pig");
    assert!(["hold", "random", "mcts", "exec", "goal"].iter().all(|it| manual.contains(it)));
}

#[test]
fn a_run_is_stored_reported_and_replayed() {
    let desk = Desk::new();
    let ran = desk.ok("run pig hold random --games 2000 --seed 1 --out r --format json");
    assert!(win_rate(&ran, "hold") > 0.85, "{ran}");
    desk.ok("report r");
    assert!(desk.read("r/report.html").contains("hold"));
    let replayed = desk.ok("replay r --game 1");
    assert!(replayed.contains("rolls a ") && replayed.contains("banks "), "{replayed}");
}

#[test]
fn compare_finds_the_better_parameter() {
    let told = Desk::new().ok("compare pig hold:at=20 hold:at=6 --seed 1");
    assert!(told.contains("hold:at=20 is better"), "{told}");
}

#[test]
fn a_sweep_varies_a_parameter_and_a_setting() {
    let desk = Desk::new();
    desk.ok("sweep pig hold --against random --vary hold.at=5,20 --vary goal=30,100 --games 500 --out s");
    let sweep = desk.read("s/sweep.csv");
    assert!(sweep.starts_with("hold.at,goal,"), "{sweep}");
    assert_eq!(sweep.lines().filter(|row| row.contains(",hold,")).count(), 4, "{sweep}");
}

#[test]
fn search_beats_the_bot_that_it_rolls_out_with() {
    let line = "run pig mcts:rollout=random,iterations=100,name=search random --set goal=30";
    let ran = Desk::new().ok(&format!("{line} --games 200 --seed 1 --format json"));
    assert!(win_rate(&ran, "search") > 0.64, "{ran}");
}

#[test]
#[cfg(unix)]
fn a_program_plays_it() {
    let desk = Desk::new();
    let always_holds = r#"while read -r line; do case $line in
        *'"hello"'*) echo '{"protocol": 1}' ;;
        *'"decide"'*) echo '{"move": "hold"}' ;;
    esac; done"#;
    fs::write(desk.0.path().join("timid.sh"), always_holds).unwrap();
    let arguments = ["run", "pig", "exec:sh timid.sh", "hold", "--games", "4", "--out", "r"];
    assert!(!desk.typing(&arguments, "").contains("forfeit"));
    assert_eq!(win_rate(&desk.ok("report r --format json"), "timid"), 0.0);
}

#[test]
fn a_person_plays_it_to_the_end() {
    let arguments = ["play", "pig", "--seed", "1", "--set", "goal=20"];
    let seen = Desk::new().typing(&arguments, &"hint\nhold\n".repeat(40));
    assert!(seen.contains("roll") && seen.contains("hold wins"), "{seen}");
}

#[test]
fn tune_is_refused_since_there_are_no_strategy_files() {
    let output = Desk::new().run(&["tune", "pig", "hold"], "");
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && said.contains("strategy file"), "{said}");
}
