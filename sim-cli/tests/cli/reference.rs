//! The commands that explain: `list`, `show`, `check`, `completions` and `--help`.

use crate::support::{Desk, games};

#[test]
fn winrate_alone_prints_three_examples() {
    let greeting = Desk::new().ok("").stdout;
    assert_eq!(greeting.lines().filter(|line| line.starts_with("  winrate ")).count(), 3);
}

#[test]
fn every_command_has_an_example_in_its_help_and_is_completed() {
    let desk = Desk::new();
    let (help, script) = (desk.ok("--help").stdout, desk.ok("completions bash").stdout);
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let firsts = listed.lines().filter(|line| !line.starts_with("   "));
    let commands: Vec<&str> = firsts.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"run") && commands.contains(&"completions"));
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = desk.ok(&format!("{command} --help")).stdout;
        let examples = help.split("Example").nth(1).unwrap_or_default();
        assert!(examples.contains(&format!("winrate {command}")), "{help}");
        assert!(script.contains(command));
    }
}

#[test]
#[cfg(unix)]
fn help_and_advice_name_the_binary_that_runs() {
    use std::os::unix::process::CommandExt;

    for arguments in [
        "",
        "--help",
        "run --help",
        "check --help",
        "list",
        "compare duel",
        "run duel missing.toml",
        "completions bash",
    ] {
        let output = Desk::new().command(arguments).arg0("/bin/sty").output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains("sty "), "{said}");
        for stale in ["`winrate ", "  winrate ", "Usage: winrate", "{game"] {
            assert!(!said.contains(stale), "{said}");
        }
    }
}

#[test]
fn list_names_every_game_and_its_parts() {
    let desk = Desk::new();
    for game in games() {
        assert!(desk.ok("list").stdout.contains(game));
        let manual = desk.ok(&format!("list {}", game.to_uppercase().replace('-', "_"))).stdout;
        for word in ["Bots", "big-money", "Settings", "max_turns", "Decisions", "Words"] {
            assert!(manual.contains(word), "{game}: {word}");
        }
    }
}

#[test]
fn list_shows_the_cards_of_the_rules_that_it_is_given() {
    let desk = Desk::new();
    desk.write("mine.toml", "[cards.Dinghy]\ntype = 'Ship'\nfaction = 'Blob'\ncost = 2\ncopies = 2\nprimary = 'trade 2'");
    for (options, card) in
        [("--set sets=core,colony-wars", "Leviathan"), ("--rules mine.toml", "Dinghy")]
    {
        assert!(!desk.ok("list star-realms").stdout.contains(card));
        assert!(desk.ok(&format!("list star-realms {options}")).stdout.contains(card), "{options}");
    }
}

#[test]
fn what_show_prints_loads_unchanged_and_changes_no_game() {
    let desk = Desk::new();
    for game in games() {
        desk.write("rules.toml", desk.ok(&format!("show {game}")).stdout);
        desk.write("big-money.toml", desk.ok(&format!("show {game} big-money")).stdout);
        let run = |arguments| {
            desk.ok(&format!("run {game} {arguments} --games 48 --seed 1 --format csv")).stdout
        };
        let from_files = run("big-money.toml buy-most-expensive --rules rules.toml");
        assert_eq!(from_files, run("big-money buy-most-expensive"), "{game}");
    }
}

#[test]
fn check_counts_each_rule_and_names_those_that_never_fired() {
    let desk = Desk::new();
    desk.write(
        "mine.toml",
        "game = 'dominion'\n[rules]\nbuy = [\n'Province',\n'Silver',\n'Gold',\n]\n",
    );
    let told = desk.ok("check dominion mine.toml --games 20").stdout;
    let line_of = |rule| told.lines().find(|line| line.ends_with(rule)).unwrap();
    assert!(line_of("Silver").contains('%'), "{told}");
    desk.write(
        "mine.toml",
        "game = 'dominion'\n[rules]\nbuy = [\n'Province',\n'Gold if turn < 0',\n'Silver',\n]\n",
    );
    let told = desk.ok("check dominion mine.toml --games 20").stdout;
    assert!(told.ends_with("1 rule never fired:\n  mine.toml:5  Gold if turn < 0\n"), "{told}");
}

#[test]
fn check_tries_a_bot_of_every_game() {
    for game in games() {
        let told = Desk::new().ok(&format!("check {game} big-money --against random --games 8"));
        assert!(told.stdout.contains("of 8 games against random"), "{}", told.stdout);
    }
}
