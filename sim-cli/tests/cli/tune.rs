//! `winrate tune`.

use serde_json::Value;

use crate::support::{Desk, games, number, parse_csv};

const SMALL: &str = "--games 400 --seed 1";

/// A Smithy bot whose one parameter starts at its worst.
const TIMID: &str = r#"# My bot.
game = "dominion"

[params]
# How many Smithies.
copies = { value = 0, min = 0, max = 2 }  # start low
duchies = 4

[rules]
buy = [
  # Points first.
  "Province",
  "Duchy if supply(Province) <= duchies",  # late
  "Gold",
  "Smithy if owned(Smithy) < copies",
  "Silver",
]
"#;

fn search(desk: &Desk, folder: &str) -> Value {
    let record: Value = serde_json::from_str(&desk.read(&format!("{folder}/tune.json"))).unwrap();
    record["search"].clone()
}

#[test]
fn it_tunes_a_parameter_within_its_range_and_changes_nothing_else() {
    let desk = Desk::new();
    desk.write("timid.toml", TIMID);
    let ran = desk
        .ok("tune dominion timid.toml --against big-money --rounds 2 --games 4k --seed 1 --out o");
    assert!(ran.stdout.contains("timid-tuned is better than timid"), "{}", ran.stdout);
    let best = desk.read("o/best.toml").replace("name = \"timid-tuned\"\n", "");
    let with = |copies| TIMID.replace("value = 0", &format!("value = {copies}"));
    assert!(best == with(1) || best == with(2), "{best}");
    assert_eq!(desk.names_in("o"), ["best.toml", "tune.csv", "tune.json", "tune.svg"]);
    assert_eq!(desk.csv("o/tune.csv").len(), 3);
    assert!(desk.read("o/tune.svg").contains("Win rate against the field"));
}

#[test]
fn the_reported_rate_is_the_files_own_and_is_not_from_the_deals_of_the_search() {
    let desk = Desk::new();
    let tune = "tune dominion --evolve --against big-money --rounds 3 --games 20k --seed 1 --out o";
    let reported = parse_csv(&desk.ok(&format!("{tune} --format csv")).stdout);
    let again = |bot: &str, games: &str| {
        let run =
            format!("run dominion o/best.toml big-money --games {games} --seed 1 --format csv");
        parse_csv(&desk.ok(&run).stdout).into_iter().find(|row| row["bot"] == bot).unwrap()
    };
    let on_first_deals = again(&reported[0]["bot"], &reported[0]["games"]);
    assert_ne!(on_first_deals["wins"], reported[0]["wins"]);
    let gap = number(&on_first_deals, "win_rate") - number(&reported[0], "win_rate");
    assert!(gap.abs() < 0.035, "{gap}");
    assert!(number(&reported[0], "ci_low") > number(&reported[1], "ci_high"));
}

#[test]
fn evolution_keeps_the_comments_of_the_rules_that_it_keeps() {
    let desk = Desk::new();
    desk.write("timid.toml", TIMID.replace("max = 2", "max = 0"));
    desk.ok(
        "tune dominion timid.toml --evolve --against smithy --rounds 2 --games 20k --seed 1 --out o",
    );
    let best = desk.read("o/best.toml");
    assert!(!best.contains(TIMID.split("[rules]").nth(1).unwrap()), "the list is as it was");
    assert!(best.starts_with("# My bot.\n"));
    assert_eq!(best.contains("  # Points first.\n  \"Province\","), best.contains("\"Province\","));
    assert_eq!(best.contains("<= duchies\",  # late\n"), best.contains("<= duchies\","));
}

#[test]
fn the_tuned_file_needs_none_of_the_files_that_it_extended() {
    let desk = Desk::new();
    let base = "game = 'dominion'\nextends = 'smithy'\n[options]\navoid_losing_end = true";
    let top =
        "GAME = 'dominion'\nExtends = 'base.toml'\n[Rules]\nBuy = ['Moat if turn == 1', '...']";
    desk.write("bots/base.toml", base).write("bots/top.toml", top);
    // One game cannot pay for a change.
    desk.ok("tune dominion bots/top.toml:copies=3 --against random --rounds 1 --games 1 --seed 1 --out o");
    let games = |bot: &str| {
        desk.ok(&format!("run dominion {bot}name=a witch --games 500 --seed 1 --format csv")).stdout
    };
    let original = games("bots/top.toml:copies=3,");
    std::fs::remove_dir_all(desk.path("bots")).unwrap();
    assert_eq!(games("o/best.toml:"), original);
}

#[test]
fn it_evolves_a_file_that_plays_in_every_game() {
    let desk = Desk::new();
    for game in games() {
        desk.ok(&format!("tune {game} --from-scratch --rounds 1 --games 10 --seed 1 --out {game}"));
        desk.ok(&format!("check {game} {game}/best.toml --against random --games 2"));
    }
}

#[test]
fn from_scratch_it_prints_leaders_that_keep_to_the_kingdom() {
    let desk = Desk::new();
    let kingdom = "--set kingdom=first-game";
    let ran = desk.ok(&format!(
        "tune dominion {kingdom} --from-scratch --rounds 2 --games 15k --seed 1 --out o"
    ));
    for file in ["best.toml", "leader-2.toml", "leader-3.toml"] {
        assert!(ran.stdout.contains(&format!("{file}\n{}", desk.read(&format!("o/{file}")))));
        let checked = desk.ok(&format!("check dominion o/{file} {kingdom} --games 2"));
        assert!(!checked.stderr.contains("lacks"), "{}", checked.stderr);
    }
    // Money with a few Actions gets little over half; this takes an engine.
    desk.ok(&format!("run dominion o/best.toml smithy {kingdom} --games 2k --seed 1 --out r"));
    let best = &desk.csv("r/standings.csv")[0];
    assert!(best["bot"] == "leader-1" && number(best, "win_rate") > 0.65, "{best:?}");
}

