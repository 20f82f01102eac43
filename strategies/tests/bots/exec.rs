//! Programs as bots. Those that misbehave are shell scripts, which every Unix can run.

#![cfg(unix)]

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::games;
use serde_json::{Value, json};
use tempfile::TempDir;
use winrate_engine::Ending;
use winrate_fuzz::{Fuzzer, accepted};

use crate::support::{Contest, Played, manual};

const ALL: &str = r#"{"protocol": 1}"#;
const BUYS: &str = r#"{"protocol": 1, "decisions": ["buy"]}"#;
const INHERIT: &str = r#"echo '{"move": "..."}'"#;

/// A script that copies its input to the file `heard`, and knows its `$game` since it started.
struct Script(TempDir);

impl Script {
    fn new(greeting: &str, on_decide: &str) -> Script {
        Script::of(&format!(
            r#"game=0
            while read -r line; do
              printf '%s\n' "$line" >> heard
              case $line in
                '{{"type":"hello"'*) echo '{greeting}' ;;
                '{{"type":"begin"'*) game=$((game + 1)) ;;
                '{{"type":"decide"'*) {on_decide} ;;
              esac
            done"#
        ))
    }

    fn of(text: &str) -> Script {
        let folder = TempDir::new().unwrap();
        let text = format!("cd \"$(dirname \"$0\")\"\n{text}");
        std::fs::write(folder.path().join("bot.sh"), text).unwrap();
        Script(folder)
    }

    fn bot(&self, parameters: &str) -> String {
        format!("exec:{parameters},command=sh '{}/bot.sh'", self.0.path().display())
    }

    fn against_smithy(&self) -> Contest {
        Contest::of("dominion").bot(&self.bot("name=bot")).bot("smithy")
    }

    fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn heard(&self, kind: &str) -> Vec<Value> {
        let parse = |line| serde_json::from_str::<Value>(line).unwrap();
        self.file("heard").lines().map(parse).filter(|line| line["type"] == kind).collect()
    }

    /// Why a run with it stops.
    fn failure(&self) -> String {
        Played::new(&*self.against_smithy().compile(None).unwrap(), 100).unwrap_err().to_string()
    }
}

/// The cause of the forfeits of a program that does this in the second game of each of its lives.
fn forfeit_for(misdeed: &str) -> String {
    let on_decide = format!("if [ $game = 2 ]; then {misdeed}; else {INHERIT}; fi");
    let script = Script::new(BUYS, &on_decide);
    let games = script.against_smithy().play(6).records;
    let is_forfeit = games.iter().map(|game| matches!(game.outcome.ending(), Ending::Forfeit(_)));
    assert_eq!(is_forfeit.collect::<Vec<_>>(), [false, false, true, true, false, false]);
    assert_eq!(script.heard("hello").len(), 4, "each rotation's is started again");
    games[2].forfeit.as_deref().unwrap().to_owned()
}

#[test]
fn one_process_for_each_rotation_hears_the_handshake_and_then_every_game() {
    let script = Script::new(BUYS, INHERIT);
    let played = script.against_smithy().play(6);
    let [hello, _] = &script.heard("hello")[..] else { panic!("it was not started twice") };
    assert_eq!((&hello["protocol"], &hello["game"]), (&json!(1), &json!("dominion")));
    let seats: Vec<Value> = script.heard("begin").iter().map(|line| line["seat"].clone()).collect();
    assert_eq!(seats, [1, 1, 1, 2, 2, 2]);

    let ends = script.heard("end");
    let wins = ends.iter().filter(|end| end["result"] == "win").count();
    assert_eq!((ends.len(), wins as f64 / 6.0), (6, played.wins("bot").mean));

    let questions = script.heard("decide");
    assert!(questions.iter().all(|question| question["decision"] == "buy"));
    assert!(questions[0]["moves"].as_array().unwrap().contains(&json!("buy Copper")));
    assert_eq!(questions[0]["view"]["supply"]["Province"], 8);
}

