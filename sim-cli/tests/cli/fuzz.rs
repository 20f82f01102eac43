//! Damaged records, saved games and typed lines. Each is used or refused, and none is a crash.

use std::fs;

use serde_json::Value;
use winrate_fuzz::Fuzzer;

use crate::support::{Desk, Ran, games};

/// A program that leaves every decision to its defaults. Its moves are stored in the record.
const PROGRAM: &str = r#"while read -r line; do case $line in
  '{"type":"hello"'*) echo '{"protocol": 1}' ;;
  '{"type":"decide"'*) echo '{"move": "..."}' ;;
esac; done"#;

/// Whether a command worked. Otherwise it must have refused its input.
#[track_caller]
fn worked(Ran { status, stdout, stderr }: Ran) -> bool {
    assert!(matches!(status, Some(0 | 2)), "exit {status:?}: {stderr}");
    assert!(!(stdout + &stderr).contains('\u{1b}'), "an escape is printed as it is");
    status == Some(0)
}

/// Whether a record asks for more than can be played in a moment, by the numbers at these places.
fn is_long(record: &str, limits: &[(&str, u64)]) -> bool {
    let record: Value = serde_json::from_str(record).unwrap_or_default();
    limits.iter().any(|&(at, most)| record.pointer(at).and_then(Value::as_u64) > Some(most))
}

/// Leaves only the folder `r`, with this one file.
fn put(desk: &Desk, file: &str, text: &str) {
    for folder in ["r", "joined"] {
        let _ = fs::remove_dir_all(desk.path(folder));
    }
    desk.write(&format!("r/{file}"), text);
}

#[test]
fn fuzzed_run_records_are_read_or_refused() {
    let desk = Desk::new();
    desk.write("bot.sh", PROGRAM);
    let runs = [
        "sweep duel big-money random --vary health=9,20 --games 4 --log-games",
        "compare duel aggressive acquisitive --against random --games 4",
        "run dominion smithy witch --players 3 --games 3 --set max_turns=9 --shard 1/1",
        "run duel aggressive random --games 4 --plan",
        "run duel 'exec:sh bot.sh' random --games 2 --set health=9",
    ];
    let runs = runs.iter().filter(|run| cfg!(unix) || !run.contains("exec"));
    let corpus = runs.map(|run| {
        desk.ok(&format!("{run} --seed 1 --out sound --force"));
        desk.read("sound/run.json")
    });
    Fuzzer::new("run.json", corpus).run(5, |fuzzer| {
        let text = fuzzer.input();
        put(&desk, "run.json", &text);
        let report = desk.run("report r");
        let is_damaged = report.stderr.contains("run.json is damaged");
        let is_read = worked(report);
        let readers = [
            "replay r --game 1",
            "replay r --lost random --format json",
            "merge r --out joined",
            "resume r --threads 1 --games 12",
            "resume r --threads 1 --format json",
        ];
        let reader = fuzzer.pick(&readers);
        if !is_damaged && !is_long(&text, &[("/study/games", 100)]) {
            worked(desk.run(reader));
        }
        is_read
    });
}

#[test]
#[cfg(unix)]
fn stored_moves_that_do_not_fit_their_game_are_refused_as_damage() {
    let desk = Desk::new();
    desk.write("bot.sh", PROGRAM);
    desk.ok("run duel 'exec:sh bot.sh' random --games 2 --set health=9 --seed 1 --out r");
    desk.ok("replay r --game 1");
    desk.edit_record("r", |record| {
        let kept = record["tallies"][0]["matchups"][0]["transcripts"].as_array_mut().unwrap();
        kept.iter_mut().for_each(|game| game["moves"][0] = "buy Dragon".into());
    });
    desk.refuses("replay r --game 1", &["run.json is damaged", "stored moves do not fit"]);
}