#[test]
fn threads_change_nothing_and_an_extended_search_equals_an_unbroken_one() {
    let desk = Desk::new();
    let tune = format!("tune dominion --from-scratch --players 3 --against smithy {SMALL}");
    desk.ok(&format!("{tune} --rounds 3 --threads 1 --out whole"));
    desk.ok(&format!("{tune} --rounds 1 --threads 3 --out parts"));
    desk.refuses(&format!("{tune} --rounds 3 --out parts"), &["resume parts --rounds 3"]);
    desk.ok("resume parts --rounds 3");
    desk.assert_same("whole", "parts");
    assert!(desk.ok(&format!("{tune} --rounds 3 --out parts")).stderr.contains("complete already"));
    desk.refuses("resume parts --rounds 2", &["it has had 3 rounds"]);
}

#[test]
#[cfg(unix)]
fn a_stopped_search_goes_on_to_the_same_files() {
    use crate::support::{Ran, signal, wait_until};

    let desk = Desk::new();
    let tune = "tune dominion --evolve --against big-money --games 2k";
    for name in ["INT", "KILL"] {
        // It has too many rounds to finish, and is cut down to a few more than it has played.
        let mut endless = desk.command(&format!("{tune} --rounds 10k --seed 1 --out {name}"));
        let child = endless.env("WINRATE_CHECKPOINT_MS", "0").spawn().unwrap();
        let file = format!("{name}/tune.json");
        let played = || search(&desk, name)["history"].as_array().unwrap().len();
        wait_until(|| desk.path(&file).exists() && played() >= 3);
        signal(&child, name);
        let stopped = Ran::from(child.wait_with_output().unwrap());
        assert_eq!(stopped.status, (name == "INT").then_some(130), "{}", stopped.stderr);
        assert!(search(&desk, name)["confirmation"].is_null());

        let rounds = played() + 2;
        let mut stored: Value = serde_json::from_str(&desk.read(&file)).unwrap();
        stored["tuning"]["rounds"] = rounds.into();
        desk.write(&file, stored.to_string());
        let again = format!("{tune} --rounds {rounds}");
        desk.ok(&if name == "INT" { "resume INT".into() } else { format!("{again} --out KILL") });
        desk.ok(&format!("{again} --seed 1 --out whole-{name}"));
        desk.assert_same(&format!("whole-{name}"), name);
    }
}

#[test]
fn what_cannot_be_tuned_is_refused_before_a_folder_is_made() {
    let desk = Desk::new();
    for (arguments, cause) in [
        ("buy-most-expensive", "no parameter with a range"),
        ("smithy witch", "one bot"),
        ("mcts --evolve", "no strategy file"),
        ("exec:true --evolve", "no strategy file"),
        ("smithy --from-scratch", "starts from no strategy"),
        ("smithy --rounds 1M", "the limit is 10000"),
        ("smithy --games 1e10", "1e9 games"),
        ("smithy --players 9", "1 to 4 players"),
    ] {
        desk.refuses(&format!("tune dominion {arguments} --out o"), &[cause]);
    }
    assert!(!desk.path("o").exists());
}

#[test]
fn a_search_and_a_run_do_not_share_a_folder() {
    let desk = Desk::new();
    let tune = format!("tune dominion smithy --against witch --rounds 1 {SMALL} --out o");
    desk.ok(&tune);
    desk.refuses("run dominion --games 2 --out o", &["holds a best.toml", "--force"]);
    desk.refuses("report o", &["holds a search", "winrate resume o"]);
    desk.refuses("resume o --games 5", &["--rounds"]);
    desk.write("o/tune.json", "{\"format\": 1, \"tun");
    desk.refuses("resume o", &["tune.json is damaged"]);
    desk.ok("run dominion --games 2 --out o --force");
    assert!(!desk.path("o/best.toml").exists());
    desk.refuses(&tune, &["holds a standings.csv"]);
}

#[test]
fn a_search_whose_figures_are_impossible_is_refused() {
    let desk = Desk::new();
    desk.ok("tune dominion smithy --against random --rounds 1 --games 20 --seed 1 --out r");
    let sound: Value = serde_json::from_str(&desk.read("r/tune.json")).unwrap();
    let damages: [(&str, Value); 6] = [
        ("/history/0/wins", 1000.into()),
        ("/history/1/games", u64::MAX.into()),
        ("/confirmation/scores/1/ties", 1000.into()),
        ("/confirmation/tables/0/1/0/games", 0.into()),
        ("/confirmation/contrast/sum", u64::MAX.into()),
        ("/confirmation/winners", Value::Array(Vec::new())),
    ];
    for (pointer, value) in damages {
        let mut record = sound.clone();
        *record["search"].pointer_mut(pointer).unwrap() = value;
        desk.write("r/tune.json", record.to_string());
        desk.refuses("resume r", &["tune.json is damaged", "do not add up"]);
    }
}

#[test]
fn the_help_says_that_there_is_one_bot_to_start_from() {
    let help = Desk::new().ok("tune --help").stdout;
    assert!(help.contains("to start from") && !help.contains("exec:"), "{help}");
}