#[test]
fn seeds_differ_between_decisions_and_repeat_between_runs() {
    let seeds = || {
        let script = Script::new(BUYS, INHERIT);
        script.against_smithy().play(2);
        script.heard("decide").iter().map(|line| line["seed"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let first = seeds();
    assert_eq!(first, seeds());
    assert!(first.iter().all(|&seed| seed < 1 << 53));
    assert_eq!(first.iter().collect::<std::collections::BTreeSet<_>>().len(), first.len());
}

#[test]
fn a_program_that_leaves_all_to_its_defaults_plays_their_games() {
    for game in games() {
        let contest = Contest::of(game.facts().name).set("max_turns=12");
        let own = game.default_bots(&Default::default()).unwrap().0.remove(0).name;
        let original = contest.clone().bot(&format!("{own}:name=bot")).bot("random").play(1);
        let section = manual(game).into_iter().find(|section| section.title == "Decisions");
        let decisions: Vec<String> = section.unwrap().rows.into_iter().map(|row| row.0).collect();
        for greeting in [ALL.into(), json!({"protocol": 1, "decisions": decisions}).to_string()] {
            let script = Script::new(&greeting, INHERIT);
            let program = script.bot(&format!("name=bot,defaults={own}"));
            assert_eq!(contest.clone().bot(&program).bot("random").play(1), original);
            assert!(!script.heard("decide").is_empty());
        }
    }
}

#[test]
fn a_program_that_watches_is_told_the_moves_made_for_it_and_no_others() {
    let watches = r#"{"protocol": 1, "watch": true}"#;
    let own = r#"case $line in *'"buy Gold"'*) echo '{"move": "buy Gold"}' ;; *) echo '{"move": null}' ;; esac"#;
    let (script, unwatched) = (Script::new(watches, own), Script::new(ALL, own));
    let [played, same] = [&script, &unwatched].map(|it| it.against_smithy().play(2).records);
    assert_eq!(played, same);
    assert!(unwatched.heard("moved").is_empty());

    let offers_gold = |it: &Value| it["moves"].as_array().unwrap().contains(&json!("buy Gold"));
    let (own, left): (Vec<_>, Vec<_>) = script.heard("decide").into_iter().partition(offers_gold);
    let told = script.heard("moved");
    assert!(!own.is_empty() && !left.is_empty());
    let views = |all: &[Value]| BTreeSet::from_iter(all.iter().map(|it| it["view"].to_string()));
    assert_eq!((told.len(), views(&told)), (left.len(), views(&left)));
    assert!(told.iter().all(|it| it["moves"].as_array().unwrap().contains(&it["move"])));
}

#[test]
fn a_watcher_that_stops_reading_forfeits() {
    let greeting = r#"{"protocol": 1, "decisions": [], "watch": true}"#;
    let script = Script::of(&format!("read -r _; exec <&-; echo '{greeting}'"));
    assert!(script.failure().contains("it stopped reading"));
}

#[test]
fn the_defaults_keep_their_luck_however_often_the_program_is_asked() {
    let script = Script::new(ALL, INHERIT);
    let against_smithy = |bot: &str| Contest::of("dominion").bot(bot).bot("smithy").play(2);
    let program = against_smithy(&script.bot("name=bot,defaults=buy-most-expensive"));
    assert_eq!(program, against_smithy("buy-most-expensive:name=bot"));
}

#[test]
fn null_declines_as_an_empty_list_does() {
    let script = Script::new(BUYS, r#"echo '{"move": null}'"#);
    let empty = Contest::of("dominion").lists("bot", "buy = []").bot("smithy");
    assert_eq!(script.against_smithy().play(2), empty.play(2));
}

#[test]
fn an_answer_reads_the_same_with_a_bom_crlf_blank_lines_and_capitals() {
    let untidy = Script::new(BUYS, r#"printf '\r\n\357\273\277 {"move": "PASS "}\r\n'"#);
    let tidy = Script::new(BUYS, r#"echo '{"move": "pass"}'"#);
    assert_eq!(untidy.against_smithy().play(2), tidy.against_smithy().play(2));
}

#[test]
fn a_crash_forfeits_and_shows_the_end_of_standard_error() {
    let cause = forfeit_for(r"seq 100000 >&2; printf 'oh \033[2Jno\n' >&2; exit 3");
    assert!(cause.starts_with("it exited without an answer (exit status: 3)"), "{cause}");
    assert!(cause.ends_with("  | 100000\n  | oh \\u{1b}[2Jno") && cause.len() < 400, "{cause}");
}

#[test]
fn garbage_forfeits() {
    assert!(forfeit_for("echo thinking").starts_with("it answered `thinking`, not a line like"));
    assert!(forfeit_for(r"printf '\377\000\n'").starts_with("it answered `ÿ\\u{0}`"));
}

#[test]
fn a_second_line_forfeits() {
    let cause = forfeit_for(r#"printf '{"move": "pass"}\ndone\n'"#);
    assert_eq!(cause, "it wrote `done` after its answer");
}

#[test]
fn an_endless_line_forfeits() {
    assert!(forfeit_for("cat /dev/zero").starts_with("it wrote a line of more than 64 KiB"));
}

#[test]
fn an_illegal_move_forfeits() {
    let cause = forfeit_for(r#"echo '{"move": "buy Province"}'"#);
    assert!(cause.starts_with("`buy Province` is not a legal move; "), "{cause}");
}

#[test]
fn a_closed_output_forfeits() {
    assert_eq!(forfeit_for("exec >&-"), "it closed its standard output");
}

#[test]
fn a_program_that_cannot_start_stops_the_run() {
    let missing = Contest::of("dominion").bot("exec:./no-such-bot --fast").bot("smithy");
    let failure = Played::new(&*missing.compile(None).unwrap(), 2).unwrap_err().to_string();
    assert!(failure.contains("no-such-bot failed: cannot start `./no-such-bot`"), "{failure}");

    let failure = Script::of("echo 'No module named numpy' >&2; exit 1").failure();
    assert!(failure.contains("handshake") && failure.ends_with("named numpy"), "{failure}");
    assert!(Script::new(r#"{"protocol": 2}"#, INHERIT).failure().contains("speaks protocol 2"));
}

#[test]
fn a_program_that_fails_every_game_stops_the_run() {
    let failure = Script::new(BUYS, "echo oops").failure();
    assert!(failure.contains("all its first 10 games: it answered `oops`"), "{failure}");
}

#[test]
fn compiling_starts_nothing_and_no_shell_reads_the_command() {
    let script = Script::of("echo \"$1\" > argument");
    let contest = Contest::of("dominion").bot(&format!("{} $HOME;*", script.bot("name=bot")));
    let tournament = contest.compile(None).unwrap();
    assert_eq!(script.file("argument"), "");
    assert!(Played::new(&*tournament, 2).is_err());
    assert_eq!(script.file("argument"), "$HOME;*\n");
}

#[test]
fn a_strategy_file_cannot_run_a_program() {
    let contest = Contest::of("dominion").store("a.toml", "game = 'dominion'\nextends = 'exec'");
    assert!(contest.bot("a.toml:command=true").refusal().contains("cannot run a program"));
}

#[test]
fn a_wrong_argument_is_refused_with_its_cause() {
    for (bot, cause) in [
        ("exec", "needs a command"),
        ("exec:name=mine", "needs a command"),
        ("exec:comand=true", "did you mean `command`?"),
        ("exec:command=true,defaults=smithee", "did you mean `smithy`?"),
        ("exec:command=true,defaults=exec:true", "exec cannot play for another bot"),
    ] {
        let refusal = Contest::of("dominion").bot(bot).refusal();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn the_python_copy_of_big_money_plays_the_same_games() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/big_money.py");
    let copy = format!("exec:name=big-money,command=python3 '{}'", example.display());
    let against_militia = |bot| Contest::of("dominion").bot(bot).bot("militia").play(500);
    assert_eq!(against_militia(&copy), against_militia("big-money"));
}

/// Says the lines of the file `lines` in turn, and then inherits. `grep` spares the shell the views,
/// which it would read a byte at a time.
const RECITER: &str = r#"grep --line-buffered -Eo '^."type":"(hello|decide)' | while read -r _; do
  read -r line <&3 || line='{"move": "..."}'
  printf '%s\n' "$line"
done 3< lines"#;

#[test]
fn fuzzed_protocol_lines_are_obeyed_or_forfeit() {
    let script = Script::of(RECITER);
    let contests = games().into_iter().map(|game| {
        let contest = Contest::of(game.facts().name).players(2).set("max_turns=3");
        let contest = contest.bot(&script.bot("name=bot")).bot("random");
        let decisions = manual(game).into_iter().find(|it| it.title == "Decisions").unwrap();
        (contest, Vec::from_iter(decisions.rows.into_iter().map(|(name, _)| name)))
    });
    let contests: Vec<(Contest, Vec<String>)> = contests.collect();
    let moves = ["...", "pass", "end turn", "buy Silver", "play all", "settle 18", "road 18-23"];
    let answers = moves.map(|words| json!({"move": words, "why": [1.5]}).to_string());
    let answers = [&answers[..], &vec![json!({"move": null}).to_string(); 7]].concat();
    Fuzzer::new("protocol", answers.clone()).run(5, |fuzzer| {
        let (contest, decisions) = fuzzer.pick(&contests);
        let some: Vec<&String> =
            decisions.iter().filter(|_| *fuzzer.pick(&[true, false])).collect();
        let greetings = [ALL.to_owned(), json!({"protocol": 1, "decisions": some}).to_string()];
        let mut lines = vec![fuzzer.pick(&greetings).clone()];
        let sound = [r#"{"move": null}"#, r#"{"move": "..."}"#];
        lines.extend((0..6).map(|_| fuzzer.pick(&sound).to_string()));
        let at = *fuzzer.pick(&[0, 1, 1, 2, 4]);
        lines[at] = if at == 0 { fuzzer.damaged(&lines[0]) } else { fuzzer.input() };
        // A blank line is no answer, and would be waited out.
        let lines = lines.join("\n");
        let said = lines.lines().filter(|line| line.contains(|c: char| c.is_ascii_graphic()));
        let said: String = said.flat_map(|line| [line, "\n"]).collect();
        std::fs::write(script.0.path().join("lines"), said).unwrap();

        let Some(played) = accepted(Played::new(&*contest.compile(None).unwrap(), 2)) else {
            return false;
        };
        let mut forfeits = played.records.iter().filter_map(|game| game.forfeit.as_ref());
        accepted(forfeits.next().map_or(Ok(()), Err)).is_some()
    });
}