#[test]
fn fuzzed_tune_records_are_resumed_or_refused() {
    let desk = Desk::new();
    let tune = "tune duel scrap-starters --against random --set health=9 --evolve --games 20";
    desk.write("scrap.toml", include_str!("../../../examples/duel/scrap.toml"));
    desk.ok(&format!("{tune} --rules scrap.toml --rounds 1 --seed 1 --out sound"));
    Fuzzer::new("tune.json", [desk.read("sound/tune.json")]).run(3, |fuzzer| {
        let text = fuzzer.input();
        put(&desk, "tune.json", &text);
        let more = fuzzer.pick(&["", "", "--format json", "--rounds 2"]);
        !is_long(&text, &[("/tuning/games", 100), ("/tuning/rounds", 3)])
            && worked(desk.run(&format!("resume r --threads 1 {more}")))
    });
}

#[test]
fn fuzzed_records_of_cards_and_of_trainings_are_resumed_or_refused() {
    let desk = Desk::new();
    for (file, command) in [("cards.json", "cards duel aggressive"), ("train.json", "train duel")] {
        desk.ok(&format!("{command} --set health=9 --games 4 --seed 1 --out sound --force"));
        Fuzzer::new(file, [desk.read(&format!("sound/{file}"))]).run(2, |fuzzer| {
            put(&desk, file, &fuzzer.input());
            let more = fuzzer.pick(&["--games 4", "--games 4 --format json", "--games 8"]);
            worked(desk.run(&format!("resume r --threads 1 {more}")))
        });
    }
}

fn play(desk: &Desk, arguments: &str, lines: &str) -> Ran {
    let typed = fs::File::open(desk.write("typed", lines).path("typed")).unwrap();
    desk.command(&format!("play {arguments}")).stdin(typed).output().unwrap().into()
}

#[test]
fn fuzzed_saved_games_are_loaded_or_refused() {
    let desk = Desk::new();
    let corpus = games().map(|game| {
        play(&desk, &format!("{game} --seed 1 --save {game}.json"), &"1\n".repeat(4));
        desk.read(&format!("{game}.json"))
    });
    Fuzzer::new("saved-games", corpus).run(3, |fuzzer| {
        desk.write("game.json", fuzzer.input());
        let game = games().find(|game| desk.read("game.json").contains(&format!("\"{game}\"")));
        let from = format!("{} --from game.json --games 2 --threads 1", game.unwrap_or("duel"));
        let command = *fuzzer.pick(&["run --out r --force", "analyse", "analyse --review"]);
        worked(desk.run(&format!("{command} {from}")));
        worked(play(&desk, "--load game.json --save next.json", "hint\n1\nundo\nlog\n"))
    });
}

#[test]
fn fuzzed_lines_at_the_keyboard_never_end_a_game() {
    let session = "set deck tide\nset kingdom first-game\nname Ann\n1\n2\nhint\nlook hand\nundo\n\
        play all\nbuy 1\nmoves\n3\nlog\nend turn\n1\nroad 18-23\nyes\nhelp\n1\n";
    let games: Vec<&str> = games().collect();
    Fuzzer::new("typed-lines", [session]).run(3, |fuzzer| {
        // With a slash, a line could name a file outside the desk.
        let lines = fuzzer.input().replace(['/', '\\'], "");
        let lines: String = lines.split_inclusive('\n').take(60).collect();
        let game = fuzzer.pick(&games);
        let is_played = worked(play(&Desk::new(), &format!("{game} --seed 1"), &lines));
        assert!(is_played, "a line has ended {game}");
        is_played
    });
}

#[test]
fn fuzzed_goals_are_watched_or_refused() {
    let desk = Desk::new();
    let corpus = [
        "money >= 5 and turn >= 3",
        "owned(Knight) + owned('Catapult') > 1 or not lead < 0.5",
        "attack_in_deck / (deck_size - 10) != -supply(any)",
    ];
    Fuzzer::new("goals", corpus).run(5, |fuzzer| {
        let goal = fuzzer.input().replace('\0', "").chars().take(2000).collect::<String>();
        let mut run = desk.command("run duel aggressive --games 2 --out r --force");
        worked(run.arg(format!("--goal={goal}")).output().unwrap().into())
    });
}
